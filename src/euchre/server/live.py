"""A table in memory, with the pages that are looking at it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from euchre.server.connection import Connection
from euchre.server.context import Context
from euchre.server.driver import RETRY_SECONDS, Decide, Driver
from euchre.server.errors import StorageError
from euchre.server.present.view import Scene
from euchre.server.store.failures import TableDeletedError
from euchre.server.table.chores import Chore, chores
from euchre.server.table.consequences import Room, Step, advance, attendance
from euchre.server.table.events import Kept
from euchre.server.table.replay import apply_stored
from euchre.server.table.state import Table


class LiveTable:
    def __init__(
        self, table: Table, context: Context, not_before: float, on_announce: Callable[[int], None]
    ) -> None:
        self.table = table
        self.context = context
        self.connections: list[Connection] = []
        self.deleted = False
        """The table was idle for so long that it has gone from the database."""
        self._not_before = not_before
        self._on_announce = on_announce
        self._lock = asyncio.Lock()
        self._driver = Driver(context, self.change)

    async def connect(self, connection: Connection) -> None:
        if self.context.peers.shared:
            await self.catch_up()
        if self.table.solo and not self._running:
            self._not_before = self.context.clock.now()
        self.connections.append(connection)
        self.send_view(connection)
        await self.take_attendance()

    async def disconnect(self, connection: Connection) -> None:
        with suppress(ValueError):
            self.connections.remove(connection)
        await self.take_attendance()

    def hold(self, connection: Connection, held: bool) -> None:
        if self.table.solo and not self._running:
            self._not_before = self.context.clock.now()
        connection.holding = held
        self._drive()

    def send_view(self, connection: Connection) -> None:
        connection.send(self._scene().view_message(connection.player))

    def start_waits_afresh(self, delay: float = 0) -> None:
        """Nobody loses a turn or a seat to time in which their move could not have been saved."""
        self._not_before = self.context.clock.now() + delay
        self._drive()
        if any(chore.allowed for chore in self._chores()):
            for connection in self.connections:
                self.send_view(connection)

    @property
    def attendance_is_stale(self) -> bool:
        return bool(attendance(self.table, self._room()))

    @property
    def is_idle(self) -> bool:
        return not (self.connections or self._lock.locked() or self.attendance_is_stale)

    async def take_attendance(self) -> None:
        """If the database is down this does nothing, and the hub asks again soon."""
        with suppress(StorageError):
            await self.change(lambda _: ())

    async def catch_up(self) -> None:
        """Announces whatever other servers have added to the log."""
        with suppress(StorageError):
            async with self._lock:
                await self._read_on()

    async def change(self, decide: Decide) -> None:
        """Stores the events that `decide` returns, and only then announces them."""
        # Once a write has begun, a caller who gives up must not keep it from being announced.
        if error := await asyncio.shield(self._try_change(decide)):
            raise error

    async def _try_change(self, decide: Decide) -> ValueError | None:
        """Returns a refusal instead of raising it, as its caller may have gone by then."""
        try:
            async with self._lock:
                await self._change(decide)
        except StorageError as error:
            self.deleted |= isinstance(error, TableDeletedError)
            self.start_waits_afresh(RETRY_SECONDS)
            return error
        except ValueError as error:
            return error
        return None

    async def _change(self, decide: Decide) -> None:
        context = self.context
        while steps := advance(
            self.table, decide(self.table), self._room(), context.clock.now(), context.chance
        ):
            if await context.log.append(self.table.code, [step.entry for step in steps]):
                return self._announce(steps)
            # That place in the log is taken: learn what is there, and decide again.
            if not await self._read_on():
                raise StorageError("That could not be saved. Please try again.")
        return self._drive()

    async def _read_on(self) -> bool:
        table, steps = self.table, []
        for entry in await self.context.log.read(table.code, after=table.number):
            table = apply_stored(table, entry)
            steps.append(Step(entry, table))
        self._announce(steps)
        return bool(steps)

    def _announce(self, steps: Sequence[Step]) -> None:
        for (_, _, event), self.table in steps:
            if self.connections and not event.unseen:
                scene = self._scene()
                for connection in self.connections:
                    connection.send(scene.event_message(connection.player, event))
            elif isinstance(event, Kept) and (member := self.table.member_at(event.seat)):
                for connection in self.connections:
                    if connection.player in member.players:
                        self.send_view(connection)
        self._on_announce(len(steps))
        self._drive()

    @property
    def _running(self) -> bool:
        held = self.table.solo and any(connection.holding for connection in self.connections)
        return bool(self.connections) and not (held or self.deleted)

    def _drive(self) -> None:
        self._driver.follow(self.table, self._chores() if self._running else ())

    def _chores(self) -> list[Chore]:
        return chores(self.table, self.context.pace, self._not_before)

    def _scene(self) -> Scene:
        return Scene(self.table, self.context.pace, self._chores(), self.context.clock.now())

    def _room(self) -> Room:
        peers = self.context.peers
        players = {connection.player for connection in self.connections}
        return Room(peers.server, players, peers.is_gone)
