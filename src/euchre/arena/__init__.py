"""Duplicate matches between computer players, and their statistics."""

from euchre.arena.match import Match
from euchre.arena.outside import BotError, Command
from euchre.arena.results import Results
from euchre.arena.team import Team
from euchre.margins import Estimate

__all__ = ["BotError", "Command", "Estimate", "Match", "Results", "Team"]
