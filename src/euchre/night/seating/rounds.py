"""A round's seating."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

COMPUTER = -1
"""In place of a player."""

Table = tuple[int, int, int, int]
"""Clockwise, so the first partners the third."""
Pair = tuple[int, int]


class Partnership(NamedTuple):
    """Two players who were partners on an earlier night."""

    one: int
    other: int
    nights_ago: int
    """1 is the last night before this one. Each night further back weighs half as much."""


@dataclass(frozen=True, slots=True)
class Seating:
    tables: tuple[Table, ...]
    byes: tuple[int, ...]

    @property
    def seated(self) -> list[int]:
        return [player for table in self.tables for player in table]

    def partners(self) -> Iterator[Pair]:
        for p, q, r, s in self.tables:
            yield from ((p, r), (q, s))

    def opponents(self) -> Iterator[Pair]:
        for p, q, r, s in self.tables:
            yield from ((p, q), (q, r), (r, s), (s, p))

    def renamed(self, name: Callable[[int], int]) -> "Seating":
        tables = tuple((name(p), name(q), name(r), name(s)) for p, q, r, s in self.tables)
        return Seating(tables, tuple(map(name, self.byes)))


def stretches(rounds: Sequence[Seating]) -> list[int]:
    """Where each stretch of rounds starts: at a first partnership, a first repeat, and so on."""
    times: Counter[frozenset[int]] = Counter()
    starts: list[int] = []
    for number, round_ in enumerate(rounds):
        pairs = [frozenset(pair) for pair in round_.partners() if min(pair) >= 0]
        times.update(pairs)
        if any(times[pair] > len(starts) for pair in pairs):
            starts.append(number)
    return starts
