"""SOAP (Vyas and others, 2024): Adam, run along the principal axes of a matrix's gradients.

Many features hold together, so plain Adam is slow to learn what tells them apart.
"""

from types import ModuleType

import numpy as np

from euchre.master.inference import Floats

MOMENTUM = 0.9
MEMORY = 0.99
"""How much of its estimates of spread is kept from one step to the next."""
STEPS_TO_NEW_AXES = 60
_FIRST_AXES = (3, 10, 25)
_STEPS_TO_A_SAMPLE = 4


class Adam:
    def __init__(self, shape: tuple[int, ...], xp: ModuleType = np) -> None:
        """`xp` is the library whose arrays hold the gradients: NumPy, or CuPy on a GPU."""
        self._mean, self._square = xp.zeros((2, *shape), np.float32)
        self._xp, self._steps = xp, 0

    def direction(self, gradient: Floats) -> Floats:
        """The way uphill, with each part scaled to about 1."""
        self._steps += 1
        # The tiny terms keep an idle weight's moments from sinking into slow subnormal numbers.
        self._mean += (1 - MOMENTUM) * (gradient - self._mean + 1e-20)
        self._square += (1 - MEMORY) * (gradient * gradient - self._square + 1e-20)
        unbiased = (1 - MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        direction: Floats = unbiased * self._mean / (self._xp.sqrt(self._square) + 1e-7)
        return direction


class Soap(Adam):
    def __init__(self, shape: tuple[int, ...], xp: ModuleType = np) -> None:
        super().__init__(shape, xp)
        self._spreads = [xp.zeros((size, size), np.float32) for size in shape]
        self._left: Floats = xp.eye(shape[0], dtype=np.float32)
        self._right: Floats = xp.eye(shape[1], dtype=np.float32)

    def direction(self, gradient: Floats) -> Floats:
        if self._steps < _FIRST_AXES[-1] or self._steps % _STEPS_TO_A_SAMPLE == 0:
            for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
                spread *= MEMORY**_STEPS_TO_A_SAMPLE
                spread += side @ side.T
        if self._steps in _FIRST_AXES or (self._steps + 1) % STEPS_TO_NEW_AXES == 0:
            self._find_axes()
        return self._left @ super().direction(self._left.T @ gradient @ self._right) @ self._right.T

    def _find_axes(self) -> None:
        left, right = (self._xp.linalg.eigh(spread)[1] for spread in self._spreads)
        turn_left, turn_right = left.T @ self._left, self._right.T @ right
        self._mean = turn_left @ self._mean @ turn_right
        self._square = turn_left**2 @ self._square @ turn_right**2
        self._left, self._right = left, right
