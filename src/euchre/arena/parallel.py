"""Shares numbered pieces of work among processes, and gives the results in order."""

import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager, ExitStack
from typing import Any, TypeAlias, TypeVar

from euchre.core import EuchreError
from euchre.processes import worker_process

T = TypeVar("T")
Setup: TypeAlias = Callable[[], AbstractContextManager[Callable[[int], T]]]
"""Opens what a job needs, such as its outside bots, and gives the function that does one piece."""

MAX_JOBS = 60
_RESULTS_HELD_PER_JOB = 16


def in_order(setup: Setup[T], count: int, jobs: int, start: int = 0) -> Generator[T, None, None]:
    """The results from `start` to `count` - 1. A failure is raised in its turn. Close it after."""
    if jobs == 1:
        with setup() as work:
            yield from map(work, range(start, count))
        return
    try:
        pickle.dumps(setup)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise EuchreError(f"with several jobs, every player must be picklable: {error}") from None
    with ExitStack() as stack:
        # Each job has an executor of its own, so that every one can be told to open and to close.
        needed = min(jobs, count - start)
        workers = [stack.enter_context(worker_process(_abort)) for _ in range(needed)]
        try:
            _call_in_each(workers, _open, setup)
            yield from _share_out(workers, start, count)
            _call_in_each(workers, _close)
        except BrokenExecutor:
            raise EuchreError("a worker process ended unexpectedly") from None


def _call_in_each(workers: list[Executor], function: Callable[..., None], *args: object) -> None:
    for future in [worker.submit(function, *args) for worker in workers]:
        future.result()


def _share_out(workers: list[Executor], start: int, count: int) -> Iterator[Any]:
    """Gives out the pieces as workers come free. One whose piece has failed is given no more."""
    idle, window = list(workers), _RESULTS_HELD_PER_JOB * len(workers)
    busy: dict[Future[Any], Executor] = {}
    results: deque[Future[Any]] = deque()
    for due in range(start, count):
        while not results or results[0] in busy:
            while idle and len(results) < min(window, count - due):
                worker = idle.pop()
                results.append(worker.submit(_do, due + len(results)))
                busy[results[-1]] = worker
            for future in wait(busy, return_when=FIRST_COMPLETED).done:
                worker = busy.pop(future)
                if not future.exception():
                    idle.append(worker)
        yield results.popleft().result()


# The rest runs in a worker process.

_opened = ExitStack()
_work: Callable[[int], object]


def _open(setup: Setup[object]) -> None:
    global _work
    _work = _opened.enter_context(setup())


def _do(number: int) -> object:
    return _work(number)


def _close() -> None:
    _opened.close()


def _abort() -> None:
    """Closes as after a failure, which leaves out the checks that follow finished work."""
    with _opened:
        raise SystemExit
