"""A table in memory, with the pages that are looking at it."""

from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress

from euchre.core import View
from euchre.core.proof import WrittenProof
from euchre.events import Event
from euchre.server.eventlog.live import Connection, Context, Decide, LiveStream, Steps
from euchre.server.eventlog.log import Snapshot, StreamKind
from euchre.server.store.errors import StorageError
from euchre.server.tables.clock_skew import ClockSkew
from euchre.server.tables.computer import Computer
from euchre.server.tables.scheduler import RETRY_SECONDS, Scheduler
from euchre.table import browsers
from euchre.table.consequences import Presence, advance, attendance
from euchre.table.events import EVENT_TYPES, Answered, GameStarted, Kept
from euchre.table.proofs import proof_of, provable_game
from euchre.table.quota import Quota, lingering
from euchre.table.replay import apply
from euchre.table.state import Table
from euchre.table.timers import Timer, timers_of
from euchre.table.views.backdrop import Backdrop
from euchre.table.views.scene import Scene

TABLE = StreamKind("table", EVENT_TYPES, Table, apply, starts_span=GameStarted)


class LiveTable(LiveStream[Table]):
    def __init__(
        self,
        context: Context,
        snapshot: Snapshot[Table],
        *,
        pace: float,
        computer: Computer,
        not_before: float,
        on_announce: Callable[[int], None],
    ) -> None:
        super().__init__(context, snapshot)
        self.computer = computer
        self.hinted: dict[str, View] = {}
        """The position for which each player was last given a hint."""
        self._pace = pace
        self._not_before = not_before
        """No timer counts the time before this."""
        self._skew = ClockSkew(context.clock.now())
        self._quota = Quota()
        self._on_announce = on_announce
        self._holding: set[Connection] = set()
        """The pages that have a dialog open."""
        self._backdrop = Backdrop(self.table, pace)
        self._scheduler = Scheduler(context, computer, self.change)

    @property
    def table(self) -> Table:
        return self.state

    # Pages

    def admits(self, player: str) -> bool:
        return self.table.open_to(player)

    def knows(self, player: str) -> bool:
        return self.table.member_known_to(player) is not None

    async def connect(self, connection: Connection) -> None:
        await self.refresh()
        await self._give_seat_back(connection.player)
        self._skip_paused_time()
        self.connections.append(connection)
        self.send_view(connection)
        await self._take_attendance()

    async def disconnect(self, connection: Connection) -> None:
        with suppress(ValueError):
            self.connections.remove(connection)
        self._holding.discard(connection)
        await self._take_attendance()

    def hold(self, connection: Connection, held: bool) -> None:
        self._skip_paused_time()
        if held:
            self._holding.add(connection)
        else:
            self._holding.discard(connection)
        self._reschedule()

    def send_view(self, connection: Connection) -> None:
        scene = self._scene(self.table, self._timers(self.table))
        connection.send(scene.view_message(connection.player))

    async def proof(self, game: int) -> WrittenProof:
        if game > len(self.table.past_games):
            await self.refresh()
        table, past = self.table, provable_game(self.table, game)
        log = self.context.log
        entries = await log.read(TABLE, self.code, past.first_entry - 1, past.last_entry)
        return proof_of(table, game, [entry.event for entry in entries])

    # Changes

    async def change_for(self, player: str, decide: Decide[Table]) -> None:
        """A change that a browser has asked for, and could ask for again and again."""

        def within_quota(table: Table) -> Sequence[Event]:
            self._quota.spend(table, player, new_events := decide(table))
            return new_events

        await self.change(within_quota)

    def _steps(self, new_events: Sequence[Event]) -> Steps[Table]:
        clock, chance = self.context.clock, self.context.chance
        return advance(self.table, new_events, self._presence(), clock.now(), chance)

    def _announce(self, steps: Steps[Table]) -> None:
        timers = self._timers(self.table)
        for entry, table in steps:
            scene = self._scene(table, timers if table is self.table else self._timers(table))
            for connection in self.connections:
                if message := scene.announcement(connection.player, entry.event):
                    connection.send(message)
        # Anybody can read the metrics, so they must not count an answer to an offer.
        self._on_announce(sum(not isinstance(entry.event, Answered | Kept) for entry, _ in steps))
        self._schedule(timers)

    def _scene(self, table: Table, timers: Sequence[Timer]) -> Scene:
        if not self._backdrop.fits(table):
            self._backdrop = Backdrop(table, self._pace)
        return Scene(table, self._backdrop, timers, self.context.clock.now())

    # Who is here

    @property
    def is_idle(self) -> bool:
        return super().is_idle and not self._attendance_is_stale()

    def periodic_task(self) -> Coroutine[None, None, None] | None:
        if self._skew.notice(self.context.clock.now()):
            self._reschedule()
        return self._take_attendance() if self._attendance_is_stale() else None

    async def _take_attendance(self) -> None:
        """Logs who has come and gone. If the database is down, the periodic task tries again."""
        with suppress(StorageError):
            await self.change(lambda _: ())

    async def _give_seat_back(self, player: str) -> None:
        """Taking attendance would do it too, but only after a first view that has no seat."""
        if browsers.returns(self.table, {player}):
            with suppress(StorageError):
                await self.change(lambda table: browsers.returns(table, {player}))

    def _attendance_is_stale(self) -> bool:
        return bool(attendance(self.table, self._presence()))

    def _presence(self) -> Presence:
        peers = self.context.peers
        players = {connection.player for connection in self.connections}
        players |= lingering(self.table, peers.server, self.context.clock.now())
        not_waiting = {each.player for each in self.connections if not each.will_wait}
        return Presence(peers.server, players, peers.is_gone, not_waiting)

    # Timers

    def on_database_back(self) -> None:
        self._restart_timers()

    def _on_write_failed(self) -> None:
        self._restart_timers(RETRY_SECONDS)

    def _restart_timers(self, delay: float = 0) -> None:
        """Nobody loses a turn or a seat to time in which their move could not have been saved."""
        self._not_before = self.context.clock.now() + delay
        self._reschedule()

    def _reschedule(self) -> None:
        """For a change that is no event, after which a page's countdown would be wrong."""
        self._schedule(timers := self._timers(self.table))
        if self._running and any(timer.allowed for timer in timers):
            for connection in self.connections:
                self.send_view(connection)

    def _skip_paused_time(self) -> None:
        """A table with no clock stands still while nobody is looking at it."""
        if not (self.table.kind.timed or self._running):
            self._not_before = self.context.clock.now()

    @property
    def _running(self) -> bool:
        held = bool(self._holding) and not self.table.kind.timed
        return bool(self.connections) and not (held or self.deleted)

    def _schedule(self, timers: Sequence[Timer]) -> None:
        self._scheduler.update(self.table, timers if self._running else ())

    def _timers(self, table: Table) -> list[Timer]:
        timers = timers_of(table, self._pace, self._not_before)
        # The timers of a state that has already passed are shown, but do not run.
        now = self.context.clock.now()
        skew = self._skew if table is self.table else ClockSkew(now)
        return skew.corrected(timers, self._not_before, now)
