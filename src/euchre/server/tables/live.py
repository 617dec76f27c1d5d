"""A table in memory, with the pages that are looking at it."""

from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress

from euchre.core.proof import WrittenProof
from euchre.server.context import Context
from euchre.server.errors import StorageError
from euchre.server.eventlog.connection import Connection
from euchre.server.eventlog.log import replay
from euchre.server.eventlog.streams import Follower
from euchre.server.tables.scheduler import RETRY_SECONDS, Decide, Driver
from euchre.table.consequences import Presence, Step, advance, attendance
from euchre.table.events import Answered, Kept
from euchre.table.proofs import proof_of, provable_game
from euchre.table.replay import apply
from euchre.table.state import Table
from euchre.table.timers import Timer, timers_of
from euchre.table.views.scene import Scene


class LiveTable(Follower[Table]):
    def __init__(
        self, table: Table, context: Context, not_before: float, on_announce: Callable[[int], None]
    ) -> None:
        super().__init__(context)
        self.table = table
        self._not_before = not_before
        self._on_announce = on_announce
        self._driver = Driver(context, self.change)

    @property
    def number(self) -> int:
        return self.table.number

    def admits(self, player: str) -> bool:
        return self.table.open_to(player)

    def knows(self, player: str) -> bool:
        return self.table.member_for(player) is not None

    async def connect(self, connection: Connection) -> None:
        if self.context.peers.shared:
            await self.catch_up()
        if not (self.table.kind.timed or self._running):
            self._not_before = self.context.clock.now()
        self.connections.append(connection)
        self.send_view(connection)
        await self.take_attendance()

    async def disconnect(self, connection: Connection) -> None:
        with suppress(ValueError):
            self.connections.remove(connection)
        await self.take_attendance()

    def hold(self, connection: Connection, held: bool) -> None:
        if not (self.table.kind.timed or self._running):
            self._not_before = self.context.clock.now()
        connection.holding = held
        self._drive()

    def send_view(self, connection: Connection) -> None:
        connection.send(self._scene().view_message(connection.player))

    async def proof(self, game: int) -> WrittenProof:
        if game > len(self.table.past_games) and self.context.peers.shared:
            await self.catch_up()
        table, past = self.table, provable_game(self.table, game)
        entries = await self.context.log.read(table.code, past.first_entry - 1, past.last_entry)
        return proof_of(table, game, [entry.event for entry in entries])

    def start_waits_afresh(self, delay: float = 0) -> None:
        """Nobody loses a turn or a seat to time in which their move could not have been saved."""
        self._not_before = self.context.clock.now() + delay
        self._drive()
        if any(timer.allowed for timer in self._timers()):
            for connection in self.connections:
                self.send_view(connection)

    @property
    def attendance_is_stale(self) -> bool:
        return bool(attendance(self.table, self._presence()))

    @property
    def is_idle(self) -> bool:
        return super().is_idle and not self.attendance_is_stale

    def errand(self) -> Coroutine[None, None, None] | None:
        return self.take_attendance() if self.attendance_is_stale else None

    async def take_attendance(self) -> None:
        """If the database is down this does nothing, and the hub asks again soon."""
        with suppress(StorageError):
            await self.change(lambda _: ())

    def _failed(self, error: StorageError) -> None:
        super()._failed(error)
        self.start_waits_afresh(RETRY_SECONDS)

    async def _append(self, decide: Decide) -> bool:
        context, table = self.context, self.table
        steps = advance(table, decide(table), self._presence(), context.clock.now(), context.chance)
        if steps and not await context.log.append(table.code, [step.entry for step in steps]):
            return False
        self._announce(steps)
        return True

    async def _read_on(self) -> bool:
        table, steps = self.table, []
        for entry in await self.context.log.read(table.code, after=table.number):
            table = replay(apply, table, [entry])
            steps.append(Step(entry, table))
        self._announce(steps)
        return bool(steps)

    def _announce(self, steps: Sequence[Step]) -> None:
        for (_, _, event), self.table in steps:
            if self.connections:
                scene = self._scene()
                for connection in self.connections:
                    if message := scene.announcement(connection.player, event):
                        connection.send(message)
        # Anybody can read the metrics, so they must not count an answer to an offer.
        self._on_announce(sum(not isinstance(step.entry.event, Answered | Kept) for step in steps))
        self._drive()

    @property
    def _running(self) -> bool:
        held = not self.table.kind.timed and any(
            connection.holding for connection in self.connections
        )
        return bool(self.connections) and not (held or self.deleted)

    def _drive(self) -> None:
        self._driver.follow(self.table, self._timers() if self._running else ())

    def _timers(self) -> list[Timer]:
        return timers_of(self.table, self.context.pace, self._not_before)

    def _scene(self) -> Scene:
        return Scene(self.table, self.context.pace, self._timers(), self.context.clock.now())

    def _presence(self) -> Presence:
        peers = self.context.peers
        players = {connection.player for connection in self.connections}
        return Presence(peers.server, players, peers.is_gone)
