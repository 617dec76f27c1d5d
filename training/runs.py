"""A run of training: rounds of play and learning, at a rate that falls as its time passes."""

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

import numpy as np

from euchre.core.games import GameKey
from euchre.core.scoring import Outcome
from euchre.engine.games import endings
from euchre.master.budget import length_of
from euchre.master.encodings import encoding_of
from euchre.master.features import OUTPUTS
from euchre.master.inference import Floats
from euchre.master.network import Network
from euchre.master.win_chance import as_outcomes
from training.deals import utilities
from training.learner import Learner
from training.measure import outcomes_of
from training.rounding import as_network, rounded
from training.tables import HANDS_TO_A_TABLE, Seating, Table

STANDARD_LAYERS, OTHER_LAYERS = (384, 192, 128), (192, 128, 64)
"""The other games' networks are small, to be quick in long hands and quick to download."""

LEAST_PACE = 0.01
AVERAGED = 0.03
"""The average that plays and is saved looks back over about this share of the run so far."""
FIRST_SHARES = {Outcome.MADE: 0.65, Outcome.MARCH: 0.15, Outcome.EUCHRED: 0.2}
"""A guess at how hands end, until the network has played some."""


def widths_for(game: GameKey) -> tuple[int, ...]:
    layers = STANDARD_LAYERS if game == "standard" else OTHER_LAYERS
    return encoding_of(game).features, *layers, OUTPUTS


def first_outcomes(game: GameKey) -> tuple[float, ...]:
    kinds = [ending.outcome for ending in endings(game)]
    return as_outcomes(game, [FIRST_SHARES.get(kind, 0) / kinds.count(kind) for kind in kinds])


class Method(Protocol):
    learner: Learner

    def learn(
        self, tables: Iterable[Table], utility: Floats, pace: float, rng: np.random.Generator
    ) -> None:
        """Plays at each table, and learns from it at `pace` times the method's full rate."""


class Machine(NamedTuple):
    """How a run is fitted to what it runs on."""

    tables: int
    """To a round of the standard game."""
    repeats: int
    """How many hands the method plays for each of a table's deals."""
    clock: Callable[[], float]
    minutes_to_a_checkpoint: float


ONE_CORE = Machine(tables=8, repeats=1, clock=time.process_time, minutes_to_a_checkpoint=10)
"""It counts processor time, so that methods can be given equal effort on a busy machine."""


class Run:
    """Its length is in minutes, on the machine's clock."""

    def __init__(
        self,
        method: Method,
        length: float,
        rng: np.random.Generator,
        machine: Machine = ONE_CORE,
        game: GameKey = "standard",
    ) -> None:
        self._method, self._length, self._rng, self.machine = method, length, rng, machine
        self.minutes, self.hands = 0.0, 0
        self.game, self.outcomes = game, first_outcomes(game)

    def train(self, seating: Seating, minutes: float) -> Network:
        """Goes on for this long, or to the end of the run, and returns the network so far."""
        learner, utility = self._method.learner, utilities(self.game, self.outcomes)
        most_tables, repeats, clock, _ = self.machine
        start, stop = clock() - 60 * self.minutes, min(self.minutes + minutes, self._length)
        # A round has about as many decisions in every game.
        count = max(1, round(most_tables / length_of(self.game) ** 1.5))
        hands = count * HANDS_TO_A_TABLE * repeats
        while self.minutes < stop:
            player = rounded(learner.average)
            tables = [seating(player, self._rng) for _ in range(count)]
            pace = max(LEAST_PACE, 1 - self.minutes / self._length)
            self._method.learn(tables, utility, pace, self._rng)
            self.hands += hands
            learner.update_average(hands / (hands + AVERAGED * self.hands))
            self.minutes = (clock() - start) / 60
        # The chances of winning a game are worked out from these, in training as in play.
        so_far = as_network(learner.average, (), self.game)
        self.outcomes = outcomes_of(so_far, min(self.hands, 100_000))
        return as_network(learner.average, self.outcomes, self.game)
