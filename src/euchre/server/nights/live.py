"""The nights in memory, with the pages that are looking at them."""

import asyncio
import logging
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial

from euchre.events import Event
from euchre.server.clock import Clock
from euchre.server.eventlog.live import Connection, Context, LiveStream, Steps
from euchre.server.eventlog.log import Snapshot, StreamKind
from euchre.server.eventlog.registry import LiveStreams, Registry
from euchre.server.nights import events, planner, requests
from euchre.server.nights.commands import PHONES_SHARE, decide, open_night
from euchre.server.nights.replay import apply
from euchre.server.nights.state import Night
from euchre.server.nights.values import Options, require
from euchre.server.nights.views import Scene
from euchre.server.store.errors import StorageError
from euchre.table.messages import Pong

NIGHT = StreamKind("night", events.EVENT_TYPES, Night, apply)

Job = Callable[["LiveNight"], Awaitable[None]]
"""Something that a night does by itself. It is called after every change and every few seconds,
one call at a time, and works out from the night what is left to do."""

BYTES_PER_SECOND = 500_000
"""The most that views which can wait may take of a hall's network, in each queue."""

logger = logging.getLogger(__name__)


class Nights(LiveStreams["LiveNight"]):
    def __init__(self, registry: Registry, jobs: Sequence[Job] = ()) -> None:
        super().__init__(registry, NIGHT, partial(LiveNight, registry.context, jobs=jobs))

    async def open(self, browser: str, options: Options) -> tuple[str, str]:
        """Returns the new night's code, and its organiser's key, which is not stored."""
        await self.check_room_for(browser)
        chance = self.context.chance
        key = urlsafe_b64encode(chance.randbytes(18)).decode()
        return await self.create_with_short_code(open_night(browser, options, key, chance)), key


class LiveNight(LiveStream[Night]):
    def __init__(self, context: Context, snapshot: Snapshot[Night], jobs: Sequence[Job]) -> None:
        super().__init__(context, snapshot)
        self.scene = Scene(self.state)
        self._jobs = [LiveNight.plan, *jobs]
        self._running_jobs: asyncio.Task[None] | None = None
        self._jobs_are_due = False
        self._planning = asyncio.Lock()
        self._changes_by: Counter[str] = Counter()
        self._numbers_sent: dict[Connection, int] = {}
        # Separate queues keep the big screen from waiting behind two hundred phones.
        self._phones = Throttle(context.clock, self.send_view)
        self._screens = Throttle(context.clock, self.send_view)
        self._urgent = Throttle(None, self.send_view)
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

    async def connect(self, connection: Connection) -> None:
        await self.refresh()
        self.connections.append(connection)
        self.send_view(connection)
        # A live table's page comes here when its game ends, so there may be a result to fetch.
        self._run_jobs_soon()

    async def disconnect(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._stop_waiting(connection)
        self._numbers_sent.pop(connection, None)

    async def answer(self, connection: Connection, message: str | bytes) -> None:
        """A socket only listens, so whatever it says is taken for a heartbeat."""
        connection.send(Pong(self._numbers_sent[connection]))

    def periodic_task(self) -> Coroutine[None, None, None] | None:
        self._run_jobs_soon()
        return None

    async def handle(self, browser: str, command: requests.Command) -> None:
        await self.refresh()
        if isinstance(command, requests.StartRound):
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
            rounds = await planner.plan(basis, tuple(begun.seating for begun in asked.rounds))

            def unless_outdated(night: Night) -> list[Event]:
                same = night.basis == basis and len(night.rounds) == len(asked.rounds)
                return [events.Planned(basis, rounds)] if same and night.needs_plan else []

            await self.change(unless_outdated)

    def send_view(self, connection: Connection) -> int:
        self._stop_waiting(connection)
        self._numbers_sent[connection] = self.number
        return connection.send_instead(self.scene.view(connection.player))

    def _announce(self, steps: Steps[Night]) -> None:
        if not steps:
            return
        night = self.night
        self.scene = Scene(night)
        concerned = night.organisers.union(*(_concerned(night, entry.event) for entry, _ in steps))
        for connection in self.connections:
            if connection.player in concerned:
                self._urgent.add(connection)
            elif night.player_for(connection.player) is None:
                self._screens.add(connection)
            else:
                self._phones.add(connection)
        self._run_jobs_soon()

    def _stop_waiting(self, connection: Connection) -> None:
        for throttle in self._urgent, self._phones, self._screens:
            throttle.discard(connection)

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


def _concerned(night: Night, event: Event) -> list[str]:
    """The players' browsers that must hear of this at once."""
    match event:
        case events.AtTable():
            members = [*night.sitting(event.round, event.table).seats]
        case events.RoundStarted() | events.Finished():
            members = [*night.players]
        case events.Recognised():
            return [event.player]
        case _:
            return []
    players = (night.players.get(member) for member in members)
    return [player.browser for player in players if player and player.browser]


class Throttle:
    """Sends the waiting pages the newest view in turn, at no more than `BYTES_PER_SECOND`.

    With no clock it does not pause, but still lets the server's other work run between two pages.
    """

    def __init__(self, clock: Clock | None, send_view: Callable[[Connection], int]) -> None:
        self._clock = clock
        self._send_view = send_view
        self._waiting: dict[Connection, None] = {}
        self._sending: asyncio.Task[None] | None = None

    def add(self, connection: Connection) -> None:
        self._waiting[connection] = None
        self._sending = self._sending or asyncio.create_task(self._send())

    def discard(self, connection: Connection) -> None:
        self._waiting.pop(connection, None)

    async def _send(self) -> None:
        try:
            while self._waiting:
                self.discard(connection := next(iter(self._waiting)))
                pause = self._send_view(connection) / BYTES_PER_SECOND
                await (self._clock.sleep(pause) if self._clock else asyncio.sleep(0))
        finally:
            self._sending = None
