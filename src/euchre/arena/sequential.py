"""A test of which side is stronger that may be consulted after every pair.

It is a test by betting. For each side, one unit of wealth is split among several strategies, each
of which stakes a fixed share on every pair. If the side is no stronger, the bets are at best fair,
and by Ville's inequality the chance that the wealth *ever* grows to k is at most 1/k. No normal
approximation is involved.
"""

from math import exp, log1p

from euchre.core.seats import Side

ERROR_RATE = 0.05
"""The most often that it names a winner between equals, half of it for each side."""

_STAKES = (0.9, 0.6, 0.4, 0.2, 0.1, 0.05, 0.02)


class SequentialTest:
    def __init__(self, greatest_lead: int) -> None:
        self._greatest_lead = greatest_lead
        self._log_wealth = [[0.0] * len(_STAKES) for _ in range(2)]

    def add(self, lead: int) -> Side | None:
        """Takes the first side's lead in one more pair. Gives the stronger side, once clear."""
        for side, wealth in enumerate(self._log_wealth):
            gain = (-lead if side else lead) / self._greatest_lead
            for index, stake in enumerate(_STAKES):
                wealth[index] += log1p(stake * gain)
            if sum(map(exp, wealth)) / len(wealth) >= 2 / ERROR_RATE:
                return side
        return None
