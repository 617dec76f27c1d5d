"""A figure with its 95% margin."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

Z_95 = 1.959963984540054
"""A 95% margin, in standard errors."""
FEWEST_FOR_A_MARGIN = 10


class Estimate(NamedTuple):
    value: float
    margin: float | None
    """Half of the 95% interval, or None when the sample is too small or too uniform to give one."""

    @classmethod
    def mean_of(cls, sample: Sequence[float]) -> "Estimate":
        count, mean = len(sample), fsum(sample) / len(sample)
        if count < FEWEST_FOR_A_MARGIN or len(set(sample)) == 1:
            return cls(mean, None)
        variance = fsum((each - mean) ** 2 for each in sample) / (count - 1)
        return cls(mean, Z_95 * sqrt(variance / count))

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, None if self.margin is None else self.margin * factor)

    def __format__(self, spec: str) -> str:
        value = format(self.value, spec)
        return value if self.margin is None else f"{value} ± {self.margin:{spec.lstrip('+')}}"
