"""The computer players. Each decides from one seat's view, and says why."""

from euchre.bots.choice import Bot, Choice
from euchre.bots.levels import LEVELS, Level, hint, make_bot

__all__ = ["LEVELS", "Bot", "Choice", "Level", "hint", "make_bot"]
