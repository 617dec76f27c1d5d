"""Master: a network's instinct, checked by playing out the deals that fit what it has seen."""

from euchre.bots.master.player import Master
from euchre.bots.master.weighing import FULL, Effort

__all__ = ["FULL", "Effort", "Master"]
