"""Background jobs that run for as long as the server does."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

from euchre.server.clock import Clock
from euchre.server.store.database import Database
from euchre.server.store.errors import StorageError

Job = Callable[[], Awaitable[None]]

HOUR = 3600
DAY = 24 * HOUR

_log = logging.getLogger(__name__)


@asynccontextmanager
async def running(jobs: Iterable[Job], clock: Clock) -> AsyncIterator[None]:
    """Runs the jobs until the block ends."""
    tasks = [asyncio.create_task(_restart_on_failure(job, clock)) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def forget_hourly(database: Database, keep_days: int, clock: Clock) -> None:
    from euchre.server.store.retention import forget_idle_streams, forget_old_games

    while True:
        try:
            before = clock.now() - keep_days * DAY
            await forget_idle_streams(database, before)
            await forget_old_games(database, before)
        except StorageError as error:
            _log.warning("Idle tables were not deleted this hour. %s", error)
        await clock.sleep(HOUR)


async def _restart_on_failure(job: Job, clock: Clock) -> None:
    while True:
        try:
            return await job()
        except Exception:
            _log.exception("A background job failed, and will be started again.")
            await clock.sleep(5)
