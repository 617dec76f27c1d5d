"""Spreading work over processes, which end with their parent however it ends."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, TypeAlias, TypeVar

from euchre.core import EuchreError

T = TypeVar("T")
Shift: TypeAlias = Callable[[], AbstractContextManager[Callable[[int], T]]]
"""Sets a worker up, gives the function that does one piece of work, and clears up after."""
_Pipe: TypeAlias = Any  # Its class differs between platforms.

MAX_JOBS = 60  # Windows cannot wait on many more processes.
_RESULTS_HELD_PER_JOB = 16
_SECONDS_TO_CLEAR_UP = 10
_WORKER_LOST = "a worker process ended unexpectedly"


def in_order(shift: Shift[T], count: int, jobs: int) -> Generator[T, None, None]:
    """The results for 0 to `count` - 1. A failure is raised in its turn. Close it when done."""
    if jobs == 1:
        with shift() as work:
            yield from map(work, range(count))
        return
    try:
        orders = pickle.dumps(shift)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise EuchreError(f"with several jobs, every player must be picklable: {error}") from None
    workers: dict[_Pipe, BaseProcess] = {}
    busy: dict[_Pipe, int] = {}
    try:
        with _ctrl_c_held_back():
            workers.update(_start(orders) for _ in range(min(jobs, count)))
        yield from _share_out(count, list(workers), busy)
        _end_shifts(list(workers))
    finally:
        for pipe, worker in workers.items():
            if pipe in busy:
                worker.terminate()
            pipe.close()
        for worker in workers.values():
            worker.join(_SECONDS_TO_CLEAR_UP)
            worker.kill()
            worker.join()


def _share_out(count: int, idle: list[_Pipe], busy: dict[_Pipe, int]) -> Iterator[Any]:
    done: dict[int, Any] = {}
    given, window = 0, _RESULTS_HELD_PER_JOB * len(idle)
    for due in range(count):
        try:
            while due not in done:
                while idle and given < min(count, due + window):
                    busy[pipe := idle.pop()] = given
                    pipe.send(given)
                    given += 1
                ready: list[_Pipe] = wait(list(busy))
                for pipe in ready:
                    done[busy[pipe]] = pipe.recv()
                    del busy[pipe]
                    idle.append(pipe)
        except (EOFError, OSError):
            raise EuchreError(_WORKER_LOST) from None
        if isinstance(result := done.pop(due), Exception):
            raise result
        yield result


def _end_shifts(pipes: list[_Pipe]) -> None:
    """Clearing up can find a fault too."""
    try:
        for pipe in pipes:
            pipe.send(None)
        failures = [pipe.recv() for pipe in pipes]
    except (EOFError, OSError):
        raise EuchreError(_WORKER_LOST) from None
    for failure in filter(None, failures):
        raise failure


def _start(orders: bytes) -> tuple[_Pipe, BaseProcess]:
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        worker = context.Process(target=_serve, args=(orders, theirs), daemon=True)
        worker.start()
    return ours, worker


def _serve(orders: bytes, pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        try:
            with pickle.loads(orders)() as work:
                _work_until_told(work, pipe)
        except EuchreError as error:
            pipe.send(error)
        else:
            pipe.send(None)


def _work_until_told(work: Callable[[int], object], pipe: _Pipe) -> None:
    failure = None
    for number in iter(pipe.recv, None):
        try:
            result = failure or work(number)  # A bot that has failed is not asked again.
        except Exception as error:
            error.add_note(traceback.format_exc())
            result = failure = error
        pipe.send(result)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, so it prints no traceback if interrupted while it starts."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it later would lift the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
