"""Who sits with whom in each round of a night.

`plan` seats a rotation, and `move_up` the next round of a progressive night.
"""

from euchre.night.seating.byes import even_round_counts
from euchre.night.seating.lengths import fitting_rounds, full_rotation
from euchre.night.seating.planning import MAX_PLAYERS, MAX_ROUNDS, plan
from euchre.night.seating.progressive import move_up, winning_side
from euchre.night.seating.rounds import COMPUTER, Partnership, Seating

__all__ = [
    "COMPUTER",
    "MAX_PLAYERS",
    "MAX_ROUNDS",
    "Partnership",
    "Seating",
    "even_round_counts",
    "fitting_rounds",
    "full_rotation",
    "move_up",
    "plan",
    "winning_side",
]
