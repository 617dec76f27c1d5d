"""What a finished hand is worth."""

from enum import StrEnum
from typing import NamedTuple

from euchre.core.seats import BySide, Seat, Side, side_of

TRICKS = 5


class Outcome(StrEnum):
    THROWN_IN = "thrown in"
    REDEALT = "redealt"
    MADE = "made"
    MARCH = "march"
    LONE_MARCH = "lone march"
    EUCHRED = "euchred"
    LONE_EUCHRE = "lone euchre"


class Result(NamedTuple):
    outcome: Outcome
    points: BySide


REDEALT = Result(Outcome.REDEALT, (0, 0))


def score_hand(maker: Seat | None, tricks: BySide, alone: bool, lone_defender: bool) -> Result:
    if maker is None:
        return Result(Outcome.THROWN_IN, (0, 0))
    makers = side_of(maker)
    defenders = 1 - makers
    if tricks[makers] == TRICKS:
        return _award(Outcome.LONE_MARCH, 4, makers) if alone else _award(Outcome.MARCH, 2, makers)
    if tricks[makers] >= 3:
        return _award(Outcome.MADE, 1, makers)
    if lone_defender:
        return _award(Outcome.LONE_EUCHRE, 4, defenders)
    return _award(Outcome.EUCHRED, 2, defenders)


def _award(outcome: Outcome, points: int, side: Side) -> Result:
    return Result(outcome, (0, points) if side else (points, 0))
