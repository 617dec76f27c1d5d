"""The tables of `cards` as arrays, which compiled code reads faster than tuples."""

import numpy as np

from euchre.engine import cards

SUIT_OF = np.array(cards.SUIT_OF, np.int8)
HEIGHT = np.array(cards.HEIGHT, np.int8)
SUIT_CARDS = np.array(cards.SUIT_CARDS, np.int64)


def _next_lower(suits: tuple[int, ...], heights: tuple[int, ...]) -> list[int]:
    places = list(zip(suits, heights, strict=True))
    return [places.index((suit, height - 1)) if height else -1 for suit, height in places]


NEXT_LOWER = np.array(list(map(_next_lower, cards.SUIT_OF, cards.HEIGHT)), np.int8)
"""Indexed by trump and card: the card just below it in its suit, or -1."""
