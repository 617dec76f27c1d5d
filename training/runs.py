"""A run of training: rounds of play and learning, at a rate that falls as its time passes."""

import time
from collections.abc import Callable, Iterable
from typing import Protocol

import numpy as np

from euchre.master.features import FEATURES, OUTPUTS
from euchre.master.inference import Floats
from euchre.master.network import Network
from training.deals import utilities
from training.learner import Learner
from training.measure import outcomes_of
from training.rounding import as_network, rounded
from training.tables import HANDS_TO_A_TABLE, Seating, Table

WIDTHS = (FEATURES, 384, 192, 128, OUTPUTS)

TABLES_TO_A_ROUND = 8
LEAST_PACE = 0.01
AVERAGED = 0.03
"""The average that plays and is saved looks back over about this share of the run so far."""
FIRST_OUTCOMES = (0.02, 0, 0.16, 0.18, 0.02, 0.4, 0.17, 0, 0.05)


class Method(Protocol):
    learner: Learner

    def learn(
        self, tables: Iterable[Table], utility: Floats, pace: float, rng: np.random.Generator
    ) -> None:
        """Plays at each table, and learns from it at `pace` times the method's full rate."""


class Run:
    """Its length is in minutes of processor time, so that methods can be given equal effort."""

    def __init__(
        self,
        method: Method,
        length: float,
        rng: np.random.Generator,
        clock: Callable[[], float] = time.process_time,
    ) -> None:
        self._method, self._length, self._rng, self._clock = method, length, rng, clock
        self.minutes, self.hands = 0.0, 0
        self.outcomes: tuple[float, ...] = FIRST_OUTCOMES

    def train(self, seating: Seating, minutes: float) -> Network:
        """Goes on for this long, or to the end of the run, and returns the network so far."""
        learner, utility = self._method.learner, utilities(self.outcomes)
        start, stop = self._clock() - 60 * self.minutes, min(self.minutes + minutes, self._length)
        hands = TABLES_TO_A_ROUND * HANDS_TO_A_TABLE
        while self.minutes < stop:
            player = rounded(learner.average)
            tables = [seating(player, self._rng) for _ in range(TABLES_TO_A_ROUND)]
            pace = max(LEAST_PACE, 1 - self.minutes / self._length)
            self._method.learn(tables, utility, pace, self._rng)
            self.hands += hands
            learner.update_average(hands / (hands + AVERAGED * self.hands))
            self.minutes = (self._clock() - start) / 60
        # The chances of winning a game are worked out from these, in training as in play.
        self.outcomes = outcomes_of(as_network(learner.average, ()), min(self.hands, 100_000))
        return as_network(learner.average, self.outcomes)
