"""A few workers and their queue. A table is answered in time, if only with None."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from euchre.server.clock import Clock
from euchre.server.workers.worker import CallFailedError, Worker, WorkerLostError

T = TypeVar("T")

MOST_WORKERS = 4
EASY_LOAD = 2
"""Up to this many jobs for each worker get its full effort."""

# All in seconds. A worker is given long to answer, because any other program comes before it.
LEAST_TIME = 0.1
"""A job with less time left than this is not worth beginning."""
HUNG_AFTER = 30.0
WARM_UP_LIMIT = 1800.0
ERRAND_LIMIT = 300.0
"""An errand may be the first to need some part of the engine, and so compile it."""
FIRST_REST = 1.0
LONGEST_REST = 600.0

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class _Job:
    work: Callable[[float], Any]
    due: float
    answer: asyncio.Future[Any]


@dataclass(eq=False)
class _Errand:
    """Work with no deadline, for a worker that has no job."""

    work: Callable[[], Any]
    rank: int
    answer: asyncio.Future[Any]


class NoWorkersError(Exception):
    """Workers are of no use on this machine."""


def spare_cores() -> int:
    """One is left for the server, unless that is all there is."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return max(1, min(MOST_WORKERS, cores - 1))


class Pool:
    """Workers start when they are needed, and end with the event loop.

    Each first runs `warm_up`. If that returns False, workers are of no use here, and no more start.
    """

    def __init__(self, warm_up: Callable[[], bool], size: int, clock: Clock) -> None:
        self.warm = 0
        """How many workers are taking jobs."""
        self._warm_up = warm_up
        self._size = size
        self._clock = clock
        self._shifts: set[asyncio.Task[None]] = set()
        self._queue: list[_Job] = []
        self._errands: list[_Errand] = []
        self._on_errands = 0
        self._queued = asyncio.Event()
        self._rest = FIRST_REST
        self._resting: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[float], T], seconds: float) -> T | None:
        """`work(share)` from a worker, where `share` is how much of a full effort it can afford.

        None if no worker is warm, if the work fails, or once `seconds` have gone by.
        """
        if seconds < LEAST_TIME:
            return None
        self._hire_if_needed()
        if not self.warm:
            return None
        answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()
        job = _Job(work, self._clock.now() + seconds, answer)
        self._queue.append(job)
        self._queued.set()
        try:
            return answer.result() if await self._is_done_within(seconds, answer) else None
        finally:
            if job in self._queue:
                self._queue.remove(job)

    async def run_behind(self, work: Callable[[], T], rank: int) -> T:
        """`work()` from a worker with nothing else to do, the lowest rank first.

        Raises NoWorkersError, WorkerLostError or CallFailedError.
        """
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        errand = _Errand(work, rank, answer)
        self._errands.append(errand)
        self._queued.set()
        try:
            self._hire_if_needed()
            while self._shifts and not answer.done():
                news: list[asyncio.Future[Any]] = [answer, *self._shifts]
                await asyncio.wait(news, return_when=asyncio.FIRST_COMPLETED)
            if answer.done():
                return answer.result()
            raise WorkerLostError("none is left") if self._size else NoWorkersError()
        finally:
            answer.cancel()
            if errand in self._errands:
                self._errands.remove(errand)

    def _hire_if_needed(self) -> None:
        """One at a time, so that only the first compiles and the others read its cache."""
        busy = len(self._queue) >= EASY_LOAD * (self.warm - self._on_errands)
        resting = self._resting and not self._resting.done()
        if busy and not resting and self.warm == len(self._shifts) < self._size:
            shift = asyncio.create_task(self._shift())
            self._shifts.add(shift)
            shift.add_done_callback(self._shifts.discard)

    async def _shift(self) -> None:
        """One worker's life."""
        began, worker = self._clock.now(), None
        try:
            worker = await asyncio.to_thread(Worker)
            if await self._call(worker, self._warm_up, WARM_UP_LIMIT):
                await self._take_jobs(worker)
            else:
                self._size = 0
        except (WorkerLostError, CallFailedError, OSError) as error:
            logger.warning("A worker process will be replaced: %s", error)
            self._rest_after_loss(lived=self._clock.now() - began)
        finally:
            if worker:
                await asyncio.to_thread(worker.end)

    def _rest_after_loss(self, lived: float) -> None:
        """Twice as long each time, so that a worker that keeps dying cannot swamp the machine."""
        if lived > WARM_UP_LIMIT + LONGEST_REST:
            self._rest = FIRST_REST
        self._resting = asyncio.create_task(self._clock.sleep(self._rest))
        self._rest = min(2 * self._rest, LONGEST_REST)

    async def _take_jobs(self, worker: Worker) -> None:
        self.warm += 1
        try:
            while True:
                if self._queue:
                    await self._do(worker, self._most_urgent())
                elif self._errands:
                    await self._run_errand(worker)
                else:
                    self._queued.clear()
                    await self._queued.wait()
        finally:
            self.warm -= 1

    def _most_urgent(self) -> _Job:
        job = min(self._queue, key=lambda job: job.due)
        self._queue.remove(job)
        return job

    async def _do(self, worker: Worker, job: _Job) -> None:
        result = None
        try:
            if job.due - self._clock.now() >= LEAST_TIME:
                share = min(1.0, EASY_LOAD * self.warm / (1 + len(self._queue)))
                result = await self._call(worker, partial(job.work, share), HUNG_AFTER)
        except CallFailedError as error:
            logger.error("A worker's job failed:\n%s", error)
        finally:
            job.answer.set_result(result)

    async def _run_errand(self, worker: Worker) -> None:
        errand = min(self._errands, key=lambda errand: errand.rank)
        self._errands.remove(errand)
        self._on_errands += 1
        try:
            result = await self._call(worker, errand.work, ERRAND_LIMIT)
        except (CallFailedError, WorkerLostError) as error:
            if not errand.answer.done():
                errand.answer.set_exception(error)
            if isinstance(error, WorkerLostError):
                raise
            logger.error("A worker's errand failed:\n%s", error)
        else:
            if not errand.answer.done():
                errand.answer.set_result(result)
        finally:
            self._on_errands -= 1

    async def _call(self, worker: Worker, function: Callable[[], T], limit: float) -> T:
        reply = asyncio.get_running_loop().run_in_executor(None, worker.call, function)
        try:
            if not await self._is_done_within(limit, reply):
                raise WorkerLostError(f"it gave no answer in {limit:g} seconds")
            return reply.result()
        finally:
            reply.cancel()

    async def _is_done_within(self, seconds: float, future: asyncio.Future[Any]) -> bool:
        alarm = asyncio.create_task(self._clock.sleep(seconds))
        try:
            await asyncio.wait([future, alarm], return_when=asyncio.FIRST_COMPLETED)
        finally:
            alarm.cancel()
        return future.done()
