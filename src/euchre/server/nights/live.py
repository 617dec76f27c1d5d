"""A night in memory, with the pages that are looking at it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress

from euchre.events import Event
from euchre.server.eventlog.live import Connection, Context, LiveStream, Steps
from euchre.server.eventlog.log import Snapshot, StreamKind
from euchre.server.nights import events, planner, requests
from euchre.server.nights.commands import decide
from euchre.server.nights.pacing import Pacer
from euchre.server.nights.present import Scene
from euchre.server.nights.replay import apply
from euchre.server.nights.state import Night
from euchre.server.store.errors import StorageError

NIGHT = StreamKind("night", events.EVENT_TYPES, Night, apply)

Job = Callable[["LiveNight"], Awaitable[None]]
"""Something that a night does by itself. It is called after every change and every few seconds,
one call at a time, and works out from the night what is left to do."""

logger = logging.getLogger(__name__)


class LiveNight(LiveStream[Night]):
    def __init__(self, context: Context, snapshot: Snapshot[Night], jobs: Sequence[Job]) -> None:
        super().__init__(context, snapshot)
        self.scene = Scene(self.state)
        self._jobs = [LiveNight.plan, *jobs]
        self._running_jobs: asyncio.Task[None] | None = None
        self._jobs_are_due = False
        self._planning = asyncio.Lock()
        self._numbers_sent: dict[Connection, int] = {}
        # Apart, so that the big screen does not queue behind two hundred phones.
        self._phones = Pacer(context.clock, self.send_view)
        self._screens = Pacer(context.clock, self.send_view)
        self._urgent = Pacer(None, self.send_view)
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
        connection.send({"type": "pong", "number": self._numbers_sent[connection]})

    def periodic_task(self) -> Coroutine[None, None, None] | None:
        self._run_jobs_soon()
        return None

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
        for pacer in self._urgent, self._phones, self._screens:
            pacer.discard(connection)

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
