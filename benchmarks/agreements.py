"""What each agreement costs Master, on deals that it plays with the agreement and without.

python benchmarks/agreements.py [--rows NAME ...] [--scale X] [--jobs J] [--seed S]
    [--network] [--save]
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.options import master_for, parse_options
from benchmarks.saving import Benchmark, Figure
from euchre.arena import Estimate
from euchre.arena.parallel import in_order
from euchre.bots.agreements import asked_by
from euchre.cli.signals import stopping_on_signals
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


def figures(trial: Trial, scale: float, jobs: int) -> Iterator[Figure]:
    player = "Master" if trial.master.budget else "The network alone"
    subject, is_late = f"{player}, `{trial.agreement}`", trial.agreement is Agreement.DONATE
    unit, spec = ("% chance of winning", "+.2f") if is_late else ("points", "+.3f")

    costs, bound = zip(*_sample(trial.whole_deal, DEALS * scale, jobs), strict=True)
    sample = f"{len(costs):,} deals"
    yield Figure(
        subject, "% of hands in which it binds", sample, *Estimate.mean_of(bound).times(100)
    )
    yield Figure(subject, f"{unit} lost a hand", sample, *Estimate.mean_of(costs), spec)

    each_time = _sample(trial.bound_position, POSITIONS * scale, jobs)
    sample = f"{len(each_time):,} positions"
    yield Figure(subject, f"{unit} lost when it binds", sample, *Estimate.mean_of(each_time), spec)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", type=Agreement, choices=Agreement, default=Agreement)
    options = parse_options(parser)
    master = master_for(options)
    scale = options.scale * (NETWORK_SCALE if options.network else 1)
    rows = (figures(Trial(master, row, options.seed), scale, options.jobs) for row in options.rows)
    BENCHMARK.report((figure for row in rows for figure in row), save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
