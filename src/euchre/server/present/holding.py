"""A seat's own cards, as the page draws them."""

from euchre.core import Card, Phase, Suit, View
from euchre.core.actions import discard, play
from euchre.core.ranking import height, left_bower, right_bower, suit_of
from euchre.server.present.board import Json

_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
"""Colours alternate, so that neighbouring suits are easy to tell apart."""


def cards_json(view: View, *, asked: bool) -> list[Json]:
    """`asked` says that the table is waiting for this seat."""
    trump = view.board.trump
    first = _SUIT_ORDER.index(trump) if trump else 0

    def place(card: Card) -> tuple[int, int]:
        return (_SUIT_ORDER.index(suit_of(card, trump)) - first) % 4, -height(card, trump)

    bowers = {right_bower(trump): "right", left_bower(trump): "left"} if trump else {}
    return [
        {"card": str(card), "bower": bowers.get(card), **_choice(view, card, asked)}
        for card in sorted(view.holding, key=place)
    ]


def _choice(view: View, card: Card, asked: bool) -> Json:
    if not asked:
        return {"action": None, "refusal": _why_not_now(view)}
    if view.phase is Phase.OFFER:
        return {"action": None, "refusal": None}
    action = discard(card) if view.phase is Phase.DISCARD else play(card)
    if refusal := view.refusal(action):
        return {"action": None, "refusal": str(refusal)}
    return {"action": str(action), "refusal": None}


def _why_not_now(view: View) -> str:
    if view.board.phase is Phase.OVER:
        return "The hand is over."
    if view.seat in view.board.sitting_out:
        return "Your partner is going alone, so you sit this hand out."
    return "It is not your turn."
