"""Cards as the solver sees them: each suit in a lane of twelve bits, ordered by height.

Trump has the top lane, so of two cards that could take a trick the greater number wins. At no trump
that lane is empty. The top bit of every lane stays clear, to stop carries between suits.
"""

import numpy as np

from euchre.engine.bits import lowest_index
from euchre.engine.compiling import kernel
from euchre.packed.tables import CARDS, HEIGHT, SUIT_OF, TRUMPS

WIDTH = 12
TRUMP_SHIFT = 4 * WIDTH
LANE = (1 << WIDTH - 1) - 1
TRUMP_LANE = LANE << TRUMP_SHIFT
PLAIN_LANES = (1 << TRUMP_SHIFT) - 1

_BOTTOMS = sum(1 << WIDTH * lane for lane in range(5))
_ALL_LANES = LANE * _BOTTOMS
_FENCES = _BOTTOMS << WIDTH - 1

_BIT_OF = np.array(
    [
        [
            1 << WIDTH * (4 if suit == trump else suit) + int(HEIGHT[trump, card])
            for card, suit in enumerate(SUIT_OF[trump, :CARDS].tolist())
        ]
        for trump in range(len(TRUMPS))
    ]
)


@kernel
def to_lanes(cards: int, trump: int) -> int:
    lanes = 0
    while cards:
        lanes |= _BIT_OF[trump, lowest_index(cards)]
        cards &= cards - 1
    return lanes


@kernel
def suits_of(cards: int) -> int:
    """The whole lane of every suit that has one of the cards."""
    fences = (cards + _ALL_LANES) & _FENCES
    return fences - (fences >> WIDTH - 1)


@kernel
def at_or_below(cards: int) -> int:
    """In each suit, every place up to the highest of the cards."""
    cards |= cards >> 1 & _ALL_LANES
    cards |= cards >> 2 & _BOTTOMS * (LANE >> 1)
    cards |= cards >> 4 & _BOTTOMS * (LANE >> 3)
    return cards | cards >> 8 & _BOTTOMS * (LANE >> 7)


@kernel
def distinct(hand: int, live: int) -> int:
    """One card from each run of the hand's cards that no other live card comes between."""
    # Adding the gaps carries each card's bit up to the next live card of its suit.
    return hand & ~((hand << 1) + (_ALL_LANES & ~live) & live)
