"""A deal's `cardExchanges`, which are told apart by the number of cards.

One card is a gift or the discard after it, three are a swap, and five are handed in for a redeal.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from euchre.coach.egn.faults import DealError
from euchre.coach.egn.layout import KITTY, Hidden
from euchre.coach.egn.shapes import DealRecord, Exchange
from euchre.coach.egn.spelling import UNKNOWN, Spelling
from euchre.coach.transcript import PlayedDeal
from euchre.core import Board, Card, Rules, Verb
from euchre.core.hand import HAND_SIZE
from euchre.core.rules import STANDARD, SWAPPED
from euchre.core.seats import SEATS, partner_of

Reader: TypeAlias = Callable[[str, str], Spelling]
"""Reads a card, given the place to name if it is at fault."""

PLACE = "the exchange"


def single_cards(record: DealRecord) -> list[Exchange]:
    return [each for each in record.bidding.card_exchanges if len(each.cards) == 1]


def with_offers(hidden: Hidden, record: DealRecord, rules: Rules, read: Reader) -> Hidden:
    """Adds the swap or the redeal that came before the bidding."""
    places, claimants = list(hidden.places), set()
    for exchange in record.bidding.card_exchanges:
        cards = [read(PLACE, text) for text in exchange.cards]
        if len(cards) == 1:
            continue
        claimants |= {seat for seat in SEATS if seat in (exchange.sender, exchange.receiver)}
        if len(claimants) != 1:
            raise _not_allowed()
        seat = min(claimants)
        if len(cards) == HAND_SIZE and rules.ace_no_face and hidden.swapper is None:
            places[seat] = places[seat] or cards
            hidden = replace(hidden, redealer=seat)
        elif len(cards) == SWAPPED and rules.has_swaps and hidden.redealer is None:
            if hidden.swapper is None and len(rules.deck) > len(STANDARD.deck):
                places[KITTY] = []  # Version 1.0's kitty does not say which three were on top.
            hidden = replace(hidden, swapper=seat)
            if exchange.sender in SEATS:
                hidden = replace(hidden, put_under=[card.exact for card in cards if card.exact])
            else:
                places[KITTY] = cards
        else:
            raise _not_allowed()
    return replace(hidden, places=places)


def with_gift(hidden: Hidden, record: DealRecord, board: Board, read: Reader) -> Hidden:
    """Adds a lone maker's gift and discard. Only the bidding tells whose they are."""
    if hidden.discard and not board.upcard_taken:
        # Recorders note one for a dealer who sits out. In round two it can only be the maker's.
        makers = hidden.discard.exact if board.turned_down and board.card_given else None
        hidden = replace(hidden, discard=None, makers_discard=makers)
    for exchange in single_cards(record):
        if board.maker is None or not board.card_given:
            raise _not_allowed()
        card = read(PLACE, exchange.cards[0]).exact
        if exchange.sender == board.maker:
            hidden = replace(hidden, makers_discard=card)
        elif exchange.receiver == board.maker and exchange.sender in (
            None,
            partner_of(board.maker),
        ):
            hidden = replace(hidden, gift=card)
        else:
            raise _not_allowed()
    return hidden


def exchanges_in(played: PlayedDeal) -> Iterator[Exchange]:
    """Cards that go out of play have their own seat as both sender and receiver."""
    deal, board = played.deal, played.deal.board

    def texts(cards: tuple[Card, ...], guessed: bool = False) -> list[str]:
        return [UNKNOWN if guessed or card in played.unknown else str(card) for card in cards]

    for place, action in enumerate(deal.actions):
        cards = texts(action.cards, place in played.guessed)
        if action.verb is Verb.REDEAL and board.shown:
            seat = board.shown.seat
            yield Exchange(sender=seat, receiver=seat, cards=texts(board.shown.cards))
        elif action.verb is Verb.SWAP and board.shown:
            seat = board.shown.seat
            yield Exchange(receiver=seat, cards=texts(deal.hands[seat].received[:SWAPPED]))
            yield Exchange(sender=seat, receiver=seat, cards=cards)
        elif action.verb is Verb.GIVE and board.maker is not None:
            yield Exchange(sender=partner_of(board.maker), receiver=board.maker, cards=cards)
        elif is_makers_discard(played, place) and board.maker is not None:
            yield Exchange(sender=board.maker, receiver=board.maker, cards=cards)


def is_makers_discard(played: PlayedDeal, place: int) -> bool:
    return place > 0 and played.deal.actions[place - 1].verb is Verb.GIVE


def _not_allowed() -> DealError:
    return DealError(PLACE, "These rules do not allow such an exchange of cards.")
