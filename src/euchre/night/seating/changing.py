"""Rounds with a new partner each time."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from euchre.night.seating.annealing import LENIENT, STRICT, Meetings, anneal
from euchre.night.seating.breakout import Draft, avoiding, evened
from euchre.night.seating.byes import ByeQueue
from euchre.night.seating.draw import drawn, weights_of
from euchre.night.seating.following import following
from euchre.night.seating.matching import fresh_pairings
from euchre.night.seating.rounds import COMPUTER, Pair, Partnership, Seating, stretches
from euchre.night.seating.whist import near_design, whist_design

_MOST_MOVES = 180_000
_MOVES_PER_ROUND = 4000
"""Effort is counted in moves and not in time, so that every machine finds the same plan."""
_MOST_MOVES_IN_ALL = 220_000
_MOST_EVENING_MOVES = 60_000
_MOST_AVOIDING_MOVES = 30_000
_MOVES_PER_GAME_SQUARED = 250
_MOST_FOLLOWING = 33
"""More players than this never finish a rotation, so a design is not worth going back to."""
_GONE = -2


def plan_changing(
    players: list[int],
    rounds: int,
    played: Sequence[Seating],
    apart: Collection[int],
    recent: Collection[Partnership],
    rng: Random,
    variant: int,
) -> list[Seating]:
    """No two of `apart` share a table. Each `variant` is another plan to draw from."""
    if len(players) < 4 or not rounds:
        return [Seating((), tuple(players))] * rounds
    size, numbers = len(players), {player: number for number, player in enumerate(players)}
    history = [round_.renamed(lambda player: numbers.get(player, _GONE)) for round_ in played]
    keepers, weights = frozenset(numbers[p] for p in apart), weights_of(recent, numbers)
    if played:
        planned = _best_plan(size, rounds, history, keepers, rng)
    else:
        movable = [numbers[p] for p in players if p not in apart and p != COMPUTER]
        planned = drawn(_whole_night(size, rounds, keepers, variant), movable, weights, rng)
    if weights and size > 4:
        moves = min(_MOST_AVOIDING_MOVES, _breakout_moves(size, rounds))
        planned = avoiding(weights, Draft(size, history, planned, keepers), moves, rng)
    return [round_.renamed(players.__getitem__) for round_ in planned]


@lru_cache(maxsize=64)
def _whole_night(
    players: int, rounds: int, apart: frozenset[int], variant: int
) -> Sequence[Seating]:
    """Every draw starts from this one plan, so that no draw is less fair than another."""
    return _best_plan(players, rounds, (), apart, Random(variant))


def _best_plan(
    players: int, rounds: int, played: Sequence[Seating], apart: Collection[int], rng: Random
) -> list[Seating]:
    """From here on the players are numbered from 0, and those who have left are negative."""
    designed = _from_design(players, rounds, played) if len(apart) < 2 else []
    plans = [designed] if designed else []
    # Part of a rotation can have two players oppose twice before others have met at all.
    if not designed or len(played) + rounds < players - (players % 4 == 0):
        for partner_again, moves in _attempts(players, rounds):
            meetings = Meetings(players, apart, partner_again)
            plans.append(_search(meetings, rounds, played, apart, moves, rng))
    best = min(plans, key=lambda planned: _unevenness(players, [*played, *planned]))
    if players < 6:
        # With one table and at most one bye, the design leaves nothing to choose.
        return best
    left = _MOST_MOVES_IN_ALL - _annealing_moves(players, rounds)
    moves = min(left, _MOST_EVENING_MOVES, _breakout_moves(players, rounds))
    return evened(Draft(players, played, best, apart), moves, rng)


def _from_design(players: int, rounds: int, played: Sequence[Seating]) -> list[Seating]:
    """Empty unless there is a design, and the night has followed it so far."""
    whole = len(played) + rounds == players
    design = whist_design(players) or (near_design(players) if whole else None)
    if design and played:
        design = following(design, played) if players <= _MOST_FOLLOWING else None
    numbers = range(len(played), len(played) + rounds)
    return [design[number % len(design)] for number in numbers] if design else []


def _annealing_moves(players: int, rounds: int) -> int:
    return min(_MOST_MOVES, _MOVES_PER_ROUND * rounds * (players // 4))


def _breakout_moves(players: int, rounds: int) -> int:
    """A plan of few games has few ways to go, and is soon exhausted."""
    return _MOVES_PER_GAME_SQUARED * (rounds * (players // 4)) ** 2


def _attempts(players: int, rounds: int) -> Iterator[tuple[int, int]]:
    """Each attempt's cost of a repeated partner, and its number of moves.

    A small group is searched afresh several times, since its byes decide so much.
    """
    tries = 20 if players < 8 else 4 if players < 15 else 1
    moves = _annealing_moves(players, rounds) // tries
    for number in range(tries):
        yield LENIENT if number else STRICT, moves


def _unevenness(players: int, rounds: Sequence[Seating]) -> tuple[int, ...]:
    """Lower is better. Repeated partners matter most, then how early one comes, then opponents."""
    partnered = _times_met(players, (pair for each in rounds for pair in each.partners()))
    opposed = _times_met(players, (pair for each in rounds for pair in each.opponents()))
    _, first_repeat, *_ = *stretches(rounds), len(rounds), len(rounds)
    return (
        sum(n * n for n in partnered),
        -first_repeat,
        max(opposed) - min(opposed),
        sum(n * n for n in opposed),
    )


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
