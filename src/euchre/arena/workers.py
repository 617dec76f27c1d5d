"""Spreading work over processes, in a way that Ctrl-C ends cleanly."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")

MAX_JOBS = 60  # Windows cannot wait on many more processes.
_NUMBERS_PER_TASK = 5


def map_in_processes(work: Callable[[int], T], numbers: Iterable[int], jobs: int) -> Iterator[T]:
    """Like `map`: the results come in order."""
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _ignore_ctrl_c)
    try:
        with _ctrl_c_held_back():
            results = pool.map(work, numbers, chunksize=_NUMBERS_PER_TASK)
        yield from results
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, so it prints no traceback if interrupted while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
