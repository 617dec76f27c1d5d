"""What the benchmarks of Master's long matches share: their options, progress and figures."""

import argparse
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from math import sqrt
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.options import master_for, parse_options
from benchmarks.progress import USUAL_FILE, Progress, version_of_players
from benchmarks.saving import Figure
from euchre.arena import Estimate, Match, Results, Team
from euchre.arena.sums import Tally
from euchre.arena.team import Player
from euchre.bots import Bot, Choice, make_bot
from euchre.core import PRESETS, Rules, View
from euchre.margins import Z_95
from euchre.master import Master

TOURNAMENT = PRESETS["Tournament"]
NETWORK_ALONE = Master(budget=None)


def parse_run(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Reads the command line, with the options that every long match takes."""
    parser.add_argument("--progress", type=Path, default=USUAL_FILE, help="keeps hands played")
    return parse_options(parser)


class Run(NamedTuple):
    player: Master
    scale: float
    seed: int
    jobs: int
    progress: Progress

    @classmethod
    def of(cls, options: argparse.Namespace) -> "Run":
        progress = Progress(options.progress, version_of_players())
        return cls(master_for(options), options.scale, options.seed, options.jobs, progress)

    @property
    def name(self) -> str:
        return "The network alone" if self.player == NETWORK_ALONE else "Master"

    def size(self, full: int, sides: int = 2) -> int:
        return sides * max(1, round(full * self.scale / sides))

    def match(self, ours: Team, theirs: Team, hands: int, rules: Rules = TOURNAMENT) -> Match:
        return Match(ours, theirs, seed=self.seed, rules=rules, hands=hands)

    def surrogates(self, theirs: str) -> tuple[Team, Team] | None:
        """The network alone is too quick to need any."""
        return None if self.player == NETWORK_ALONE else (both(NETWORK_ALONE), both(theirs))

    def tallies(self, match: Match) -> list[Tally]:
        def play_from(start: int) -> Iterator[Tally]:
            with closing(match.pairs(self.jobs, start)) as pairs:
                yield from (tally for tally, _ in pairs)

        # A longer match begins with the shorter one, so its length is no part of its name.
        name = repr(replace(match, games=2, hands=match.hands and 2))
        return self.progress.pieces(name, match.length // (match.rivals + 1), play_from)

    def play(self, match: Match) -> Results:
        return Results.of(self.tallies(match), match.rivals)


class Finding(NamedTuple):
    measure: str
    estimate: Estimate
    spec: str = ".1f"


def both(player: Player) -> Team:
    return Team(player, player)


def rate(results: Results, name: str = "net_points_per_hand") -> Estimate:
    estimate = results.corrected(name)
    assert estimate is not None
    return estimate


def strength(results: Results) -> Iterator[Finding]:
    yield Finding("net points a hand", rate(results), "+.3f")
    if results.games:
        yield Finding("% of games won", rate(results, "win_share").times(100))


def as_figures(subject: str, sample: str, findings: Iterable[Finding]) -> Iterator[Figure]:
    for measure, estimate, spec in findings:
        yield Figure(subject, measure, sample, *estimate, spec)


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
        spread = Z_95 * sqrt(share * (1 - share) / len(self.milliseconds))
        shares = np.clip([share - spread, share, share + spread], 0, 1)
        low, value, high = np.quantile(self.milliseconds, shares).tolist()
        return Estimate(value, max(value - low, high - value) if share + spread < 1 else None)


def decision_time(run: Run, hands: int, rules: Rules = TOURNAMENT) -> Iterator[Finding]:
    """In this process whatever `--jobs` is, so that nothing of ours competes for the core."""
    ours, sharp = Timed(run.player), Timed(make_bot("sharp"))
    match = Match(
        both(ours), both(sharp), seed=run.seed, rules=rules, hands=hands, score=rules.seating.zeros
    )
    with threadpool_limits(1):
        match.play()
    yield Finding("median ms", ours.quantile(0.5))
    yield Finding("99th percentile, ms", ours.quantile(0.99))
    yield Finding("Sharp's median, ms", sharp.quantile(0.5), ".3f")
