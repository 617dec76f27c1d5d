"""Picks out the turns of a deal that can be graded."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from euchre.coach.findings import Decision
from euchre.coach.known import seats_in_doubt, with_each_discard
from euchre.core import Action, Deal, View
from euchre.core.seats import Seat
from euchre.core.transcript import PlayedDeal
from euchre.master.prior import equivalent_actions


class Turn(NamedTuple):
    number: int
    """The index of the action among the deal's actions."""
    deal: Deal
    """As it stood before the action."""
    action: Action
    all_cards_known: bool
    """Whether the record has every card that is still in play."""


def turns_to_grade(played: PlayedDeal, seats: Collection[Seat]) -> Iterator[Turn]:
    """A seat is graded only while its cards are known."""
    for index, (deal, action, in_doubt) in enumerate(seats_in_doubt(played)):
        view = deal.view()
        is_known = index not in played.guessed and view.seat not in in_doubt
        if view.seat in seats and is_known and is_a_choice(view):
            yield Turn(index, deal, action, all(map(deal.board.is_out, in_doubt)))


def grade_turns(
    played: PlayedDeal, seats: Collection[Seat], grade: Callable[[Turn], Decision]
) -> Iterator[Decision]:
    """Where a discard is not recorded, a card is at fault only if it is so after any likely one."""
    possible = {seat: with_each_discard(played, seat) for seat in seats}
    for turn in turns_to_grade(played, seats):
        found = []
        for deal in possible[turn.deal.view().seat]:
            supposed = turn.deal if deal is played.deal else deal.rewound(turn.number)
            found.append(grade(turn._replace(deal=supposed)))
            if not found[-1].grade.is_error:
                break
        yield min(found, key=lambda each: (each.grade.is_error, each.chosen.cost))


def is_a_choice(view: View) -> bool:
    """False for a forced move, for touching cards, and once the points are settled."""
    return len(set(equivalent_actions(view).values())) > 1
