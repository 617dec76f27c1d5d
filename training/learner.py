"""A network at full precision, which learns by gradient descent."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from types import ModuleType
from typing import NamedTuple, TypeAlias

import numpy as np

from euchre.engine.compiling import Ints
from euchre.master.inference import Floats
from training.optimizer import Adam
from training.sparse import Sparse, compress, product, transpose

Weights: TypeAlias = list[Floats]
"""A matrix for each layer, with a row for each input and a last row of biases."""

LAST_LAYER_RATE = 0.2
"""The outputs are small, and at the full rate their jitter silences the layer below."""
WEIGHT_DECAY = 0.03
WARM_UP_STEPS = 20
_PART = 1024
"""A batch is taken in parts that fit in the processor's cache."""


class Part(NamedTuple):
    features: Sparse
    slope_at: Callable[[Floats], Floats]
    """Gives the gradient of the loss, summed over the examples, with respect to the outputs."""


class Learner:
    def __init__(self, weights: Weights, optimizer: type[Adam], xp: ModuleType = np) -> None:
        self.weights: Weights = [xp.asarray(matrix) for matrix in weights]
        self.average = [matrix.copy() for matrix in weights]
        """A running average of the weights, which is steadier than the latest step."""
        self._optimizers = [optimizer(matrix.shape, xp) for matrix in weights]
        self._to_host: Callable[[Floats], Floats] = getattr(xp, "asnumpy", np.asarray)
        self._steps = 0

    def step(self, rows: Ints, part_of: Callable[[Ints], Part], rate: float) -> None:
        """One step on a batch of examples, of which `part_of` fetches a few at a time."""
        gradients = [np.zeros_like(matrix) for matrix in self.weights]
        for start in range(0, len(rows), _PART):
            self._add_gradient(part_of(rows[start : start + _PART]), gradients)
        for gradient in gradients:
            gradient /= len(rows)
        self.descend(gradients, rate)

    def descend(self, gradients: Weights, rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / WARM_UP_STEPS)
        for matrix, optimizer, gradient in zip(
            self.weights, self._optimizers, gradients, strict=True
        ):
            own_rate = rate * LAST_LAYER_RATE if matrix is self.weights[-1] else rate
            matrix -= own_rate * (optimizer.direction(gradient) + WEIGHT_DECAY * matrix)

    def update_average(self, share: float) -> None:
        for average, matrix in zip(self.average, self.weights, strict=True):
            average += share * (self._to_host(matrix) - average)

    def _add_gradient(self, part: Part, gradients: Weights) -> None:
        """Backpropagation."""
        outputs, hidden, inputs = forward(self.weights, part.features)
        slope = part.slope_at(outputs)
        for matrix, gradient in zip(self.weights[::-1], gradients[::-1], strict=True):
            gradient[:-1] += product(transpose(inputs.pop(), len(matrix) - 1), slope)
            gradient[-1] += slope.sum(0)
            if hidden:
                slope = product(compress(slope), np.ascontiguousarray(matrix[:-1].T))
                slope *= hidden.pop() > 0


def batches(examples: int, size: int, rng: np.random.Generator) -> Iterable[Ints]:
    """Every row once, shuffled into batches of about this size."""
    return np.array_split(rng.permutation(examples), max(1, round(examples / size)))


def random_weights(widths: Sequence[int], rng: np.random.Generator) -> Weights:
    spreads = [0.06, *((2 / inputs) ** 0.5 for inputs in widths[1:-2]), 0.01]
    weights = []
    for (inputs, units), spread in zip(pairwise(widths), spreads, strict=True):
        weights.append(rng.normal(0, spread, (inputs + 1, units)).astype(np.float32))
        weights[-1][-1] = 0
    return weights


def forward(weights: Weights, features: Sparse) -> tuple[Floats, list[Floats], list[Sparse]]:
    """The outputs, each hidden layer's activations, and every layer's inputs."""
    hidden, inputs = [], [features]
    for matrix in weights:
        layer = product(inputs[-1], matrix)
        layer += matrix[-1]
        if matrix is not weights[-1]:
            hidden.append(np.maximum(layer, 0, out=layer))
            inputs.append(compress(layer))
    return layer, hidden, inputs
