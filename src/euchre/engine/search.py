"""Master's second thought: draw deals that fit what has happened, and try each action in them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from euchre.core import Action, View
from euchre.core.seats import side_of
from euchre.engine.batch import legal_all
from euchre.engine.compiling import Ints
from euchre.engine.glance import worth_of_actions
from euchre.engine.rollout import apply_rows, play_out
from euchre.engine.sampler import NO_ACTION, Samples, sample_deals
from euchre.packed import state as s
from euchre.packed.numbers import action_number
from euchre.packed.seen import needs_of
from euchre.policy.network import Network

# How others are thought to choose. People differ, so a choice that the network would not make is
# only less likely, by a factor of e for each so many points that it seems to cost.
BID_LOOSENESS = 0.15
CARD_LOOSENESS = 0.06
WHIM = 0.02
"""The share of choices that have no reason at all."""

# The products are too small to gain from threads, and other jobs want the cores.
_BLAS = ThreadpoolController()


class Worlds(NamedTuple):
    """Complete deals as they would stand now, and how much each counts. The shares add up to 1."""

    states: Ints
    shares: NDArray[np.float64]


def likely_worlds(view: View, network: Network, drawn: int, kept: int, seed: int) -> Worlds:
    """At most `kept` of `drawn` deals, favouring those that explain the other seats' choices."""
    samples = sample_deals(view, drawn, seed)
    for states in (samples.starts, samples.states):
        states[:, s.NEEDS : s.NEEDS + 2] = needs_of(view)
    with _BLAS.limit(limits=1):
        likelihood = likelihood_of(samples, view.seat, network)
    # Evenly spaced picks along the running total lose less than independent ones would.
    marks = (np.arange(kept) + 0.5) / kept * likelihood.sum()
    rows, picks = np.unique(np.searchsorted(likelihood.cumsum(), marks), return_counts=True)
    # Late in a hand the same deal is drawn many times, and once is enough to play it out.
    states, same = np.unique(samples.states[rows], axis=0, return_inverse=True)
    return Worlds(states, np.bincount(same.ravel(), picks) / kept)


def likelihood_of(samples: Samples, seat: int, network: Network) -> NDArray[np.float64]:
    states = samples.starts.copy()
    likelihood = np.ones(len(states))
    for actions in samples.actions.T:
        rows = np.flatnonzero(actions != NO_ACTION)
        legal = legal_all(states)[rows]
        # Deals that are already far-fetched stay so, and are not worth the network's time.
        plausible = likelihood[rows] > likelihood.max() * 1e-4
        chose = (states[rows, s.TURN] != seat) & (legal & (legal - 1) != 0)
        likelihood[rows[chose & ~plausible]] = 0
        if len(asked := rows[chose & plausible]):
            likelihood[asked] *= _chance_of(actions[asked], states, asked, network)
        apply_rows(states, rows, actions[rows])
    return likelihood


def _chance_of(actions: Ints, states: Ints, rows: Ints, network: Network) -> NDArray[np.float64]:
    worth = worth_of_actions(network, states, rows)
    worth = worth[:, : s.PASS] if actions.max() < s.PASS else worth
    is_card = (actions < s.PASS)[:, None]
    looseness = np.where(is_card, np.float32(CARD_LOOSENESS), np.float32(BID_LOOSENESS))
    appeal = np.exp((worth - worth.max(1, keepdims=True)) / looseness)
    reasoned = appeal[np.arange(len(rows)), actions] / appeal.sum(1)
    chance: NDArray[np.float64] = (1 - WHIM) * reasoned + WHIM / np.isfinite(worth).sum(1)
    return chance


def try_actions(view: View, network: Network, states: Ints, actions: Sequence[Action]) -> Ints:
    """By action and deal: the points that the seat's side nets, with the network in every seat."""
    branches = np.tile(states, (len(actions), 1))
    numbers = np.array([action_number(action, view.hand.dealt) for action in actions])
    apply_rows(branches, np.arange(len(branches)), numbers.repeat(len(states)))
    with _BLAS.limit(limits=1):
        points = play_out(branches, [network] * 4).reshape(len(actions), len(states))
    return -points if side_of(view.seat) else points
