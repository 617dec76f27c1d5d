"""Master against Sharp on duplicate deals, under each house rule and the presets that mix them.

python benchmarks/house_rules.py [--rows NAME ...] [--scale X] [--jobs J] [--seed S]
    [--network] [--save]
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.options import master_for, parse_options
from benchmarks.saving import Benchmark, Figure
from euchre.arena import Match, Team
from euchre.cli.signals import stopping_on_signals
from euchre.core import PRESETS, Rules
from euchre.engine.packing import deal_rules, flag_name
from euchre.master import Master

BENCHMARK = Benchmark(
    "house_rules",
    "Master under each house rule",
    "Two of Master against two of Sharp on duplicate deals, with one house rule or one preset in "
    "force. They play single hands for points, or whole games where a rule is about how the game "
    "ends. Margins are taken over the pairs that share their deals.",
)

HANDS = 260
"""A row's size is fixed here, before any result is seen."""
NETWORK_HANDS = 8000
"""Without its search Master is far quicker, so the same time gives narrower margins."""
HANDS_A_GAME = 12


class Row(NamedTuple):
    rules: Rules
    in_games: bool = False
    """For a rule about the end of the game, which single hands would never meet."""

    def match(self, master: Master, hands: float, seed: int) -> Match:
        length = self.rules.hands or HANDS_A_GAME * self.rules.target / Rules().target
        pairs = max(1, round(hands / 2 / (length if self.in_games else 1)))
        sides = Team(master, master), Team.parse("sharp")
        if self.in_games:
            return Match(*sides, games=2 * pairs, seed=seed, rules=self.rules)
        return Match(*sides, seed=seed, rules=self.rules, hands=2 * pairs)


ROWS = {
    **{
        flag_name(key, value): Row(Rules.from_dict({key: value}))
        for key, values in deal_rules("standard").items()
        for value in values[1:]
    },
    "target=5": Row(Rules(target=5), in_games=True),
    "win_by_two": Row(Rules(win_by_two=True), in_games=True),
    "hands=8": Row(Rules(hands=8), in_games=True),
    # Camp and Tournament are measured in master.py, and Classic is the row loner_lead=dealer.
    "Ontario": Row(PRESETS["Ontario"]),
    "Cornish": Row(PRESETS["Cornish"], in_games=True),
}


def figures(master: Master, options: argparse.Namespace) -> Iterator[Figure]:
    hands = NETWORK_HANDS if options.network else HANDS
    for name in options.rows:
        results = ROWS[name].match(master, hands * options.scale, options.seed).play(options.jobs)
        subject = f"{'The network alone' if options.network else 'Master'}, {name}"
        if points := results.rate("net_points_per_hand"):
            sample = f"{results.total('hands').value:,.0f} hands"
            yield Figure(subject, "net points a hand", sample, *points, "+.3f")
        if wins := results.rate("win_share"):
            yield Figure(subject, "% of games won", f"{results.games:,} games", *wins.times(100))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS), metavar="NAME")
    options = parse_options(parser)
    BENCHMARK.report(figures(master_for(options), options), save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
