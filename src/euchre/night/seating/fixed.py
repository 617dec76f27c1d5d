"""A round robin of fixed partners."""

from collections.abc import Collection, Sequence
from random import Random

from euchre.core import EuchreError
from euchre.night.seating.byes import ByeQueue
from euchre.night.seating.matching import fresh_pairings
from euchre.night.seating.rounds import COMPUTER, Pair, Seating


def teams_of(players: list[int], pairs: Sequence[Pair], fill: bool) -> list[Pair]:
    """The pairs who are both here. With `fill`, anyone else has a computer player as partner."""
    paired = [player for pair in pairs for player in pair if player != COMPUTER]
    if len(set(paired)) < len(paired):
        raise EuchreError("a player cannot have two fixed partners")
    teams = [(a, b) for a, b in pairs if a in players and b in players]
    alone = sorted(set(players).difference(*teams)) if fill else []
    return teams + [(player, COMPUTER) for player in alone]


def one_keeper_per_team(keepers: list[int], teams: list[Pair]) -> list[int]:
    return [a if a in keepers else b for a, b in teams if a in keepers or b in keepers]


def plan_fixed(
    teams: list[Pair],
    players: list[int],
    rounds: int,
    played: Sequence[Seating],
    keepers: Collection[int],
    rng: Random,
    variant: int,
) -> list[Seating]:
    """Any of `players` who is in no team sits out. Each `variant` is another plan to draw from."""
    if len(teams) < 2:
        return [Seating((), tuple(players))] * rounds
    alone = tuple(set(players).difference(*teams))
    if not played:
        # The draw only puts teams into the one plan, so that no draw is less fair than another.
        movable = [team for team in teams if {COMPUTER, *keepers}.isdisjoint(team)]
        takes = dict(zip(movable, rng.sample(movable, len(movable)), strict=True))
        teams, rng = [takes.get(team, team) for team in teams], Random(variant)
    planned = _round_robin(teams, rounds, played, rng)
    return [Seating(round_.tables, round_.byes + alone) for round_ in planned]


def _round_robin(
    teams: Sequence[Pair], rounds: int, played: Sequence[Seating], rng: Random
) -> list[Seating]:
    """Every team meets every other before it meets any again."""
    team_of = {p: number for number, team in enumerate(teams) for p in team if p != COMPUTER}
    met, queue = [[0] * len(teams) for _ in teams], ByeQueue.of(len(teams))

    def record(round_: Seating) -> None:
        nonlocal queue
        matches = {
            (min(team_of[a], team_of[b]), max(team_of[a], team_of[b]))
            for a, b in round_.opponents()
            if a in team_of and b in team_of
        }
        for home, away in matches:
            met[home][away] = met[away][home] = met[home][away] + 1
        playing = {team_of[p] for p in round_.seated if p in team_of}
        queue = queue.after(playing, {team_of[p] for p in round_.byes if p in team_of} - playing)

    for round_ in played:
        record(round_)
    planned: list[Seating] = []
    while left := rounds - len(planned):
        for matches in fresh_pairings(met, queue, len(teams) % 2, left, rng):
            sides = ((teams[home], teams[away]) for home, away in matches)
            tables = tuple((p, q, r, s) for (p, r), (q, s) in sides)
            resting = set(range(len(teams))).difference(*matches)
            planned.append(Seating(tables, tuple(p for team in resting for p in teams[team])))
            record(planned[-1])
    return planned
