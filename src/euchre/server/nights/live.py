"""The nights in memory, with the pages that are looking at them."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial

from euchre.events import Event
from euchre.server.codes import new_key
from euchre.server.eventlog.live import Connection, LiveStream, Steps
from euchre.server.eventlog.log import Snapshot, StreamKind
from euchre.server.eventlog.registry import LiveStreams, Registry
from euchre.server.feed.feed import Feed
from euchre.server.nights import events, planner, requests
from euchre.server.nights.commands import PHONES_SHARE, decide, open_night
from euchre.server.nights.replay import apply
from euchre.server.nights.round_clock import ring_if_due
from euchre.server.nights.round_state import seating_seed
from euchre.server.nights.state import Night
from euchre.server.nights.values import Options, require
from euchre.server.nights.views import Scene
from euchre.server.store.errors import StorageError

NIGHT = StreamKind("night", events.EVENT_TYPES, Night, apply)

Job = Callable[["LiveNight"], Awaitable[None]]
"""Something that a night does by itself. It is called after every change and every few seconds,
one call at a time, and works out from the night what is left to do."""

logger = logging.getLogger(__name__)


class Nights(LiveStreams["LiveNight"]):
    def __init__(self, registry: Registry, jobs: Sequence[Job] = ()) -> None:
        super().__init__(registry, NIGHT, partial(LiveNight, self, jobs=jobs))
        self.sync_with_club: Job | None = None
        """Set by the clubs. A club's night calls it before every request, and as a job."""

    async def open(self, browser: str, options: Options) -> tuple[str, str]:
        """Returns the new night's code, and its organiser's key, which is not stored."""
        await self.check_room_for(browser)
        chance = self.context.chance
        key = new_key(chance)
        return await self.create_with_short_code(open_night(browser, options, key, chance)), key


class LiveNight(LiveStream[Night]):
    def __init__(self, nights: Nights, snapshot: Snapshot[Night], jobs: Sequence[Job]) -> None:
        super().__init__(nights.context, snapshot)
        self._nights = nights
        self.scene = Scene(self.state)
        self.feed = Feed(
            self,
            lambda browser: self.scene.view(browser),
            lambda browser: self.scene.view(browser, brief=True),
        )
        self._jobs = [LiveNight._sync_with_club, LiveNight.plan, LiveNight.ring, *jobs]
        self._running_jobs: asyncio.Task[None] | None = None
        self._jobs_are_due = False
        self._planning = asyncio.Lock()
        self._changes_by: Counter[str] = Counter()
        self._run_jobs_soon()

    @property
    def night(self) -> Night:
        return self.state

    @property
    def is_idle(self) -> bool:
        return super().is_idle and self._running_jobs is None

    def admits(self, player: str) -> bool:
        return True

    def knows(self, player: str) -> bool:
        return player in self.night.organisers or self.night.player_for(player) is not None

    async def refresh(self) -> None:
        await super().refresh()
        await self._sync_with_club()

    async def _sync_with_club(self) -> None:
        if self.night.club and self._nights.sync_with_club:
            await self._nights.sync_with_club(self)

    async def connect(self, connection: Connection) -> None:
        await self.refresh()
        self.feed.connect(connection)
        # A live table's page comes here when its game ends, so there may be a result to fetch.
        self._run_jobs_soon()

    async def disconnect(self, connection: Connection) -> None:
        self.feed.disconnect(connection)

    async def answer(self, connection: Connection, message: str | bytes) -> None:
        """A socket only listens, so whatever it says is taken for a heartbeat."""
        self.feed.pong(connection)

    def periodic_task(self) -> Coroutine[None, None, None] | None:
        self._run_jobs_soon()
        return None

    async def handle(self, browser: str, command: requests.Command) -> None:
        await self.refresh()
        if isinstance(command, requests.StartRound | requests.Print):
            await self.plan_for(browser)
        await self.change(partial(self._decide, browser, command))
        await self.plan_for(browser)

    def _decide(self, browser: str, command: requests.Command, night: Night) -> Sequence[Event]:
        new_events = decide(night, browser, command, self.context.chance)
        if new_events and browser not in night.organisers:
            too_many = "This phone has made all the changes that it may. Ask the organiser."
            require(self._changes_by[browser] < PHONES_SHARE, too_many, "too many")
            self._changes_by[browser] += 1
        return new_events

    async def plan_for(self, browser: str) -> None:
        """The organiser waits for the seating. If that cannot be stored, it is tried again soon."""
        if browser in self.night.organisers:
            with suppress(StorageError):
                await self.plan()

    async def plan(self) -> None:
        if not self.night.needs_plan:
            return
        async with self._planning:
            asked = self.night
            if not (asked.needs_plan and (basis := asked.basis)):
                return
            seed = seating_seed(asked.secret)
            rounds = await planner.plan(basis, asked.seatings_fixed, seed, asked.recalled)

            def unless_outdated(night: Night) -> list[Event]:
                same = night.basis == basis and night.seatings_fixed == asked.seatings_fixed
                return [events.Planned(basis, rounds)] if same and night.needs_plan else []

            await self.change(unless_outdated)

    async def ring(self) -> None:
        now = self.context.clock.now()
        if ring_if_due(self.night, now):
            await self.change(lambda night: ring_if_due(night, now))

    def _announce(self, steps: Steps[Night]) -> None:
        if steps:
            self.scene = Scene(self.night)
            self.feed.announce()
            self._run_jobs_soon()

    def _run_jobs_soon(self) -> None:
        self._jobs_are_due = True
        self._running_jobs = self._running_jobs or asyncio.create_task(self._run_jobs())

    async def _run_jobs(self) -> None:
        while self._jobs_are_due:
            self._jobs_are_due = False
            for job in self._jobs:
                try:
                    await job(self)
                except StorageError as error:
                    logger.debug("A night's job is put off: %s", error)
                except Exception:
                    logger.exception("A night's job failed, and will be tried again.")
        self._running_jobs = None
