"""Solves any number of random deals, on several threads and in little memory."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from euchre.core import Rules
from euchre.engine.compiling import Ints
from euchre.engine.solver import opening_leads, solve_all
from euchre.packed.tables import card_set

DECK = card_set(Rules().deck)
BATCH = 4096


def survey(deals: int, seed: int, jobs: int = 1) -> Iterator[Ints]:
    """For each batch, the deals in which the leader's side takes 0 to 5 tricks."""
    _tally(seed, 0, 0)  # Any compiling is done here, where Ctrl-C can reach it.
    with ThreadPoolExecutor(jobs) as threads:
        under_way: deque[Future[Ints]] = deque()
        for first in range(0, deals, BATCH):
            under_way.append(threads.submit(_tally, seed, first, min(BATCH, deals - first)))
            if len(under_way) > 2 * jobs:
                yield under_way.popleft().result()
        for batch in under_way:
            yield batch.result()


def solve_openings(states: Ints) -> tuple[Ints, int]:
    """`solve_all` for the side that leads in `opening_leads`."""
    return solve_all(states, np.zeros(len(states), np.int64))


def _tally(seed: int, first: int, deals: int) -> Ints:
    tricks, _ = solve_openings(opening_leads(DECK, seed, first, deals))
    return np.bincount(tricks, minlength=6)
