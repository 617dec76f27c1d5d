"""The draw: who takes which place in a plan. It changes no measure of the plan's fairness."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import log
from random import Random

from euchre.night.seating.rounds import Pair, Partnership, Seating

_LAST_NIGHTS_WEIGHT = 8
_MOST_SWAPS = 20_000
_SWAPS_PER_COUPLE = 60
_HOT = 4.0


def weights_of(recent: Iterable[Partnership], numbers: Mapping[int, int]) -> dict[Pair, int]:
    """How much to avoid each two as partners, both ways round, by their `numbers`."""
    weights: Counter[Pair] = Counter()
    for one, other, nights_ago in recent:
        if one != other and one in numbers and other in numbers:
            a, b = numbers[one], numbers[other]
            weights[a, b] += max(1, _LAST_NIGHTS_WEIGHT >> max(0, nights_ago - 1))
            weights[b, a] = weights[a, b]
    return dict(weights)


def drawn(
    planned: Sequence[Seating], movable: Sequence[int], recent: Mapping[Pair, int], rng: Random
) -> list[Seating]:
    """Shuffles the `movable` players among their places, away from `recent` partners."""
    takes = list(range(len(planned[0].seated) + len(planned[0].byes)))
    for place, player in zip(movable, rng.sample(movable, len(movable)), strict=True):
        takes[place] = player
    if recent and len(movable) > 1:
        takes = _least_recent(takes, planned, movable, recent, rng)
    return [round_.renamed(takes.__getitem__) for round_ in planned]


def _least_recent(
    takes: list[int],
    planned: Sequence[Seating],
    movable: Sequence[int],
    recent: Mapping[Pair, int],
    rng: Random,
) -> list[int]:
    """Anneals who `takes` each place, by exchanging two players for the whole night."""
    weights = [[recent.get((a, b), 0) for b in range(len(takes))] for a in range(len(takes))]
    partners: list[list[int]] = [[] for _ in takes]
    for round_ in planned:
        for a, b in round_.partners():
            partners[a].append(b)
            partners[b].append(a)

    def weight(place: int) -> int:
        of = weights[takes[place]]
        return sum([of[takes[other]] for other in partners[place]])

    total = sum(map(weight, range(len(takes)))) // 2
    best, least = takes[:], total
    swaps = min(_MOST_SWAPS, _SWAPS_PER_COUPLE * len(movable) ** 2)
    for swap in range(swaps):
        if not least:
            break
        a, b = movable[swap % len(movable)], rng.choice(movable)
        before = weight(a) + weight(b)
        takes[a], takes[b] = takes[b], takes[a]
        rise = weight(a) + weight(b) - before
        if rise > -_HOT * (1 - swap / swaps) * log(1 - rng.random()):
            takes[a], takes[b] = takes[b], takes[a]
        elif (total := total + rise) < least:
            best, least = takes[:], total
    return best
