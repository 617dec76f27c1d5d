"""Plans the rounds not yet begun, without holding up the server's tables.

A plan can take two seconds of pure Python, which on a thread would fight the event loop for the
interpreter. So a large one is made by running this module as a process, which ends when it is done.
"""

import asyncio
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import msgspec

from euchre.night import seating
from euchre.server.nights.values import Basis, Seating

FEW_PLAYERS = 12
"""A plan for so many takes less time than starting a process does."""
PATIENCE_SECONDS = 60

logger = logging.getLogger(__name__)
_threads = ThreadPoolExecutor(2, thread_name_prefix="planner")


async def plan(basis: Basis, played: tuple[Seating, ...]) -> tuple[Seating, ...]:
    work = _plan_here if len(basis.present) <= FEW_PLAYERS else _plan_apart
    return await asyncio.get_running_loop().run_in_executor(_threads, work, basis, played)


def _plan_here(basis: Basis, played: tuple[Seating, ...]) -> tuple[Seating, ...]:
    rounds = seating.plan(
        basis.present,
        basis.last_round - len(played),
        [seating.Round(each.tables, each.byes) for each in played],
        keep_table=basis.keep_table,
        pairs=basis.pairs,
        fill=basis.fill,
    )
    return tuple(Seating(each.tables, each.byes) for each in rounds)


def _plan_apart(basis: Basis, played: tuple[Seating, ...]) -> tuple[Seating, ...]:
    try:
        answer = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=msgspec.json.encode((basis, played)),
            stdout=subprocess.PIPE,
            timeout=PATIENCE_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as error:
        logger.warning("A night is planned in the server, as its own process failed: %s", error)
        return _plan_here(basis, played)
    return msgspec.json.decode(answer.stdout, type=tuple[Seating, ...])


if __name__ == "__main__":
    question = msgspec.json.decode(sys.stdin.buffer.read(), type=tuple[Basis, tuple[Seating, ...]])
    sys.stdout.buffer.write(msgspec.json.encode(_plan_here(*question)))
