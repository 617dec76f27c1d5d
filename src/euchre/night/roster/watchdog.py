"""Reads a file in a process of its own, which is ended if it passes a limit.

A workbook of a few hundred bytes can make calamine ask for gigabytes, as it lays out every cell up
to the farthest. No look at the file foresees all such cases in all the formats, and only Linux
enforces a limit on a process's memory, so the process is watched from outside.
"""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, wait
from typing import TypeVar

from euchre.night.roster.values import INSTEAD, TooLargeError
from euchre.processes import worker_process

MAX_MEMORY = 200_000_000
MAX_PROCESSOR_SECONDS = 4

_WATCH_SECONDS = 0.01

T = TypeVar("T")


def within_limits(work: Callable[[], T]) -> T:
    import psutil

    with worker_process() as worker:
        try:
            child = psutil.Process(worker.submit(_silence).result())
            job = worker.submit(work)
            while not wait([job], _WATCH_SECONDS).done:
                if child.memory_info().rss > MAX_MEMORY:
                    child.kill()
                elif sum(child.cpu_times()[:2]) > MAX_PROCESSOR_SECONDS:
                    child.kill()
                    raise too_large(f"{MAX_PROCESSOR_SECONDS} seconds' work")
            return job.result()
        except (BrokenExecutor, psutil.NoSuchProcess):
            raise too_large(f"{MAX_MEMORY // 1_000_000} MB of memory") from None


def _silence() -> int:
    """Keeps calamine's last words off the terminal, and gives the id of this process."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    return os.getpid()


def too_large(limit: str) -> TooLargeError:
    return TooLargeError(f"That file is too large: it unpacks past the limit of {limit}. {INSTEAD}")
