"""Choices in a player's words, for a report or a comment in a file."""

from euchre.coach.findings import Decision
from euchre.core import Action
from euchre.wording.actions import doing as doing


def comparison(decision: Decision) -> str:
    """What the choice cost, and against what."""
    chosen, best = (doing(Action.parse(each.action)) for each in (decision.chosen, decision.best))
    cost = f"{decision.chosen.cost:.2f} ± {decision.chosen.cost_margin:.2f}"
    return f"{chosen} cost {cost} points, compared with {best}."
