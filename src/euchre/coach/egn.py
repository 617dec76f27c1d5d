"""EGN files with the coach's grades as comments. The three names in `__all__` are public."""

from collections.abc import Iterator, Sequence

from euchre import egn
from euchre.coach.findings import DealReview, Grade
from euchre.coach.report import comparison
from euchre.core.transcript import Comment, PlayedDeal, Transcript
from euchre.egn import Document, load

__all__ = ["Document", "dump", "load"]

_MARKS = {Grade.DUBIOUS: "[?!]", Grade.MISTAKE: "[?]", Grade.BLUNDER: "[??]"}


def dump(game: Document | Transcript, reviews: Sequence[DealReview] = ()) -> str:
    """`reviews` has one for each deal. Each error that they find becomes a comment."""
    deals = (game.transcript if isinstance(game, Document) else game).deals
    return egn.dump(game, list(map(_comments, deals, reviews)))


def _comments(played: PlayedDeal, review: DealReview) -> Iterator[Comment]:
    for decision in review.decisions:
        if decision.grade.is_error:
            told = comparison(played, decision)
            verdict = f"{_MARKS[decision.grade]} Seat {decision.seat}: {told}"
            yield decision.index, f"{verdict} {decision.lesson}".strip()
