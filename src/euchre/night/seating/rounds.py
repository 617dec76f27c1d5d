"""A round's seating."""

from collections.abc import Callable, Iterator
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
