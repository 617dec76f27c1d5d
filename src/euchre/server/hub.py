"""The tables that this server has in memory: each is loaded while somebody is using it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from functools import reduce

from euchre.server.codes import new_code
from euchre.server.context import Context
from euchre.server.errors import RefusedError, StorageError
from euchre.server.live import LiveTable
from euchre.server.table.dealing import open_table
from euchre.server.table.events import Entry, Event
from euchre.server.table.names import clean_name
from euchre.server.table.replay import apply_stored
from euchre.server.table.setup import Setup
from euchre.server.table.state import Table

NO_SUCH_TABLE = "no such table"
ROUND_SECONDS = 2.0


class Hub:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.events_announced = 0
        self._tables: dict[str, LiveTable] = {}
        self._users: Counter[str] = Counter()
        self._errands: set[asyncio.Task[None]] = set()
        self._in_service_since = context.clock.now()

    def live_tables(self) -> list[LiveTable]:
        return list(self._tables.values())

    async def solo_table(
        self, player: str, before_creating: Callable[[], None] | None = None
    ) -> str:
        """The code of this browser's own table, which is made on first use."""
        log, chance = self.context.log, self.context.chance
        while (code := await log.solo_table(player)) is None:
            if before_creating:
                before_creating()
            entries = self._first_entries(open_table(player, "You", Setup(), chance, solo=True))
            await log.create(chance.randbytes(12).hex(), entries, solo_player=player)
        return code

    async def open_friends(self, player: str, name: str) -> str:
        """A new table, set up the way that its host plays alone."""
        log, chance = self.context.log, self.context.chance
        name, own = clean_name(name), await self.own_setup(player)
        setup = Setup(rules=own.rules, level=own.level, speed=own.speed)
        entries = self._first_entries(open_table(player, name, setup, chance, solo=False))
        while not await log.create(code := new_code(chance), entries, solo_player=None):
            pass
        return code

    async def open_with(self, code: str, events: Sequence[Event]) -> None:
        """A new table that starts with these events. If the code is taken, that table stays."""
        await self.context.log.create(code, self._first_entries(events), solo_player=None)

    async def own_setup(self, player: str) -> Setup:
        """The way that this browser plays alone."""
        if (solo := await self.context.log.solo_table(player)) is None:
            return Setup()
        async with self.using(solo) as live:
            return live.table.setup

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[LiveTable]:
        self._users[code] += 1
        try:
            if code not in self._tables:
                table = await self._load(code)
                live = LiveTable(table, self.context, self._in_service_since, self._count)
                # Of two pages that load a table at once, the first to finish is followed.
                self._tables.setdefault(code, live)
            yield self._tables[code]
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]

    async def run(self) -> None:
        """Keeps the tables in step with other servers, for as long as this one runs."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.context.peers.watch(self._on_append, self._on_return))
            while True:
                await self.context.clock.sleep(ROUND_SECONDS)
                await self._make_round()

    async def _make_round(self) -> None:
        """Makes up for whatever was missed: a lost notification, a dead server, a failed write."""
        for count, (code, live) in enumerate(list(self._tables.items()), start=1):
            if live.deleted or (code not in self._users and live.is_idle):
                del self._tables[code]
            elif live.attendance_is_stale:
                self._in_background(live.take_attendance())
            # Looking over a thousand tables in one go would hold up everybody's moves.
            if count % 20 == 0:
                await asyncio.sleep(0)
        if self.context.peers.shared and self._tables:
            with suppress(StorageError):
                for code, number in (await self.context.log.last_numbers([*self._tables])).items():
                    self._on_append(code, number)

    def _on_append(self, code: str, number: int) -> None:
        if (live := self._tables.get(code)) and number > live.table.number:
            self._in_background(live.catch_up())

    def _on_return(self) -> None:
        self._in_service_since = self.context.clock.now()
        for live in self._tables.values():
            live.start_waits_afresh()

    def _in_background(self, errand: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    def _count(self, events: int) -> None:
        self.events_announced += events

    async def _load(self, code: str) -> Table:
        entries = await self.context.log.read_current(code)
        if not entries:
            raise RefusedError(NO_SUCH_TABLE, "There is no such table.")
        return reduce(apply_stored, entries, Table(code))

    def _first_entries(self, events: Sequence[Event]) -> list[Entry]:
        now = self.context.clock.now()
        return [Entry(number, now, event) for number, event in enumerate(events, start=1)]
