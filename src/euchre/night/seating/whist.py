"""Whist designs: everyone partners everyone once and opposes everyone twice.

Each is made by rotating one starting round. With 4n+1 players, round k adds k to every number, and
player k sits out. With 4n, the last player stays put while the rest rotate.
"""

from collections.abc import Callable
from functools import partial
from math import gcd

from euchre.night.seating.rounds import Seating, Table

# Found by search. In each, every difference between two numbers occurs once between partners and
# twice between opponents.
_STARTERS: dict[int, tuple[Table, ...]] = {
    4: ((3, 1, 0, 2),),
    8: (
        (1, 2, 0, 4),
        (3, 7, 6, 5),
    ),
    # Nine has no starter that rotates, so these are added as two base-three digits with no carry.
    9: ((1, 3, 2, 6), (4, 5, 8, 7)),
    12: (
        (2, 3, 10, 11),
        (1, 6, 8, 0),
        (5, 7, 4, 9),
    ),
    16: (
        (7, 15, 12, 8),
        (6, 5, 14, 9),
        (4, 2, 10, 1),
        (0, 11, 3, 13),
    ),
    20: (
        (18, 9, 15, 13),
        (3, 2, 1, 7),
        (16, 0, 8, 6),
        (14, 17, 5, 10),
        (4, 12, 19, 11),
    ),
    21: (
        (10, 12, 8, 18),
        (4, 19, 20, 11),
        (1, 6, 5, 9),
        (7, 2, 16, 13),
        (15, 17, 14, 3),
    ),
    24: (
        (6, 0, 11, 14),
        (18, 19, 3, 20),
        (12, 22, 10, 15),
        (23, 16, 7, 5),
        (9, 17, 13, 4),
        (2, 1, 8, 21),
    ),
    28: (
        (18, 24, 15, 10),
        (12, 3, 20, 14),
        (5, 6, 22, 2),
        (23, 19, 17, 7),
        (25, 11, 16, 13),
        (1, 9, 21, 8),
        (26, 0, 4, 27),
    ),
    32: (
        (3, 19, 8, 1),
        (11, 14, 30, 23),
        (7, 15, 6, 17),
        (10, 29, 4, 5),
        (13, 0, 21, 31),
        (26, 22, 9, 12),
        (28, 20, 25, 24),
        (2, 16, 18, 27),
    ),
}


# With two or three sitting out there is no whist design. In these, found by search, nobody partners
# anybody twice, and any two oppose once or twice and share a table two or three times.
_NEAR_STARTERS: dict[int, tuple[Table, ...]] = {
    10: ((5, 6, 3, 7), (2, 8, 9, 4)),
    11: ((7, 8, 3, 10), (9, 4, 6, 5)),
    15: ((6, 13, 12, 8), (4, 10, 5, 7), (3, 9, 14, 11)),
}


def near_design(players: int) -> list[Seating] | None:
    """As many rounds as players, with byes in turn, or None if none is known here."""
    if players not in _NEAR_STARTERS:
        return None
    resting = players % 4
    first = Seating(_NEAR_STARTERS[players], tuple(range(resting)))
    # Each round rests the next few. Where that comes back to the start too soon, it moves on one.
    lap = players // gcd(players, resting)
    turns = (number * resting + number // lap for number in range(players))
    return [first.renamed(partial(_turned, players, by)) for by in turns]


def _turned(players: int, by: int, each: int) -> int:
    return (each + by) % players


def whist_design(players: int) -> list[Seating] | None:
    """A full rotation for players numbered from 0, or None if none is known here."""
    starter = _STARTERS.get(players) or _quarter_turns(players)
    if not starter:
        return None
    turning = players if players % 4 else players - 1

    def turned(by: int) -> Callable[[int], int]:
        if players == 9:
            return lambda each: (each + by) % 3 + (each // 3 + by // 3) % 3 * 3
        return lambda each: (each + by) % turning if each < turning else each

    first = Seating(starter, (0,) if players % 4 else ())
    return [first.renamed(turned(by)) for by in range(turning)]


def _quarter_turns(players: int) -> tuple[Table, ...]:
    """Where some i squares to -1 modulo 4n+1, the tables x, ix, -x, -ix are a starter."""
    i = next((i for i in range(players) if (i * i + 1) % players == 0), None)
    if players % 4 != 1 or i is None:
        return ()
    tables = ((x, i * x % players, players - x, -i * x % players) for x in range(1, players))
    return tuple(table for table in tables if table[0] == min(table))
