"""The tables that this server has in memory: each is loaded while somebody is using it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

from euchre.events import Entry, Event, RefusedError
from euchre.server.codes import new_code
from euchre.server.context import Context
from euchre.server.eventlog.log import replay
from euchre.server.eventlog.streams import Live, Shelf
from euchre.server.store.schema import NIGHT_PREFIX
from euchre.server.tables.live import LiveTable
from euchre.table.dealing import open_table
from euchre.table.names import clean_name
from euchre.table.replay import apply
from euchre.table.setup import Setup
from euchre.table.state import Table

NO_SUCH_TABLE = "no such table"
ROUND_SECONDS = 2.0


class Hub:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.events_announced = 0
        self._shelves: list[Shelf[Any]] = []
        self._tables = self.new_shelf(self._load)
        self._in_service_since = context.clock.now()

    def live_tables(self) -> list[LiveTable]:
        return list(self._tables.loaded.values())

    async def solo_table(
        self, player: str, before_creating: Callable[[], None] | None = None
    ) -> str:
        """The code of this browser's own table, which is made on first use."""
        log, chance = self.context.log, self.context.chance
        while (code := await log.solo_table(player)) is None:
            if before_creating:
                before_creating()
            entries = self.first_entries(open_table(player, "You", Setup(), chance, solo=True))
            await log.create(chance.randbytes(12).hex(), entries, solo_player=player)
        return code

    async def open_friends(self, player: str, name: str) -> str:
        """A new table, set up the way that its host plays alone."""
        log, chance = self.context.log, self.context.chance
        name, own = clean_name(name), await self.own_setup(player)
        setup = Setup(rules=own.rules, level=own.level, speed=own.speed)
        entries = self.first_entries(open_table(player, name, setup, chance, solo=False))
        while not await log.create(code := new_code(chance), entries, solo_player=None):
            pass
        return code

    async def open_with(self, code: str, events: Sequence[Event]) -> None:
        """A new table that starts with these events. If the code is taken, that table stays."""
        await self.context.log.create(code, self.first_entries(events), solo_player=None)

    async def own_setup(self, player: str) -> Setup:
        """The way that this browser plays alone."""
        if (solo := await self.context.log.solo_table(player)) is None:
            return Setup()
        async with self.using(solo) as live:
            return live.table.setup

    def using(self, code: str) -> AbstractAsyncContextManager[LiveTable]:
        return self._tables.using(code)

    def new_shelf(self, load: Callable[[str], Awaitable[Live]]) -> Shelf[Live]:
        """A place for logs of one kind, which `run` then looks after."""
        self._shelves.append(shelf := Shelf(self.context, load))
        return shelf

    async def run(self) -> None:
        """Keeps the tables in step with other servers, for as long as this one runs."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.context.peers.watch(self._on_append, self._on_return))
            while True:
                await self.context.clock.sleep(ROUND_SECONDS)
                for shelf in self._shelves:
                    await shelf.make_round()

    def _on_append(self, code: str, number: int) -> None:
        for shelf in self._shelves:
            shelf.on_append(code, number)

    def _on_return(self) -> None:
        self._in_service_since = self.context.clock.now()
        for live in self._tables.loaded.values():
            live.start_waits_afresh()

    def _count(self, events: int) -> None:
        self.events_announced += events

    async def _load(self, code: str) -> LiveTable:
        entries = [] if code.startswith(NIGHT_PREFIX) else await self.context.log.read_current(code)
        if not entries:
            raise RefusedError(NO_SUCH_TABLE, "There is no such table.")
        table = replay(apply, Table(code), entries)
        return LiveTable(table, self.context, self._in_service_since, self._count)

    def first_entries(self, events: Sequence[Event]) -> list[Entry]:
        now = self.context.clock.now()
        return [Entry(number, now, event) for number, event in enumerate(events, start=1)]
