"""Solves any number of random deals, on several threads and in little memory."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from euchre.core import Rules
from euchre.engine import rules
from euchre.engine import state as s
from euchre.engine.cards import card_set
from euchre.engine.compiling import Ints, entry_point
from euchre.engine.rng import below, start_stream
from euchre.engine.solver import solve_all

DECK = card_set(Rules().deck)
BATCH = 4096


def solve_random(deals: int, seed: int, jobs: int = 1) -> Iterator[Ints]:
    """Yields, for each batch, how many of its deals give the leader's side 0 to 5 tricks."""
    _tally(seed, 0, 0)  # This compiles the solver before the threads start.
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


@entry_point
def opening_leads(deck: int, seed: int, first: int, deals: int) -> Ints:
    """The seed's deals from number `first` on, each with a random trump and seat 0 to lead."""
    states, stream = np.empty((deals, s.SIZE), np.int64), np.empty(1, np.int64)
    for row in range(deals):
        state = states[row]
        start_stream(stream, seed, first + row)
        rules.deal(state, stream, deck, 0, 3)
        state[s.TRUMP] = below(stream, 4)
        state[s.PHASE] = s.PLAY
        state[s.MAKER] = state[s.LEADER] = state[s.TURN] = 0
    return states
