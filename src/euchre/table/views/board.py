"""The public board, as the page draws it."""

from functools import lru_cache
from typing import Any

import msgspec

from euchre.core import Board, Card, Phase, Suit, Verb
from euchre.core.deal import packets
from euchre.core.fields import write_cards
from euchre.core.ranking import by_suit
from euchre.core.seats import SEATS, Seat
from euchre.core.trick import Trick
from euchre.table.views.narration import bid_bubble, name_of_offer
from euchre.table.views.prompts import is_out

Json = dict[str, Any]

_PACKETS = [packets(dealer) for dealer in SEATS]


def hand_json(board: Board, offering: bool) -> Json:
    last = board.finished_tricks[-1] if board.finished_tricks else None
    shown = board.shown
    return {
        "phase": Phase.OFFER if offering else board.phase,
        "turn": None if offering else board.turn,
        "dealer": board.dealer,
        "packets": _PACKETS[board.dealer],
        "upcard": str(board.upcard),
        "upcard_is": upcard_is(board),
        "blind": board.blind,
        "kitty": len(board.rules.deck) - 21,
        "maker": board.maker,
        "trump": None if board.maker is None else board.trump or "nt",
        "alone": board.alone,
        "lone_defender": board.lone_defender,
        "tricks": board.tricks,
        "trick": _plays(board.trick),
        "last_trick": last and {"plays": _plays(last), "winner": last.winning.seat},
        "shown": shown
        and {"seat": shown.seat, "cards": write_cards(shown.cards), "name": name_of_offer(board)},
        "order": _order(
            board.rules.deck, board.upcard.suit if board.phase is Phase.ORDER else board.trump
        ),
    }


def seats_json(board: Board | None) -> list[Json]:
    """What each seat has done in this hand."""
    if board is None:
        return [{"cards": 0, "out": False, "tricks": 0, "bid": None} for _ in SEATS]
    played = [seat for trick in board.all_tricks for seat, _ in trick.plays]
    winners = [trick.winning.seat for trick in board.finished_tricks]
    given = [seat for seat, action in board.history if action.verb is Verb.GIVE]
    bids = latest_bids(board)
    discarding = board.turn if board.phase is Phase.DISCARD else None
    return [
        {
            "cards": 5 + (seat == discarding) - played.count(seat) - given.count(seat),
            "out": is_out(board, seat),
            "tricks": winners.count(seat),
            "bid": bids.get(seat),
        }
        for seat in SEATS
    ]


def latest_bids(board: Board) -> dict[Seat, Json]:
    """Each seat's latest words, until the first card is led."""
    if board.trick or board.finished_tricks:
        return {}
    bids: dict[Seat, Json] = {}
    for seat, action in board.history:
        if text := bid_bubble(board, seat, action):
            named = action.verb in (Verb.ORDER, Verb.CALL)
            bids[seat] = {"text": text, "suit": board.trump if named else None}
    if board.turn is not None and board.phase is Phase.CALL:
        # A pass from round one would read as this seat's answer in round two.
        bids.pop(board.turn, None)
    return bids


def upcard_is(board: Board) -> str:
    if board.phase is Phase.ORDER or board.blind or board.redealt:
        return "up"
    if board.turned_down:
        return "down"
    return "taken" if board.upcard_taken else "left"


def _plays(trick: Trick | None) -> list[Json]:
    return [{"seat": seat, "card": str(card)} for seat, card in trick.plays] if trick else []


@lru_cache(maxsize=64)
def _order(deck: tuple[Card, ...], trump: Suit | None) -> msgspec.Raw:
    # The Benny belongs to no suit until there is a trump.
    ranked = [card for card in deck if card.suit or trump]
    order = [
        {"suit": suit, "trump": suit is trump, "cards": write_cards(tuple(cards))}
        for suit, cards in by_suit(ranked, trump).items()
    ]
    return msgspec.Raw(msgspec.json.encode(order))
