"""A night in memory, with the pages that are looking at it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from functools import reduce

from euchre.events import Entry, Event
from euchre.server.context import Context
from euchre.server.errors import StorageError
from euchre.server.eventlog.connection import Connection
from euchre.server.eventlog.log import replay
from euchre.server.eventlog.streams import Follower
from euchre.server.nights import events, planner, requests
from euchre.server.nights.commands import decide
from euchre.server.nights.pacing import Pacer
from euchre.server.nights.present import Scene
from euchre.server.nights.replay import apply
from euchre.server.nights.state import Night

Duty = Callable[["LiveNight"], Awaitable[None]]
"""Something that a night does by itself. It is called after every change and every few seconds,
one call at a time, and works out from the night what is left to do."""

logger = logging.getLogger(__name__)


class LiveNight(Follower[Night]):
    def __init__(self, night: Night, context: Context, duties: Sequence[Duty] = ()) -> None:
        super().__init__(context)
        self.scene = Scene(night)
        self._duties = [LiveNight.plan, *duties]
        self._tending: asyncio.Task[None] | None = None
        self._untended = False
        self._planning = asyncio.Lock()
        self._numbers_sent: dict[Connection, int] = {}
        # Apart, so that the big screen does not queue behind two hundred phones.
        self._phones = Pacer(context.clock, self.send_view)
        self._screens = Pacer(context.clock, self.send_view)
        self._urgent = Pacer(None, self.send_view)

    @property
    def night(self) -> Night:
        return self.scene.night

    @property
    def number(self) -> int:
        return self.night.number

    @property
    def is_idle(self) -> bool:
        return super().is_idle and self._tending is None

    def admits(self, player: str) -> bool:
        return True

    def knows(self, player: str) -> bool:
        return player in self.night.organisers or self.night.player_for(player) is not None

    async def connect(self, connection: Connection) -> None:
        await self.refresh()
        self.connections.append(connection)
        self.send_view(connection)
        # A live table's page comes here when its game ends, so there may be a result to fetch.
        self._tend_soon()

    async def disconnect(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._stop_waiting(connection)
        self._numbers_sent.pop(connection, None)

    async def answer(self, connection: Connection, message: str | bytes) -> None:
        """A socket only listens, so whatever it says is taken for a heartbeat."""
        connection.send({"type": "pong", "number": self._numbers_sent[connection]})

    def errand(self) -> Coroutine[None, None, None] | None:
        self._tend_soon()
        return None

    async def refresh(self) -> None:
        """Before answering a browser, whose last request may have gone to another server."""
        if self.context.peers.shared:
            await self.catch_up()

    async def obey(self, browser: str, command: requests.AnyCommand) -> None:
        await self.refresh()
        if isinstance(command, requests.StartRound):
            await self.plan_for(browser)
        await self.change(lambda night: decide(night, browser, command, self.context.chance))
        await self.plan_for(browser)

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

            def unless_overtaken(night: Night) -> list[Event]:
                same = night.basis == basis and len(night.rounds) == len(asked.rounds)
                return [events.Planned(basis, rounds)] if same and night.needs_plan else []

            await self.change(unless_overtaken)

    def send_view(self, connection: Connection) -> int:
        self._stop_waiting(connection)
        self._numbers_sent[connection] = self.number
        return connection.send_instead(self.scene.view(connection.player))

    async def _append(self, decide: Callable[[Night], Sequence[Event]]) -> bool:
        now = self.context.clock.now()
        numbered = enumerate(decide(self.night), start=self.number + 1)
        if not (entries := [Entry(number, now, event) for number, event in numbered]):
            return True
        night = reduce(apply, entries, self.night)
        if stored := await self.context.log.append(night.log_code, entries):
            self._announce(night, entries)
        return stored

    async def _read_on(self) -> bool:
        log, night = self.context.log, self.night
        if entries := await log.read_as(events.EVENT_TYPES, night.log_code, after=night.number):
            self._announce(replay(apply, night, entries), entries)
        return bool(entries)

    def _announce(self, night: Night, entries: Sequence[Entry]) -> None:
        self.scene = Scene(night)
        concerned = night.organisers.union(*(_concerned(night, each.event) for each in entries))
        for connection in self.connections:
            if connection.player in concerned:
                self._urgent.add(connection)
            elif night.player_for(connection.player) is None:
                self._screens.add(connection)
            else:
                self._phones.add(connection)
        self._tend_soon()

    def _stop_waiting(self, connection: Connection) -> None:
        for pacer in self._urgent, self._phones, self._screens:
            pacer.discard(connection)

    def _tend_soon(self) -> None:
        self._untended = True
        self._tending = self._tending or asyncio.create_task(self._tend())

    async def _tend(self) -> None:
        while self._untended:
            self._untended = False
            for duty in self._duties:
                try:
                    await duty(self)
                except StorageError as error:
                    logger.debug("A night's duty is put off: %s", error)
                except Exception:
                    logger.exception("A night's duty failed, and will be tried again.")
        self._tending = None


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
