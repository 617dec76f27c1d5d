"""How many nights a club's ratings take to sort simulated players, beside totals and averages.

python benchmarks/club_ratings.py [--clubs N] [--nights N] [--seed S] [--save]
"""

import argparse
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.cli.signals import stopping_on_signals
from euchre.club.ratings import LEAST_GAMES, Rating, rate_night
from euchre.club.results import Results, Showing, TableResult
from euchre.club.standings import Ranking, standings
from euchre.margins import Z_95, Estimate
from euchre.night.seating import Seating, move_up, plan, winning_side

BENCHMARK = Benchmark(
    "club_ratings",
    "A club's ratings",
    "Simulated clubs of 24 play nights of eight rounds of eight hands. Each member comes to a "
    "share of the nights that is drawn between 40% and 100%. A hand is worth 1, 2 or 4 points as "
    "often as among Sharp players, and each player adds their skill to their side's mean net "
    "points a hand. Skill is normal with a standard deviation of 0.08, which is about the gap "
    "between one Master and one Sharp, and stays put, unless a row says otherwise. A bye scores "
    "the player's average. Every method is judged on the same nights and on all pairs of members, "
    "where 50% is a guess. Sorted is 80% of pairs in the right order, on average over the clubs. "
    "A range should hold the truth 90% of the time, and is counted for members with a place. "
    "Margins are taken over the clubs.",
)

MEMBERS, ROUNDS, HANDS = 24, 8, 8
HAND_POINTS, HAND_SHARES = (1, 2, 4), (0.65, 0.3, 0.05)
MEAN_POINTS = statistics.fmean(HAND_POINTS, HAND_SHARES)
SORTED = 80
METHODS = "ratings", "averages", "totals"
NIGHTS_SHOWN = 10, 30, 100


class Kind(NamedTuple):
    name: str
    seating: Literal["rotation", "moving up", "couples"] = "rotation"
    spread: float = 0.08
    drift: float = 0.0
    """The standard deviation of a night's change in skill."""
    least_attendance: float = 0.4


KINDS = (
    Kind("Rotation"),
    Kind("Winners move up", "moving up"),
    Kind("Rotation, nobody misses a night", least_attendance=1),
    Kind("The same couples every night", "couples"),
    Kind("Rotation, skill of 0.05", spread=0.05),
    Kind("Rotation, skill of 0.12", spread=0.12),
    Kind("Rotation, skill drifts 0.005 a night", drift=0.005),
)


class Look(NamedTuple):
    """One club after some nights."""

    in_order: dict[str, float]
    """By method, as a percentage of the pairs."""
    held: float | None
    """The percentage of the ranges that hold the truth, if anybody has a place."""


def play(seats: Sequence[int], skills: Sequence[float], chance: Random) -> tuple[int, int]:
    south, west, north, east = (skills[each] for each in seats)
    ours = 0.5 + (south + north - west - east) / (2 * MEAN_POINTS)
    points = [0, 0]
    for worth in chance.choices(HAND_POINTS, HAND_SHARES, k=HANDS):
        points[chance.random() >= ours] += worth
    return points[0], points[1]


@cache
def planned(players: int, couples: bool) -> Sequence[Seating]:
    pairs = [(each, each + 1) for each in range(0, players, 2)] if couples else None
    return plan(range(players), ROUNDS, pairs=pairs)


def night(kind: Kind, here: Sequence[int], skills: Sequence[float], chance: Random) -> Results:
    """The seating is of places in `here`, which is in a new order every night."""
    played: list[Seating] = []
    tables, winners, own = [], list[int](), defaultdict(list)
    for number in range(ROUNDS):
        if kind.seating == "moving up" and played:
            played.append(move_up(range(len(here)), played, winners, seed=chance.getrandbits(32)))
        else:
            played.append(planned(len(here), kind.seating == "couples")[number])
        winners = []
        for p, q, r, s in played[-1].tables:
            seats = here[p], here[q], here[r], here[s]
            points = play(seats, skills, chance)
            tables.append(TableResult(number + 1, seats, points))
            winners.append(winning_side(points[0] - points[1], (), str(chance.random())))
            for seat, member in enumerate(seats):
                own[member].append(points[seat % 2])
    totals = {member: Fraction(ROUNDS * sum(each), len(each)) for member, each in own.items()}
    return Results.of([Showing(member, 1, total, 0, 0) for member, total in totals.items()], tables)


def club(kind: Kind, nights: int, chance: Random) -> Iterator[Look]:
    skills = [chance.gauss(0, kind.spread) for _ in range(MEMBERS)]
    size = 2 if kind.seating == "couples" else 1
    parties = [range(first, first + size) for first in range(0, MEMBERS, size)]
    keenness = {party: chance.uniform(kind.least_attendance, 1) for party in parties}
    ratings: dict[int, Rating] = {}
    totals, attended = Counter[int](), Counter[int]()
    for _ in range(nights):
        here: list[int] = []
        while len(here) < 4:
            chance.shuffle(parties)
            here = [
                each for party in parties if chance.random() < keenness[party] for each in party
            ]
        results = night(kind, here, skills, chance)
        ratings = rate_night(ratings, results, {})
        totals.update({row.member: float(row.total) for row in standings([results], Ranking())})
        attended.update(results.members)
        yield look(skills, ratings, totals, attended)
        skills = [skill + chance.gauss(0, kind.drift) for skill in skills]


def look(
    skills: Sequence[float],
    ratings: Mapping[int, Rating],
    totals: Mapping[int, float],
    attended: Counter[int],
) -> Look:
    """Whoever has yet to play is taken for average, by every method but totals."""
    members, usual = range(MEMBERS), sum(totals.values()) / attended.total()
    figures = {
        "ratings": [ratings.get(each, Rating()).mu for each in members],
        "averages": [
            totals[each] / attended[each] if attended[each] else usual for each in members
        ],
        "totals": [totals[each] for each in members],
    }
    middle = statistics.fmean(skills)
    ranges = {
        key: each.likely_range() for key, each in ratings.items() if each.games >= LEAST_GAMES
    }
    held = [low <= skills[member] - middle <= high for member, (low, high) in ranges.items()]
    return Look(
        {method: in_order(figures[method], skills) for method in METHODS},
        100 * statistics.fmean(held) if held else None,
    )


def in_order(figures: Sequence[float], skills: Sequence[float]) -> float:
    """A tie is half right."""
    weakest_first = [figure for _, figure in sorted(zip(skills, figures, strict=True))]
    pairs = combinations(weakest_first, 2)
    return 100 * statistics.fmean((low < high) + (low == high) / 2 for low, high in pairs)


def nights_to_sort(curves: Sequence[Sequence[float]]) -> int | None:
    means = map(statistics.fmean, zip(*curves, strict=True))
    return next((count for count, mean in enumerate(means, start=1) if mean >= SORTED), None)


def figures(clubs: int, nights: int, seed: int) -> Iterator[Figure]:
    shown = [count for count in NIGHTS_SHOWN if count < nights] + [nights]
    for kind in KINDS:
        chance = Random(f"{seed} {kind.name}")
        runs = [[*club(kind, nights, chance)] for _ in range(clubs)]
        sample = f"{clubs} clubs"
        for count in shown:
            subject, looks = f"{kind.name}, {count} nights", [run[count - 1] for run in runs]
            for method in METHODS:
                shares = Estimate.mean_of([each.in_order[method] for each in looks])
                yield Figure(subject, f"% in order by {method}", sample, *shares)
            gains = [each.in_order["ratings"] - each.in_order["averages"] for each in looks]
            yield Figure(subject, "ratings less averages", sample, *Estimate.mean_of(gains), "+.1f")
            if len(held := [each.held for each in looks if each.held is not None]) > 1:
                yield Figure(subject, "% of ranges that hold", sample, *Estimate.mean_of(held))
        sample += f", blank if over {nights} nights"
        for method in METHODS:
            curves = [[each.in_order[method] for each in run] for run in runs]
            if needed := nights_to_sort(curves):
                # By the bootstrap, in which a draw that is never sorted counts as the longest.
                draws = (nights_to_sort(chance.choices(curves, k=clubs)) for _ in range(200))
                margin = Z_95 * statistics.stdev(each or nights for each in draws)
                measure = f"nights to sort by {method}"
                yield Figure(kind.name, measure, sample, needed, margin, ".0f")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--clubs", type=int, default=200, help="of each kind, at least 2")
    parser.add_argument("--nights", type=int, default=100, help="that each plays")
    parser.add_argument("--seed", type=int, default=0)
    add_save_option(parser)
    options = parser.parse_args()
    if options.clubs < 2 or options.nights < 1:
        parser.error("it takes at least 2 clubs and 1 night")
    BENCHMARK.report(figures(options.clubs, options.nights, options.seed), save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
