"""What each legal action is worth, from the network and the search together."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.bots.master.instinct import instinct_for, twins_of
from euchre.core import Action, Phase, View
from euchre.core.actions import REDEAL
from euchre.core.seats import side_of
from euchre.packed.seen import needs_of
from euchre.policy.chances import MOST_POINTS, POINTS, as_points, chances_after
from euchre.policy.network import Network

# How far the network's opinion of a difference is typically off, in points. The search's finding
# replaces it to the extent that the search's own error is smaller.
CARD_DOUBT = 0.04
BID_DOUBT = 0.1
RARE_DOUBT = 0.2
"""For offers, gifts, lone defence and bids late in a game, of which the network has seen little."""
HOPELESS = 4
"""An action that the network thinks worse by this many doubts gets only a quick look."""
QUICK_LOOK = 24


class Effort(NamedTuple):
    """Fixed counts, so that the same seed always gives the same answer."""

    deals_drawn: int
    play_outs: int
    """Shared among the actions that are in the running."""

    def scaled(self, share: float) -> "Effort":
        return Effort(max(32, int(self.deals_drawn * share)), max(32, int(self.play_outs * share)))


FULL = Effort(deals_drawn=512, play_outs=640)


class Verdict(NamedTuple):
    costs: dict[Action, float]
    """What each action gives away beside the best, on the scale of points early in a game."""
    values: dict[Action, float] | None = None
    """The chance of winning the game, or net points where there is no score. Needs a search."""


def at_a_glance(view: View, network: Network) -> Verdict:
    return Verdict({action: -worth for action, worth in instinct_for(view, network).items()})


def is_clear(view: View, glance: Verdict) -> bool:
    """Whether a search could only agree."""
    instinct = {action: -cost for action, cost in glance.costs.items()}
    return len(_contenders(view, instinct)[0]) == 1


def _contenders(view: View, instinct: dict[Action, float]) -> tuple[list[Action], list[Action]]:
    """The different actions that are in the running, from the best, and the others."""
    ranked = sorted(dict.fromkeys(twins_of(view).values()), key=instinct.__getitem__, reverse=True)
    # Big hands are rare, so the network is least sure about going alone: a call is tried both ways.
    hopeful = {a._replace(alone=False) for a in ranked if instinct[a] > -HOPELESS * doubt_in(view)}
    running = [action for action in ranked if action._replace(alone=False) in hopeful]
    return running, [action for action in ranked if action not in running]


def by_search(view: View, network: Network, effort: Effort, seed: int) -> Verdict:
    from euchre.engine.search import likely_worlds, try_actions

    instinct, twins, doubt = instinct_for(view, network), twins_of(view), doubt_in(view)
    running, others = _contenders(view, instinct)
    kept = effort.play_outs // max(2, len(running)) if len(running) > 1 else effort.play_outs // 6
    states, shares = likely_worlds(view, network, effort.deals_drawn, kept, seed)
    stakes, gains = stakes_in(view, network)

    outcomes = try_actions(view, network, states, running) + MOST_POINTS
    leads = blend(gains[outcomes] - gains[outcomes[0]], shares, running, instinct, doubt)
    if others:
        few = np.random.default_rng(seed).choice(len(states), QUICK_LOOK, p=shares)
        looks = gains[try_actions(view, network, states[few], others) + MOST_POINTS]
        even = np.full(QUICK_LOOK, 1 / QUICK_LOOK)
        found = blend(looks - gains[outcomes[0, few]], even, others, instinct, doubt)
        # So few deals may adjust a value, but never make the choice.
        leads |= {action: min(lead, instinct[action] / HOPELESS) for action, lead in found.items()}

    # `gains` is `stakes` stretched and shifted, so a lead converts back by the same stretch.
    stretch, first = np.ptp(stakes) / np.ptp(gains), stakes[outcomes[0]] @ shares
    leads = {action: leads[twin] for action, twin in twins.items()}
    if REDEAL in leads and stretch:
        leads[REDEAL] += dealer_staying(view, network) / stretch
    best = max(leads.values())
    return Verdict(
        {action: best - leads[action] for action in view.legal},
        {
            action: float(np.clip(first + stretch * leads[action], stakes.min(), stakes.max()))
            for action in view.legal
        },
    )


def doubt_in(view: View) -> float:
    if view.phase in (Phase.OFFER, Phase.DEFEND, Phase.GIVE):
        return RARE_DOUBT
    if view.phase not in (Phase.ORDER, Phase.CALL):
        return CARD_DOUBT
    return RARE_DOUBT if 0 < min(needs_of(view)) <= 2 else BID_DOUBT


def stakes_in(view: View, network: Network) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each outcome of the hand: what `values` reports, and the same on the scale of points."""
    if view.race_score is None:
        return POINTS.astype(float), POINTS.astype(float)
    us, needs = side_of(view.seat), needs_of(view)
    if not any(needs):  # The game has been won already.
        won = view.race_score[us] > view.race_score[1 - us]
        return np.full(len(POINTS), float(won)), POINTS.astype(float)
    chances = _chances(view, network, we_deal=side_of(view.board.dealer) == us)
    return chances, as_points(chances)


def _chances(view: View, network: Network, we_deal: bool) -> NDArray[np.float64]:
    us, needs, by_two = side_of(view.seat), needs_of(view), view.board.rules.win_by_two
    return chances_after(network.outcomes, needs[us], needs[1 - us], we_deal, by_two)


def dealer_staying(view: View, network: Network) -> float:
    """What a redeal gains over a throw-in, in `stakes_in`'s first terms: the deal does not pass."""
    if not any(needs_of(view)):
        return 0
    we_deal = side_of(view.board.dealer) == side_of(view.seat)
    stays, passes = _chances(view, network, not we_deal), _chances(view, network, we_deal)
    return float(stays[MOST_POINTS] - passes[MOST_POINTS])


def blend(
    differences: NDArray[np.float64],
    shares: NDArray[np.float64],
    actions: list[Action],
    instinct: dict[Action, float],
    doubt: float,
    sample_size: float | None = None,
) -> dict[Action, float]:
    """Each action's lead over the network's choice: two estimates, weighted by their precision."""
    error = 1 / sample_size if sample_size else min(float(shares @ shares), 2 / len(shares))
    found = differences @ shares
    spread = (differences - found[:, None]) ** 2 @ shares
    # Were a rare deal to matter, a small sample would miss it and look more certain than it is.
    noise = (spread + 1 / (len(shares) + 1)) * error
    expected = np.array([instinct[action] for action in actions])
    # Now and then the network is far out, which shows as a gap too wide for the noise.
    unsure = doubt**2 + np.maximum(0, (found - expected) ** 2 - 4 * noise)
    leads = expected + unsure / (unsure + noise) * (found - expected)
    return dict(zip(actions, leads.tolist(), strict=True))
