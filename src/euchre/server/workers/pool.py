"""The pool of worker processes, with a queue of jobs that have deadlines and one of other work.

A job is always answered by its deadline, if only with None.
"""

import asyncio
import logging
import os
import sys
from bisect import insort
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from euchre.server.clock import Clock
from euchre.server.workers.worker import CallFailedError, Worker, WorkerLostError

T = TypeVar("T")

MOST_WORKERS = 4
EASY_LOAD = 2
"""Up to this many jobs for each worker get the full search budget."""
JOBS_IN_A_ROW = 20
"""After this many jobs with deadlines, one that is waiting in the background has its turn."""

# All in seconds. A worker is given long to answer, because it has a low priority.
LEAST_TIME = 0.1
"""A job with less time left than this is not worth beginning."""
HUNG_AFTER = 30.0
WARM_UP_LIMIT = 1800.0
BACKGROUND_LIMIT = 300.0
"""A background task may be the first to need some part of the engine, and so compile it."""
FIRST_BACKOFF = 1.0
LONGEST_BACKOFF = 600.0

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class _Job:
    work: Callable[..., Any]
    order: float
    """Its deadline, or in the background its rank. The lowest in a queue goes first."""
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)


class NoWorkersError(Exception):
    """Workers are of no use on this machine."""


def spare_cores() -> int:
    """The number of workers. One core is left for the server, unless that is all there is."""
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
        self._supervisors: set[asyncio.Task[None]] = set()
        self._queue: list[_Job] = []
        self._background: list[_Job] = []
        self._in_background = 0
        self._jobs_in_a_row = 0
        self._queued = asyncio.Event()
        self._backoff = FIRST_BACKOFF
        self._backing_off: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[float], T], seconds: float) -> T | None:
        """`work(share)` from a worker, where `share` is the affordable part of a full budget.

        None if no worker is warm, if the work fails, or once `seconds` have gone by.
        """
        if seconds < LEAST_TIME:
            return None
        self._start_worker_if_needed()
        if not self.warm:
            return None
        with (
            self._waiting_in(self._queue, work, self._clock.now() + seconds) as answer,
            suppress(CallFailedError, WorkerLostError),
        ):
            if await self._is_done_within(seconds, answer):
                return answer.result()
        return None

    async def run_in_background(self, work: Callable[[], T], rank: int) -> T:
        """`work()` from a worker between its jobs with deadlines, the lowest rank first.

        Raises NoWorkersError, WorkerLostError or CallFailedError.
        """
        with self._waiting_in(self._background, work, rank) as answer:
            self._start_worker_if_needed()
            while self._supervisors and not answer.done():
                awaited: list[asyncio.Future[Any]] = [answer, *self._supervisors]
                await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
            if answer.done():
                return answer.result()
            raise WorkerLostError("none is left") if self._size else NoWorkersError()

    def warm_up(self) -> bool:
        """Starts a worker if there is none, and says whether the first is still getting ready."""
        self._start_worker_if_needed()
        return not self.warm and bool(self._supervisors)

    @contextmanager
    def _waiting_in(
        self, queue: list[_Job], work: Callable[..., T], order: float
    ) -> Iterator[asyncio.Future[T]]:
        """Queues a job for as long as somebody wants its answer."""
        job = _Job(work, order)
        insort(queue, job, key=lambda job: job.order)
        self._queued.set()
        try:
            yield job.answer
        finally:
            job.answer.cancel()
            if job in queue:
                queue.remove(job)

    def _start_worker_if_needed(self) -> None:
        """Starts one at a time, so that only the first compiles and the others read its cache."""
        busy = len(self._queue) >= EASY_LOAD * (self.warm - self._in_background)
        backing_off = self._backing_off and not self._backing_off.done()
        if busy and not backing_off and self.warm == len(self._supervisors) < self._size:
            supervisor = asyncio.create_task(self._supervise())
            self._supervisors.add(supervisor)
            supervisor.add_done_callback(self._supervisors.discard)

    async def _supervise(self) -> None:
        """Starts a worker and gives it work, until it is lost or the event loop ends."""
        began, worker = self._clock.now(), None
        try:
            worker = await asyncio.to_thread(Worker)
            if await self._call(worker, self._warm_up, WARM_UP_LIMIT):
                await self._take_jobs(worker)
            else:
                self._size = 0
        except (WorkerLostError, CallFailedError, OSError) as error:
            logger.warning("A worker process will be replaced: %s", error)
            self._back_off(lived=self._clock.now() - began)
        finally:
            if worker:
                await asyncio.to_thread(worker.end)

    def _back_off(self, lived: float) -> None:
        """Waits twice as long each time, so that dying workers cannot swamp the machine."""
        if lived > WARM_UP_LIMIT + LONGEST_BACKOFF:
            self._backoff = FIRST_BACKOFF
        self._backing_off = asyncio.create_task(self._clock.sleep(self._backoff))
        self._backoff = min(2 * self._backoff, LONGEST_BACKOFF)

    async def _take_jobs(self, worker: Worker) -> None:
        self.warm += 1
        try:
            while True:
                if self._background and (not self._queue or self._jobs_in_a_row >= JOBS_IN_A_ROW):
                    self._jobs_in_a_row = 0
                    await self._do_in_background(worker, self._background.pop(0))
                elif self._queue:
                    self._jobs_in_a_row = self._jobs_in_a_row + 1 if self._background else 0
                    await self._do_in_time(worker, self._queue.pop(0))
                else:
                    self._queued.clear()
                    await self._queued.wait()
        finally:
            self.warm -= 1

    async def _do_in_time(self, worker: Worker, job: _Job) -> None:
        if job.order - self._clock.now() < LEAST_TIME:
            job.answer.set_result(None)
        else:
            share = min(1.0, EASY_LOAD * self.warm / (1 + len(self._queue)))
            await self._do(worker, job, partial(job.work, share), HUNG_AFTER)

    async def _do_in_background(self, worker: Worker, job: _Job) -> None:
        self._in_background += 1
        try:
            await self._do(worker, job, job.work, BACKGROUND_LIMIT)
        finally:
            self._in_background -= 1

    async def _do(self, worker: Worker, job: _Job, work: Callable[[], Any], limit: float) -> None:
        try:
            result = await self._call(worker, work, limit)
        except (CallFailedError, WorkerLostError) as error:
            if not job.answer.done():
                job.answer.set_exception(error)
            if isinstance(error, WorkerLostError):
                raise
            logger.error("A worker's job failed:\n%s", error)
        else:
            if not job.answer.done():
                job.answer.set_result(result)

    async def _call(self, worker: Worker, function: Callable[[], T], limit: float) -> T:
        reply = asyncio.get_running_loop().run_in_executor(None, worker.call, function)
        try:
            if not await self._is_done_within(limit, reply):
                raise WorkerLostError(f"it gave no answer in {limit:g} seconds")
            return reply.result()
        finally:
            reply.cancel()

    async def _is_done_within(self, seconds: float, future: asyncio.Future[Any]) -> bool:
        timer = asyncio.create_task(self._clock.sleep(seconds))
        try:
            await asyncio.wait([future, timer], return_when=asyncio.FIRST_COMPLETED)
        finally:
            timer.cancel()
        return future.done()
