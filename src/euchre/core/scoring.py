"""What a finished hand is worth."""

from enum import StrEnum
from typing import NamedTuple

from euchre.core.seats import BySide, Seat, Side, side_of

TRICKS = 5
TRICKS_TO_WIN = 3
MARCH_POINTS = 2
"""What a march scores, and so does a euchre."""
MOST_POINTS = 4
"""The most that a hand can score: a lone march, or a euchre by a lone defender."""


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
    if tricks[makers] == TRICKS and alone:
        return _award(Outcome.LONE_MARCH, MOST_POINTS, makers)
    if tricks[makers] == TRICKS:
        return _award(Outcome.MARCH, MARCH_POINTS, makers)
    if tricks[makers] >= TRICKS_TO_WIN:
        return _award(Outcome.MADE, 1, makers)
    if lone_defender:
        return _award(Outcome.LONE_EUCHRE, MOST_POINTS, defenders)
    return _award(Outcome.EUCHRED, MARCH_POINTS, defenders)


def _award(outcome: Outcome, points: int, side: Side) -> Result:
    return Result(outcome, (0, points) if side else (points, 0))
