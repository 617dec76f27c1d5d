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
    """A count for the first team, or for neither, and the range that it should fall in."""

    label: str
    tally: str
    team: int | None
    games: int
    """The count is given for this many games."""
    low: float
    high: float

    def measure(self, results: Results) -> Estimate:
        return results.per_game(self.tally, self.team).times(self.games)


def wins(low: float, high: float) -> Figure:
    return Figure("% of games won", "wins", 0, 100, low, high)


def about(label: str, tally: str, expected: int) -> Figure:
    return Figure(f"{label} in 1,000 games", tally, 0, 1000, 0.85 * expected, 1.15 * expected)


EVEN = (wins(45, 55), Figure("hands a game", "hands", None, 1, 11, 13))
PAIRINGS = {
    ("gentle", "gentle"): EVEN,
    ("steady", "steady"): EVEN,
    ("sharp", "sharp"): EVEN,
    ("beginner+gentle", "gentle"): (wins(61.7, 71.7),),
    ("beginner+steady", "steady"): (wins(35, 45),),
    ("beginner+sharp", "sharp"): (wins(35, 45),),
    ("sharp", "steady"): (
        wins(50, 100),
        about("loners", "loners", 660),
        about("lone marches", "lone_marches", 280),
    ),
    ("steady", "gentle"): (wins(70, 100),),
    ("gentle", "random"): (wins(50, 100),),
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
            met = "yes" if figure.low <= measured.value <= figure.high else "NO"
            expected = f"{figure.low:g} to {figure.high:g}"
            row = (pairing, figure.label, f"{measured:.1f}", expected, met, cpu)
            print(f"| {' | '.join(row)} |", flush=True)
            pairing, cpu = " | ", ""


if __name__ == "__main__":
    main()
