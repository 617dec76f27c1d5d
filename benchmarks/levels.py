"""The strength of the computer players, beside the figures that they are meant to reach.

python benchmarks/levels.py [--games N] [--seed S]
"""

import argparse
import platform
from time import process_time
from typing import NamedTuple

from euchre.arena import Estimate, Match, Results, Team

CPU_SECONDS_PER_1000_GAMES = 30


class Figure(NamedTuple):
    """A count for the first team, or for neither, and what it is expected to be."""

    label: str
    tally: str
    team: int | None
    games: int
    """The count is given for this many games."""
    expected: str
    low: float
    high: float

    def measure(self, results: Results) -> Estimate:
        return results.per_game(self.tally, self.team).times(self.games)

    def verdict(self, value: float) -> str:
        if value < self.low:
            return "below"
        return "above" if value > self.high else "yes"


def wins(percent: float) -> Figure:
    return Figure("% of games won", "wins", 0, 100, f"{percent:.0f} ± 5", percent - 5, percent + 5)


def wins_over(percent: int) -> Figure:
    return Figure("% of games won", "wins", 0, 100, f"over {percent}", percent, 100)


def about(label: str, tally: str, count: int) -> Figure:
    label, expected = f"{label} in 1,000 games", f"{count} ± 15%"
    return Figure(label, tally, 0, 1000, expected, 0.85 * count, 1.15 * count)


EVEN = (wins(50), Figure("hands a game", "hands", None, 1, "11 to 13", 11, 13))
PAIRINGS = {
    ("sharp", "steady"): (
        wins_over(50),
        about("loners", "loners", 660),
        about("lone marches", "lone_marches", 280),
    ),
    ("steady", "gentle"): (wins_over(70),),
    ("beginner+sharp", "sharp"): (wins(40),),
    ("beginner+steady", "steady"): (wins(40),),
    ("beginner+gentle", "gentle"): (wins(200 / 3),),
    ("sharp", "sharp"): EVEN,
    ("steady", "steady"): EVEN,
    ("gentle", "gentle"): EVEN,
    ("gentle", "random"): (wins_over(70),),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    print(f"{options.games:,} games a pairing, seed {options.seed}, 95% margins.")
    print(f"Python {platform.python_version()} on {platform.machine()}, one core.\n")
    print("| Side | Against | Figure | Measured | Expected | Met | CPU |")
    print("|---|---|---|---|---|---|---|")
    for (a, b), figures in PAIRINGS.items():
        start = process_time()
        results = Match(Team.parse(a), Team.parse(b), options.games, options.seed).play()
        seconds = process_time() - start
        slow = seconds / options.games * 1000 >= CPU_SECONDS_PER_1000_GAMES
        pairing, cpu = f"{a} | {b}", f"{seconds:.1f} s{' (TOO SLOW)' if slow else ''}"
        for figure in figures:
            measured = figure.measure(results)
            met = figure.verdict(measured.value)
            row = (pairing, figure.label, f"{measured:.1f}", figure.expected, met, cpu)
            print(f"| {' | '.join(row)} |", flush=True)
            pairing, cpu = " | ", ""


if __name__ == "__main__":
    main()
