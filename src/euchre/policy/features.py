"""What the network is told: a list of the facts, out of FEATURES, that hold for the seat to act.

`encode` is plain Python on integers, so that it runs as it is without Numba and the engine can
compile the very same code. It reads no hand but the seat's own.
"""

from itertools import accumulate
from typing import Any

import numpy as np

from euchre.packed import state as s
from euchre.packed.numbers import deck_of
from euchre.packed.tables import CARDS, HEIGHT, NO_TRUMP, SUIT_CARDS, SUIT_OF
from euchre.policy.frames import OTHER_COLOUR, PLACE, SLOT

MOST_FACTS = 96
MOST_NEEDED = 12
"""A side that needs more points than this is treated as needing this many."""

# Seats count clockwise from the one to act. Fact 0 is padding.
(
    _HELD,
    _TOP,  # and no unseen card of its suit is higher
    _SECOND,  # and just one is
    _WOULD_WIN,
    _PLAYED,
    _ON_TABLE,
    _BURIED,
    _SHOWN,
    _UPCARD,
    _LENGTH,
    _UNSEEN,
    _VOID,
    _PHASE,
    _PASSES,
    _DEALER,
    _MAKER,
    _LONE_DEFENDER,
    _SWAPPER,
    _NO_TRUMP,
    _TRICKS,
    _LED,
    _WINNER,
    _NEEDS,
    _RULE,
    _CARD_GIVEN,  # and room for more
    FEATURES,
) = accumulate(
    (
        *(1, CARDS, CARDS, CARDS, CARDS, 4 * CARDS, 4 * CARDS, CARDS, CARDS, 2 * CARDS),
        *(4 * 7, 4 * 11, 4 * 4, 12, 9, 4, 4 * 4 * 4, 4, 4, 1, 2 * 5 * 5, 4 * 4, 4 * 2 * 2),
        *(2 * (MOST_NEEDED + 1), 16, CARDS),
    )
)

_DECKS = np.array([deck_of(kind << s.DECK_SHIFT) for kind in range(8)])
_IN_DECK = _DECKS[:, None] >> np.arange(CARDS) & 1
_DECK_SIZES, _DECK_CARDS = _IN_DECK.sum(1), np.argsort(-_IN_DECK, stable=True)
_HIGHER = np.array(
    [
        [
            int((1 << np.flatnonzero((suits == suit) & (heights > height))).sum())
            for suit, height in zip(suits, heights, strict=True)
        ]
        for suits, heights in zip(SUIT_OF, HEIGHT, strict=True)
    ]
)
"""By trump and card: the cards above it in its suit."""


def encode(state: Any, facts: Any) -> int:
    """Writes the facts, ending in zeros, and returns the frame."""
    me, phase, upcard = state[s.TURN], state[s.PHASE], state[s.UPCARD]
    hand, maker, led = state[s.HANDS + me], state[s.MAKER], state[s.LED]
    hand = 0 if phase == s.BLIND else hand
    deck = state[s.RULES] >> s.DECK_SHIFT
    cards = _DECK_CARDS[deck, : _DECK_SIZES[deck]]
    first = upcard >> 3 & 3 if state[s.TRUMP] == NO_TRUMP else state[s.TRUMP]
    third, fourth = OTHER_COLOUR[first, 0], OTHER_COLOUR[first, 1]
    frame = 2 * first + int(hand >> 8 * fourth & 255 > hand >> 8 * third & 255)
    trump = first if phase <= s.ROUND_ONE or phase == s.REDEAL_OFFER else state[s.TRUMP]

    played = state[s.PLAYED] | state[s.PLAYED + 1] | state[s.PLAYED + 2] | state[s.PLAYED + 3]
    out_of_play = state[s.BURIED + me] | (1 - state[s.UPCARD_TAKEN]) << upcard
    out_of_play |= state[s.SHOWN] if state[s.RULES] & s.GOING_UNDER else 0
    unseen = _DECKS[deck] & ~(hand | played | out_of_play)
    to_beat = -1
    would_win = lengths = unseen_lengths = n = 0
    if led != s.NOBODY:
        for card in cards:
            if state[s.ON_TABLE + state[s.WINNER]] >> card & 1:
                to_beat = card
        would_win = _HIGHER[trump, to_beat]
        if trump != NO_TRUMP and SUIT_OF[trump, to_beat] != trump:
            would_win |= SUIT_CARDS[trump, trump]
        would_win &= hand & SUIT_CARDS[trump, led] or hand

    for card in cards:
        slot, place = SLOT[frame, card], PLACE[frame, SUIT_OF[trump, card]]
        unseen_lengths += (unseen >> card & 1) << 4 * place
        if hand >> card & 1:
            lengths += 1 << 4 * place
            higher = _HIGHER[trump, card] & unseen
            facts[n] = _HELD + slot
            facts[n + 1] = (_SECOND if higher else _TOP) + slot
            n += 1 + int(higher & higher - 1 == 0)
            facts[n] = _WOULD_WIN + slot
            n += would_win >> card & 1
        elif played >> card & 1:
            for step in range(4):
                seat = (me + step) & 3
                kind = _ON_TABLE if state[s.ON_TABLE + seat] >> card & 1 else _PLAYED
                facts[n] = kind + CARDS * step + slot
                n += state[s.PLAYED + seat] >> card & 1
        elif (state[s.BURIED + me] | state[s.SHOWN]) >> card & 1:
            facts[n] = (_BURIED if state[s.BURIED + me] >> card & 1 else _SHOWN) + slot
            n += 1

    for suit in range(4):
        place = PLACE[frame, suit]
        facts[n] = _LENGTH + 7 * place + (lengths >> 4 * place & 15)
        facts[n + 1] = _UNSEEN + 11 * place + (unseen_lengths >> 4 * place & 15)
        n += 2
        for step in range(4):
            facts[n] = _VOID + 4 * step + place
            n += state[s.VOIDS] >> 4 * ((me + step) & 3) + suit & 1
    for rule in range(16):
        facts[n] = _RULE + rule
        n += state[s.RULES] >> rule & 1

    dealer = (state[s.DEALER] - me) & 3
    facts[n] = _UPCARD + CARDS * int(unseen >> upcard & 1) + SLOT[frame, upcard]
    facts[n + 1] = _PHASE + phase
    facts[n + 2] = _PASSES + state[s.PASSES]
    facts[n + 3] = _DEALER + dealer
    facts[n + 4] = _NEEDS + min(state[s.NEEDS + (me & 1)], MOST_NEEDED)
    facts[n + 5] = _NEEDS + MOST_NEEDED + 1 + min(state[s.NEEDS + 1 - (me & 1)], MOST_NEEDED)
    facts[n + 6] = _CARD_GIVEN
    n += 6 + state[s.CARD_GIVEN]
    for kind, seat in ((_LONE_DEFENDER, state[s.LONE_DEFENDER]), (_SWAPPER, state[s.SWAPPER])):
        facts[n] = kind + ((seat - me) & 3)
        n += int(seat != s.NOBODY)
    if maker != s.NOBODY:
        call = 2 * int(state[s.PASSES] >= 4) + state[s.ALONE]
        ours, theirs = state[s.TRICKS + (me & 1)], state[s.TRICKS + 1 - (me & 1)]
        facts[n] = _MAKER + 16 * ((maker - me) & 3) + 4 * dealer + call
        facts[n + 1] = _TRICKS + 25 * ((maker - me) & 1) + 5 * ours + theirs
        facts[n + 2] = _NO_TRUMP
        n += 2 + int(trump == NO_TRUMP)
    if led != s.NOBODY:
        safe, ruff = _HIGHER[trump, to_beat] & unseen == 0, SUIT_OF[trump, to_beat] != led
        facts[n] = _LED + 4 * ((state[s.LEADER] - me) & 3) + PLACE[frame, led]
        facts[n + 1] = _WINNER + 4 * ((state[s.WINNER] - me) & 3) + 2 * int(safe) + int(ruff)
        n += 2
    for rest in range(n, MOST_FACTS):
        facts[rest] = 0
    return int(frame)
