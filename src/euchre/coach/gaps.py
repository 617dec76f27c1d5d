"""Says what a review had to leave out, because a file does not record the cards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from euchre.coach.findings import DealReview
from euchre.coach.known import unknown_turns
from euchre.core import Verb
from euchre.core.seats import Seat
from euchre.core.transcript import PlayedDeal
from euchre.wording.grammar import listed

_ALL = "every move"


class Gap(NamedTuple):
    """What is not graded of one seat's part in a deal."""

    indexes: tuple[int, ...]
    """Those of the actions."""
    what: str
    """It follows "Not graded:"."""
    why: str


def gap_in(played: PlayedDeal, review: DealReview, seat: Seat) -> Gap | None:
    indexes = tuple(index for index, mover in unknown_turns(played).items() if mover == seat)
    if not indexes:
        return None
    actions = played.deal.actions
    verbs = [actions[index].verb for index in indexes]
    has_grades = any(decision.seat == seat for decision in review.decisions)
    if verbs[-1] is Verb.DISCARD and played.deal.points:
        what = "the bid and the discard" if {Verb.ORDER, Verb.CALL} & {*verbs} else "the discard"
        return Gap(indexes, what if has_grades else _ALL, "the discarded card is not recorded")
    if seat in played.deal.board.sitting_out and not has_grades:
        return Gap(indexes, _ALL, "the cards that sat out are not recorded")
    return Gap(indexes, "some moves" if has_grades else _ALL, "some cards are not recorded")


def tell_gaps(gaps: Sequence[Gap | None], noun: str) -> str:
    """A sentence for each kind of gap in a game, which names its deals. They are called `noun`."""
    kinds: dict[tuple[str, str], list[int]] = {}
    for index, gap in enumerate(gaps):
        if gap:
            kinds.setdefault((gap.what, gap.why), []).append(index)
    return " ".join(
        f"Not graded in {numbered(noun, deals)}: {what}, since {why}."
        for (what, why), deals in kinds.items()
    )


def numbered(noun: str, indexes: Iterable[int]) -> str:
    """As in "hands 1, 4 and 9"."""
    numbers = [str(index + 1) for index in indexes]
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(numbers)}"
