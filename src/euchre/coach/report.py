"""A reviewed game as lines to read in a terminal."""

from collections.abc import Collection, Iterator, Sequence

from euchre.coach.costs import Cost
from euchre.coach.findings import DealReview, Decision
from euchre.coach.gaps import gap_in, numbered, tell_gaps
from euchre.coach.summary import summarise
from euchre.core import Action, Verb
from euchre.core.seats import Seat
from euchre.core.transcript import PlayedDeal, Transcript
from euchre.egn import Line
from euchre.wording.actions import doing
from euchre.wording.grammar import Voice, score_in_figures, seat_named_you
from euchre.wording.narration import tell_in_brief


def report(
    game: Transcript,
    reviews: Sequence[DealReview],
    seats: Collection[Seat],
    other_lines: Sequence[Sequence[Line]] = (),
) -> Iterator[str]:
    """The lines of the report. Without reviews, it only tells what happened."""
    names = game.players
    if game.title or game.date:
        yield ", ".join(filter(None, (game.title, game.date[:10])))
    voice = Voice(dict(enumerate(names)), listener=None)
    seating = game.rules.seating
    yield " against ".join(voice.group(seating.seats_of(side)) for side in seating.sides)
    for number, played in enumerate(game.deals):
        yield ""
        yield from _deal(number, played, names)
        for line in other_lines[number] if other_lines else ():
            yield from _other_line(line, names)
        if reviews:
            yield from _findings(played, reviews[number], names, seats)
    yield ""
    yield f"Final score: {score_in_figures(game.score)}"
    for seat in seats if reviews else ():
        yield ""
        yield from _summary(game, reviews, seat)


def _deal(number: int, played: PlayedDeal, names: Sequence[str]) -> Iterator[str]:
    board = played.deal.board
    upcard = "a card that is not recorded" if board.turned_up in played.unknown else board.turned_up
    dealing = f"turned up {upcard}" if upcard else "dealt"
    yield f"Deal {number + 1}: {names[board.dealer]} {dealing}."
    told = tell_in_brief(board, names, seat_named_you(names))
    yield f"  {told} Score {score_in_figures(played.game_after.score)}."
    for index, comment in played.comments:
        yield f"  Comment on {_move(played, index)}: {comment}"


def _other_line(line: Line, names: Sequence[str]) -> Iterator[str]:
    if other := line.played:
        ending = tell_in_brief(other.deal.board, names, seat_named_you(names))
        yield f"  Another line, from {_move(other, line.start)}: {ending}"
        tricks = [
            " ".join("?" if card in other.unknown else str(card) for _, card in trick.plays)
            for trick in other.deal.board.all_tricks
        ]
        if tricks:
            yield f"    Tricks: {', '.join(tricks)}"
    else:
        yield f"  Another line, which cannot be shown. {line.fault}"
    yield from (f"    Comment: {comment}" for comment in line.comments)


def _move(played: PlayedDeal, index: int) -> str:
    action = "a card" if index in played.guessed else doing(played.deal.actions[index])
    return f"{_when(played, index)}, {action}"


def _findings(
    played: PlayedDeal, review: DealReview, names: Sequence[str], seats: Collection[Seat]
) -> Iterator[str]:
    for decision in review.decisions:
        if decision.grade.is_error:
            who = f"{names[decision.seat]}, {_when(played, decision.index)}"
            yield f"  {decision.grade.title()} ({who}): {comparison(played, decision)}"
            yield f"    {decision.lesson}"
            if decision.hindsight:
                yield f"    Hindsight: {decision.hindsight}"
    for seat in seats:
        if gap := gap_in(played, review, seat):
            yield f"  Not graded ({names[seat]}): {gap.what}, since {gap.why}."


def _summary(game: Transcript, reviews: Sequence[DealReview], seat: Seat) -> Iterator[str]:
    summary = summarise(reviews, seat, game.rules.seating)
    yield f"{game.players[seat]} (seat {seat})"
    if not summary.decisions:
        yield "  No decision could be graded."
        return
    grades = ", ".join(f"{grade} {count}" for grade, count in summary.grades.items() if count)
    yield f"  Decisions: {summary.decisions} ({grades})."
    gaps = [gap_in(*deal, seat) for deal in zip(game.deals, reviews, strict=True)]
    if any(gaps):
        yield f"  {tell_gaps(gaps, 'deal')}"
    yield "  Chance of winning: " + " ".join(f"{chance:.0%}" for chance in summary.chances)
    if summary.from_cards is not None:
        shares = f"the cards {summary.from_cards:+z.1f}, and from play {summary.from_play:+z.1f}"
        if summary.deals_left_out:
            shares += f", without {numbered('deal', summary.deals_left_out)}"
        yield f"  Points from {shares}."
    for moment in summary.moments:
        played, decision = game.deals[moment.deal], moment.decision
        when = f"deal {moment.deal + 1}, {_when(played, decision.index)}"
        yield f"  Mattered most: {when}: {comparison(played, decision)}"


def comparison(played: PlayedDeal, decision: Decision) -> str:
    """What the choice cost, and against what."""
    chosen, best = (doing(Action.parse(each.action)) for each in (decision.chosen, decision.best))
    cost = Cost.of(decision.chosen, decision.best, played.deal.view(decision.seat))
    unit = "" if cost.chance_per_point is None else " in the chance of winning"
    return f"{chosen} cost {cost.amount} (± {cost.margin}){unit}, compared with {best}."


def _when(played: PlayedDeal, index: int) -> str:
    board, action = played.deal.board, played.deal.actions[index]
    if action.verb is Verb.PLAY:
        earlier = sum(each.verb is Verb.PLAY for each in played.deal.actions[:index])
        return f"trick {earlier // (board.seating.seat_count - len(board.sitting_out)) + 1}"
    return {Verb.DISCARD: "the discard", Verb.GIVE: "the gift"}.get(action.verb, "the bidding")
