"""A seat's own cards, as the page draws them."""

from functools import cache, lru_cache

from euchre.core import Action, Card, Phase, Suit, Verb, View
from euchre.core.actions import discard, give, play
from euchre.core.cards import ALL_CARDS, BENNY
from euchre.core.ranking import height, left_bower, right_bower, suit_of
from euchre.table.views.board import Json
from euchre.table.views.prompts import is_out

_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
"""Colours alternate, so that neighbouring suits are easy to tell apart."""

_ACTIONS = {Phase.DISCARD: discard, Phase.GIVE: give}


def cards_json(view: View, *, asked: bool) -> list[Json]:
    """`asked` says that the table is waiting for this seat."""
    trump = view.board.trump
    cards = sorted(view.holding, key=card_places(trump).__getitem__)
    if not asked:
        refusal = _why_not_now(view)
        return [_card_json(card, trump, None, refusal) for card in cards]
    if view.phase is Phase.OFFER:
        return [_card_json(card, trump, None, _why_not_swapped(view, card)) for card in cards]
    legal = view.legal
    actions = map(_ACTIONS.get(view.phase, play), cards)
    return [
        _card_json(action.card, trump, action, None)
        if action in legal
        else _card_json(action.card, trump, None, str(view.refusal(action)))
        for action in actions
    ]


@cache
def card_places(trump: Suit | None) -> dict[Card, tuple[int, int]]:
    first = _SUIT_ORDER.index(trump) if trump else 0
    places = {
        card: ((_SUIT_ORDER.index(suit_of(card, trump)) - first) % 4, -height(card, trump))
        for card in ALL_CARDS
    }
    return places | {BENNY: (-1, 0)}


@lru_cache(maxsize=2048)
def _card_json(card: Card, trump: Suit | None, action: Action | None, refusal: str | None) -> Json:
    bowers = {right_bower(trump): "right", left_bower(trump): "left"} if trump else {}
    return {
        "card": str(card),
        "bower": bowers.get(card),
        "action": str(action) if action else None,
        "refusal": refusal,
    }


def _why_not_now(view: View) -> str:
    if view.board.phase is Phase.OVER:
        return "The hand is over."
    if is_out(view.board, view.seat):
        return "Your partner is going alone, so you sit this hand out."
    return "It is not your turn."


def _why_not_swapped(view: View, card: Card) -> str | None:
    if any(card in action.cards for action in view.legal):
        return None
    return str(view.refusal(Action(Verb.SWAP, cards=(card,))))
