"""The rounds still to come, for whoever is here now."""

from collections.abc import Collection, Sequence
from random import Random

from euchre.core import EuchreError
from euchre.night.seating.changing import plan_changing
from euchre.night.seating.fixed import plan_fixed
from euchre.night.seating.places import home_tables, place
from euchre.night.seating.rounds import COMPUTER, Pair, Seating

MAX_PLAYERS = 200
MAX_ROUNDS = 200

_GONE = -2


def plan(
    present: Sequence[int],
    rounds: int,
    played: Sequence[Seating] = (),
    *,
    keep_table: Collection[int] = (),
    pairs: Sequence[Pair] | None = None,
    fill: bool = False,
) -> list[Seating]:
    """The next `rounds` rounds after those `played`. The same question gets the same answer.

    `pairs` are fixed partners, and anyone present without theirs sits out. With `fill`, nobody
    sits out: `COMPUTER` completes the table. Each table can be kept by one player.
    """
    players = sorted(set(present))
    if len(players) > MAX_PLAYERS:
        raise EuchreError(f"a night seats up to {MAX_PLAYERS} players, not {len(players)}")
    if not 0 <= rounds <= MAX_ROUNDS:
        raise EuchreError(f"a night has up to {MAX_ROUNDS} rounds, not {rounds}")
    keepers = [player for player in players if player in keep_table]
    rng = Random(len(played))
    together = pairs is not None
    history = [_unfilled(round_, together) for round_ in played] if fill else played
    if pairs is None:
        if fill and len(players) % 4 == 3:
            # A single computer player takes its turn with everyone, as a person would.
            players.append(COMPUTER)
        homes = home_tables(keepers, len(players) // 4, played)
        planned = _changing(players, rounds, history, homes, rng)
    else:
        teams = _teams(players, pairs, fill)
        homes = home_tables(_one_to_a_team(keepers, teams), len(teams) // 2, played)
        planned = _fixed(teams, players, rounds, history, rng)
    if fill:
        planned = [_filled(round_, together) for round_ in planned]
    return place(planned, played, homes)


def _changing(
    players: list[int], rounds: int, played: Sequence[Seating], apart: Collection[int], rng: Random
) -> list[Seating]:
    if len(players) < 4 or not rounds:
        return [Seating((), tuple(players))] * rounds
    numbers = {player: number for number, player in enumerate(players)}
    history = [round_.renamed(lambda player: numbers.get(player, _GONE)) for round_ in played]
    planned = plan_changing(len(players), rounds, history, {numbers[p] for p in apart}, rng)
    return [round_.renamed(players.__getitem__) for round_ in planned]


def _teams(players: list[int], pairs: Sequence[Pair], fill: bool) -> list[Pair]:
    paired = [player for pair in pairs for player in pair if player != COMPUTER]
    if len(set(paired)) < len(paired):
        raise EuchreError("a player cannot have two fixed partners")
    teams = [(a, b) for a, b in pairs if a in players and b in players]
    alone = sorted(set(players).difference(*teams)) if fill else []
    return teams + [(player, COMPUTER) for player in alone]


def _one_to_a_team(keepers: list[int], teams: list[Pair]) -> list[int]:
    return [a if a in keepers else b for a, b in teams if a in keepers or b in keepers]


def _fixed(
    teams: list[Pair], players: list[int], rounds: int, played: Sequence[Seating], rng: Random
) -> list[Seating]:
    if len(teams) < 2:
        return [Seating((), tuple(players))] * rounds
    alone = tuple(set(players).difference(*teams))
    planned = plan_fixed(teams, rounds, played, rng)
    return [Seating(round_.tables, round_.byes + alone) for round_ in planned]


def _filled(round_: Seating, together: bool) -> Seating:
    """Seats the one or two who would sit out: as partners, or each with a computer player."""
    if not round_.byes:
        return round_
    a, b = (*round_.byes, COMPUTER)[:2]
    last = (a, COMPUTER, b, COMPUTER) if together else (a, b, COMPUTER, COMPUTER)
    return Seating((*round_.tables, last), ())


def _unfilled(round_: Seating, together: bool) -> Seating:
    """A turn at the table of computer players is shared out just as a bye is."""
    if not round_.tables or round_.tables[-1].count(COMPUTER) < 2:
        return round_
    *tables, last = round_.tables
    if together and (COMPUTER, COMPUTER) not in (last[::2], last[1::2]):
        return round_
    return Seating(tuple(tables), (*round_.byes, *(p for p in last if p != COMPUTER)))
