"""The time and fairness of seating plans, beside drawing seats from a hat each round.

python benchmarks/schedule.py [--rounds R] [--most N]
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb
from statistics import mean, stdev
from time import process_time

from euchre.night.seating import MAX_PLAYERS, Seating, plan

SHOWN = (8, 10, 14, 16, 22, 24, 31, 40, 100, 200)
DRAWS = 30


def from_a_hat(players: int, rounds: int, rng: random.Random) -> list[Seating]:
    drawn = []
    for _ in range(rounds):
        order = rng.sample(range(players), players)
        tables = tuple(zip(order[::4], order[1::4], order[2::4], order[3::4], strict=False))
        drawn.append(Seating(tables, tuple(order[4 * len(tables) :])))
    return drawn


def times_met(players: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    counts = Counter(map(frozenset, pairs))
    return [counts[frozenset(pair)] for pair in combinations(range(players), 2)]


def faults(players: int, rounds: Sequence[Seating]) -> tuple[int, int, int]:
    """Repeated partnerships beyond those that counting forces; the spread of opponents; of byes."""
    partners = times_met(players, (pair for each in rounds for pair in each.partners()))
    opponents = times_met(players, (pair for each in rounds for pair in each.opponents()))
    byes = [sum(player in each.byes for each in rounds) for player in range(players)]
    needless = min(sum(partners), comb(players, 2)) - sum(map(bool, partners))
    return needless, max(opponents) - min(opponents), max(byes) - min(byes)


def timed(players: int, rounds: int) -> tuple[float, list[Seating]]:
    began = process_time()
    planned = plan(range(players), rounds)
    return process_time() - began, planned


def row(players: int, rounds: int, seconds: float, found: tuple[int, int, int]) -> str:
    rng = random.Random(players)
    hats = [faults(players, from_a_hat(players, rounds, rng)) for _ in range(DRAWS)]
    cells = (
        f"{ours} | {mean(hat):.1f} ± {1.96 * stdev(hat) / DRAWS**0.5:.1f}"
        for ours, hat in zip(found, zip(*hats, strict=True), strict=True)
    )
    return f"| {players} | {seconds:.2f} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--most", type=int, default=MAX_PLAYERS, help="Try 4 players up to these.")
    options = parser.parse_args()
    if options.rounds < 1 or not 4 <= options.most <= MAX_PLAYERS:
        parser.error(f"--rounds must be 1 or more, and --most from 4 to {MAX_PLAYERS}")
    print(
        "| Players | Seconds | Needless repeats | Hat | Opponent spread | Hat | Bye spread | Hat |"
    )
    print("|---|---|---|---|---|---|---|---|")
    times, found = {}, {}
    for players in range(4, options.most + 1):
        times[players], planned = timed(players, options.rounds)
        found[players] = faults(players, planned)
        if players in SHOWN:
            print(row(players, options.rounds, times[players], found[players]), flush=True)
    slowest = max(times, key=times.__getitem__)
    print(f"\nSlowest of {len(times)}: {times[slowest]:.2f} s of CPU time, for {slowest} players.")
    measures = ("Needless repeats", "Opponent spread", "Bye spread")
    for name, values in zip(measures, zip(*found.values(), strict=True), strict=True):
        tally = ", ".join(f"{value} in {n}" for value, n in sorted(Counter(values).items()))
        print(f"{name}: {tally}.")


if __name__ == "__main__":
    main()
