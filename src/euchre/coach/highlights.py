"""The moments of a finished game that are worth retelling. It needs no NumPy and no engine."""

from collections.abc import Container, Iterator
from random import Random
from typing import NamedTuple

from euchre.bots import make_bot
from euchre.coach.turns import turns_to_grade
from euchre.core import Action, View
from euchre.core.scoring import MARCH_POINTS
from euchre.core.seats import Seat, Side, side_of
from euchre.core.transcript import PlayedDeal, Transcript
from euchre.master.evaluation import PRUNING_ERRORS, by_prior, prior_error
from euchre.master.prior import equivalent_actions, policy_for
from euchre.master.tie_breaks import best_action
from euchre.master.win_chance import chance_of_winning

PLAIN_PLAYERS = ("steady", "beginner")
"""A choice that both of these would make too is not worth praising."""


class GoodDecision(NamedTuple):
    view: View
    action: Action
    rather_than: Action
    """What a plainer player would have done."""
    gain: float
    """How much better the choice is, in points, after allowing for the network's errors."""


def deciding_hand(game: Transcript, winner: Side) -> int:
    """The index of the hand that added most to the winners' chance of winning."""

    def swing(index: int) -> float:
        played = game.deals[index]
        change = chance_of_winning(played.game_after) - chance_of_winning(played.game_before)
        return -change if winner else change

    scored = [
        index
        for index, played in enumerate(game.deals)
        if played.game_after.score[winner] > played.game_before.score[winner]
    ]
    # A game that began with a lead can be won without scoring.
    return max(scored or range(len(game.deals)), key=swing)


def good_decisions(
    played: PlayedDeal, seat: Seat, by_computer: Container[int]
) -> Iterator[GoodDecision]:
    """The seat's choices that were the network's too, and clearly better than a plain player's.

    Praise would ring hollow for a hand that ended in a euchre or a march against the seat, and a
    hand with a move taken back was not played on its view alone.
    """
    if played.taken_back or played.deal.net_points(side_of(seat)) <= -MARCH_POINTS:
        return
    for turn in turns_to_grade(played, [seat]):
        if turn.number not in by_computer and (good := _judge(turn.deal.view(), turn.action)):
            yield good


def _judge(view: View, action: Action) -> GoodDecision | None:
    same = equivalent_actions(view)
    plain = [make_bot(name).choose(view, Random(0)).action for name in PLAIN_PLAYERS]
    others = [other for other in plain if same[other] != same[action]]
    if not others:
        return None
    costs = by_prior(view, policy_for(view.board.rules)).costs
    if same[best_action(view, costs)] != same[action]:
        return None
    other = max(others, key=costs.__getitem__)
    gain = costs[other] - costs[action] - PRUNING_ERRORS * prior_error(view)
    return GoodDecision(view, action, other, gain) if gain > 0 else None
