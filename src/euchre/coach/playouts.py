"""Deals played to their end by Master's network. Importing this loads Numba."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from euchre.core import Action, Deal, View
from euchre.engine import state as s
from euchre.engine.batch import apply_rows, pack_deal, points_all
from euchre.engine.compiling import Ints
from euchre.engine.packing import action_number, needs_of
from euchre.engine.sampler import sample_deals
from euchre.master.inference import action_values
from euchre.master.network import network_for
from euchre.master.rollout import play_out, to_next_choice
from euchre.master.search import likelihood_of

REPLAYS = 64
WAVERING = 0.02
"""Choices that are about this many points apart go now one way and now the other."""

_BLAS = ThreadpoolController()


class Sample(NamedTuple):
    """Complete deals as they would stand now, and how much each counts. The shares add up to 1."""

    states: Ints
    shares: NDArray[np.float64]
    size: float
    """The number of independent, equally likely deals that would measure as well."""


def likely_deals(view: View, batch: int, most_batches: int, kept: int, seed: int) -> Sample:
    """As Master's search draws them, but keeping count of the error, which margins need.

    After telling bids and plays few deals fit well, so it draws more until enough do.
    """
    seeds, drawn, likelihoods = Random(seed), [], []
    for _ in range(most_batches):
        samples = sample_deals(view, batch, seeds.getrandbits(63))
        for states in (samples.starts, samples.states):
            states[:, s.NEEDS : s.NEEDS + 2] = needs_of(view)
        drawn.append(samples.states)
        with _BLAS.limit(limits=1):
            likelihoods.append(likelihood_of(samples, view.seat, network_for(view.board.rules)))
        weights = _tamed(np.concatenate(likelihoods))
        if weights @ weights < 2 / kept:
            break
    return _thinned(np.concatenate(drawn), weights, kept)


def _tamed(likelihood: NDArray[np.float64]) -> NDArray[np.float64]:
    """Truncated importance weights: no one lucky deal may speak for all the rest."""
    weights = np.minimum(likelihood, likelihood.mean() * np.sqrt(len(likelihood)))
    shares: NDArray[np.float64] = weights / weights.sum()
    return shares


def _thinned(states: Ints, weights: NDArray[np.float64], kept: int) -> Sample:
    # Late in a hand the same deal is drawn many times, and once is enough to play it out.
    rows = states.view(np.dtype((np.void, 8 * s.SIZE))).ravel()
    _, firsts, same = np.unique(rows, return_index=True, return_inverse=True)
    due = np.bincount(same, weights) * kept
    picks = np.diff(np.floor(due.cumsum() + 0.5), prepend=0)
    # Drawing the deals adds to the error, and so does rounding each to a whole number of picks.
    variance = weights @ weights + (due % 1) @ (1 - due % 1) / kept**2
    return Sample(states[firsts[picks > 0]], picks[picks > 0] / kept, float(1 / variance))


def endings_after(view: View, states: Ints, actions: Sequence[Action]) -> tuple[Ints, Ints]:
    """By action and deal: side 0's net points, and the side that made trump, or NOBODY."""
    branches = np.tile(states, (len(actions), 1))
    numbers = np.array([action_number(action, view.hand.dealt) for action in actions])
    apply_rows(branches, np.arange(len(branches)), numbers.repeat(len(states)))
    with _BLAS.limit(limits=1):
        points = play_out(branches, [network_for(view.board.rules)] * 4)
    makers = branches[:, s.MAKER]
    sides = np.where(makers == s.NOBODY, s.NOBODY, makers % 2)
    return points.reshape(len(actions), -1), sides.reshape(len(actions), -1)


def worth_of_cards(deal: Deal, seed: int) -> float:
    """Side 0's mean net points when the deal is bid and played afresh, each seat from its view."""
    states = np.tile(pack_deal(replace(deal, actions=())), (REPLAYS, 1))
    states[:, s.NEEDS : s.NEEDS + 2] = needs_of(deal.view(0))
    rows, rng = np.arange(REPLAYS), np.random.default_rng(seed)
    with _BLAS.limit(limits=1):
        while len(rows := to_next_choice(states, rows)):
            worth = action_values(network_for(deal.board.rules), states, rows)
            apply_rows(states, rows, (worth + rng.gumbel(0, WAVERING, worth.shape)).argmax(1))
    return float(points_all(states).mean())
