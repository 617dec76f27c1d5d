"""The packed state: a deal as one row of integers, which is cheap to copy, and its actions.

A set of cards, seats or actions is an integer with one bit for each member.
"""

from itertools import combinations

from euchre.engine.cards import CARDS

NOBODY = -1

# Indexes into the row. A field with a value for each seat or side takes four or two of them.
HANDS = 0
PLAYED = 4
"""Every card that the seat has played."""
BURIED = 8
"""The cards that the seat put face down."""
ON_TABLE = 12
"""The seat's card in the current trick, as a set."""
TRICKS = 16
RULES = 18
"""The house rules in force, as `packing.rule_bits` gives them."""
DEALER = 19
UPCARD = 20
UNDER_UPCARD = 21
"""The three cards that a swap draws."""
PHASE = 22
TURN = 23
PASSES = 24
"""The number of passes in the two rounds of bidding."""
MAKER = 25
TRUMP = 26
ALONE = 27
LONE_DEFENDER = 28
SITTING_OUT = 29
"""The set of seats whose partners are alone."""
UPCARD_TAKEN = 30
LEADER = 31
LED = 32
"""The suit that was led, or NOBODY between tricks."""
WINNER = 33
WINNING_POWER = 34
VOIDS = 35
"""Bit 4 * seat + suit is set once the seat has failed to follow that suit."""
SWAPPER = 36
SHOWN = 37
NEEDS = 38
"""The points that the side needs to win the game, or 0. Only the network reads them."""
CARD_GIVEN = 40
AGREEMENTS = 41
"""What the side's players have agreed, as `packing.agreement_bits` gives it."""
BY_TRICK = 43
"""The cards of each of the five tricks."""
LEADS = 48
"""The cards that were led."""
OVERTAKERS = 49
"""The cards that beat a trick's winning card when they were played."""
UNDER_PARTNER = 50
"""The cards that were played to a trick that the seat's partner was winning."""
SIZE = 51

# Values of PHASE. OFFER is the offer of a swap, and BLIND is the call under a turned-up Benny.
OFFER, ROUND_ONE, ROUND_TWO, DISCARD, DEFENCE, PLAY, OVER, GIVING, REDEAL_OFFER, BLIND = range(10)

# Actions. A number below CARDS plays, discards or gives the card with that number.
PASS = CARDS
ORDER = PASS + 1
"""Add 1 to go alone."""
CALL = ORDER + 2
"""Add twice the number of the trump, and 1 more to go alone."""
DEFEND = CALL + 10
KEEP = DEFEND + 1
SWAP = KEEP + 1
"""Add an index into SWAP_PLACES."""
SWAP_PLACES = tuple(combinations(range(5), 3))
"""Three places among a hand's tens and lower, counting from the lowest card number."""
REDEAL = SWAP + len(SWAP_PLACES)
ACTIONS = REDEAL + 1
