"""The options of a benchmark whose rows Master plays, with its search or without."""

import argparse
import sys
from math import inf

from benchmarks.saving import add_save_option
from euchre.arena.parallel import MAX_JOBS
from euchre.master import Master


def parse_options(parser: argparse.ArgumentParser) -> argparse.Namespace:
    parser.add_argument("--scale", type=float, default=1, help="multiplies every row's size")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--network", action="store_true", help="measure Master without its search")
    add_save_option(parser)
    options = parser.parse_args()
    if not 0 < options.scale < inf:
        parser.error("--scale must be a number above 0")
    if not 1 <= options.jobs <= MAX_JOBS:
        parser.error(f"--jobs must be from 1 to {MAX_JOBS}")
    return options


def master_for(options: argparse.Namespace) -> Master:
    """Ready to play, which takes a while if the engine has still to be compiled."""
    if options.network:
        return Master(budget=None)
    # Without the engine Master would quietly play by its network alone, under the search's name.
    if not Master.warm_up():
        sys.exit("Master's search needs the compiled engine")
    return Master()
