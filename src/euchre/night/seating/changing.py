"""Rounds with a new partner each time."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations
from random import Random

from euchre.night.seating.annealing import LENIENT, STRICT, Meetings, anneal
from euchre.night.seating.byes import ByeQueue
from euchre.night.seating.matching import fresh_pairings
from euchre.night.seating.rounds import Pair, Seating
from euchre.night.seating.whist import whist_design

_MOST_MOVES = 180_000
_MOVES_PER_ROUND = 4000
"""Effort is counted in moves and not in time, so that every machine finds the same plan."""
_GONE = -2


def plan_changing(
    players: list[int], rounds: int, played: Sequence[Seating], apart: Collection[int], rng: Random
) -> list[Seating]:
    """No two of `apart` share a table."""
    if len(players) < 4 or not rounds:
        return [Seating((), tuple(players))] * rounds
    numbers = {player: number for number, player in enumerate(players)}
    history = [round_.renamed(lambda player: numbers.get(player, _GONE)) for round_ in played]
    planned = _best_plan(len(players), rounds, history, {numbers[p] for p in apart}, rng)
    return [round_.renamed(players.__getitem__) for round_ in planned]


def _best_plan(
    players: int, rounds: int, played: Sequence[Seating], apart: Collection[int], rng: Random
) -> list[Seating]:
    """From here on the players are numbered from 0, and those who have left are negative."""
    designed = _from_design(players, rounds, played) if len(apart) < 2 else []
    if designed and len(played) + rounds >= players - (players % 4 == 0):
        return designed
    # Part of a rotation can have two players oppose twice before others have met at all.
    plans = [designed] if designed else []
    for partner_again, moves in _attempts(players, rounds):
        meetings = Meetings(players, apart, partner_again)
        plans.append(_search(meetings, rounds, played, apart, moves, rng))
    return min(plans, key=lambda planned: _unevenness(players, [*played, *planned]))


def _from_design(players: int, rounds: int, played: Sequence[Seating]) -> list[Seating]:
    """Empty unless there is a whist design, and the night has followed it so far."""
    design = whist_design(players)
    if not design:
        return []
    night = [design[number % len(design)] for number in range(len(played) + rounds)]
    followed = all(_meetings_in(a) == _meetings_in(b) for a, b in zip(played, night, strict=False))
    return night[len(played) :] if followed else []


def _attempts(players: int, rounds: int) -> Iterator[tuple[int, int]]:
    """Each attempt's cost of a repeated partner, and its number of moves.

    A small group is searched afresh several times, since its byes decide so much.
    """
    tries = 20 if players < 8 else 4 if players < 15 else 1
    moves = min(_MOST_MOVES, _MOVES_PER_ROUND * rounds * (players // 4)) // tries
    for number in range(tries):
        yield LENIENT if number else STRICT, moves


def _meetings_in(round_: Seating) -> tuple[set[frozenset[int]], set[frozenset[int]]]:
    return set(map(frozenset, round_.partners())), set(map(frozenset, round_.opponents()))


def _unevenness(players: int, rounds: Sequence[Seating]) -> tuple[int, ...]:
    """Lower is better. Repeated partners matter most, then how early one comes, then opponents."""
    partnered = _times_met(players, (pair for each in rounds for pair in each.partners()))
    opposed = _times_met(players, (pair for each in rounds for pair in each.opponents()))
    return (
        sum(n * n for n in partnered),
        -_rounds_before_a_repeat(rounds),
        max(opposed) - min(opposed),
        sum(n * n for n in opposed),
    )


def _rounds_before_a_repeat(rounds: Sequence[Seating]) -> int:
    seen: set[frozenset[int]] = set()
    for number, round_ in enumerate(rounds):
        pairs = {frozenset(pair) for pair in round_.partners() if min(pair) >= 0}
        if pairs & seen:
            return number
        seen |= pairs
    return len(rounds)


def _times_met(players: int, pairs: Iterable[Pair]) -> list[int]:
    counts = Counter(pairs)
    return [counts[a, b] + counts[b, a] for a, b in combinations(range(players), 2)]


def _search(
    meetings: Meetings,
    rounds: int,
    played: Sequence[Seating],
    apart: Collection[int],
    moves: int,
    rng: Random,
) -> list[Seating]:
    """Finds partners for as long a stretch as has no repeats, seats them, and starts another."""
    players = len(meetings.partnered)
    queue = ByeQueue.of(players)
    for round_ in played:
        meetings.add(round_)
        queue = _after(queue, round_)
    planned: list[Seating] = []
    while left := rounds - len(planned):
        pairings = fresh_pairings(meetings.partnered, queue, players % 4, left, rng)
        stretch = [_at_tables(pairs, players, apart) for pairs in pairings]
        for round_ in anneal(stretch, meetings, moves * len(stretch) // rounds, rng):
            planned.append(round_)
            queue = _after(queue, round_)
    return planned


def _after(queue: ByeQueue, round_: Seating) -> ByeQueue:
    playing, resting = ({p for p in group if p >= 0} for group in (round_.seated, round_.byes))
    return queue.after(playing, resting)


def _at_tables(pairs: Sequence[Pair], players: int, apart: Collection[int]) -> Seating:
    keepers_first = sorted(pairs, key=lambda pair: pair[0] not in apart and pair[1] not in apart)
    half = len(pairs) // 2
    sides = zip(keepers_first[:half], keepers_first[half:], strict=True)
    tables = tuple((p, q, r, s) for (p, r), (q, s) in sides)
    return Seating(tables, tuple(sorted(set(range(players)).difference(*tables))))
