"""What each agreement costs Master, on deals that it plays with the agreement and without.

python benchmarks/agreements.py [--rows NAME ...] [--scale X] [--jobs J] [--seed S]
    [--network] [--save]
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.arena import Estimate
from euchre.arena.parallel import in_order
from euchre.arena.results import MIN_PAIRS_FOR_A_MARGIN
from euchre.bots.agreements import asked_by
from euchre.cli.signals import stopping_on_signals
from euchre.coach.findings import Z_95
from euchre.core import PRESETS, Deal, Game
from euchre.core.agreements import NO_AGREEMENTS, NONE_BY_SIDE, Agreement
from euchre.master import Master
from euchre.master.win_chance import chance_of_winning

BENCHMARK = Benchmark(
    "agreements",
    "What the agreements cost",
    "Four of Master play each deal twice under Tournament rules, once with one side keeping one "
    "agreement and once with none. A cost is what that side loses by it, so one below zero is a "
    "gain. An agreement binds when it rules out a legal action. Such positions are taken from the "
    "network's own play, and played out both ways too. `donate` is played only from 9-6 and 9-7 "
    "with the other side dealing, for the chance of winning the game. The others are played for "
    "points.",
)

RULES = PRESETS["Tournament"]
DEALS = 1000
POSITIONS = 400
"""The sizes are fixed here, before any result is seen."""
NETWORK_SCALE = 4
"""Without its search Master is far quicker, so the same time gives narrower margins."""

T = TypeVar("T")


@dataclass(frozen=True)
class Trial:
    master: Master
    agreement: Agreement
    seed: int

    def whole_deal(self, number: int) -> tuple[float, bool]:
        """What the agreement costs in one deal, and whether it bound there."""
        start = self._deal(number, f"{self.seed} {number}")
        kept = self._played_out(start, number)
        return self._cost(start, kept, number), any(map(_is_bound, kept.positions()))

    def bound_position(self, number: int) -> float:
        """What it costs from a position in which it binds."""
        position = next(filter(_is_bound, self._positions(number)))
        return self._cost(position, self._played_out(position, number), number)

    def _cost(self, position: Deal, kept: Deal, number: int) -> float:
        free = self._played_out(replace(position, agreements=NONE_BY_SIDE), number)
        return _worth(free) - _worth(kept)

    def _deal(self, number: int, name: str) -> Deal:
        if self.agreement is Agreement.DONATE:
            deal = Deal.shuffle(name, dealer=3, rules=RULES, score=(9, 6 + number % 2))
        else:
            deal = Deal.shuffle(name, dealer=number % 4, rules=RULES, score=None)
        return replace(deal, agreements=(frozenset({self.agreement}), NO_AGREEMENTS))

    def _positions(self, number: int) -> Iterator[Deal]:
        """Those of deal after deal, as far into each as the agreement could bind."""
        network, binds_late = Master(budget=None), self.agreement is Agreement.TRUST_ACES
        for attempt in count(number):
            deal = self._deal(attempt, f"{self.seed} {number} attempt {attempt}")
            while deal.turn is not None and (binds_late or not deal.board.played):
                yield deal
                deal = deal.apply(network.choose(deal.view(), Random(0)).action)

    def _played_out(self, deal: Deal, number: int) -> Deal:
        """Each turn has its own random numbers, so both lines of play have the same luck."""
        while deal.turn is not None:
            luck = Random(f"{self.seed} {number} turn {len(deal.actions)}")
            deal = deal.apply(self.master.choose(deal.view(), luck).action)
        return deal


def _is_bound(deal: Deal) -> bool:
    if deal.turn is None:
        return False
    view = deal.view()
    return any(asked_by(agreement, view) for agreement in view.agreements)


def _worth(deal: Deal) -> float:
    """Side 0's net points, or where there is a score its chance of winning, in per cent."""
    if deal.score is None:
        return deal.net_points(0)
    return 100 * chance_of_winning(Game(RULES, deal.board.dealer, deal.score).after(deal))


@contextmanager
def _job(measure: Callable[[int], T]) -> Iterator[Callable[[int], T]]:
    yield measure


def _sample(measure: Callable[[int], T], size: float, jobs: int) -> list[T]:
    return list(in_order(partial(_job, measure), max(1, round(size)), jobs))


def _mean(values: Sequence[float]) -> Estimate:
    """A sample in which every value is the same says nothing of its own error."""
    has_margin = len(values) >= MIN_PAIRS_FOR_A_MARGIN and len(set(values)) > 1
    return Estimate(fmean(values), Z_95 * stdev(values) / sqrt(len(values)) if has_margin else None)


def figures(trial: Trial, scale: float, jobs: int) -> Iterator[Figure]:
    player = "Master" if trial.master.budget else "The network alone"
    subject, is_late = f"{player}, `{trial.agreement}`", trial.agreement is Agreement.DONATE
    unit, spec = ("% chance of winning", "+.2f") if is_late else ("points", "+.3f")

    costs, bound = zip(*_sample(trial.whole_deal, DEALS * scale, jobs), strict=True)
    sample = f"{len(costs):,} deals"
    yield Figure(subject, "% of hands in which it binds", sample, *_mean(bound).times(100))
    yield Figure(subject, f"{unit} lost a hand", sample, *_mean(costs), spec)

    each_time = _sample(trial.bound_position, POSITIONS * scale, jobs)
    sample = f"{len(each_time):,} positions"
    yield Figure(subject, f"{unit} lost when it binds", sample, *_mean(each_time), spec)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every row's size")
    parser.add_argument("--rows", nargs="+", type=Agreement, choices=Agreement, default=Agreement)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--network", action="store_true", help="measure Master without its search")
    add_save_option(parser)
    options = parser.parse_args()
    if not options.scale > 0:
        parser.error("--scale must be more than 0")
    # Without the engine Master would quietly play by its network alone, under the search's name.
    if not options.network and not Master.warm_up():
        parser.error("Master's search needs the compiled engine")

    master = Master(budget=None) if options.network else Master()
    scale = options.scale * (NETWORK_SCALE if options.network else 1)
    rows = (figures(Trial(master, row, options.seed), scale, options.jobs) for row in options.rows)
    BENCHMARK.report((figure for row in rows for figure in row), save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
