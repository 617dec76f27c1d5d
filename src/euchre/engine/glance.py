"""The network over many positions at once. Matrix products stay in NumPy; the rest is compiled."""

import numpy as np
from numpy.typing import NDArray

from euchre.engine import legality
from euchre.engine.bits import lowest_index
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.packed import state as s
from euchre.policy import features
from euchre.policy.features import MOST_FACTS
from euchre.policy.frames import OUTPUT
from euchre.policy.network import Floats, Network

_AT_ONCE = 384
"""Positions whose activations fit the processor's cache."""

_encode = kernel(features.encode)


def worth_of_actions(network: Network, states: Ints, rows: Ints) -> Floats:
    """For each of these rows and each action, what the network makes of it, or -inf if illegal."""
    worth = np.empty((len(rows), s.ACTIONS), np.float32)
    for start in range(0, len(rows), _AT_ONCE):
        some = rows[start : start + _AT_ONCE]
        facts, frames = facts_of(states, some)
        outputs = network.outputs(first_layer(facts, network.weights[0], network.biases[0]))
        _by_action(outputs, states, some, frames, worth[start:])
    return worth


@entry_point
def facts_of(states: Ints, rows: Ints) -> tuple[NDArray[np.int16], Ints]:
    facts, frames = np.empty((len(rows), MOST_FACTS), np.int16), np.empty(len(rows), np.int64)
    for index, row in enumerate(rows):
        frames[index] = _encode(states[row], facts[index])
    return facts, frames


@entry_point
def first_layer(facts: NDArray[np.int16], weights: Floats, biases: Floats) -> Floats:
    layer = np.empty((len(facts), len(biases)), np.float32)
    for row in range(len(facts)):
        _add_up(facts[row], weights, biases, layer[row])
    return layer


@kernel
def _add_up(facts: NDArray[np.int16], weights: Floats, biases: Floats, total: Floats) -> None:
    for unit in range(len(total)):
        total[unit] = biases[unit]
    # Four facts to a pass, for fewer stores. The padding fact's weights are zero.
    for n in range(0, MOST_FACTS, 4):
        if facts[n] == 0:
            break
        a, b = weights[facts[n]], weights[facts[n + 1]]
        c, d = weights[facts[n + 2]], weights[facts[n + 3]]
        for unit in range(len(total)):
            total[unit] += (a[unit] + b[unit]) + (c[unit] + d[unit])
    for unit in range(len(total)):
        total[unit] = total[unit] if total[unit] > 0 else np.float32(0)


@entry_point
def _by_action(outputs: Floats, states: Ints, rows: Ints, frames: Ints, worth: Floats) -> None:
    for index, row in enumerate(rows):
        for action in range(s.ACTIONS):
            worth[index, action] = -np.inf
        legal, discarding = legality.legal(states[row]), int(states[row, s.PHASE] == s.DISCARD)
        while legal:
            action = lowest_index(legal)
            worth[index, action] = outputs[index, OUTPUT[frames[index], discarding, action]]
            legal &= legal - 1
