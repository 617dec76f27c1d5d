"""A round robin of fixed partners."""

from collections.abc import Sequence
from random import Random

from euchre.night.seating.byes import ByeQueue
from euchre.night.seating.matching import fresh_pairings
from euchre.night.seating.rounds import COMPUTER, Pair, Seating


def plan_fixed(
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
