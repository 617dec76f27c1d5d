"""Who is winning a season."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from math import lcm
from typing import Literal, NamedTuple

import msgspec

from euchre.club.results import GUEST, Results

RankBy = Literal["total", "average", "best"]


class Ranking(msgspec.Struct, frozen=True):
    by: RankBy = "total"
    least_nights: int = 1
    """By average, whoever has played fewer is not ranked."""
    best_nights: int = 1
    """By the best nights, how many count."""


class Standing(NamedTuple):
    member: int
    place: int | None
    """Shared by those who are level. None for somebody who has played too few nights."""
    total: Fraction
    """Of the nights that count, which is all of them unless only the best do."""
    average: Fraction
    """Of all their nights."""
    nights: int
    loners: int


def standings(
    nights: Sequence[Results], ranking: Ranking, members: Iterable[int] = ()
) -> list[Standing]:
    """Best first, and then the unranked. `members` are listed even if they have not played."""
    # Over one denominator the sums are exact, and far quicker than sums of fractions.
    denominator = lcm(*(night.denominator for night in nights))
    totals: dict[int, list[int]] = defaultdict(list, {member: [] for member in members})
    loners: dict[int, int] = defaultdict(int)
    for night in nights:
        scale = denominator // night.denominator
        for member, total, made in zip(night.members, night.totals, night.loners, strict=True):
            totals[member].append(total * scale)
            loners[member] += made
    totals.pop(GUEST, None)

    def row(member: int, own: list[int]) -> Standing:
        counted = sorted(own)[-ranking.best_nights :] if ranking.by == "best" else own
        total = Fraction(sum(counted), denominator)
        average = Fraction(sum(own), denominator * (len(own) or 1))
        return Standing(member, None, total, average, len(own), loners[member])

    return _placed([row(*each) for each in sorted(totals.items())], ranking)


def champions(table: Iterable[Standing]) -> list[Standing]:
    return [row for row in table if row.place == 1]


def _placed(rows: list[Standing], ranking: Ranking) -> list[Standing]:
    def measure(row: Standing) -> Fraction:
        return row.average if ranking.by == "average" else row.total

    least = ranking.least_nights if ranking.by == "average" else 1
    rows = sorted(rows, key=measure, reverse=True)
    placed: list[Standing] = []
    for _, level in groupby((row for row in rows if row.nights >= least), key=measure):
        place = len(placed) + 1
        placed += [row._replace(place=place) for row in level]
    unranked = (row for row in rows if row.nights < least)
    return placed + sorted(unranked, key=lambda row: row.nights == 0)
