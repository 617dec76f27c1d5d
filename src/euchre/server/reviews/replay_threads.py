"""Threads for replaying games, which is too slow for the event loop.

They are few, so that moves keep their share of the interpreter, and they are not the loop's own,
which the tables' searches need.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Lane:
    """One thread, which starts when it is first needed."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.wrap_future(self._thread.submit(work, *args, **kwargs))


REPLAYS = Lane("coach-replays")
FILES = Lane("coach-files")
"""Apart, so that no review waits behind somebody's large file."""
