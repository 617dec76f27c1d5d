"""The options of a benchmark whose rows Master plays, with its search or without."""

import argparse

from benchmarks.saving import add_save_option
from euchre.master import Master


def parse_with_master(parser: argparse.ArgumentParser) -> tuple[argparse.Namespace, Master]:
    parser.add_argument("--scale", type=float, default=1, help="multiplies every row's size")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--network", action="store_true", help="measure Master without its search")
    add_save_option(parser)
    options = parser.parse_args()
    if not options.scale > 0:
        parser.error("--scale must be more than 0")
    if options.network:
        return options, Master(budget=None)
    # Without the engine Master would quietly play by its network alone, under the search's name.
    if not Master.warm_up():
        parser.error("Master's search needs the compiled engine")
    return options, Master()
