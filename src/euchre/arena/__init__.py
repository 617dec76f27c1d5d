"""Duplicate matches between computer players, and their statistics."""

from euchre.arena.match import Match
from euchre.arena.results import Estimate, Results
from euchre.arena.team import Team

__all__ = ["Estimate", "Match", "Results", "Team"]
