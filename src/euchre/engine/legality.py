"""Which actions a state allows, as a set."""

import numpy as np

from euchre.engine.bits import count
from euchre.engine.compiling import Ints, kernel
from euchre.packed import state as s
from euchre.packed.tables import NO_TRUMP, SUIT_CARDS, TEN_OR_LOWER

_SWAPS = np.array([(1 << s.SWAP + np.flatnonzero(s.SWAP_PLACES[:, 2] < n)).sum() for n in range(6)])
"""By the number of low cards in the hand."""


@kernel
def legal(state: Ints) -> int:
    phase, seat = state[s.PHASE], state[s.TURN]
    if phase == s.PLAY:
        hand = state[s.HANDS + seat]
        if state[s.LED] == s.NOBODY:
            return int(hand)
        return int(hand & SUIT_CARDS[state[s.TRUMP], state[s.LED]] or hand)
    if phase == s.ROUND_ONE:
        return _orders(state, seat)
    if phase == s.ROUND_TWO:
        return _calls(state, seat)
    if phase in (s.DISCARD, s.GIVING):
        return int(state[s.HANDS + seat])
    if phase == s.DEFENCE:
        return 1 << s.PASS | 1 << s.DEFEND
    if phase == s.OFFER:
        return int(1 << s.KEEP | _SWAPS[count(state[s.HANDS + seat] & TEN_OR_LOWER)])
    if phase == s.REDEAL_OFFER:
        return 1 << s.KEEP | 1 << s.REDEAL
    return 0xFF << s.CALL if phase == s.BLIND else 0


@kernel
def _may_make(state: Ints, seat: int, suit: int) -> bool:
    return not state[s.RULES] & s.NATURAL_TRUMP or bool(state[s.HANDS + seat] >> 8 * suit & 255)


@kernel
def _orders(state: Ints, seat: int) -> int:
    if not _may_make(state, seat, state[s.UPCARD] >> 3):
        return 1 << s.PASS
    only_alone = state[s.RULES] & s.CANADIAN_LONER and seat == state[s.DEALER] ^ 2
    return 1 << s.PASS | (2 if only_alone else 3) << s.ORDER


@kernel
def _calls(state: Ints, seat: int) -> int:
    calls = 3 << s.CALL + 2 * NO_TRUMP if state[s.RULES] & s.NO_TRUMP_CALLS else 0
    for suit in range(4):
        if suit != state[s.UPCARD] >> 3 and _may_make(state, seat, suit):
            calls |= 3 << s.CALL + 2 * suit
    stuck = state[s.RULES] & s.STICK_THE_DEALER and seat == state[s.DEALER]
    return calls if stuck and calls else calls | 1 << s.PASS
