"""Suits relabelled, so that the network learns each situation once and not for every trump.

A frame puts one suit first: trump if there is one, and otherwise the up-card's. Then come the other
suit of its colour and the two remaining suits, the one in which the seat holds more first.
"""

import numpy as np

from euchre.core.cards import SUITED_CARDS, SUITS
from euchre.core.ranking import by_suit
from euchre.packed import state as s
from euchre.packed.tables import CARDS, NO_TRUMP, NUMBER_OF

FRAMES = 2 * len(SUITS)
"""Twice the first suit, plus 1 if the last two have changed places."""

OTHER_COLOUR = np.array(
    [[SUITS.index(other) for other in SUITS if other not in (suit, suit.next)] for suit in SUITS]
)

PLACE = np.zeros((FRAMES, len(SUITS)), np.int64)
"""By frame and suit."""
SLOT = np.full((FRAMES, CARDS), CARDS - 1, np.int64)
"""By frame and card. The last slot is the Benny's."""

# The outputs are the engine's actions, relabelled, with a discard of each card before the redeal.
DISCARDS = s.REDEAL
OUTPUTS = DISCARDS + CARDS + 5
"""With room for the actions of more house rules."""
OUTPUT = np.tile(np.arange(s.ACTIONS), (FRAMES, 2, 1))
"""By frame, whether a card is being discarded, and action."""
OUTPUT[:, :, s.REDEAL] = DISCARDS + CARDS

for _frame in range(FRAMES):
    _first = SUITS[_frame // 2]
    _others = OTHER_COLOUR[_frame // 2][:: -1 if _frame % 2 else 1]
    _order = [_first, _first.next, *(SUITS[_other] for _other in _others)]
    _suits = by_suit(SUITED_CARDS, _first)
    PLACE[_frame] = [_order.index(_suit) for _suit in SUITS]
    for _slot, _card in enumerate(_card for _suit in _order for _card in _suits[_suit]):
        SLOT[_frame, NUMBER_OF[_card]] = _slot
    OUTPUT[_frame, :, :CARDS] = SLOT[_frame], DISCARDS + SLOT[_frame]
    _calls = s.CALL + (2 * PLACE[_frame, :, None] + [0, 1]).ravel()
    OUTPUT[_frame, :, s.CALL : s.CALL + 2 * NO_TRUMP] = _calls
