"""What a match counted, and how far chance could have moved it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, stdev
from typing import Any, NamedTuple, TypeAlias

from euchre.core.seats import Side

Tally: TypeAlias = Counter[tuple[str, Side | None]]
"""The counts of one pair of games, by name and team. Hands belong to neither team."""

TEAM_COUNTS = ("wins", "points", "calls", "marches", "euchred", "loners", "lone_marches")

MIN_PAIRS_FOR_A_MARGIN = 10
_Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    margin: float | None
    """Half of the 95% interval, or None when the match is too short to give one."""

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, None if self.margin is None else self.margin * factor)

    def __format__(self, spec: str) -> str:
        value = format(self.value, spec)
        return value if self.margin is None else f"{value} ± {self.margin:{spec}}"


@dataclass(frozen=True, slots=True)
class Results:
    pairs: Sequence[Tally]

    @property
    def games(self) -> int:
        return 2 * len(self.pairs)

    def total(self, name: str, team: Side | None = None) -> Estimate:
        """A count over the whole match.

        The two games of a pair share their cards, so the pairs are the independent samples.
        """
        counts = [pair[name, team] for pair in self.pairs]
        if len(counts) < MIN_PAIRS_FOR_A_MARGIN:
            return Estimate(sum(counts), None)
        return Estimate(sum(counts), _Z_95 * stdev(counts) * sqrt(len(counts)))

    def per_game(self, name: str, team: Side | None = None) -> Estimate:
        return self.total(name, team).times(1 / self.games)

    def to_dict(self) -> dict[str, Any]:
        hands = self.total("hands")
        totals = {name: (self.total(name, 0), self.total(name, 1)) for name in TEAM_COUNTS}
        return {
            "games": self.games,
            "hands": hands.value,
            **{name: [total.value for total in both] for name, both in totals.items()},
            "margins": {
                "hands": _rounded(hands.margin),
                **{name: [_rounded(t.margin) for t in both] for name, both in totals.items()},
            },
        }


def _rounded(margin: float | None) -> float | None:
    return None if margin is None else round(margin, 1)
