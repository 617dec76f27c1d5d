"""Master against Sharp on duplicate deals, under each house rule and each preset.

python benchmarks/house_rules.py [--scale X] [--rows NAME ...] [--jobs J] [--seed S] [--policy]
"""

import argparse
import platform
from time import perf_counter
from typing import NamedTuple

from euchre.arena import Match, Results, Team
from euchre.arena.results import MIN_PAIRS_FOR_A_MARGIN
from euchre.core import PRESETS, Rules
from euchre.master import Master

HANDS = 260
"""A row's size is fixed here, before any result is seen."""
POLICY_HANDS = 8000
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


SWITCHES = (
    "stick_the_dealer",
    "farmers_hand",
    "defend_alone",
    "no_trump",
    "canadian_loner",
    "natural_trump",
    "going_under",
    "ace_no_face",
    "partners_best",
    "benny",
)
ROWS = {
    **{key: Row(Rules.from_dict({key: True})) for key in SWITCHES},
    "loner_lead=dealer": Row(Rules(loner_lead="dealer")),
    "lowest_rank=8": Row(Rules(lowest_rank=8)),
    "lowest_rank=7": Row(Rules(lowest_rank=7)),
    "target=5": Row(Rules(target=5), in_games=True),
    "win_by_two": Row(Rules(win_by_two=True), in_games=True),
    "hands=8": Row(Rules(hands=8), in_games=True),
    **{name: Row(rules, rules.target != Rules().target) for name, rules in PRESETS.items()},
}


def cells(results: Results) -> tuple[str, ...]:
    points, wins = results.rate("net_points_per_hand"), results.rate("win_share")
    assert points is not None
    if points.margin is None:
        verdict = f"under {MIN_PAIRS_FOR_A_MARGIN} pairs, or all alike"
    else:
        verdict = "yes" if points.value > points.margin else "no"
    games = f"{wins:.1%} of {results.games:,}" if wins else ""
    return f"{results.total('hands').value:,.0f}", f"{points:+.3f}", verdict, games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every row's size")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS), metavar="NAME")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--policy", action="store_true", help="measure Master without its search")
    options = parser.parse_args()
    if not options.scale > 0:
        parser.error("--scale must be more than 0")

    # Without the engine Master would quietly play by its policy, under the search's name.
    if not options.policy and not Master.warm_up():
        parser.error("Master's search needs the compiled engine")
    master, hands = (Master(budget=None), POLICY_HANDS) if options.policy else (Master(), HANDS)
    who = "The policy alone" if options.policy else "Master"
    print(f"{who}, scale {options.scale:g}, seed {options.seed}, 95% margins.")
    print(f"Python {platform.python_version()} on {platform.machine()}, jobs: {options.jobs}.\n")
    print("| Rules | Hands | Master's net points a hand | Beyond the margin | Games won | Time |")
    print("|---|---|---|---|---|---|")
    played: dict[Row, Results] = {}
    for name in options.rows:
        row, start = ROWS[name], perf_counter()
        # Classic is one rule under another name, and would come out the same again.
        if row not in played:
            played[row] = row.match(master, hands * options.scale, options.seed).play(options.jobs)
        seconds = f"{perf_counter() - start:.0f} s"
        print(f"| {' | '.join((name, *cells(played[row]), seconds))} |", flush=True)


if __name__ == "__main__":
    main()
