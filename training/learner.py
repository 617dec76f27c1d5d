"""Gradient descent on the network: Adam, with a running average that does the playing."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from euchre.engine.compiling import entry_point
from euchre.master.features import FEATURES, OUTPUTS
from euchre.master.inference import first_layer
from euchre.master.network import Floats, Network
from training.experience import Examples

WIDTHS = (FEATURES, 256, 192, 128, OUTPUTS)
LEAST_WEIGHT = 0.01
"""Keeps a rare action, such as going alone, from being forgotten."""
LAST_LAYER_RATE = 0.2
"""The outputs are small, and at the full rate their jitter silences the layer below."""
WEIGHT_DECAY = 0.01
FIRST_OUTCOMES = (0.02, 0, 0.16, 0.18, 0.02, 0.4, 0.17, 0, 0.05)


class Learner:
    """`memory` has four rows: the parameters, Adam's two moments, and the running average."""

    def __init__(self, widths: tuple[int, ...], rng: np.random.Generator) -> None:
        self._widths = widths
        size = sum((inputs + 1) * outputs for inputs, outputs in pairwise(widths))
        self.memory = np.zeros((4, size), np.float32)
        self.steps = 0
        self._flat_gradient = np.zeros(size, np.float32)
        self._gradient = self._network(self._flat_gradient)
        self._current = self._network(self.memory[0])
        self.average = self._network(self.memory[3])
        first, *middle, last = self._current.weights
        first[1:] = rng.normal(0, 0.08, first[1:].shape)
        for weights in middle:
            weights[:] = rng.normal(0, (2 / len(weights)) ** 0.5, weights.shape)
        last[:] = rng.normal(0, 0.01, last.shape)
        self.memory[3] = self.memory[0]

    def start_from(self, network: Network) -> None:
        ours = self._current
        for array, source in zip(
            (*ours.weights, *ours.biases), (*network.weights, *network.biases), strict=True
        ):
            array[:] = source
        self.memory[3] = self.memory[0]

    def _network(self, flat: Floats) -> Network:
        """A network whose arrays are views of one row."""
        weights, biases, start = [], [], 0
        for inputs, outputs in pairwise(self._widths):
            layer = flat[start : start + (inputs + 1) * outputs].reshape(inputs + 1, outputs)
            weights.append(layer[:-1])
            biases.append(layer[-1])
            start += layer.size
        return Network(tuple(weights), tuple(biases), FIRST_OUTCOMES)

    def step(self, examples: Examples, rate: float, averaging: float) -> float:
        """One step on the squared error in the differences between a decision's actions.

        Each action counts as much as the network inclines to it, which makes this the gradient of
        expected points with an entropy bonus, and spends the network on the close decisions.
        """
        network, gradient = self._current, self._gradient
        layers = [first_layer(examples.features, network.weights[0], network.biases[0])]
        for weights, biases in zip(network.weights[1:], network.biases[1:], strict=True):
            layers.append(layers[-1] @ weights)
            layers[-1] += biases
            if weights is not network.weights[-1]:
                np.maximum(layers[-1], 0, out=layers[-1])
        delta = layers.pop()
        loss = _loss_and_gradient(delta, examples[1:])

        for index in range(len(layers), 0, -1):
            below = layers[index - 1]
            np.matmul(below.T, delta, out=gradient.weights[index])
            delta.sum(0, out=gradient.biases[index])
            delta = delta @ network.weights[index].T
            delta *= below > 0
        delta.sum(0, out=gradient.biases[0])
        _first_layer_gradient(examples.features, delta, gradient.weights[0])

        self.steps += 1
        warm_up = min(1, self.steps / 300) * (1 - 0.99**self.steps) ** 0.5
        last = len(self._flat_gradient) - (self._widths[-2] + 1) * self._widths[-1]
        for part, share in ((slice(last), 1), (slice(last, None), LAST_LAYER_RATE)):
            values, means, squares, averages = (row[part] for row in self.memory)
            step = np.float32(rate * warm_up * share), np.float32(averaging)
            _adam(values, means, squares, averages, self._flat_gradient[part], *step)
        return loss


@entry_point
def _loss_and_gradient(outputs: Floats, examples: tuple[Floats, Floats, Floats]) -> float:
    """Only differences decide an action, so each row's mean error is left out."""
    targets, weights, temperature = examples
    loss = 0.0
    for row in range(len(outputs)):
        tried = np.flatnonzero(weights[row])
        values = outputs[row][tried]
        likely = np.exp(np.maximum((values - values.max()) / temperature[row], -20))
        emphasis = weights[row][tried] * (likely / likely.sum() + LEAST_WEIGHT)
        errors = values - targets[row][tried]
        errors -= (emphasis * errors).sum() / emphasis.sum()
        outputs[row] = 0
        for index, unit in enumerate(tried):
            outputs[row, unit] = emphasis[index] * errors[index] / len(outputs)
        loss += (emphasis * errors * errors).sum()
    return loss / len(outputs)


@entry_point
def _first_layer_gradient(features: NDArray[np.int16], delta: Floats, gradient: Floats) -> None:
    gradient[:] = 0
    for row in range(len(features)):
        source = delta[row]
        for feature in features[row]:
            if feature == 0:
                break
            target = gradient[feature]
            for unit in range(len(source)):
                target[unit] += source[unit]


@entry_point
def _adam(
    values: Floats,
    means: Floats,
    squares: Floats,
    averages: Floats,
    gradient: Floats,
    rate: np.float32,
    averaging: np.float32,
) -> None:
    f = np.float32
    for i in range(len(gradient)):
        # The tiny terms keep an idle parameter's moments from sinking into slow subnormal numbers.
        mean = f(0.9) * means[i] + f(0.1) * gradient[i]
        means[i] = mean if abs(mean) > f(1e-20) else f(0)
        squares[i] = f(0.99) * squares[i] + f(0.01) * gradient[i] * gradient[i] + f(1e-18)
        values[i] -= rate * (
            means[i] / (np.sqrt(squares[i]) + f(1e-6)) + f(WEIGHT_DECAY) * values[i]
        )
        averages[i] += averaging * (values[i] - averages[i])
