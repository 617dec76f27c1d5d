"""What each legal action is worth, from the network and the search together."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.core import Action, Phase, View
from euchre.core.seats import side_of
from euchre.packed.seen import needs_of
from euchre.policy.chances import MOST_POINTS, POINTS, as_points, chances_after
from euchre.policy.network import Network

# How far the network's opinion of a difference is typically off, in points. The search's finding
# replaces it to the extent that the search's own error is smaller.
CARD_DOUBT = 0.04
BID_DOUBT = 0.07
RARE_DOUBT = 0.3
"""For offers and lone defence, of which the network has seen little."""
HOPELESS = 5
"""An action that the network thinks worse by this many doubts gets only a quick look."""
QUICK_LOOK = 24


class Effort(NamedTuple):
    """Fixed counts, so that the same seed always gives the same answer."""

    deals_drawn: int
    play_outs: int
    """Shared among the actions that are in the running."""

    def scaled(self, share: float) -> "Effort":
        return Effort(max(32, int(self.deals_drawn * share)), max(32, int(self.play_outs * share)))


FULL = Effort(deals_drawn=640, play_outs=720)


class Verdict(NamedTuple):
    costs: dict[Action, float]
    """What each action gives away beside the best, on the scale of points early in a game."""
    values: dict[Action, float] | None = None
    """The chance of winning the game, or net points where there is no score. Needs a search."""


def at_a_glance(view: View, network: Network) -> Verdict:
    return Verdict({action: -worth for action, worth in network.advantages(view).items()})


def by_search(view: View, network: Network, effort: Effort, seed: int) -> Verdict:
    from euchre.engine.search import likely_worlds, try_actions

    instinct = network.advantages(view)
    doubt = _doubt(view)
    ranked = sorted(instinct, key=instinct.__getitem__, reverse=True)
    running = [action for action in ranked if instinct[action] > -HOPELESS * doubt]
    kept = effort.play_outs // max(2, len(running)) if len(running) > 1 else effort.play_outs // 6
    states, shares = likely_worlds(view, network, effort.deals_drawn, kept, seed)
    stakes, gains = _stakes(view, network)

    outcomes = try_actions(view, network, states, running) + MOST_POINTS
    leads = _blend(gains[outcomes] - gains[outcomes[0]], shares, running, instinct, doubt)
    if others := ranked[len(running) :]:
        few = np.random.default_rng(seed).choice(len(states), QUICK_LOOK, p=shares)
        looks = gains[try_actions(view, network, states[few], others) + MOST_POINTS]
        even = np.full(QUICK_LOOK, 1 / QUICK_LOOK)
        found = _blend(looks - gains[outcomes[0, few]], even, others, instinct, doubt)
        # So few deals may adjust a value, but never make the choice.
        leads |= {action: min(lead, -doubt) for action, lead in found.items()}

    # `gains` is `stakes` stretched and shifted, so a lead converts back by the same stretch.
    stretch, first = np.ptp(stakes) / np.ptp(gains), stakes[outcomes[0]] @ shares
    best = max(leads.values())
    return Verdict(
        {action: best - leads[action] for action in view.legal},
        {
            action: float(np.clip(first + stretch * leads[action], stakes.min(), stakes.max()))
            for action in view.legal
        },
    )


def _doubt(view: View) -> float:
    if view.phase in (Phase.OFFER, Phase.DEFEND):
        return RARE_DOUBT
    return BID_DOUBT if view.phase in (Phase.ORDER, Phase.CALL) else CARD_DOUBT


def _stakes(view: View, network: Network) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each outcome of the hand: what `values` reports, and the same on the scale of points."""
    if view.score is None:
        return POINTS.astype(float), POINTS.astype(float)
    us, needs = side_of(view.seat), needs_of(view)
    if not any(needs):  # The game has been won already.
        won = view.score[us] > view.score[1 - us]
        return np.full(len(POINTS), float(won)), POINTS.astype(float)
    we_deal = side_of(view.board.dealer) == us
    chances = chances_after(network.outcomes, needs[us], needs[1 - us], we_deal)
    return chances, as_points(chances)


def _blend(
    differences: NDArray[np.float64],
    shares: NDArray[np.float64],
    actions: list[Action],
    instinct: dict[Action, float],
    doubt: float,
) -> dict[Action, float]:
    """Each action's lead over the network's choice: two estimates, weighted by their precision."""
    found = differences @ shares
    spread = (differences - found[:, None]) ** 2 @ shares
    # Were a rare deal to matter, a small sample would miss it and look more certain than it is.
    noise = (spread + 1 / (len(shares) + 1)) * min(float(shares @ shares), 2 / len(shares))
    trust = doubt**2 / (doubt**2 + noise)
    return {
        action: float(instinct[action] + trust[row] * (found[row] - instinct[action]))
        for row, action in enumerate(actions)
    }
