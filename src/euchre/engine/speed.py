"""The engine's speed, each figure beside a baseline.

A machine's speed wanders, so each round times the engine and its baseline one after the other, and
the figure is the median of the rounds' ratios.
"""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from statistics import median
from time import perf_counter, thread_time
from typing import NamedTuple, TypeVar

import msgspec
import numpy as np

from euchre.core import EuchreError
from euchre.engine.baseline import solve_plainly
from euchre.engine.batch import play_random_hands
from euchre.engine.random_solves import BATCH, DECK, opening_leads, solve_openings, solve_random
from euchre.engine.rules import STICK_THE_DEALER

T = TypeVar("T")

FIXED_DEALS = 10_000

# The work in a round, which takes each side a few tenths of a second.
_DEALS, _PLAIN_DEALS = 40_000, 2_000
_HANDS, _OPEN_SPIEL_HANDS = 400_000, 10_000
_DEALS_FOR_JOBS = 24 * BATCH


class Rates(NamedTuple):
    """The work done in a second, in one round."""

    engine: float
    baseline: float | None


class Figure(msgspec.Struct, frozen=True):
    """One kind of work beside its baseline. A baseline that is not installed has no figures."""

    per_second: float
    baseline: str
    baseline_per_second: float | None
    ratio: float | None
    ratios: list[float]
    target: float
    """The least ratio that the engine was built for. Scripts read it in `euchre bench --json`."""

    @classmethod
    def of(cls, rounds: Sequence[Rates], baseline: str, target: float) -> "Figure":
        beside = [rates.baseline for rates in rounds if rates.baseline]
        ratios = [rates.engine / rates.baseline for rates in rounds if rates.baseline]
        per_second = median(rates.engine for rates in rounds)
        return cls(per_second, baseline, _median(beside), _median(ratios), ratios, target)


class Report(msgspec.Struct, frozen=True):
    solver: Figure
    random_hands: Figure
    two_jobs: Figure
    nodes: int
    node_deals: int

    def by_work(self) -> dict[str, Figure]:
        return {
            "Deals solved": self.solver,
            "Random hands": self.random_hands,
            "Two jobs": self.two_jobs,
        }


def measure(seeds: Iterable[int]) -> Report:
    """Runs a round for each seed. Compiling is not timed."""
    nothing = opening_leads(DECK, 0, 0, 0)
    solve_openings(nothing)
    solve_plainly(nothing)
    play_random_hands(DECK, 0, 0, 0, 0)
    rounds = [(_solving(seed), _random_hands(seed), _two_jobs(seed)) for seed in seeds]
    solving, random_hands, two_jobs = zip(*rounds, strict=True)
    return Report(
        Figure.of(solving, "Alpha-beta", target=20),
        Figure.of(random_hands, "OpenSpiel", target=10),
        Figure.of(two_jobs, "One job", target=1.8),
        node_count(),
        FIXED_DEALS,
    )


def node_count() -> int:
    """The tricks that the solver tries on fixed deals. Any change to the search shows here."""
    return int(solve_openings(opening_leads(DECK, 0, 0, FIXED_DEALS))[1])


def _solving(seed: int) -> Rates:
    states = opening_leads(DECK, seed, 0, _DEALS)
    (tricks, _), seconds = _timed(lambda: solve_openings(states))
    (plain_tricks, _), plain_seconds = _timed(lambda: solve_plainly(states[:_PLAIN_DEALS]))
    if wrong := np.count_nonzero(tricks[:_PLAIN_DEALS] != plain_tricks):
        raise EuchreError(f"the solver and its baseline disagree on {wrong} deals of seed {seed}")
    return Rates(_DEALS / seconds, _PLAIN_DEALS / plain_seconds)


def _random_hands(seed: int) -> Rates:
    _, seconds = _timed(lambda: play_random_hands(DECK, STICK_THE_DEALER, seed, 0, _HANDS))
    return Rates(_HANDS / seconds, _open_spiel_rate(seed))


def _open_spiel_rate(seed: int) -> float | None:
    """One call for each hand, within which the deal, the bots and the scoring are all C++."""
    try:
        pyspiel = import_module("pyspiel")
    except ImportError:
        return None
    game = pyspiel.load_game("euchre", {"stick_the_dealer": True, "allow_lone_defender": False})
    bots = [pyspiel.make_uniform_random_bot(seat, 4 * seed + seat) for seat in range(4)]
    new_hand, play_out = game.new_initial_state, pyspiel.evaluate_bots

    def play() -> None:
        for hand in range(seed * _OPEN_SPIEL_HANDS, (seed + 1) * _OPEN_SPIEL_HANDS):
            play_out(new_hand(), bots, hand)

    return _OPEN_SPIEL_HANDS / _timed(play)[1]


def _two_jobs(seed: int) -> Rates:
    def rate(jobs: int) -> float:
        _, seconds = _timed(lambda: list(solve_random(_DEALS_FOR_JOBS, seed, jobs)), perf_counter)
        return _DEALS_FOR_JOBS / seconds

    return Rates(rate(2), rate(1))


def _timed(work: Callable[[], T], clock: Callable[[], float] = thread_time) -> tuple[T, float]:
    start = clock()
    result = work()
    return result, clock() - start


def _median(values: list[float]) -> float | None:
    return median(values) if values else None
