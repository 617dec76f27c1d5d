"""Background jobs that run for as long as the server does."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from euchre.server.clock import Clock
from euchre.server.http.limits import Limits
from euchre.server.store.database import Database, locate
from euchre.server.store.errors import StorageError

Job = Callable[[], Awaitable[None]]

HOUR = 3600
DAY = 24 * HOUR
GB = 10**9
CLUB_DAYS = 400
"""An idle club is kept at least this long, as one that meets only in winter is not gone."""

_BACKUP = "euchre-????-??-??.db".replace("?", "[0-9]")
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
    from euchre.server.store import retention

    while True:
        try:
            before = clock.now() - keep_days * DAY
            clubs_before = clock.now() - max(keep_days, CLUB_DAYS) * DAY
            await retention.forget_idle_streams(database, before, {"club": clubs_before})
            await retention.forget_old_games(database, before)
            await retention.forget_idle_calendars(database, before)
        except StorageError as error:
            _log.warning("Idle tables were not deleted this hour. %s", error)
        await clock.sleep(HOUR)


async def watch_size(database: Database, limits: Limits, gigabytes: int, clock: Clock) -> None:
    """Anybody can be any number of new players, so only this bounds what all of them store."""
    while True:
        with suppress(StorageError):
            was_full, limits.is_full = limits.is_full, await database.bytes_used() >= gigabytes * GB
            if limits.is_full and not was_full:
                _log.warning(
                    "The database has reached %d GB, and takes no new players. "
                    "Raise --max-gigabytes, or give --keep-days.",
                    gigabytes,
                )
        await clock.sleep(60)


class Backups:
    """A folder with a backup for each day, of which only the newest are kept."""

    def __init__(self, db: str | None, folder: Path, keep: int) -> None:
        if not isinstance(place := locate(db), Path):
            raise StorageError("--backups copies a SQLite file. For PostgreSQL, use pg_dump.")
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"cannot keep backups in {folder}: {error.strerror}") from None
        self._database, self._folder, self._keep = place, folder, keep

    async def make_daily(self, clock: Clock) -> None:
        """Names go by the date, so that a server that restarts often pushes out no older ones."""
        while True:
            today = datetime.fromtimestamp(clock.now(), UTC).date()
            try:
                await asyncio.to_thread(self._make, self._folder / f"euchre-{today}.db")
            except (StorageError, OSError) as error:
                _log.warning("Today's backup failed, and will be tried in an hour: %s", error)
            await clock.sleep(HOUR)

    def _make(self, backup: Path) -> None:
        from euchre.server.store.backup import back_up

        if not backup.exists():
            back_up(self._database, backup)
        # Nothing is deleted unless today's is there.
        others = sorted(set(self._folder.glob(_BACKUP)) - {backup}, reverse=True)
        for stale in (*others[self._keep - 1 :], *self._folder.glob(f"{_BACKUP}.*.partial")):
            stale.unlink()


async def _restart_on_failure(job: Job, clock: Clock) -> None:
    while True:
        try:
            return await job()
        except Exception:
            _log.exception("A background job failed, and will be started again.")
            await clock.sleep(5)
