"""Which table each four sit at, and in which chairs. Who meets whom is already settled."""

from collections import Counter
from collections.abc import Iterable, Sequence

from euchre.night.seating.rounds import COMPUTER, Seating, Table


def home_tables(keepers: Iterable[int], tables: int, played: Sequence[Seating]) -> dict[int, int]:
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
    return homes | dict(zip(homeless, free, strict=False))


def place(
    planned: Iterable[Seating], played: Sequence[Seating], homes: dict[int, int]
) -> list[Seating]:
    """Sends keepers home and computer players to the last table, and shares out the first chair."""
    firsts = Counter(table[0] for round_ in played for table in round_.tables)
    placed = []
    for round_ in planned:
        tables = [_turned(table, firsts) for table in _in_order(round_.tables, homes)]
        firsts.update(table[0] for table in tables)
        placed.append(Seating(tuple(tables), tuple(sorted(round_.byes))))
    return placed


def _in_order(tables: Sequence[Table], homes: dict[int, int]) -> list[Table]:
    kept: dict[int, Table] = {}
    others = []
    for table in tables:
        if wanted := [homes[player] for player in table if player in homes]:
            kept[min(wanted)] = table
        else:
            others.append(table)
    rest = iter(sorted(others, key=lambda table: table.count(COMPUTER)))
    return [kept.get(number) or next(rest) for number in range(len(tables))]


def _turned(table: Table, firsts: Counter[int]) -> Table:
    first = min(range(4), key=lambda seat: (table[seat] == COMPUTER, firsts[table[seat]]))
    p, q, r, s = table[first:] + table[:first]
    return p, q, r, s
