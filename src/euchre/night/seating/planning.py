"""Plans the rounds still to come, for whoever is here now."""

from collections.abc import Collection, Sequence
from functools import partial
from random import Random

from euchre.core import EuchreError
from euchre.night.seating.changing import plan_changing
from euchre.night.seating.fixed import one_keeper_per_team, plan_fixed, teams_of
from euchre.night.seating.places import ROOM_TO_MOVE, Room, home_tables, place
from euchre.night.seating.rounds import COMPUTER, Pair, Partnership, Seating

MAX_PLAYERS = 200
MAX_ROUNDS = 200
_MOST_VARIANTS = 4
"""Now and then keepers leave no way to keep everybody else moving, and another plan is made."""


def plan(
    present: Sequence[int],
    rounds: int,
    played: Sequence[Seating] = (),
    *,
    keep_table: Collection[int] = (),
    pairs: Sequence[Pair] | None = None,
    fill: bool = False,
    seed: int = 0,
    recent: Collection[Partnership] = (),
) -> list[Seating]:
    """The next `rounds` rounds after those `played`. The same question gets the same answer.

    `pairs` are fixed partners, and anyone present without theirs sits out. With `fill`, nobody
    sits out: `COMPUTER` completes the table. Each table can be kept by one player. Another
    `seed` is another draw. `recent` partners are avoided where that widens no spread.
    """
    players = sorted(set(present))
    if len(players) > MAX_PLAYERS:
        raise EuchreError(f"a night seats up to {MAX_PLAYERS} players, not {len(players)}")
    if not 0 <= rounds <= MAX_ROUNDS:
        raise EuchreError(f"a night has up to {MAX_ROUNDS} rounds, not {rounds}")
    keepers = [player for player in players if player in keep_table]
    rng = Random(f"{seed}:{len(played)}")
    together = pairs is not None
    history = [_as_byes(round_, together) for round_ in played] if fill else played
    if pairs is None:
        if fill and len(players) % 4 == 3:
            # A single computer player takes its turn with everyone, as a person would.
            players.append(COMPUTER)
        homes = home_tables(keepers, len(players) // 4, played)
        room = Room(homes, rooted={COMPUTER, *homes})
        meet = partial(plan_changing, players, rounds, history, homes, recent, rng)
    else:
        teams = teams_of(players, pairs, fill)
        homes = home_tables(one_keeper_per_team(keepers, teams), len(teams) // 2, played)
        at_home = (team for team in teams if not homes.keys().isdisjoint(team))
        room = Room(homes, rooted={COMPUTER}.union(*at_home))
        meet = partial(plan_fixed, teams, players, rounds, history, homes, rng)
    tried = []
    for variant in range(_MOST_VARIANTS):
        planned = meet(variant)
        if fill:
            planned = [_with_computers(round_, together) for round_ in planned]
        tried.append(place(planned, played, room))
        if not tried[-1].overstays or len(planned[0].tables) < ROOM_TO_MOVE:
            break
    return min(tried, key=lambda placed: placed.overstays).rounds


def _with_computers(round_: Seating, together: bool) -> Seating:
    """Seats the one or two who would sit out: as partners, or each with a computer player."""
    if not round_.byes:
        return round_
    a, b = (*round_.byes, COMPUTER)[:2]
    last = (a, COMPUTER, b, COMPUTER) if together else (a, b, COMPUTER, COMPUTER)
    return Seating((*round_.tables, last), ())


def _as_byes(round_: Seating, together: bool) -> Seating:
    """Counts a turn at the computer players' table as a bye, so that such turns are shared out."""
    if not round_.tables or round_.tables[-1].count(COMPUTER) < 2:
        return round_
    *tables, last = round_.tables
    if together and (COMPUTER, COMPUTER) not in (last[::2], last[1::2]):
        return round_
    return Seating(tuple(tables), (*round_.byes, *(p for p in last if p != COMPUTER)))
