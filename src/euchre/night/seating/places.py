"""Which table each four sit at, and in which chairs. Who meets whom is already settled."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from euchre.night.seating.rounds import COMPUTER, Seating, Table, stretches

LONGEST_STAY = 3
"""Rounds running at one table."""
ROOM_TO_MOVE = 3
"""With fewer tables than this, a longer stay cannot always be helped."""

_BEAM = 24
_FEW_TABLES = 3
"""Up to this many tables can be tried in every order."""
_MOST_EXCHANGES = 40

Stays = Mapping[int, tuple[int, int]]
"""The table that each player has just sat at, and for how many rounds running."""


class Room(NamedTuple):
    homes: Mapping[int, int]
    """The table that each keeper stays at."""
    rooted: Collection[int]
    """Those who are meant to stay: keepers, their fixed partners, and computer players."""


class Placed(NamedTuple):
    rounds: list[Seating]
    longest: int
    """The longest that anybody who is not rooted stays at a table."""
    overstays: int
    """How often somebody is at a table for more than `LONGEST_STAY` rounds running."""
    stays: Stays


def home_tables(
    keepers: Iterable[int], tables: int, played: Sequence[Seating], *, from_last: bool = False
) -> dict[int, int]:
    """The table that each keeper stays at: the last one sat at, or else the first that is free."""
    last = {
        player: number
        for round_ in played
        for number, table in enumerate(round_.tables)
        for player in table
    }
    homes: dict[int, int] = {}
    homeless = []
    for player in keepers:
        if last.get(player, tables) < tables and last[player] not in homes.values():
            homes[player] = last[player]
        else:
            homeless.append(player)
    free = [number for number in range(tables) if number not in homes.values()]
    return homes | dict(zip(homeless, free[::-1] if from_last else free, strict=False))


def place(planned: Sequence[Seating], played: Sequence[Seating], room: Room) -> Placed:
    """Sends keepers home and computer players to the last table, and keeps the others moving."""
    stays: Stays = {}
    for round_ in played:
        stays = _stays_after(stays, round_.tables, room)
    placed = _at_tables(planned, stays, room)
    if placed.overstays and len(planned) > 1 and len(planned[0].tables) >= ROOM_TO_MOVE:
        placed = _reordered(placed, played, stays, room)
    return placed._replace(rounds=with_dealers(placed.rounds, played))


def with_dealers(planned: Iterable[Seating], played: Sequence[Seating]) -> list[Seating]:
    """Shares out the first chair, which deals first."""
    firsts = Counter(table[0] for round_ in played for table in round_.tables)
    turned = []
    for round_ in planned:
        tables = [_turned(table, firsts) for table in round_.tables]
        firsts.update(table[0] for table in tables)
        turned.append(Seating(tuple(tables), tuple(sorted(round_.byes))))
    return turned


def _turned(table: Table, firsts: Counter[int]) -> Table:
    first = min(range(4), key=lambda seat: (table[seat] == COMPUTER, firsts[table[seat]]))
    p, q, r, s = table[first:] + table[:first]
    return p, q, r, s


def _at_tables(planned: Sequence[Seating], stays: Stays, room: Room) -> Placed:
    """A beam search, since a good order for one round can leave none for the next."""
    beam = [Placed([], 0, 0, stays)]
    for round_ in planned:
        ways = [
            _followed_by(so_far, Seating(tables, round_.byes), room)
            for so_far in beam
            for tables in _orders(round_.tables, so_far.stays, room)
        ]
        ways.sort(
            key=lambda way: (way.overstays, way.longest, sum(n * n for _, n in way.stays.values()))
        )
        different: dict[object, Placed] = {}
        for way in ways:
            different.setdefault(frozenset(way.stays.items()), way)
        beam = list(different.values())[: _BEAM if len(round_.tables) <= 2 * _FEW_TABLES else 1]
    return beam[0]


def _followed_by(placed: Placed, round_: Seating, room: Room) -> Placed:
    stays = _stays_after(placed.stays, round_.tables, room)
    lengths = [length for _, length in stays.values()]
    overstays = placed.overstays + sum(length > LONGEST_STAY for length in lengths)
    return Placed([*placed.rounds, round_], max([placed.longest, *lengths]), overstays, stays)


def _stays_after(stays: Stays, tables: Sequence[Table], room: Room) -> Stays:
    return {
        player: (number, _stayed(stays, player, number) + 1)
        for number, table in enumerate(tables)
        for player in table
        if player not in room.rooted
    }


def _stayed(stays: Stays, player: int, table: int) -> int:
    at, length = stays.get(player, (table, 0))
    return length if at == table else 0


def _orders(tables: Sequence[Table], stays: Stays, room: Room) -> Iterator[tuple[Table, ...]]:
    """The orders of one round's tables that are worth trying."""
    settled: dict[int, Table] = {}
    for table in tables:
        if wanted := [room.homes[player] for player in table if player in room.homes]:
            settled[min(wanted)] = table
    others = [table for table in tables if table not in settled.values()]
    others.sort(key=lambda table: table.count(COMPUTER))
    free = [number for number in range(len(tables)) if number not in settled]
    while others and COMPUTER in others[-1]:
        settled[free.pop()] = others.pop()
    few = len(free) <= _FEW_TABLES
    for order in permutations(others) if few else [_moved_on(others, free, stays)]:
        numbered = settled | dict(zip(free, order, strict=True))
        yield tuple(numbered[number] for number in range(len(tables)))


def _moved_on(tables: list[Table], numbers: Sequence[int], stays: Stays) -> list[Table]:
    """Exchanges two tables for as long as that shortens the stays, the longest above all."""

    def cost(four: int, at: int) -> int:
        lengths = (min(_stayed(stays, each, numbers[at]), LONGEST_STAY) for each in tables[four])
        return sum((1 << 4 * length) - 1 for length in lengths)

    improved = True
    while improved:
        improved = False
        for a in range(len(tables)):
            for b in range(len(tables)) if cost(a, a) else ():
                if cost(a, b) + cost(b, a) < cost(a, a) + cost(b, b):
                    tables[a], tables[b], improved = tables[b], tables[a], True
                    break
    return tables


def _reordered(placed: Placed, played: Sequence[Seating], stays: Stays, room: Room) -> Placed:
    """Exchanges rounds, where keepers leave too little choice of tables to keep people moving."""
    rng, tried = Random(0), 0
    turns = _turns([*played, *placed.rounds])
    for _ in range(_MOST_EXCHANGES * len(placed.rounds)):
        rounds = list(placed.rounds)
        a, b = _first_overstay(rounds, stays, room) - rng.randrange(4), rng.randrange(len(rounds))
        if a < 0 or a == b:
            continue
        rounds[a], rounds[b] = rounds[b], rounds[a]
        if _turns([*played, *rounds]) == turns:
            other, tried = _at_tables(rounds, stays, room), tried + 1
            placed = min(other, placed, key=lambda way: way.overstays)
            if not placed.overstays or tried == _MOST_EXCHANGES:
                break
    return placed


def _first_overstay(rounds: Sequence[Seating], stays: Stays, room: Room) -> int:
    for number, round_ in enumerate(rounds):
        stays = _stays_after(stays, round_.tables, room)
        if any(length > LONGEST_STAY for _, length in stays.values()):
            return number
    raise ValueError("nobody stays too long")


def _turns(rounds: Sequence[Seating]) -> tuple[list[int], list[int]]:
    """What the order of rounds decides: when byes, and when meetings, begin to come round again."""
    byes: Counter[int] = Counter()
    squares = []
    for round_ in rounds:
        byes.update(player for player in round_.byes if player != COMPUTER)
        squares.append(sum(n * n for n in byes.values()))
    return squares, stretches(rounds)
