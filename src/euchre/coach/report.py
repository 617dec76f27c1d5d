"""A reviewed game as lines to read in a terminal."""

from collections.abc import Collection, Iterator, Sequence

from euchre.coach.findings import DealReview, Decision
from euchre.coach.summary import summarise
from euchre.core import Action, Verb
from euchre.core.seats import SEATS, Seat
from euchre.core.transcript import PlayedDeal, Transcript
from euchre.wording.actions import doing
from euchre.wording.grammar import Voice
from euchre.wording.narration import tell_in_brief


def report(
    game: Transcript, reviews: Sequence[DealReview], seats: Collection[Seat]
) -> Iterator[str]:
    """The lines of the report. Without reviews, it only tells what happened."""
    names = game.players
    if game.title or game.date:
        yield ", ".join(filter(None, (game.title, game.date[:10])))
    voice = Voice(dict(enumerate(names)), listener=None)
    yield f"{voice.side(0)} against {voice.side(1)}"
    for number, played in enumerate(game.deals):
        yield ""
        yield from _deal(number, played, names)
        if reviews:
            yield from _findings(played, reviews[number], names, seats)
    yield ""
    yield "Final score: {}-{}".format(*game.score)
    for seat in seats if reviews else ():
        yield ""
        yield from _summary(game, reviews, seat)


def _deal(number: int, played: PlayedDeal, names: Sequence[str]) -> Iterator[str]:
    board = played.deal.board
    upcard = "a card that is not recorded" if board.upcard in played.unknown else board.upcard
    yield f"Deal {number + 1}: {names[board.dealer]} turned up {upcard}."
    yield "  {} Score {}-{}.".format(tell_in_brief(board, names), *played.game_after.score)
    for index, comment in played.comments:
        action = "a card" if index in played.guessed else doing(played.deal.actions[index])
        yield f"  Comment on {_when(played, index)}, {action}: {comment}"


def _findings(
    played: PlayedDeal, review: DealReview, names: Sequence[str], seats: Collection[Seat]
) -> Iterator[str]:
    for decision in review.decisions:
        if decision.grade.is_error:
            who = f"{names[decision.seat]}, {_when(played, decision.index)}"
            yield f"  {decision.grade.title()} ({who}): {comparison(decision)}"
            yield f"    {decision.best.why}"
            if decision.hindsight:
                yield f"    Hindsight: {decision.hindsight}"
    graded = {decision.seat for decision in review.decisions}
    unknown = [names[s] for s in seats if s not in graded and not played.knows_hand_of(s)]
    if unknown:
        who = "everyone" if len(unknown) == len(SEATS) else ", ".join(unknown)
        yield f"  Not graded, since a card is unknown: {who}."


def _summary(game: Transcript, reviews: Sequence[DealReview], seat: Seat) -> Iterator[str]:
    summary = summarise(reviews, seat)
    yield f"{game.players[seat]} (seat {seat})"
    if summary.loss is None:
        yield "  No decision could be graded."
        return
    grades = ", ".join(f"{grade} {count}" for grade, count in summary.grades.items() if count)
    yield f"  Decisions: {summary.decisions} ({grades}), losing {summary.loss:.3f} points each."
    yield "  Chance of winning: " + " ".join(f"{chance:.0%}" for chance in summary.chances)
    if summary.from_cards is not None:
        shares = f"the cards {summary.from_cards:+z.1f}, and from play {summary.from_play:+z.1f}"
        if summary.deals_counted < len(reviews):
            shares += (
                f", where every card is known: {summary.deals_counted} of {len(reviews)} deals"
            )
        yield f"  Points from {shares}."
    for moment in summary.moments:
        when = _when(game.deals[moment.deal], moment.decision.index)
        yield f"  Mattered most: deal {moment.deal + 1}, {when}: {comparison(moment.decision)}"


def comparison(decision: Decision) -> str:
    """What the choice cost, and against what."""
    chosen, best = (doing(Action.parse(each.action)) for each in (decision.chosen, decision.best))
    cost = f"{decision.chosen.cost:.2f} ± {decision.chosen.cost_margin:.2f}"
    return f"{chosen} cost {cost} points, compared with {best}."


def _when(played: PlayedDeal, index: int) -> str:
    action = played.deal.actions[index]
    for number, trick in enumerate(played.deal.board.all_tricks, start=1):
        if action.verb is Verb.PLAY and any(card == action.card for _, card in trick.plays):
            return f"trick {number}"
    return {Verb.DISCARD: "the discard", Verb.GIVE: "the gift"}.get(action.verb, "the bidding")
