"""Opens tables, and finds them by their codes."""

from collections.abc import Callable

from euchre.server.eventlog.log import Snapshot
from euchre.server.eventlog.registry import LiveStreams, Registry
from euchre.server.tables.computer import Computer
from euchre.server.tables.live import TABLE, LiveTable
from euchre.table.dealing import open_table
from euchre.table.names import clean_name
from euchre.table.setup import Setup
from euchre.table.state import Table


class Tables(LiveStreams[LiveTable]):
    def __init__(self, registry: Registry, pace: float, computer: Computer) -> None:
        super().__init__(registry, TABLE, self._make_table)
        self.computer = computer
        self.events_announced = 0
        self._pace = pace

    async def solo_table(
        self, player: str, before_creating: Callable[[], None] | None = None
    ) -> str:
        """The code of this browser's own table, which is made on first use."""
        chance = self.context.chance
        while (code := await self.context.log.owned_by(TABLE, player)) is None:
            if before_creating:
                before_creating()
            opening = open_table(player, "You", Setup(), chance, solo=True)
            await self.create(self.private_code(), opening, owner=player)
        return code

    async def open_friends(self, player: str, name: str) -> str:
        """Opens a table that is set up the way that its host plays alone, and returns its code."""
        await self.check_room_for(player)
        name, own = clean_name(name), await self.own_setup(player)
        setup = Setup(rules=own.rules, level=own.level, speed=own.speed)
        opening = open_table(player, name, setup, self.context.chance, solo=False)
        return await self.create_with_short_code(opening)

    async def own_setup(self, player: str) -> Setup:
        """The way that this browser plays alone."""
        if (solo := await self.context.log.owned_by(TABLE, player)) is None:
            return Setup()
        async with self.using(solo) as live:
            return live.table.setup

    def private_code(self) -> str:
        """A code for a table that nobody is invited to, and so too long to guess."""
        return self.context.chance.randbytes(12).hex()

    def _make_table(self, snapshot: Snapshot[Table]) -> LiveTable:
        return LiveTable(
            self.context,
            snapshot,
            pace=self._pace,
            computer=self.computer,
            not_before=self.registry.in_service_since,
            on_announce=self._count,
        )

    def _count(self, events: int) -> None:
        self.events_announced += events
