"""Progressive euchre: winners move up a table and change partners.

The first table is the head table. Its winners stay and its losers go to the last table, while
everywhere else the losers stay. So a round can be seated only once the one before has its results.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import IntEnum
from fractions import Fraction
from itertools import count
from random import Random
from typing import NamedTuple

from euchre.core import EuchreError
from euchre.night.seating.byes import ByeQueue
from euchre.night.seating.draw import weights_of
from euchre.night.seating.fixed import one_keeper_per_team, teams_of
from euchre.night.seating.places import home_tables, with_dealers
from euchre.night.seating.planning import plan
from euchre.night.seating.rounds import COMPUTER, Pair, Partnership, Seating, Table

Mover = tuple[int, ...]
"""One player, or fixed partners. Computer players count down from -1, to tell them apart."""


class _Claim(IntEnum):
    """Where more want a table than it can seat, the lowest claim comes first."""

    KEEPER = 0
    HEAD_WINNER = 1
    WINNER = 2
    LOSER = 3
    NEWCOMER = 4


class _Wish(NamedTuple):
    claim: _Claim
    tables: tuple[int, ...]
    """The best first."""


_ANYWHERE = _Wish(_Claim.NEWCOMER, ())


def winning_side(margin: int | Fraction, loners: Sequence[int], lot: str) -> int:
    """`margin` is side 0's. A tie goes to more loners, given by seat, and then to the `lot`."""
    lead = margin or sum(loners[::2]) - sum(loners[1::2])
    return int(lead < 0) if lead else Random(lot).randrange(2)


def move_up(
    present: Sequence[int],
    played: Sequence[Seating],
    winners: Sequence[int],
    *,
    keep_table: Collection[int] = (),
    pairs: Sequence[Pair] | None = None,
    fill: bool = False,
    seed: int = 0,
    recent: Collection[Partnership] = (),
) -> Seating:
    """The next round, given the side that won at each table of the last. The rest is as in `plan`.

    Whoever arrives or comes back from a bye takes a seat that has been left empty, so that the
    others go where their table's card says. With `fill`, computer players move as people do.
    """
    players = sorted(set(present))
    keepers = [player for player in players if player in keep_table]
    if not played or (len(players) < 4 and not fill):
        [first] = plan(
            players, 1, keep_table=keepers, pairs=pairs, fill=fill, seed=seed, recent=recent
        )
        # Keepers have the first tables, and would be in the way at the head.
        return Seating(first.tables[::-1], first.byes) if keepers else first
    if len(winners) != len(played[-1].tables):
        raise EuchreError("every table needs a result before the winners can move up")
    movers: list[Mover] = [(player,) for player in players]
    if pairs is not None:
        teams = teams_of(players, pairs, fill)
        movers, keepers = [*teams], one_keeper_per_team(keepers, teams)
    size = 1 if pairs is None else 2
    room = 4 // size
    if fill:
        movers += [(COMPUTER - n,) * size for n in range(-len(movers) % room)]
    tables = len(movers) // room
    homes = home_tables(keepers, tables, played, from_last=True)
    wishes = _wishes(movers, played[-1], winners, tables, homes)
    # Chance decides between equal claims, and which of two partners gives way.
    Random(f"{seed}:{len(played)}").shuffle(movers)
    resting = _to_sit_out(movers, len(movers) % room, played, wishes)
    playing = {mover: wishes[mover] for mover in movers if mover not in resting}
    fours = _at_tables(playing, tables, room)
    seated = _with_new_partners(fours, played, recent) if pairs is None else _as_pairs(fours)
    byes = set(players).difference(*seated)
    return with_dealers([Seating(tuple(seated), tuple(byes))], played)[0]


def _wishes(
    movers: Sequence[Mover],
    last: Seating,
    winners: Sequence[int],
    tables: int,
    homes: Mapping[int, int],
) -> dict[Mover, _Wish]:
    computers, earned = count(COMPUTER, -1), {}
    for number, (table, winner) in enumerate(zip(last.tables, winners, strict=True)):
        if number == 0:
            won, lost = _Wish(_Claim.HEAD_WINNER, (0,)), _Wish(_Claim.LOSER, (tables - 1,))
        else:
            won, lost = _Wish(_Claim.WINNER, (number - 1, number)), _Wish(_Claim.LOSER, (number,))
        for seat, player in enumerate(table):
            # Where partners are fixed, a computer player who partners a person follows them.
            if player != COMPUTER or len(movers[0]) == 1 or table[seat - 2] == COMPUTER:
                who = next(computers) if player == COMPUTER else player
                earned[who] = won if seat % 2 == winner else lost
    earned |= {keeper: _Wish(_Claim.KEEPER, (home,)) for keeper, home in homes.items()}
    return {
        mover: min(earned.get(each, _ANYWHERE) for each in _people(mover) or mover)
        for mover in movers
    }


def _people(mover: Mover) -> list[int]:
    return [player for player in mover if player >= 0]


def _to_sit_out(
    movers: Sequence[Mover], resting: int, played: Sequence[Seating], wishes: Mapping[Mover, _Wish]
) -> list[Mover]:
    """Byes go by turns. Of those whose turn it is, losers sit first, from the last table up."""
    ranked = sorted(movers, key=lambda mover: (wishes[mover].claim == _Claim.LOSER, wishes[mover]))
    ranked.reverse()
    queue = ByeQueue.of(len(ranked))
    for round_ in played:
        playing, out = (
            {number for number, mover in enumerate(ranked) if mover[0] in group}
            for group in (set(round_.seated), set(round_.byes))
        )
        queue = queue.after(playing, out)
    return [ranked[number] for number in queue.in_turn(range(len(ranked)))[:resting]]


def _at_tables(wishes: Mapping[Mover, _Wish], tables: int, room: int) -> list[list[Mover]]:
    fours: list[list[Mover]] = [[] for _ in range(tables)]

    def with_room() -> list[int]:
        return [number for number, four in enumerate(fours) if len(four) < room]

    unseated = []
    for mover in sorted(wishes, key=wishes.__getitem__):
        if free := [number for number in wishes[mover].tables if number in with_room()]:
            fours[free[0]].append(mover)
        else:
            unseated.append(mover)
    for mover in unseated:
        wanted = next(iter(wishes[mover].tables), 0)
        fours[min(with_room(), key=lambda number: abs(number - wanted))].append(mover)
    return fours


def _as_pairs(fours: Sequence[Sequence[Mover]]) -> list[Table]:
    return [_table(p, q, r, s) for (p, r), (q, s) in fours]


def _with_new_partners(
    fours: Sequence[Sequence[Mover]], played: Sequence[Seating], recent: Collection[Partnership]
) -> list[Table]:
    """Parts those who came together, and then pairs those who have been partners least."""
    tonight = Counter(frozenset(pair) for round_ in played for pair in round_.partners())
    just_now = set(map(frozenset, played[-1].partners()))
    lately = weights_of(recent, {player: player for four in fours for (player,) in four})

    def staleness(table: Table) -> tuple[int, int, int]:
        sides = [(table[0], table[2]), (table[1], table[3])]
        return (
            sum(frozenset(side) in just_now for side in sides),
            sum(tonight[frozenset(side)] for side in sides),
            sum(lately.get(side, 0) for side in sides),
        )

    return [min(_pairings(four), key=staleness) for four in fours]


def _pairings(four: Sequence[Mover]) -> Iterator[Table]:
    (p,), (q,), (r,), (s,) = four
    yield from (_table(p, q, r, s), _table(p, q, s, r), _table(p, r, q, s))


def _table(*seats: int) -> Table:
    p, q, r, s = (max(player, COMPUTER) for player in seats)
    return p, q, r, s
