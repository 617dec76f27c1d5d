"""A reviewed game as JSON, for programs. A card that is not known is null."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from msgspec import to_builtins

from euchre.coach.findings import DealReview
from euchre.coach.summary import summarise
from euchre.coach.transcript import PlayedDeal, Transcript
from euchre.core import Card
from euchre.core.seats import Seat


def report_json(
    game: Transcript, reviews: Sequence[DealReview], seats: Collection[Seat]
) -> dict[str, Any]:
    deals = [_deal(played) for played in game.deals]
    for deal, review in zip(deals, reviews, strict=False):
        deal.update(to_builtins(review))
    about = {"title": game.title, "players": game.players, "rules": game.rules.to_dict()}
    report = {"score": game.score, "deals": deals, **about}
    if reviews:
        report["seats"] = [{"seat": s, **to_builtins(summarise(reviews, s))} for s in seats]
    return report


def _deal(played: PlayedDeal) -> dict[str, Any]:
    deal, board = played.deal, played.deal.board

    def known(cards: Iterable[Card]) -> list[str | None]:
        return [None if card in played.unknown else str(card) for card in cards]

    return {
        "dealer": board.dealer,
        "hands": [known(hand.dealt) for hand in deal.hands],
        "kitty": known(deal.kitty),
        "actions": [
            action.verb.value if place in played.guessed else str(action)
            for place, action in enumerate(deal.actions)
        ],
        "comments": [{"index": place, "text": text} for place, text in played.comments],
        "maker": board.maker,
        "trump": None if board.maker is None else board.trump or "nt",
        "alone": board.alone,
        "tricks": deal.tricks,
        "points": deal.points,
        "score": played.score_after,
    }
