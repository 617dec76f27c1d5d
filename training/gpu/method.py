"""`all_actions`, with the batches and the rounds that keep a GPU busy."""

import time
from collections.abc import Iterable

import numpy as np

from euchre.master.inference import Floats
from training.all_actions import RATE, add_slope
from training.experience import Examples
from training.gpu.dense import Dense
from training.gpu.device import Array, Device, each
from training.gpu.lockstep import Lockstep
from training.learner import Learner, Weights
from training.optimizer import Soap
from training.runs import Machine
from training.tables import Table

GPU = Machine(tables=64, repeats=128, clock=time.monotonic, minutes_to_a_checkpoint=3)
BATCH = 100_000


class AllActions:
    def __init__(self, weights: Weights, device: Device) -> None:
        self.learner, self._device = Learner(weights, Soap, device.xp), device
        self._shuffler = device.xp.random.RandomState(0)

    def learn(
        self, tables: Iterable[Table], utility: Floats, pace: float, rng: np.random.Generator
    ) -> None:
        lockstep, seed = Lockstep(list(tables), self._device), int(rng.integers(1 << 62))
        examples = lockstep.gather(GPU.repeats, utility, seed)
        order = self._shuffler.permutation(examples.states.shape[1])
        for columns in self._device.xp.array_split(order, max(1, len(order) // BATCH)):
            batch = Examples(*(array.take(columns, 1) for array in examples))
            self.learner.descend(self.gradients(batch), RATE * pace)

    def gradients(self, batch: Examples) -> Weights:
        xp, network = self._device.xp, Dense(self.learner.weights, self._device)
        inputs, sums, output_of = network.forward(batch.states, xp.arange(batch.states.shape[1]))
        outputs = sums + network.last_biases
        slope = xp.zeros_like(outputs)
        self._device.run(_slopes, batch.states, outputs, output_of, batch.gains, slope)
        return network.gradients(inputs, slope)


def _slopes(states: Array, outputs: Array, output_of: Array, gains: Array, slope: Array) -> None:
    for n in each(len(outputs)):
        add_slope(states[:, n], outputs[n], output_of[:, n], gains[:, n], slope[n])
