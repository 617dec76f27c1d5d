"""A deal as one row of integers, which is cheap to copy, and the numbers of its actions."""

from itertools import combinations

import numpy as np

from euchre.packed.tables import CARDS

NOBODY = -1

# Places in the row. Those for each seat or side take four or two places.
HANDS = 0
PLAYED = 4
"""Every card that the seat has played."""
BURIED = 8
"""The cards that the seat put face down."""
ON_TABLE = 12
"""The seat's card in the current trick, as a set."""
TRICKS = 16
RULES = 18
DEALER = 19
UPCARD = 20
UNDER_UPCARD = 21
"""The three cards that a swap draws."""
PHASE = 22
TURN = 23
PASSES = 24
"""In the two rounds of bidding."""
MAKER = 25
TRUMP = 26
ALONE = 27
LONE_DEFENDER = 28
SITTING_OUT = 29
"""A bit for each seat."""
UPCARD_TAKEN = 30
LEADER = 31
LED = 32
"""The suit, or NOBODY between tricks."""
WINNER = 33
WINNING_POWER = 34
VOIDS = 35
"""Bit 4 * seat + suit: the seat has failed to follow that suit."""
SWAPPER = 36
SHOWN = 37
NEEDS = 38
"""The points that the side needs to win the game, or 0. Only the network reads them."""
CARD_GIVEN = 40
SIZE = 41

# Bits of RULES
STICK_THE_DEALER = 1
DEALERS_LEFT_LEADS = 2
FARMERS_HAND = 4
DEFENDING_ALONE = 8
NO_TRUMP_CALLS = 16
CANADIAN_LONER, NATURAL_TRUMP, GOING_UNDER, ACE_NO_FACE, PARTNERS_BEST = 32, 64, 128, 256, 512
DECK_SHIFT = 10
EIGHTS, SEVENS, WITH_BENNY = 1 << DECK_SHIFT, 2 << DECK_SHIFT, 4 << DECK_SHIFT

# Values of PHASE. OFFER is of a swap, and BLIND is the call under a turned-up Benny.
OFFER, ROUND_ONE, ROUND_TWO, DISCARD, DEFENCE, PLAY, OVER, GIVING, REDEAL_OFFER, BLIND = range(10)

# Actions. One below CARDS plays, discards or gives that card. A set of them is an integer's bits.
PASS = CARDS
ORDER = PASS + 1
"""Plus 1 to go alone."""
CALL = ORDER + 2
"""Plus twice the trump, plus 1 to go alone."""
DEFEND = CALL + 10
KEEP = DEFEND + 1
SWAP = KEEP + 1
"""Plus an index into SWAP_PLACES."""
SWAP_PLACES = np.array(list(combinations(range(5), 3)))
"""Three places among a hand's tens and lower, counting from the lowest card number."""
REDEAL = SWAP + len(SWAP_PLACES)
ACTIONS = REDEAL + 1
