"""Quick matches between networks, with no search, to follow a run."""

import numpy as np
from numpy.typing import NDArray

from euchre.core import PRESETS
from euchre.core.games import GAMES, GameKey
from euchre.engine import state as s
from euchre.engine.compiling import Ints
from euchre.engine.games import endings, seats_against
from euchre.margins import Estimate
from euchre.master.network import Network
from euchre.master.race import turned
from euchre.master.rollout import play_out
from euchre.master.scale import nets
from euchre.master.win_chance import as_outcomes
from training.deals import deal, usual_rules


def tournament_deals(count: int, seed: int = 1, game: GameKey = "standard") -> Ints:
    """Under Tournament rules, or another game's usual ones."""
    return deal(PRESETS["Tournament"] if game == "standard" else usual_rules(game), seed, count)


def lead_over(network: Network, rival: Network, deals: Ints) -> Estimate:
    """In net points a hand."""
    return Estimate.mean_of(leads_by_deal(network, rival, deals).tolist())


def leads_by_deal(network: Network, rival: Network, deals: Ints) -> NDArray[np.float64]:
    """Each deal is played from every side."""
    game, by_side = network.game, []
    for side in GAMES[game].seating.sides:
        ended = play_out(deals.copy(), network, rival, seats_against(game, side))
        by_side.append(np.array(nets(game, side))[ended])
    leads: NDArray[np.float64] = np.mean(by_side, axis=0)
    return leads


def outcomes_of(network: Network, hands: int) -> tuple[float, ...]:
    """How the hands end when the network plays itself, under the game's usual rules."""
    game, seating = network.game, GAMES[network.game].seating
    states, every = deal(usual_rules(game), 0, hands), endings(game)
    from_dealer = np.array(
        [[every.index(turned(each, -by)) for each in every] for by in seating.sides]
    )
    ended = from_dealer[states[:, s.DEALER] % seating.side_count, play_out(states, network)]
    return as_outcomes(game, (np.bincount(ended, minlength=len(every)) / hands).tolist())


def lone_calls(network: Network, deals: Ints) -> float:
    """The share of these deals in which somebody goes alone, when the network plays itself."""
    states = deals.copy()
    play_out(states, network)
    return float(states[:, s.ALONE].mean())
