"""The format's way to write a card, which may leave its rank or its suit open."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from euchre.core import Card, EuchreError, Rules, Suit
from euchre.core.cards import BENNY, SUITS
from euchre.core.errors import quoted
from euchre.core.ranking import height, left_bower, right_bower, suit_of

UNKNOWN = "Xx"
_CARD = re.compile(r"[78N9TJQKAX][SsHhCcDdxtng]|[LRB]")


class Spelling(NamedTuple):
    text: str
    cards: tuple[Card, ...]
    """Those that it could stand for, the least likely to win a trick first."""

    @property
    def exact(self) -> Card | None:
        return self.cards[0] if len(self.cards) == 1 else None

    @property
    def is_open(self) -> bool:
        """Whether it hides a card. A teaching position's `Ag` does not: either ace will do."""
        return "x" in self.text.lower()


def exact_cards(spellings: Iterable[Spelling]) -> set[Card]:
    return {spelling.exact for spelling in spellings if spelling.exact}


def check_spelling(text: str) -> None:
    if not _CARD.fullmatch(text):
        raise EuchreError(f"{quoted(text)} is not a card: write one such as Jh, Ts or 9c.")


def needs_trump(text: str) -> bool:
    return text in ("R", "L") or text[1:] in ("t", "n", "g")


def read_spelling(text: str, trump: Suit | None, rules: Rules) -> Spelling:
    check_spelling(text)
    if text == "B" and rules.benny:
        return Spelling(text, (BENNY,))
    if text == "B":
        raise EuchreError("B is the joker, which is not in this game's deck.")
    if needs_trump(text) and trump is None:
        raise EuchreError(f"{text} means nothing in a deal that has no trump.")
    if trump and text in ("R", "L"):
        return Spelling(text, (right_bower(trump) if text == "R" else left_bower(trump),))
    rank, suits = text[0].replace("N", "9"), _suits(text[1].lower(), trump)
    if rank == "X":
        # "Some heart" is a card that follows hearts, so the left bower goes with the trumps.
        cards = [card for card in rules.deck if suit_of(card, trump) in suits]
    else:
        cards = [card for card in rules.deck if card.rank.letter == rank and card.suit in suits]
    if not cards:
        raise EuchreError(f"{text} is not in the {len(rules.deck)}-card deck.")
    cards.sort(key=lambda card: (suit_of(card, trump) is trump, height(card, trump)))
    return Spelling(text, tuple(cards))


def _suits(letter: str, trump: Suit | None) -> tuple[Suit, ...]:
    if trump and letter in "tng":
        green = tuple(suit for suit in SUITS if suit not in (trump, trump.next))
        return {"t": (trump,), "n": (trump.next,), "g": green}[letter]
    return SUITS if letter == "x" else (Suit(letter),)
