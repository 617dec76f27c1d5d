"""Rounds with a new partner each time. Players are numbered from 0 here."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random

from euchre.night.seating.byes import ByeQueue
from euchre.night.seating.matching import fresh_pairings
from euchre.night.seating.mixing import Meetings, mix
from euchre.night.seating.rounds import Pair, Round
from euchre.night.seating.whist import whist_design

_MOST_MOVES = 200_000
_MOVES_PER_MEETING = 300
"""Effort is counted in moves and not in time, so that every machine finds the same plan."""


def plan_changing(
    players: int, rounds: int, played: Sequence[Round], apart: Collection[int], rng: Random
) -> list[Round]:
    """No two of `apart` share a table. In `played`, those who have left are negative."""
    design = whist_design(players) if len(apart) < 2 else None
    if not design or any(
        _meetings_in(round_) != _meetings_in(design[number % len(design)])
        for number, round_ in enumerate(played)
    ):
        return _search(players, rounds, played, apart, rng)
    total = len(played) + rounds
    turned = [design[number % len(design)] for number in range(len(played), total)]
    if total >= len(design):
        return turned
    # Part of a rotation can have two players oppose twice before others have met at all.
    searched = _search(players, rounds, played, apart, rng)
    return min(turned, searched, key=lambda planned: _unevenness(players, [*played, *planned]))


def _meetings_in(round_: Round) -> tuple[set[frozenset[int]], set[frozenset[int]]]:
    return set(map(frozenset, round_.partners())), set(map(frozenset, round_.opponents()))


def _unevenness(players: int, rounds: Sequence[Round]) -> tuple[int, int, int]:
    partners = {frozenset(pair) for round_ in rounds for pair in round_.partners()}
    opposed = Counter(frozenset(pair) for round_ in rounds for pair in round_.opponents())
    times = [opposed[frozenset(pair)] for pair in combinations(range(players), 2)]
    return -len(partners), max(times) - min(times), sum(count * count for count in times)


def _search(
    players: int, rounds: int, played: Sequence[Round], apart: Collection[int], rng: Random
) -> list[Round]:
    meetings, queue = Meetings(players, apart), ByeQueue.of(players)
    for round_ in played:
        meetings.add(round_)
        queue = _after(queue, round_)
    moves = min(_MOST_MOVES, _MOVES_PER_MEETING * players * (players - 1) * rounds // 4)
    planned: list[Round] = []
    while left := rounds - len(planned):
        pairings = fresh_pairings(meetings.partnered, queue, players % 4, left, rng)
        stretch = [_at_tables(pairs, players, apart) for pairs in pairings]
        for round_ in mix(stretch, meetings, moves * len(stretch) // rounds, rng):
            planned.append(round_)
            queue = _after(queue, round_)
    return planned


def _after(queue: ByeQueue, round_: Round) -> ByeQueue:
    playing, resting = ({p for p in group if p >= 0} for group in (round_.seated, round_.byes))
    return queue.after(playing, resting)


def _at_tables(pairs: Sequence[Pair], players: int, apart: Collection[int]) -> Round:
    hosts_first = sorted(pairs, key=lambda pair: pair[0] not in apart and pair[1] not in apart)
    half = len(pairs) // 2
    sides = zip(hosts_first[:half], hosts_first[half:], strict=True)
    tables = tuple((p, q, r, s) for (p, r), (q, s) in sides)
    return Round(tables, tuple(sorted(set(range(players)).difference(*tables))))
