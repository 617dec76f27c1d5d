"""Spreading opponents evenly, by simulated annealing."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import permutations
from math import log
from random import Random

from euchre.night.seating.matching import Counts
from euchre.night.seating.rounds import Seating

# The cost of a meeting, for each earlier one between the same two players.
_OPPONENT_AGAIN = 12
_OTHER_ROLE = 1
KEPT_APART = 10**9

STRICT, LENIENT = 10_000, 24
"""Costs for the same partner again. A lenient search passes through such plans to better ones."""

_HOT, _COLD = 5.0, 1.2
MOVES_PER_SEAT = 2

TableCost = Callable[[Sequence[int]], int]


class Meetings:
    """Who has met whom, and so what it would cost to have them meet again."""

    def __init__(self, size: int, apart: Collection[int], partner_again: int) -> None:
        self._partner_again = partner_again
        self.partnered: Counts = [[0] * size for _ in range(size)]
        self._as_partners = [[0] * size for _ in range(size)]
        self._as_opponents = [[0] * size for _ in range(size)]
        self.cost = table_cost(self._as_partners, self._as_opponents)
        for a, b in permutations(apart, 2):
            self.partnered[a][b] = self._as_partners[a][b] = self._as_opponents[a][b] = KEPT_APART

    def add(self, round_: Seating, times: int = 1) -> None:
        """Skips negative numbers, which stand for players who have left."""
        for a, b in _both_ways(round_.partners()):
            self.partnered[a][b] += times
            self._as_partners[a][b] += times * self._partner_again
            self._as_opponents[a][b] += times * _OTHER_ROLE
        for a, b in _both_ways(round_.opponents()):
            self._as_partners[a][b] += times * _OTHER_ROLE
            self._as_opponents[a][b] += times * _OPPONENT_AGAIN

    def repeats(self, round_: Seating) -> int:
        return sum(self.partnered[a][b] for a, b in round_.partners())


def table_cost(as_partners: Counts, as_opponents: Counts) -> TableCost:
    """The cost of a table, from what it costs for any two to meet in each role."""

    def cost(table: Sequence[int]) -> int:
        p, q, r, s = table
        against_p, against_r = as_opponents[p], as_opponents[r]
        opposing = against_p[q] + against_p[s] + against_r[q] + against_r[s]
        return as_partners[p][r] + as_partners[q][s] + opposing

    return cost


def _both_ways(pairs: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    return [way for a, b in pairs if a >= 0 and b >= 0 for way in ((a, b), (b, a))]


def anneal(rounds: Sequence[Seating], meetings: Meetings, moves: int, rng: Random) -> list[Seating]:
    """Returns the seating with the fewest repeated partners, and of those the cheapest.

    The returned rounds are added to `meetings`.
    """
    current, repeats, cost = list(rounds), 0, 0
    for round_ in current:
        repeats += meetings.repeats(round_)
        cost += sum(map(meetings.cost, round_.tables))
        meetings.add(round_)
    best, least = list(current), (repeats, cost)
    per_visit = MOVES_PER_SEAT * len(current[0].seated)
    visits = max(moves // per_visit, len(current))
    for visit in range(visits):
        if least == (0, 0):
            break
        number = visit % len(current)
        temperature = _HOT * (_COLD / _HOT) ** (visit / visits)
        meetings.add(current[number], -1)
        swapped, change = swap_seats(current[number], meetings.cost, per_visit, temperature, rng)
        repeats += meetings.repeats(swapped) - meetings.repeats(current[number])
        cost += change
        meetings.add(swapped)
        current[number] = swapped
        if (repeats, cost) < least:
            best, least = list(current), (repeats, cost)
    for dropped, kept in zip(current, best, strict=True):
        meetings.add(dropped, -1)
        meetings.add(kept)
    return best


def swap_seats(
    round_: Seating, cost: TableCost, moves: int, temperature: float, rng: Random
) -> tuple[Seating, int]:
    """Swaps players and pairs within a round, and says by how much its cost changed."""
    chance = rng.random
    tables = [list(table) for table in round_.tables]
    costs = [cost(table) for table in tables]
    before, seats = sum(costs), 4 * len(tables)
    for move in range(moves):
        here, seat = divmod(move % seats, 4)
        if not costs[here]:
            continue
        there, other = divmod(int(chance() * seats), 4)
        ours = tables[here][:]
        theirs = ours if there == here else tables[there][:]
        ours[seat], theirs[other] = theirs[other], ours[seat]
        if there != here and chance() < 0.4:
            ours[seat ^ 2], theirs[other ^ 2] = theirs[other ^ 2], ours[seat ^ 2]
        our_cost, their_cost = cost(ours), cost(theirs)
        rise = our_cost + their_cost - costs[here] - costs[there]
        if rise <= 0 or rise < -temperature * log(1 - chance()):
            tables[here], tables[there] = ours, theirs
            costs[here], costs[there] = our_cost, their_cost
    swapped = Seating(tuple((p, q, r, s) for p, q, r, s in tables), round_.byes)
    return swapped, sum(costs) - before
