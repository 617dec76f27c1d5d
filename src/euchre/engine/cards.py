"""Cards as numbers, and what trump does to them, worked out once from `euchre.core`.

A card is 8 * suit + rank, counting from the seven of spades. Number 32 is the Benny, so a set
of cards is an integer of 33 bits.
"""

from collections.abc import Iterable

import numpy as np

from euchre.core import Card, Rank, Suit
from euchre.core.cards import ALL_CARDS, BENNY, SUITS
from euchre.core.ranking import by_suit, suit_of

CARDS = 33
NO_TRUMP = 4
TRUMPS: tuple[Suit | None, ...] = (*SUITS, None)

NUMBER_OF = {card: number for number, card in enumerate(ALL_CARDS)}
THE_BENNY = NUMBER_OF[BENNY]


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER_OF[card] for card in cards)


SUIT_OF = np.zeros((len(TRUMPS), CARDS), np.int8)
"""Indexed by trump and card: the suit that the card leads and follows."""
HEIGHT = np.zeros((len(TRUMPS), CARDS), np.int8)
"""Indexed by trump and card: the card's place in that suit, from 0 at the bottom."""
SUIT_CARDS = np.zeros((len(TRUMPS), len(SUITS)), np.int64)
"""Indexed by trump and suit: the set of cards that follow the suit."""

for _trump, _named in enumerate(TRUMPS):
    for _suit, _cards in by_suit(ALL_CARDS, _named).items():
        SUIT_CARDS[_trump, SUITS.index(_suit)] = card_set(_cards)
        for _height, _card in enumerate(reversed(_cards)):
            SUIT_OF[_trump, NUMBER_OF[_card]] = SUITS.index(suit_of(_card, _named))
            HEIGHT[_trump, NUMBER_OF[_card]] = _height

TEN_OR_LOWER = card_set(card for card in ALL_CARDS if card.rank <= Rank.TEN)
ACES = card_set(card for card in ALL_CARDS if card.rank is Rank.ACE)
