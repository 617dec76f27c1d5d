"""Builds a review's message: its hands, each graded decision in a player's words, and a summary."""

from collections.abc import Sequence
from itertools import zip_longest

from euchre.bots.agreements import agreement_behind
from euchre.coach.costs import Cost, signed
from euchre.coach.findings import DealReview, Decision, Grade
from euchre.coach.gaps import gap_in, numbered, tell_gaps
from euchre.coach.standing import AGREED
from euchre.coach.summary import Summary, summarise
from euchre.core import Action
from euchre.core.fields import write_cards, write_upcard
from euchre.core.seats import Seat, best_of_the_others
from euchre.core.transcript import PlayedDeal, Transcript
from euchre.egn import Line, why_not_written
from euchre.server.reviews import messages
from euchre.server.reviews.frames import frames, positions, voice_of
from euchre.server.reviews.lines import line_view
from euchre.wording.actions import instruction
from euchre.wording.grammar import Voice, capitalised, count, in_words, listed, score_in_brief
from euchre.wording.narration import result_title
from euchre.wording.rules import rule_names

_ABOUT_EVEN = 0.5
"""Over a whole game, a difference of fewer points than this is not worth mentioning."""


def review_view(
    review_id: str,
    game: Transcript,
    seat: Seat,
    reviews: Sequence[DealReview | None],
    notice: str | None,
    lines: Sequence[Sequence[Line]] = (),
    ungraded: str | None = None,
) -> messages.Review:
    """`reviews` has an entry for each deal, which is None while it is still to come."""
    done = [review for review in reviews if review is not None]
    voice, is_complete = voice_of(game.players), 0 < len(done) == len(reviews)
    return messages.Review(
        review=review_id,
        title=game.title,
        date=game.date,
        rules=rule_names(game.rules),
        headline=_headline(game, seat, voice),
        players=game.players,
        seat=seat,
        notice=notice,
        progress=messages.Progress(0, 0)
        if ungraded
        else messages.Progress(len(done), len(game.deals)),
        hands=[
            _hand(played, game.players_of(played), seat, review, others or ())
            for played, review, others in zip_longest(game.deals, reviews, lines)
        ],
        summary=_summary(game, done, seat) if is_complete else None,
        quick=any(review.quick for review in done),
        ungraded=ungraded,
        not_egn=why_not_written(game.rules.variant, len(game.deals)),
    )


def _headline(game: Transcript, seat: Seat, voice: Voice) -> str:
    seating, side = game.rules.seating, game.rules.seating.side_of(seat)
    seats, lead = seating.seats_of(side), game.score[side] - best_of_the_others(game.score, side)
    if game.is_over:
        verb = "won" if game.winner == side else "tied" if game.is_tie_for(side) else "lost"
        told = f"{voice.group(seats)} {verb}"
    elif lead:
        told = voice.group_does(seats, "lead" if lead > 0 else "trail")
    else:
        told = f"{voice.group_does(seats, 'are')} level"
    return f"{told}, {score_in_brief(seating.own_side_first(game.score, seat))}"


def _hand(
    played: PlayedDeal,
    players: tuple[str, ...],
    seat: Seat,
    review: DealReview | None,
    lines: Sequence[Line],
) -> messages.Hand:
    board = played.deal.board
    voice = voice_of(players)._replace(listener=seat)
    decisions, gap = None, None
    if review:
        gap = gap_in(played, review, seat)
        decisions = [_decision(played, each) for each in review.decisions if each.seat == seat]
    return messages.Hand(
        players=players,
        dealer=board.dealer,
        upcard=write_upcard(board),
        score=board.seating.own_side_first(played.game_before.score, seat),
        score_after=board.seating.own_side_first(played.game_after.score, seat),
        outcome=result_title(board, board.result, voice) if board.result else "Unfinished",
        known=played.knows_hand_of(seat),
        taken_back=played.taken_back,
        frames=frames(played, players, seat),
        decisions=decisions,
        gap=messages.Gap([at + 1 for at in gap.indexes], gap.what, gap.why) if gap else None,
        lines=[line_view(line, played, players, seat) for line in lines],
    )


# A decision


def _decision(played: PlayedDeal, decision: Decision) -> messages.Decision:
    grade = decision.grade
    best = decision.chosen if grade is Grade.BEST else decision.best
    best_action = Action.parse(best.action)
    view = positions(played)[decision.index].view()
    better = instruction(view, best_action)
    # A reason opens with its instruction, which the page shows separately.
    reason = (decision.lesson if grade.is_error else best.why).removeprefix(f"{better}: ")
    # Keeping an agreement is never marked down, so it may not have been the best on its merits.
    best_title = AGREED.label if agreement_behind(best_action, view) else "Best choice"
    shown = messages.Decision(
        step=decision.index + 1,
        grade=grade,
        title=best_title if grade is Grade.BEST else grade.title(),
        fault=grade.is_error,
        why=capitalised(reason),
        hindsight=decision.hindsight,
    )
    if grade is not Grade.BEST:
        shown.better, shown.better_cards = better, write_cards(best_action.cards)
        cost = Cost.of(decision.chosen, decision.best, view)
        no_fault = "no clear fault" if decision.chosen.is_quick else "too close to call"
        shown.cost, shown.figures = cost.in_words if grade.is_error else no_fault, cost.figures
        shown.how_graded = cost.how_graded if grade.is_error else None
    return shown


# The summary


def _all_who_played(game: Transcript, seat: Seat) -> str:
    names = dict.fromkeys(game.players_of(played)[seat] for played in game.deals)
    return listed(list(names))


def _summary(game: Transcript, reviews: Sequence[DealReview], seat: Seat) -> messages.Summary:
    summary = summarise(reviews, seat, game.rules.seating)
    quick = any(review.quick for review in reviews)
    gaps = [gap_in(*deal, seat) for deal in zip(game.deals, reviews, strict=True)]
    shares = {"The cards": summary.from_cards, "The play": summary.from_play}
    return messages.Summary(
        chances=summary.chances,
        even=1 / game.rules.seating.side_count,
        turning_points=[
            messages.Place(moment.deal, moment.decision.index + 1) for moment in summary.moments
        ],
        record=_record(summary, _all_who_played(game, seat), quick),
        left_out=tell_gaps(gaps, "hand"),
        shares=[
            messages.Share(name, points, signed(points, places=1))
            for name, points in shares.items()
            if points is not None and not quick
        ],
        luck="" if quick else _luck(summary, game.rules.seating.seat_count),
    )


def _record(summary: Summary, name: str, quick: bool) -> str:
    if not summary.decisions:
        return f"{name} made no decision that can be graded."
    errors = sum(number for grade, number in summary.grades.items() if grade.is_error)
    made = (
        f"{name} had {count(summary.decisions, 'real decision')}, "
        f"and chose as Master would in {summary.grades[Grade.BEST] or 'none'}."
    )
    judge = "A quick look" if quick else "Master"
    if not errors:
        return f"{made} {judge} finds no fault."
    found = f"{made} {judge} finds fault with {errors}"
    if errors == len(summary.moments):
        return f"{found}."
    harm = "cost most" if quick else "did most harm to the chance of winning"
    return f"{found}, and these {harm}."


def _luck(summary: Summary, seats: int) -> str:
    cards, play = summary.from_cards, summary.from_play
    if cards is None or play is None:
        return "This can be told only for finished hands in which every card is known."
    if abs(cards) < _ABOUT_EVEN:
        dealt = "The cards were about even."
    else:
        dealt = (
            f"The cards were {'kind' if cards > 0 else 'unkind'}: with {in_words(seats)} Masters "
            f"playing, this side would expect to finish {_points(cards)} "
            f"{'ahead' if cards > 0 else 'behind'}."
        )
    if abs(play) < _ABOUT_EVEN:
        played = "The result was much as they promised."
    else:
        everyone = "both" if seats == 2 else f"all {in_words(seats)}"
        played = (
            f"The result was {_points(play)} {'better' if play > 0 else 'worse'} than that, "
            f"which is down to the play of {everyone}, lucky guesses included."
        )
    if not summary.deals_left_out:
        return f"{dealt} {played}"
    others = numbered("hand", summary.deals_left_out)
    return f"{dealt} {played} This leaves out {others}, where a card or the result is not known."


def _points(points: float) -> str:
    return f"{abs(points):.1f} points"
