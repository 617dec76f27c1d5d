"""The time and fairness of seating plans, beside the release's and beside drawing from a hat.

python benchmarks/schedule.py [--rounds R] [--least N] [--most N] [--seeds S] [--release C] [--save]
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.builds import CURRENT, Build, add_release_option, builds, mean
from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.cli.signals import stopping_on_signals
from euchre.night.seating import MAX_PLAYERS, Seating

SHOWN = (8, 14, 24, 40, 200)
HATS = 30
FAULTS = (
    "spread of byes",
    "needless repeats of a partner",
    "spread of opponents",
    "spread of sharing a table",
    "longest stay at a table",
)
BENCHMARK = Benchmark(
    "schedule",
    "Seating plans",
    "A plan is made for each number of players, on one core, and compared with the release's and "
    "with drawing the seats from a hat each round. This version's figure is the worst of its "
    "seeds. A repeat of a partner is needless if there were new partnerships to be had. A spread "
    "is the most less the fewest: of byes, or of meetings between two players. A stay is in "
    "rounds running, and four players have only one table to stay at.",
)

# Each build runs this in its own interpreter. The release has no seeds.
PLANNER = """
import json, sys, time
from euchre.night.seating import plan

players, rounds, *seeds = map(int, sys.argv[1:])
for options in [{"seed": seed} for seed in seeds] or [{}]:
    began = time.process_time()
    planned = plan(range(players), rounds, **options)
    print(json.dumps([time.process_time() - began, [[r.tables, r.byes] for r in planned]]))
"""


class Measured(NamedTuple):
    """The worst of one build's plans for one number of players."""

    seconds: float
    faults: tuple[int, ...]


def measure(build: Build, players: int, rounds: int, seeds: Sequence[int]) -> Measured:
    arguments = map(str, (players, rounds, *(seeds if build is CURRENT else ())))
    environment = os.environ | {"PYTHONPATH": str(build.root / "src")}
    lines = subprocess.check_output([build.python, "-c", PLANNER, *arguments], env=environment)
    seconds, plans = zip(*map(json.loads, lines.splitlines()), strict=True)
    found = [faults(players, [Seating(*each) for each in planned]) for planned in plans]
    return Measured(max(seconds), tuple(map(max, zip(*found, strict=True))))


def from_a_hat(players: int, rounds: int, rng: random.Random) -> list[Seating]:
    drawn = []
    for _ in range(rounds):
        order = rng.sample(range(players), players)
        tables = tuple(zip(order[::4], order[1::4], order[2::4], order[3::4], strict=False))
        drawn.append(Seating(tables, tuple(order[4 * len(tables) :])))
    return drawn


def times_met(players: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    counts = Counter(pairs)
    return [counts[a, b] + counts[b, a] for a, b in combinations(range(players), 2)]


def longest_stay(rounds: Sequence[Seating]) -> int:
    stays: Counter[tuple[int, int]] = Counter()
    longest = 0
    for each in rounds:
        seats = [(player, number) for number, table in enumerate(each.tables) for player in table]
        stays = Counter({seat: stays[seat] + 1 for seat in seats})
        longest = max(longest, *stays.values())
    return longest


def faults(players: int, rounds: Sequence[Seating]) -> tuple[int, ...]:
    """The measures that `FAULTS` names."""
    partners = times_met(players, (pair for each in rounds for pair in each.partners()))
    opponents = times_met(players, (pair for each in rounds for pair in each.opponents()))
    sharing = [a + b for a, b in zip(partners, opponents, strict=True)]
    byes = [sum(player in each.byes for each in rounds) for player in range(players)]
    needless = min(sum(partners), len(partners)) - sum(map(bool, partners))
    return spread(byes), needless, spread(opponents), spread(sharing), longest_stay(rounds)


def spread(counts: Sequence[int]) -> int:
    return max(counts) - min(counts)


def figures(sizes: range, rounds: int, seeds: int, release: str) -> Iterator[Figure]:
    found: dict[Build, list[Measured]] = {build: [] for build in builds(release)}
    for players in sizes:
        subject = f"{players} players, {rounds} rounds"
        for build, measured in found.items():
            drawn = random.Random(players).sample(range(2**32), seeds)
            measured.append(measure(build, players, rounds, drawn))
            if players in SHOWN:
                name = subject if build is CURRENT else f"{subject}, the release"
                sample = f"{seeds} seeds" if build is CURRENT else "1 plan"
                for fault, value in zip(FAULTS, measured[-1].faults, strict=True):
                    yield Figure(name, fault, sample, value, spec=".0f")
        if players in SHOWN:
            yield from hat_figures(f"{subject}, from a hat", players, rounds)
    sample = f"{sizes[0]} to {sizes[-1]} players, {rounds} rounds"
    for build, measured in found.items():
        yield from worst_figures(build.name, sample, sizes, measured)
    if release:
        yield from comparisons(sample, *found.values())


def hat_figures(subject: str, players: int, rounds: int) -> Iterator[Figure]:
    rng = random.Random(players)
    hats = [faults(players, from_a_hat(players, rounds, rng)) for _ in range(HATS)]
    for fault, values in zip(FAULTS, zip(*hats, strict=True), strict=True):
        yield mean(subject, fault, values, "draws", ".1f")


def worst_figures(
    subject: str, sample: str, sizes: range, measured: Sequence[Measured]
) -> Iterator[Figure]:
    seconds = max(each.seconds for each in measured)
    yield Figure(subject, "most seconds of processor time", sample, seconds, spec=".2f")
    *meetings, stays = zip(*(each.faults for each in measured), strict=True)
    for fault, values in zip(FAULTS, meetings, strict=False):
        yield Figure(subject, f"worst {fault}", sample, max(values), spec=".0f")
    if with_room := [stay for players, stay in zip(sizes, stays, strict=True) if players >= 12]:
        yield Figure(subject, f"{FAULTS[-1]}, of three or more", sample, max(with_room), spec=".0f")


def comparisons(
    sample: str, ours: Sequence[Measured], released: Sequence[Measured]
) -> Iterator[Figure]:
    for index, fault in enumerate(FAULTS):
        gaps = [a.faults[index] - b.faults[index] for a, b in zip(ours, released, strict=True)]
        for verdict, sign in ("less fair", 1), ("fairer", -1):
            sizes = sum(gap * sign > 0 for gap in gaps)
            yield Figure(f"Sizes {verdict} than the release", fault, sample, sizes, spec=".0f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--least", type=int, default=4, help="the fewest players to plan for")
    parser.add_argument("--most", type=int, default=MAX_PLAYERS, help="the most players")
    parser.add_argument("--seeds", type=int, default=5, help="draws for each number of players")
    add_release_option(parser)
    add_save_option(parser)
    options = parser.parse_args()
    if min(options.rounds, options.seeds) < 1:
        parser.error("--rounds and --seeds must be 1 or more")
    if not 4 <= options.least <= options.most <= MAX_PLAYERS:
        parser.error(f"--least and --most must be in order, from 4 to {MAX_PLAYERS}")
    sizes = range(options.least, options.most + 1)
    measured = figures(sizes, options.rounds, options.seeds, options.release)
    BENCHMARK.report(measured, save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
