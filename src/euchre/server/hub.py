"""The tables that this server has in memory: each is loaded while somebody is using it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from euchre.server.context import Context
from euchre.server.errors import RefusedError, damaged_log
from euchre.server.live import LiveTable
from euchre.server.table.commands import open_solo
from euchre.server.table.events import Entry, Event
from euchre.server.table.replay import apply
from euchre.server.table.state import Table

NO_SUCH_TABLE = "no such table"


class Hub:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._tables: dict[str, asyncio.Task[LiveTable]] = {}
        self._users: Counter[str] = Counter()

    async def solo_table(self, player: str) -> str:
        """The code of this browser's own table, which is made on first use."""
        log, chance = self.context.log, self.context.chance
        while (code := await log.solo_table(player)) is None:
            entries = self._first_entries(open_solo(player, chance))
            await log.create(chance.randbytes(12).hex(), entries, solo_player=player)
        return code

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[LiveTable]:
        self._users[code] += 1
        try:
            if code not in self._tables:
                self._tables[code] = asyncio.create_task(self._load(code))
            yield await asyncio.shield(self._tables[code])
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code], self._tables[code]

    async def _load(self, code: str) -> LiveTable:
        entries = await self.context.log.read_current(code)
        if not entries:
            raise RefusedError(NO_SUCH_TABLE, "There is no such table.")
        table = Table(code)
        for entry in entries:
            try:
                table = apply(table, entry)
            except (ValueError, AssertionError) as error:
                raise damaged_log(entry.number, error) from error
        return LiveTable(table, self.context)

    def _first_entries(self, events: Sequence[Event]) -> list[Entry]:
        now = self.context.clock.now()
        return [Entry(number, now, event) for number, event in enumerate(events, start=1)]
