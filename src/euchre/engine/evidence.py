"""What a view says about where each card can be now."""

from typing import NamedTuple

import numpy as np

from euchre.core import Phase, View
from euchre.core.cards import SUITS
from euchre.core.hand import HAND_SIZE
from euchre.core.seats import SEATS
from euchre.engine.compiling import Ints
from euchre.packed.tables import NUMBER_OF, SUIT_CARDS, TRUMPS, card_set

# The places that hide cards. The first four are the seats' hands.
DISCARDED, SWAPPED, KITTY = 4, 5, 6


class Evidence(NamedTuple):
    unplaced: int
    """The cards whose place the seat cannot be sure of, or can only work out."""
    sizes: Ints
    """How many of them are in each place but the kitty."""
    allowed: Ints
    """Which of them each place may hold."""
    known: Ints
    """By seat, the cards that are known to have been in its hand."""


def evidence_in(view: View) -> Evidence:
    board, dealer = view.board, view.board.dealer
    known, sizes = [0] * len(SEATS), [HAND_SIZE] * len(SEATS) + [0, 0]
    for seat, card in board.played:
        known[seat] |= 1 << NUMBER_OF[card]
        sizes[seat] -= 1
    known[view.seat] |= card_set(view.hand.dealt + view.hand.received)
    sizes[view.seat] = 0

    upcard = 1 << NUMBER_OF[board.upcard]
    shown = card_set(board.shown.cards) if board.shown else 0
    unplaced = card_set(board.rules.deck) & ~(known[0] | known[1] | known[2] | known[3])
    allowed = [~upcard & ~shown] * (KITTY + 1)
    allowed[SWAPPED] = shown

    if board.shown and board.shown.seat != view.seat:
        allowed[board.shown.seat] |= shown
        sizes[SWAPPED] = 3
    if board.upcard_taken and dealer != view.seat:
        allowed[dealer] |= upcard
        # Before the voids are applied, since the discard left the hand before any was shown.
        allowed[DISCARDED] = allowed[dealer]
        sizes[dealer if board.phase is Phase.DISCARD else DISCARDED] += 1
    else:
        unplaced &= ~upcard
    for seat, suit in board.voids:
        allowed[seat] &= ~int(SUIT_CARDS[TRUMPS.index(board.trump), SUITS.index(suit)])
    return Evidence(
        unplaced, np.array(sizes, np.int64), np.array(allowed, np.int64), np.array(known, np.int64)
    )
