"""Master's strength and speed, beside the figures that it is meant to reach.

python benchmarks/master.py [--rows NAME ...] [--scale X] [--jobs N] [--seed S] [--policy]

Each row takes about 20 minutes on one core. docs/master-benchmark.md gives the method.
"""

import argparse
import platform
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.util import find_spec
from math import inf, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import perf_counter
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.rivals import late_scores
from benchmarks.rivals.solving import Solving
from euchre.arena import Command, Estimate, Match, Results, Team
from euchre.arena.parallel import MAX_JOBS, in_order
from euchre.arena.results import MIN_PAIRS_FOR_A_MARGIN
from euchre.arena.team import Player
from euchre.bots import LEVELS, Bot, Choice, make_bot
from euchre.core import PRESETS, EuchreError, Rules, View
from euchre.master import FULL_BUDGET, Master

TOURNAMENT = PRESETS["Tournament"]
POLICY = Master(budget=None)
GAMES_AGAINST_SHARP = 500
Z_95 = 1.96

_join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
ISMCTS = Command(
    _join([sys.executable, str(Path(__file__).resolve().parent / "rivals" / "ismcts.py")]),
    timeout=120,
)


class Run(NamedTuple):
    player: Master
    scale: float
    seed: int
    jobs: int

    def size(self, full: int) -> int:
        return 2 * max(1, round(full * self.scale / 2))


class Figure(NamedTuple):
    label: str
    measured: Estimate
    spec: str
    target: float | None = None
    bound: str = "at least"
    """Or "over", or "at most"."""

    def cells(self) -> tuple[str, ...]:
        shown = (self.label, format(self.measured, self.spec))
        if self.target is None:
            return *shown, "", ""
        value, margin = self.measured
        lead = self.target - value if self.bound == "at most" else value - self.target
        met = "yes" if lead > 0 or (lead == 0 and self.bound != "over") else "no"
        unclear = margin is None or abs(lead) < margin
        target = f"{self.bound} {self.target:g}"
        return *shown, target, f"{met}, within the margin" if unclear else met


Measure = Callable[[Run, int], Iterator[Figure]]


class Row(NamedTuple):
    title: str
    size: int
    unit: str
    measure: Measure


@cache  # The ladder's top rung is also a row.
def played(match: Match, jobs: int) -> Results:
    return match.play(jobs)


def both(player: Player) -> Team:
    return Team(player, player)


def rate(results: Results, name: str) -> Estimate:
    estimate = results.rate(name)
    assert estimate is not None
    return estimate


def points(results: Results, target: float) -> Figure:
    lead = rate(results, "net_points_per_hand")
    return Figure("points a hand", lead, "+.3f", target, "at least" if target else "over")


def against(rival: Player, target: float, run: Run, hands: int) -> Iterator[Figure]:
    match = Match(both(run.player), both(rival), seed=run.seed, rules=TOURNAMENT, hands=hands)
    yield points(played(match, run.jobs), target)


def against_sharp(rules: Rules, run: Run, games: int) -> Iterator[Figure]:
    results = played(Match(both(run.player), both("sharp"), games, run.seed, rules), run.jobs)
    yield points(results, 0.15)
    yield Figure("% of games won", rate(results, "win_share").times(100), ".1f", 62)


def beside(partner: str, run: Run, hands: int) -> Iterator[Figure]:
    teams = Team(run.player, partner), Team("sharp", partner)
    yield points(played(Match(*teams, seed=run.seed, rules=TOURNAMENT, hands=hands), run.jobs), 0)


@contextmanager
def late_table(run: Run) -> Iterator[Callable[[int], float]]:
    yield partial(late_scores.play_pair, run.player, TOURNAMENT, run.seed)


def to_the_score(run: Run, hands: int) -> Iterator[Figure]:
    chances = list(in_order(partial(late_table, run), hands // 2, run.jobs))
    enough = len(chances) >= MIN_PAIRS_FOR_A_MARGIN
    chance = Estimate(
        fmean(chances), Z_95 * stdev(chances) / sqrt(len(chances)) if enough else None
    )
    yield Figure("% chance of winning afterwards", chance.times(100), ".2f", 50, "over")


@dataclass(frozen=True)
class Timed:
    bot: Bot
    milliseconds: list[float] = field(default_factory=list)

    def choose(self, view: View, rng: Random) -> Choice:
        start = perf_counter()
        choice = self.bot.choose(view, rng)
        elapsed = perf_counter() - start
        if len(view.legal) > 1:
            self.milliseconds.append(1000 * elapsed)
        return choice

    def quantile(self, share: float) -> Estimate:
        """The margin reaches the farther end of the interval between two order statistics."""
        reach = Z_95 * sqrt(share * (1 - share) / len(self.milliseconds))
        shares = np.clip([share - reach, share, share + reach], 0, 1)
        low, value, high = np.quantile(self.milliseconds, shares).tolist()
        return Estimate(value, max(value - low, high - value) if share + reach < 1 else None)


def decision_time(run: Run, hands: int) -> Iterator[Figure]:
    """In this process whatever `--jobs` is, so that nothing of ours competes for the core."""
    ours, sharp = Timed(run.player), Timed(make_bot("sharp"))
    match = Match(
        both(ours), both(sharp), seed=run.seed, rules=TOURNAMENT, hands=hands, score=(0, 0)
    )
    with threadpool_limits(1):
        match.play()
    choices = f"{len(ours.milliseconds):,} choices"
    yield Figure(f"median ms of {choices}", ours.quantile(0.5), ".1f", 30, "at most")
    yield Figure("99th percentile, ms", ours.quantile(0.99), ".1f", 100, "at most")
    yield Figure("Sharp's median, ms", sharp.quantile(0.5), ".3f")


ROWS = {
    "beginner": Row("Against two beginners", 5600, "hands", partial(against, "beginner", 0.40)),
    "sharp": Row(
        "Against two Sharp", GAMES_AGAINST_SHARP, "games", partial(against_sharp, TOURNAMENT)
    ),
    "camp": Row(
        "Against two Sharp, Camp rules", 500, "games", partial(against_sharp, PRESETS["Camp"])
    ),
    "ismcts": Row("Against OpenSpiel's ISMCTS", 400, "hands", partial(against, ISMCTS, 0.43)),
    "solver": Row("Against a solver of 60 deals", 5400, "hands", partial(against, Solving(), 0.07)),
    "policy": Row("Against its policy alone", 5600, "hands", partial(against, POLICY, 0.04)),
    "with-sharp": Row("With a Sharp partner", 11000, "hands", partial(beside, "sharp")),
    "with-steady": Row("With a Steady partner", 11000, "hands", partial(beside, "steady")),
    "with-beginner": Row("With a beginner partner", 11000, "hands", partial(beside, "beginner")),
    "score": Row("To the score, against for points", 2816, "hands", to_the_score),
    "time": Row("Time for a decision", 5600, "hands", decision_time),
}
LADDER = "ladder"


def print_line(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_line(*cells)
    print("|---" * len(cells) + "|", flush=True)


def print_rows(rows: list[Row], run: Run) -> None:
    print_heading("Measure", "Sample", "Figure", "Measured", "Target", "Met", "Minutes")
    for row in rows:
        size, start = run.size(row.size), perf_counter()
        first, *others = row.measure(run, size)
        minutes = (perf_counter() - start) / 60
        print_line(row.title, f"{size:,} {row.unit}", *first.cells(), f"{minutes:.1f}")
        for figure in others:
            print_line("", "", *figure.cells(), "")


def print_ladder(run: Run) -> None:
    rungs: dict[str, Player] = {"Random": "random", "Beginner": "beginner"}
    rungs |= {level.name: level.key for level in LEVELS if level.key != "master"}
    rungs["Master's policy alone"] = POLICY
    if run.player != POLICY:
        rungs["Master"] = run.player
    shares = {
        "% of games won": "win_share",
        "% of hands called": "call_rate",
        "% of calls alone": "loner_rate",
        "% of other calls euchred": "euchre_rate",
    }
    games = run.size(GAMES_AGAINST_SHARP)
    print_heading("Against two Sharp", "Games", "Points a hand", *shares)
    for name, player in rungs.items():
        results = played(Match(both(player), both("sharp"), games, run.seed, TOURNAMENT), run.jobs)
        found = map(results.rate, shares.values())
        percents = (f"{share.times(100):.1f}" if share else "" for share in found)
        print_line(name, f"{games:,}", f"{rate(results, 'net_points_per_hand'):+.3f}", *percents)


def read_options() -> argparse.Namespace:
    names = [*ROWS, LADDER]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=names, default=names)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample size")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--policy", action="store_true", help="measure Master without its search")
    options = parser.parse_args()
    if not 0 < options.scale < inf:
        parser.error("--scale must be a number above 0")
    if not 1 <= options.jobs <= MAX_JOBS:
        parser.error(f"--jobs must be from 1 to {MAX_JOBS}")
    if "ismcts" in options.rows and not find_spec("pyspiel"):
        parser.error("the row ismcts needs OpenSpiel: pip install open-spiel, or choose --rows")
    return options


def main() -> None:
    options = read_options()
    run = Run(
        POLICY if options.policy else Master(FULL_BUDGET), options.scale, options.seed, options.jobs
    )
    # Without the engine Master would quietly play by its policy, under the search's name.
    if not options.policy and not Master.warm_up():
        raise EuchreError("Master cannot search, because the compiled engine does not load")
    print(f"{'The policy alone' if options.policy else 'Master'}, seed {run.seed}, 95% margins.")
    print(f"Python {platform.python_version()} on {platform.machine()}, --jobs {run.jobs}.")
    if rows := [ROWS[name] for name in options.rows if name != LADDER]:
        print_rows(rows, run)
    if LADDER in options.rows:
        print_ladder(run)


if __name__ == "__main__":
    try:
        main()
    except EuchreError as error:
        sys.exit(str(error))
