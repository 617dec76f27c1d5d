"""Keeps clubs' ratings up to date, off the event loop, when somebody asks for them.

What has been worked out is stored as a stream of one entry, which is overwritten. It holds no name,
and can be deleted at any time.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from euchre.club.checkpoints import Checkpoint, Step, carry_on, steps_of, still_right
from euchre.club.ratings import Rating
from euchre.events import Event
from euchre.server.clubs.state import Club
from euchre.server.eventlog.live import Context
from euchre.server.eventlog.log import StreamKind, numbered
from euchre.server.store.errors import StorageError, UnavailableError
from euchre.server.workers.replay_threads import ReplayThread
from euchre.server.workers.worker import CallFailedError, Worker, WorkerLostError

BYTES_WHILE_WAITING = 15_000
"""So much of `encoded_tables`, or some 500 tables, is rated on a thread before the reply.

More goes to a process, since a busy thread would slow the whole server for as long as it ran.
"""
NIGHTS_IN_A_BATCH = 25

NOT_RATED = "The ratings could not be brought up to date. Try again in a while."

SEASONS = ReplayThread("seasons")
"""For whatever reads all of a club's nights."""

logger = logging.getLogger(__name__)


class Rated(Event, frozen=True):
    kind = "rated"
    checkpoints: Sequence[Checkpoint] = ()
    complete: dict[int, Rating] = {}  # noqa: RUF012
    """The last ratings that took in every night, which are shown until there are new ones."""


RATINGS: StreamKind[Event] = StreamKind(
    "ratings", {(Rated.kind, Rated.version): Rated}, lambda _: Rated(), lambda _, last: last.event
)


class Known(NamedTuple):
    ratings: dict[int, Rating]
    updating: bool


class Rater:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._one_worker = asyncio.Lock()
        self.catching_up: dict[str, asyncio.Task[None]] = {}
        self._failed: set[str] = set()

    async def ratings(self, club: Club) -> Known:
        """A failure in the background is told once, and then the work is tried again."""
        async with self._turns.setdefault(club.code, asyncio.Lock()):
            if club.code in self._failed:
                self._failed.remove(club.code)
                raise StorageError(NOT_RATED)
            is_busy, stored = club.code in self.catching_up, await self._load(club.code)
            if is_busy:
                return Known(stored.complete, updating=True)
            nights = [night.results for night in club.counted_nights if night.results]
            steps = await SEASONS.run(steps_of, nights, club.merged)
            right = still_right(stored.checkpoints, steps)
            left = steps[right[-1].nights :]
            if sum(len(step.night.encoded_tables) for step in left) > BYTES_WHILE_WAITING:
                work = self._catch_up(club.code, Rated(right, stored.complete), left)
                self.catching_up[club.code] = asyncio.create_task(work)
                return Known(stored.complete, updating=True)
            if left:
                right = await SEASONS.run(carry_on, right, left)
                with suppress(StorageError):
                    await self._store(club.code, Rated(right, right[-1].ratings))
            return Known(right[-1].ratings, updating=False)

    async def _catch_up(self, code: str, rated: Rated, steps: Sequence[Step]) -> None:
        try:
            async with self._one_worker:
                worker = await asyncio.to_thread(Worker)
                try:
                    await self._rate_in_batches(worker, code, rated, steps)
                finally:
                    await asyncio.to_thread(worker.end)
        except (CallFailedError, OSError, StorageError, WorkerLostError) as error:
            logger.warning("A club's ratings were not brought up to date: %s", error)
            self._failed.add(code)
        finally:
            del self.catching_up[code]

    async def _rate_in_batches(
        self, worker: Worker, code: str, rated: Rated, steps: Sequence[Step]
    ) -> None:
        """Each batch is stored, so a restart loses little."""
        while steps:
            batch, steps = steps[:NIGHTS_IN_A_BATCH], steps[NIGHTS_IN_A_BATCH:]
            done = await asyncio.to_thread(worker.call, partial(carry_on, rated.checkpoints, batch))
            rated = Rated(done, rated.complete if steps else done[-1].ratings)
            await self._store(code, rated)

    async def _load(self, code: str) -> Rated:
        try:
            snapshot = await self._context.log.load(RATINGS, code)
        except UnavailableError:
            raise
        except StorageError:
            # It is damaged, or in another version's form.
            return Rated()
        return snapshot.state if snapshot and isinstance(snapshot.state, Rated) else Rated()

    async def _store(self, code: str, rated: Rated) -> None:
        log, entries = self._context.log, numbered([rated], self._context.clock.now())
        if not await log.create(RATINGS, code, entries):
            await log.rewrite(RATINGS, code, entries)
