"""The computer players' strength and speed in the five other games.

python benchmarks/games.py [--games KEY ...] [--rows NAME ...] [--scale X] [--jobs N] [--seed S]
    [--progress FILE] [--save]

Master's rows take hours of processor time, and go on from where they were stopped.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.matches import (
    NETWORK_ALONE,
    Finding,
    Run,
    as_figures,
    both,
    decision_time,
    parse_run,
    strength,
)
from benchmarks.saving import Benchmark, Figure
from euchre.arena import Estimate, Match
from euchre.arena.team import Player
from euchre.cli.signals import stopping_on_signals
from euchre.core import PRESETS, EuchreError, Rules
from euchre.core.rules import STANDARD

BENCHMARK = Benchmark(
    "games",
    "The other games",
    "Whole duplicate games under each game's preset, with each sample's size fixed beforehand. A "
    "player takes all the seats of its side. In cutthroat it takes each seat in turn against two "
    "of its rival, so a third of the games is even, and its net points are less their average. "
    "Margins are taken over the games that share their deals. Contracts made leave out lone bids. "
    "The network alone is what plays for Master on the static site. Decisions with more than one "
    "legal action are timed by the wall clock, on one thread.",
)

RULES = {rules.game: rules for rules in PRESETS.values() if rules.game != STANDARD.game}
ROWS = ("steady", "sharp", "network", "master", "time")
QUICK_GAMES = 2400
MASTERS_GAMES = {5: 1200, 6: 600, 8: 400, 12: 400}
"""By the size of a hand. Longer hands are slower to search, and leave less to luck."""
TIMED_TRICKS = 3000


def contest(run: Run, rules: Rules, ours: Player, theirs: str, games: int) -> Iterator[Finding]:
    results = run.play(Match(both(ours), both(theirs), games, run.seed, rules))
    yield from strength(results)
    if failed := results.rate("euchre_rate"):
        yield Finding("% of contracts made", Estimate(1 - failed.value, failed.margin).times(100))


def figures_of(row: str, run: Run, rules: Rules) -> Iterator[Figure]:
    game, sides = rules.variant.name, rules.seating.side_count
    if row == "time":
        hands = run.size(TIMED_TRICKS // rules.hand_size, sides)
        timings = decision_time(run, hands, rules)
        return as_figures(f"{game}, {run.name}'s decision", f"{hands:,} hands", timings)
    pairings: dict[str, tuple[str, Player, str, int]] = {
        "steady": ("Steady", "steady", "gentle", QUICK_GAMES),
        "sharp": ("Sharp", "sharp", "steady", QUICK_GAMES),
        "network": ("the network alone", NETWORK_ALONE, "sharp", MASTERS_GAMES[rules.hand_size]),
        "master": (run.name, run.player, "sharp", MASTERS_GAMES[rules.hand_size]),
    }
    name, ours, theirs, full_size = pairings[row]
    games = run.size(full_size, sides)
    findings = contest(run, rules, ours, theirs, games)
    return as_figures(f"{game}, {name} against {theirs.title()}", f"{games:,} games", findings)


def figures(games: Iterable[Rules], rows: Iterable[str], run: Run) -> Iterator[Figure]:
    for rules in games:
        for row in rows:
            yield from figures_of(row, run, rules)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=RULES, default=RULES)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    options = parse_run(parser)
    games = [RULES[game] for game in options.games]
    BENCHMARK.report(figures(games, options.rows, Run.of(options)), save=options.save)


if __name__ == "__main__":
    try:
        with stopping_on_signals():
            main()
    except EuchreError as error:
        sys.exit(str(error))
