"""Cards as they are printed. What they are worth once trump is made is in `ranking`."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple

from euchre.core.errors import EuchreError, quoted


class Suit(StrEnum):
    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"
    CLUBS = "c"

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def next(self) -> "Suit":
        """The other suit of this colour, which players call "next"."""
        return _NEXT[self]

    @classmethod
    def parse(cls, text: str) -> "Suit":
        """Reads `h`, `H`, `♥` or `hearts`."""
        try:
            return _SUIT_SPELLINGS[_plain(text)]
        except KeyError:
            raise EuchreError(f"{quoted(text)} is not a suit: write s, h, d or c") from None


class Rank(IntEnum):
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def letter(self) -> str:
        return "789TJQKAB"[self - Rank.SEVEN]


class Card(NamedTuple):
    rank: Rank
    suit: Suit | None
    """Only the Benny has no suit."""

    def __str__(self) -> str:
        return CARD_TEXTS[self]

    def __repr__(self) -> str:
        return str(self)

    @property
    def name(self) -> str:
        """The card in words: "jack of hearts"."""
        return _CARD_NAMES[self]

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Reads `Th`, and what people type for it: `TH`, `10h`, `10♥`."""
        try:
            return _CARD_SPELLINGS[_plain(text)]
        except KeyError:
            raise EuchreError(
                f"{quoted(text)} is not a card: write a rank and a suit, such as Jh or Ts"
            ) from None


def parse_cards(text: str) -> tuple[Card, ...]:
    """Reads cards parted by spaces or commas."""
    return tuple(Card.parse(word) for word in text.replace(",", " ").split())


def format_cards(cards: Iterable[Card]) -> str:
    """Writes cards as `parse_cards` reads them."""
    return " ".join(map(str, cards))


def deck_order(card: Card) -> tuple[int, int]:
    """A sort key: spades, hearts, diamonds, clubs, each from its lowest card; then the Benny."""
    return SUITS.index(card.suit) if card.suit else len(SUITS), card.rank


def _plain(text: str) -> str:
    # Phones type a suit as an emoji, which is the symbol and a variation selector.
    return text.strip().rstrip("\ufe0e\ufe0f").lower()


SUITS = tuple(Suit)
RANKS = tuple(rank for rank in Rank if rank is not Rank.JOKER)
"""The ranks that every suit has."""
SUITED_CARDS = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
BENNY = Card(Rank.JOKER, None)
ALL_CARDS = (*SUITED_CARDS, BENNY)

CARD_TEXTS = {card: f"{card.rank.letter}{card.suit or ''}" for card in ALL_CARDS}
_CARD_NAMES = {
    card: f"{card.rank.word} of {card.suit.word}" if card.suit else "Benny" for card in ALL_CARDS
}
_NEXT = dict(zip(SUITS, reversed(SUITS), strict=True))
_SUIT_SPELLINGS = {
    spelling: suit
    for suit, symbols in zip(SUITS, ("♠♤", "♥♡", "♦♢", "♣♧"), strict=True)
    for spelling in (suit.value, suit.word, suit.word[:-1], *symbols)
}
_CARD_SPELLINGS = {
    rank_spelling + suit_spelling: Card(rank, suit)
    for rank in RANKS
    for rank_spelling in (rank.letter.lower(), "10" if rank is Rank.TEN else rank.letter.lower())
    for suit_spelling, suit in _SUIT_SPELLINGS.items()
    if len(suit_spelling) == 1
} | dict.fromkeys(("b", "benny", "joker", "🃏"), BENNY)
