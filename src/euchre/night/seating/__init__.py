"""Who sits with whom in each round of a night. `planning.plan` is the way in."""

from euchre.night.seating.byes import even_round_counts
from euchre.night.seating.planning import MAX_PLAYERS, MAX_ROUNDS, plan
from euchre.night.seating.rounds import COMPUTER, Partnership, Seating

__all__ = [
    "COMPUTER",
    "MAX_PLAYERS",
    "MAX_ROUNDS",
    "Partnership",
    "Seating",
    "even_round_counts",
    "plan",
]
