"""What each legal action is worth by the prior, and whether that leaves anything to search."""

from typing import NamedTuple

from euchre.bots.agreements import agreed_actions
from euchre.core import Action, Phase, View
from euchre.engine.packing import needs_of
from euchre.master.network import Network
from euchre.master.prior import equivalent_actions, prior_values

# How far the network's opinion of a small difference is typically off, in points.
CARD_ERROR = 0.04
BID_ERROR = 0.1
RARE_ERROR = 0.2
"""The error in decisions that the network has seldom seen: offers, gifts, lone defence and bids
late in a game."""
PRUNING_ERRORS = 4
"""An action that the prior puts this many errors behind needs no search to rule it out."""


class Evaluation(NamedTuple):
    """Both are on the scale of points early in a game."""

    costs: dict[Action, float]
    """What each action gives away beside the best. One that breaks an agreement may gain."""
    errors: dict[Action, float]
    """The standard error of each cost."""


def by_prior(view: View, network: Network) -> Evaluation:
    values = prior_values(view, network)
    best = max(values[action] for action in agreed_actions(view))
    costs = {action: best - value for action, value in values.items()}
    return Evaluation(costs, dict.fromkeys(costs, prior_error(view)))


def is_clear(view: View, evaluation: Evaluation) -> bool:
    """Whether the prior leaves only one contender, so that a search could only agree."""
    choices, equivalent = agreed_actions(view), equivalent_actions(view)
    cutoff = PRUNING_ERRORS * prior_error(view)
    # Big hands are rare, so the network is least sure about going alone: a call is tried both ways.
    hopeful = {each._replace(alone=False) for each in choices if evaluation.costs[each] < cutoff}
    return len({equivalent[each] for each in choices if each._replace(alone=False) in hopeful}) == 1


def prior_error(view: View) -> float:
    """How far the prior is typically off in this kind of decision, in points."""
    if view.phase in (Phase.OFFER, Phase.DEFEND, Phase.GIVE):
        return RARE_ERROR
    if view.phase not in (Phase.ORDER, Phase.CALL):
        return CARD_ERROR
    return RARE_ERROR if 0 < min(needs_of(view)) <= 2 else BID_ERROR
