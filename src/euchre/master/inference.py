"""Batch inference: the network on many states at once.

The matrix products stay in NumPy, and the rest is compiled.
"""

import numpy as np
from numpy.typing import NDArray

from euchre.engine import state as s
from euchre.engine.agreements import agreed
from euchre.engine.bits import lowest_index
from euchre.engine.compiling import Ints, entry_point, kernel, with_arrays
from euchre.master.features import MOST_ACTIVE, OUTPUT, encode
from euchre.master.network import Floats, Network

_BATCH = 384
"""The activations of this many states fit in the processor's cache."""

_encode = kernel(with_arrays(encode))
_OUTPUT = np.array(OUTPUT)


def action_values(network: Network, states: Ints, rows: Ints) -> Floats:
    """The network's value of each action in each of these rows.

    It is -inf for an action that is illegal or that breaks an agreement of the seat's side.
    """
    values = np.empty((len(rows), s.ACTIONS), np.float32)
    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        active, frames = features_of(states, batch)
        outputs = network.outputs(first_layer(active, network.weights[0], network.biases[0]))
        _by_action(outputs, states, batch, frames, values[start:])
    return values


@entry_point
def features_of(states: Ints, rows: Ints) -> tuple[NDArray[np.int16], Ints]:
    active, frames = np.empty((len(rows), MOST_ACTIVE), np.int16), np.empty(len(rows), np.int64)
    for index, row in enumerate(rows):
        frames[index] = _encode(states[row], active[index])
    return active, frames


@entry_point
def first_layer(active: NDArray[np.int16], weights: Floats, biases: Floats) -> Floats:
    layer = np.empty((len(active), len(biases)), np.float32)
    for row in range(len(active)):
        _add_up(active[row], weights, biases, layer[row])
    return layer


@kernel
def _add_up(active: NDArray[np.int16], weights: Floats, biases: Floats, total: Floats) -> None:
    for unit in range(len(total)):
        total[unit] = biases[unit]
    # Adding four rows in each pass saves stores. The padding feature's weights are zero.
    for n in range(0, MOST_ACTIVE, 4):
        if active[n] == 0:
            break
        a, b = weights[active[n]], weights[active[n + 1]]
        c, d = weights[active[n + 2]], weights[active[n + 3]]
        for unit in range(len(total)):
            total[unit] += (a[unit] + b[unit]) + (c[unit] + d[unit])
    for unit in range(len(total)):
        total[unit] = total[unit] if total[unit] > 0 else np.float32(0)


@entry_point
def _by_action(outputs: Floats, states: Ints, rows: Ints, frames: Ints, values: Floats) -> None:
    for index, row in enumerate(rows):
        for action in range(s.ACTIONS):
            values[index, action] = -np.inf
        legal, discarding = agreed(states[row]), int(states[row, s.PHASE] == s.DISCARD)
        while legal:
            action = lowest_index(legal)
            values[index, action] = outputs[index, _OUTPUT[frames[index], discarding, action]]
            legal &= legal - 1
