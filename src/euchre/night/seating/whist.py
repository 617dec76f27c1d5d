"""Whist designs: everyone partners everyone once and opposes everyone twice.

Each is one starting round, turned. With 4n+1 players, round k adds k to every number, and player k
sits out. With 4n, the last player stays put while the rest turn.
"""

from collections.abc import Callable

from euchre.night.seating.rounds import Round, Table

# Found by search. In each, every difference between two numbers occurs once between partners and
# twice between opponents.
_STARTERS: dict[int, tuple[Table, ...]] = {
    4: ((3, 1, 0, 2),),
    # No starter turns for nine, so these add as two digits of base three, with no carry.
    9: ((1, 3, 2, 6), (4, 5, 8, 7)),
}


def whist_design(players: int) -> list[Round] | None:
    """A full rotation for players numbered from 0, or None if none is known here."""
    starter = _STARTERS.get(players) or _quarter_turns(players)
    if not starter:
        return None
    turning = players if players % 4 else players - 1

    def turned(by: int) -> Callable[[int], int]:
        if players == 9:
            return lambda each: (each + by) % 3 + (each // 3 + by // 3) % 3 * 3
        return lambda each: (each + by) % turning if each < turning else each

    first = Round(starter, (0,) if players % 4 else ())
    return [first.renamed(turned(by)) for by in range(turning)]


def _quarter_turns(players: int) -> tuple[Table, ...]:
    """Where some i squares to -1 modulo 4n+1, the tables x, ix, -x, -ix are a starter."""
    i = next((i for i in range(players) if (i * i + 1) % players == 0), None)
    if players % 4 != 1 or i is None:
        return ()
    tables = ((x, i * x % players, players - x, -i * x % players) for x in range(1, players))
    return tuple(table for table in tables if table[0] == min(table))
