"""A network as dense matrices. Multiplying by all of the zeros is quickest on a GPU."""

from typing import NamedTuple

import numpy as np

from euchre.engine import state as s
from euchre.master.encodings import MOST_ACTIVE
from euchre.master.inference import encode
from training.gpu.device import Array, Device, each

_ALIGNMENT = 32
"""Tensor cores are slow unless a row's length is a multiple of this."""


class Pass(NamedTuple):
    """The network's work on some states, with a row for each."""

    inputs: list[Array]
    """Of every layer."""
    sums: Array
    """The outputs, but for their biases. Few are read, so the reader adds those."""
    output_of: Array
    """Each action's output, with a column for each state."""


class Dense:
    def __init__(self, weights: list[Array], device: Device) -> None:
        self._device, self._shapes = device, [matrix.shape for matrix in weights]
        self._matrices = [matrix[:-1].astype(device.precision) for matrix in weights]
        self._biases = [matrix[-1].astype(device.precision) for matrix in weights[:-1]]
        self.last_biases = weights[-1][-1]
        features, width = self._matrices[0].shape
        padding = device.xp.zeros((-features % _ALIGNMENT, width), device.precision)
        self._matrices[0] = device.xp.concatenate([self._matrices[0], padding])

    def forward(self, states: Array, columns: Array) -> Pass:
        xp, precision, run, rectify = self._device
        inputs = [xp.zeros((len(columns), len(self._matrices[0])), precision)]
        active, output_of = (
            xp.empty((n, len(columns)), np.int16) for n in (MOST_ACTIVE, s.ACTIONS)
        )
        run(_encode, states, columns, active, inputs[0], output_of)
        for matrix, biases in zip(self._matrices[:-1], self._biases, strict=True):
            inputs.append(inputs[-1].dot(matrix))
            rectify(inputs[-1], biases)
        return Pass(inputs, inputs[-1].dot(self._matrices[-1]), output_of)

    def gradients(self, inputs: list[Array], slope: Array) -> list[Array]:
        """Backpropagation. Each gradient is the mean over the states."""
        xp, precision, *_ = self._device
        slope, ones = slope.astype(precision), xp.ones(len(slope), precision)
        gradients = [xp.empty(shape, np.float32) for shape in self._shapes]
        for layer, gradient in reversed(list(enumerate(gradients))):
            gradient[:-1] = inputs[layer].T.dot(slope)[: len(gradient) - 1]
            gradient[-1] = ones.dot(slope)
            gradient /= len(slope)
            if layer:
                slope = slope.dot(self._matrices[layer].T)
                slope *= inputs[layer] > 0
        return gradients


def _encode(states: Array, columns: Array, active: Array, inputs: Array, output_of: Array) -> None:
    for n in each(len(columns)):
        for place in range(encode(states[:, columns[n]], active[:, n], output_of[:, n])):
            inputs[n, active[place, n]] = 1
