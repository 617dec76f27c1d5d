"""Threads for replaying games, which is too slow for the event loop.

There are only two, so that moves keep their share of the interpreter. They are separate from the
loop's own executor, which the tables' searches need.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")


class ReplayThread:
    """One thread, which starts when it is first needed."""

    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        # In a browser a thread's work runs on the loop itself, so moves get their turn here.
        await asyncio.sleep(0)
        return await asyncio.get_running_loop().run_in_executor(self._executor, work, *args)


REPLAYS = ReplayThread("replays")
FILES = ReplayThread("files")
"""Files have a thread of their own, so that no review waits behind somebody's large upload."""
