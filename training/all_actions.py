"""The method that trains Master: it learns the differences between a decision's actions."""

from collections.abc import Iterable
from math import exp, isnan, log

import numpy as np
from numpy.typing import NDArray

from euchre.engine import state as s
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.master.inference import Floats
from training.experience import Examples, gather
from training.learner import Learner, Part, Weights, batches
from training.optimizer import Adam, Soap
from training.sparse import features_of
from training.tables import Table

RATE = 5e-3
CLOSE_CARD, CLOSE_BID = 0.2, 0.4
"""The difference in `unit`s within which a decision counts as close."""
LEAST_EMPHASIS = 0.04
"""Keeps poor actions valued too, since the coach says what they cost."""


class AllActions:
    def __init__(
        self, weights: Weights, optimizer: type[Adam] = Soap, rate: float = RATE, batch: int = 8192
    ) -> None:
        self.learner, self._rate, self._batch = Learner(weights, optimizer), rate, batch

    def learn(
        self, tables: Iterable[Table], utility: Floats, pace: float, rng: np.random.Generator
    ) -> None:
        found = [gather(table, utility, rng) for table in tables]
        examples = Examples(*map(np.concatenate, zip(*found, strict=True)))
        fit(self.learner, examples, self._batch, self._rate * pace, rng)


def fit(
    learner: Learner, examples: Examples, batch: int, rate: float, rng: np.random.Generator
) -> None:
    """One pass over the examples."""

    def part_of(rows: Ints) -> Part:
        states, gains = examples.states[rows], examples.gains[rows]
        features, output_of = features_of(states)
        return Part(features, lambda outputs: slopes_of(states, outputs, output_of, gains))

    for rows in batches(len(examples.states), batch, rng):
        learner.step(rows, part_of, rate)


@entry_point
def slopes_of(states: Ints, outputs: Floats, output_of: NDArray[np.int16], gains: Floats) -> Floats:
    slopes = np.zeros_like(outputs)
    for row, state in enumerate(states):
        add_slope(state, outputs[row], output_of[row], gains[row], slopes[row])
    return slopes


@kernel
def add_slope(
    state: Ints, outputs: Floats, output_of: NDArray[np.int16], gains: Floats, slope: Floats
) -> None:
    """The gradient of a decision's squared error, less its mean error, which decides nothing.

    Each action counts as much as the network inclines to it, which makes this the gradient of
    expected points with an entropy bonus, and spends the network on the close decisions.
    """
    close = CLOSE_CARD if state[s.PHASE] in (s.PLAY, s.DISCARD) else CLOSE_BID
    normalizer = _log_sum_exp(outputs, output_of, gains, close)
    all_emphasis = all_errors = 0.0
    for action, gain in enumerate(gains):
        if not isnan(gain):
            value = outputs[output_of[action]]
            emphasis = _emphasis(value, close, normalizer)
            all_emphasis += emphasis
            all_errors += emphasis * (value - gain)
    for action, gain in enumerate(gains):
        if not isnan(gain):
            value = outputs[output_of[action]]
            error = value - gain - all_errors / all_emphasis
            slope[output_of[action]] += _emphasis(value, close, normalizer) * error


@kernel
def _log_sum_exp(
    outputs: Floats, output_of: NDArray[np.int16], gains: Floats, close: float
) -> float:
    """Over the actions tried. Only differences are trained, so all outputs may drift far from 0."""
    highest, total = -np.inf, 0.0
    for action, gain in enumerate(gains):
        if not isnan(gain):
            highest = max(highest, outputs[output_of[action]] / close)
    for action, gain in enumerate(gains):
        if not isnan(gain):
            total += exp(outputs[output_of[action]] / close - highest)
    return highest + log(total)


@kernel
def _emphasis(value: float, close: float, normalizer: float) -> float:
    return exp(value / close - normalizer) + LEAST_EMPHASIS
