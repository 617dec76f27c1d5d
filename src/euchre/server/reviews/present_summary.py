"""A game in brief, in plain words."""

from collections.abc import Sequence

from euchre.coach.findings import DealReview, Grade
from euchre.coach.summary import ERRORS, Summary, summarise
from euchre.coach.transcript import Transcript
from euchre.core.seats import Seat, side_of
from euchre.server.http.replies import Json
from euchre.server.reviews.present_decisions import signed
from euchre.wording.grammar import Voice, count

_EVEN = 0.5
"""Over a game, fewer points than this are not worth a word."""


def headline(transcript: Transcript, seat: Seat, voice: Voice) -> str:
    side = side_of(seat)
    ours, theirs = transcript.score[side], transcript.score[1 - side]
    if not transcript.is_over:
        verb = "lead" if ours > theirs else "trail" if ours < theirs else "are level"
    else:
        verb = "won" if ours > theirs else "lost" if ours < theirs else "tied"
    return f"{voice.side(side)} {verb}, {ours}\N{EN DASH}{theirs}"


def summary_json(reviews: Sequence[DealReview], seat: Seat, voice: Voice) -> Json:
    summary = summarise(reviews, seat)
    shares = {"The cards": summary.from_cards, "The play": summary.from_play}
    return {
        "chances": summary.chances,
        "turning_points": [
            {"hand": moment.deal, "step": moment.decision.index + 1} for moment in summary.moments
        ],
        "record": _record(summary, voice.name(seat)),
        "shares": [
            {"name": name, "points": points, "text": signed(points, places=1)}
            for name, points in shares.items()
            if points is not None
        ],
        "luck": _luck(summary, len(reviews)),
    }


def _record(summary: Summary, name: str) -> str:
    if not summary.decisions:
        return f"{name} made no decision that can be graded."
    errors = sum(summary.grades[grade] for grade in ERRORS)
    made = (
        f"{name} had {count(summary.decisions, 'real decision')}, "
        f"and chose as Master would in {summary.grades[Grade.BEST] or 'none'}."
    )
    if not errors:
        return f"{made} Master finds no fault."
    found = f"{made} Master finds fault with {errors}"
    if errors == len(summary.moments):
        return f"{found}."
    return f"{found}, and these did most harm to the chance of winning."


def _luck(summary: Summary, deals: int) -> str:
    cards, play = summary.from_cards, summary.from_play
    if cards is None or play is None:
        return "This can be told only for finished hands in which every card is known."
    if abs(cards) < _EVEN:
        dealt = "The cards were about even."
    else:
        dealt = (
            f"The cards were {'kind' if cards > 0 else 'unkind'}: with four Masters playing, "
            f"this side would expect to finish {_points(cards)} "
            f"{'ahead' if cards > 0 else 'behind'}."
        )
    if abs(play) < _EVEN:
        played = "The result was much as they promised."
    else:
        played = (
            f"The result was {_points(play)} {'better' if play > 0 else 'worse'} than that, "
            "which is down to the play of all four, lucky guesses included."
        )
    if summary.deals_counted == deals:
        return f"{dealt} {played}"
    counted = count(summary.deals_counted, "finished hand")
    return f"{dealt} {played} This covers only the {counted} in which every card is known."


def _points(points: float) -> str:
    return f"{abs(points):.1f} points"
