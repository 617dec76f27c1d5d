"""A review as its page draws it. Every pair of figures has the reviewed seat's side first."""

from collections.abc import Sequence

from euchre.coach.findings import DealReview
from euchre.coach.transcript import PlayedDeal, Transcript
from euchre.core.seats import BySide, Seat, side_of
from euchre.server.http.replies import Json
from euchre.server.reviews.present_decisions import decision_json
from euchre.server.reviews.present_frames import frames_json, voice_of
from euchre.server.reviews.present_summary import headline, summary_json
from euchre.wording.narration import result_title
from euchre.wording.rules import rule_names


def present_review(
    review_id: str,
    transcript: Transcript,
    seat: Seat,
    reviews: Sequence[DealReview | None],
    notice: str | None,
) -> Json:
    """`reviews` has an entry for each deal, which is None while it is still to come."""
    done = [review for review in reviews if review is not None]
    voice = voice_of(transcript.players)
    return {
        "review": review_id,
        "title": transcript.title,
        "date": transcript.date,
        "rules": rule_names(transcript.rules),
        "headline": headline(transcript, seat, voice),
        "players": transcript.players,
        "seat": seat,
        "notice": notice,
        "progress": {"done": len(done), "total": len(transcript.deals)},
        "hands": [
            _hand_json(played, transcript.players, seat, review)
            for played, review in zip(transcript.deals, reviews, strict=True)
        ],
        "summary": summary_json(done, seat, voice) if done and len(done) == len(reviews) else None,
    }


def _hand_json(
    played: PlayedDeal, players: tuple[str, ...], seat: Seat, review: DealReview | None
) -> Json:
    board = played.deal.board
    ours = voice_of(players)._replace(listener=seat)
    return {
        "dealer": board.dealer,
        "upcard": str(board.upcard),
        "score": _ours_first(played.deal.score or (0, 0), seat),
        "score_after": _ours_first(played.score_after, seat),
        "outcome": result_title(board.result, ours) if board.result else "Unfinished",
        "known": played.knows_hand_of(seat),
        "frames": frames_json(played, players),
        "decisions": review
        and [decision_json(played, each) for each in review.decisions if each.seat == seat],
    }


def _ours_first(pair: BySide, seat: Seat) -> BySide:
    return pair[side_of(seat)], pair[1 - side_of(seat)]
