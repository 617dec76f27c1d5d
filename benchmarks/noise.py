"""How much of a match's noise is taken out by duplicate deals, and then by surrogates.

python benchmarks/noise.py [--rows NAME ...] [--hands N] [--seed S] [--save]
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import variance
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.builds import mean
from benchmarks.rivals.commands import released
from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.arena import Estimate, Match, Results, Team
from euchre.arena.luck import FRESH_PAIRS
from euchre.arena.sums import Tally
from euchre.arena.team import Player
from euchre.cli.signals import stopping_on_signals
from euchre.core import PRESETS, load_record
from euchre.margins import FEWEST_FOR_A_MARGIN, Z_95
from euchre.master import Master

BATCHES = 6
BENCHMARK = Benchmark(
    "noise",
    "The noise in a match",
    "Single hands for points under Tournament rules. Each figure is the variance of net points a "
    "hand, as a share of that in a duplicate match of as many hands, and so also the share of the "
    f"hands that one margin takes. Its margin is taken over {BATCHES} parts of the match. Master's "
    "surrogate is its network alone, and a scripted level is its own. The surrogates play each "
    f"pair's deal and {FRESH_PAIRS} more. Times are by the wall clock, with one job.",
)


def pairing(a: Player, b: Player, surrogate_of_b: Player | None = None) -> Match:
    surrogates = (Team(a, a), Team(surrogate_of_b, surrogate_of_b)) if surrogate_of_b else None
    return Match(Team(a, a), Team(b, b), rules=PRESETS["Tournament"], surrogates=surrogates)


ROWS: dict[str, tuple[str, Callable[[], Match]]] = {
    "sharp": ("Master against Sharp", lambda: pairing("master", "sharp", "sharp")),
    "beginner": ("Master against beginners", lambda: pairing("master", "beginner", "beginner")),
    "release": (
        "Master against the release's",
        lambda: pairing("master", released("master"), released("network")),
    ),
    "levels": ("Sharp against Steady", lambda: pairing("sharp", "steady")),
}


def variances(pairs: Sequence[tuple[Tally, str]]) -> tuple[float, float]:
    """With every hand dealt afresh, and with surrogates, each as a share of the duplicate's."""
    results = Results.of(tally for tally, _ in pairs)
    records = [json.loads(line) for _, lines in pairs for line in lines.splitlines()]
    leads = [load_record(record).net_points(record["side_of_a"]) for record in records]
    duplicate = _variance(results.rate("net_points_per_hand"))
    corrected = _variance(results.corrected("net_points_per_hand"))
    return variance(leads) / len(leads) / duplicate, corrected / duplicate


def _variance(estimate: Estimate | None) -> float:
    if estimate is None or not estimate.margin:
        sys.exit("Every pair in a part of the match came out the same: give more --hands.")
    return (estimate.margin / Z_95) ** 2


def timed(match: Match) -> tuple[list[tuple[Tally, str]], float]:
    """The pairs, and the milliseconds for a hand once the players have started."""
    stream = match.pairs(recording=True)
    first, start = next(stream), perf_counter()
    rest = list(stream)
    return [first, *rest], 1000 * (perf_counter() - start) / (2 * len(rest))


def figures(subject: str, match: Match) -> Iterator[Figure]:
    pairs, milliseconds = timed(match)
    size, sample = len(pairs) // BATCHES, f"{match.length:,} hands"
    batches = (pairs[number * size :][:size] for number in range(BATCHES))
    unpaired, corrected = zip(*map(variances, batches), strict=True)
    unit = f"parts of {2 * size:,} hands"
    yield mean(subject, "variance without duplicate deals", unpaired, unit, ".2f")
    if match.surrogates:
        yield mean(subject, "variance with surrogates", corrected, unit, ".2f")
        yield Figure(subject, "ms a hand with surrogates", sample, milliseconds, spec=".0f")
        _, milliseconds = timed(replace(match, surrogates=None, hands=2 * size))
        sample = f"{2 * size:,} hands"
    yield Figure(subject, "ms a hand", sample, milliseconds, spec=".0f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    add_save_option(parser)
    options = parser.parse_args()
    fewest = 2 * BATCHES * FEWEST_FOR_A_MARGIN
    if options.hands % 2 or options.hands < fewest:
        parser.error(f"--hands must be even, and at least {fewest}")
    matches = {subject: make() for subject, make in map(ROWS.__getitem__, options.rows)}
    if any("master" in match.a for match in matches.values()) and not Master.warm_up():
        parser.error("Master's search needs the compiled engine")
    found = (
        figure
        for subject, match in matches.items()
        for figure in figures(subject, replace(match, hands=options.hands, seed=options.seed))
    )
    BENCHMARK.report(found, save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
