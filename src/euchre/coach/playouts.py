"""Deals played to their end by Master's network. Importing this loads Numba."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from threadpoolctl import ThreadpoolController

from euchre.core import Action, Deal, View
from euchre.engine.batch import points_all
from euchre.engine.compiling import Ints
from euchre.engine.convert import state_of
from euchre.engine.glance import worth_of_actions
from euchre.engine.rollout import apply_rows, play_out, to_next_choice
from euchre.packed import state as s
from euchre.packed.numbers import action_number
from euchre.packed.seen import needs_of
from euchre.policy.network import master_network

REPLAYS = 64
WAVERING = 0.02
"""Choices that are about this many points apart go now one way and now the other."""

_BLAS = ThreadpoolController()


def endings_after(view: View, states: Ints, actions: Sequence[Action]) -> tuple[Ints, Ints]:
    """By action and deal: side 0's net points, and the side that made trump, or NOBODY."""
    branches = np.tile(states, (len(actions), 1))
    numbers = np.array([action_number(action, view.hand.dealt) for action in actions])
    apply_rows(branches, np.arange(len(branches)), numbers.repeat(len(states)))
    with _BLAS.limit(limits=1):
        points = play_out(branches, [master_network()] * 4)
    makers = branches[:, s.MAKER]
    sides = np.where(makers == s.NOBODY, s.NOBODY, makers % 2)
    return points.reshape(len(actions), -1), sides.reshape(len(actions), -1)


def worth_of_cards(deal: Deal, seed: int) -> float:
    """Side 0's mean net points when the deal is bid and played afresh, each seat from its view."""
    states = np.tile(state_of(replace(deal, actions=())), (REPLAYS, 1))
    states[:, s.NEEDS : s.NEEDS + 2] = needs_of(deal.view(0))
    rows, rng = np.arange(REPLAYS), np.random.default_rng(seed)
    with _BLAS.limit(limits=1):
        while len(rows := to_next_choice(states, rows)):
            worth = worth_of_actions(master_network(), states, rows)
            apply_rows(states, rows, (worth + rng.gumbel(0, WAVERING, worth.shape)).argmax(1))
    return float(points_all(states).mean())
