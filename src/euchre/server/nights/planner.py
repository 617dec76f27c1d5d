"""Plans the rounds not yet begun, without holding up the server's tables.

A plan can take two seconds of pure Python, which on a thread would fight the event loop for the
interpreter. So a large one is made in a child process, which ends when it is done.
Moving winners up is quick at any size.
"""

import asyncio
import logging
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from functools import partial
from typing import Any

from euchre.night import seating
from euchre.night.seating import Partnership, Seating
from euchre.processes import worker_process
from euchre.server.nights.values import Basis

FEW_PLAYERS = 12
"""Up to this many players, a plan is made on a thread: most are quick, or were made before."""
TIMEOUT_SECONDS = 60

logger = logging.getLogger(__name__)
_threads = ThreadPoolExecutor(2, thread_name_prefix="planner")


async def plan(
    basis: Basis, played: Sequence[Seating], seed: int = 0, recent: Collection[Partnership] = ()
) -> tuple[Seating, ...]:
    work = partial(_rounds, basis, played, seed, recent)
    if len(basis.present) > FEW_PLAYERS and basis.winners is None:
        work = partial(_in_child_process, work)
    return tuple(await asyncio.wrap_future(_threads.submit(work)))


def _rounds(
    basis: Basis, played: Sequence[Seating], seed: int, recent: Collection[Partnership]
) -> list[Seating]:
    terms: dict[str, Any] = {
        "keep_table": basis.keep_table,
        "pairs": basis.pairs,
        "fill": basis.fill,
        "seed": seed,
        "recent": recent,
    }
    if basis.winners is None:
        return seating.plan(basis.present, basis.last_round - len(played), played, **terms)
    return [seating.move_up(basis.present, played, basis.winners, **terms)]


def _in_child_process(work: Callable[[], list[Seating]]) -> list[Seating]:
    try:
        with worker_process() as worker:
            return worker.submit(work).result(TIMEOUT_SECONDS)
    except (OSError, BrokenExecutor) as error:
        logger.warning("A night is planned in the server, as its own process failed: %r", error)
        return work()
