"""A table in memory, with the pages that are looking at it."""

import asyncio
from collections.abc import Callable, Sequence

from euchre.server.connection import Connection
from euchre.server.context import Context
from euchre.server.driver import Driver
from euchre.server.present.view import Scene
from euchre.server.table.events import Entry, Event, Kept
from euchre.server.table.replay import apply
from euchre.server.table.state import Table


class LiveTable:
    def __init__(self, table: Table, context: Context) -> None:
        self.table = table
        self.context = context
        self.connections: list[Connection] = []
        self._lock = asyncio.Lock()
        self._driver = Driver(context, self.change)

    def connect(self, connection: Connection) -> None:
        self.connections.append(connection)
        self.send_view(connection)
        self.drive()

    def disconnect(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.drive()

    def send_view(self, connection: Connection) -> None:
        connection.send(Scene(self.table, self.context.pace).view_message(connection.player))

    def drive(self) -> None:
        """Keeps the computer players going, unless nobody is looking or a menu is open."""
        held = self.table.solo and any(connection.holding for connection in self.connections)
        self._driver.follow(self.table if self.connections and not held else None)

    async def change(self, decide: Callable[[Table], Sequence[Event]]) -> None:
        """Stores the events that `decide` returns, and only then announces them."""
        # Once a write has begun, a caller who gives up must not keep it from being announced.
        await asyncio.shield(self._change(decide))

    async def _change(self, decide: Callable[[Table], Sequence[Event]]) -> None:
        async with self._lock:
            while events := decide(self.table):
                now = self.context.clock.now()
                entries = [
                    Entry(number, now, event)
                    for number, event in enumerate(events, start=self.table.number + 1)
                ]
                if await self.context.log.append(self.table.code, entries):
                    self._announce(entries)
                    return
                # That place in the log is taken: learn what is there, and decide again.
                self._announce(await self.context.log.read(self.table.code, self.table.number))

    def _announce(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self.table = apply(self.table, entry)
            scene = Scene(self.table, self.context.pace)
            for connection in self.connections:
                if not isinstance(entry.event, Kept):
                    connection.send(scene.event_message(connection.player, entry.event))
                elif scene.seat_of(connection.player) == entry.event.seat:
                    connection.send(scene.view_message(connection.player))
        self.drive()
