"""The pool of worker processes, with a queue of jobs that have deadlines and one of other work.

A job is always answered by its deadline, if only with None.
"""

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
"""Up to this many jobs for each worker get the full search budget."""

# All in seconds. A worker is given long to answer, because it has the lowest priority.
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
    work: Callable[[float], Any]
    deadline: float
    answer: asyncio.Future[Any]


@dataclass(eq=False)
class _BackgroundTask:
    """Work with no deadline, for a worker that has no job."""

    work: Callable[[], Any]
    rank: int
    answer: asyncio.Future[Any]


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
        self._background: list[_BackgroundTask] = []
        self._in_background = 0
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
        answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()
        job = _Job(work, self._clock.now() + seconds, answer)
        self._queue.append(job)
        self._queued.set()
        try:
            return answer.result() if await self._is_done_within(seconds, answer) else None
        finally:
            if job in self._queue:
                self._queue.remove(job)

    async def run_in_background(self, work: Callable[[], T], rank: int) -> T:
        """`work()` from a worker with nothing else to do, the lowest rank first.

        Raises NoWorkersError, WorkerLostError or CallFailedError.
        """
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        task = _BackgroundTask(work, rank, answer)
        self._background.append(task)
        self._queued.set()
        try:
            self._start_worker_if_needed()
            while self._supervisors and not answer.done():
                awaited: list[asyncio.Future[Any]] = [answer, *self._supervisors]
                await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
            if answer.done():
                return answer.result()
            raise WorkerLostError("none is left") if self._size else NoWorkersError()
        finally:
            answer.cancel()
            if task in self._background:
                self._background.remove(task)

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
                if self._queue:
                    await self._do(worker, self._most_urgent())
                elif self._background:
                    await self._run_background_task(worker)
                else:
                    self._queued.clear()
                    await self._queued.wait()
        finally:
            self.warm -= 1

    def _most_urgent(self) -> _Job:
        job = min(self._queue, key=lambda job: job.deadline)
        self._queue.remove(job)
        return job

    async def _do(self, worker: Worker, job: _Job) -> None:
        result = None
        try:
            if job.deadline - self._clock.now() >= LEAST_TIME:
                share = min(1.0, EASY_LOAD * self.warm / (1 + len(self._queue)))
                result = await self._call(worker, partial(job.work, share), HUNG_AFTER)
        except CallFailedError as error:
            logger.error("A worker's job failed:\n%s", error)
        finally:
            job.answer.set_result(result)

    async def _run_background_task(self, worker: Worker) -> None:
        task = min(self._background, key=lambda task: task.rank)
        self._background.remove(task)
        self._in_background += 1
        try:
            result = await self._call(worker, task.work, BACKGROUND_LIMIT)
        except (CallFailedError, WorkerLostError) as error:
            if not task.answer.done():
                task.answer.set_exception(error)
            if isinstance(error, WorkerLostError):
                raise
            logger.error("A worker's background task failed:\n%s", error)
        else:
            if not task.answer.done():
                task.answer.set_result(result)
        finally:
            self._in_background -= 1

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
