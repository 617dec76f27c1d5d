"""Keeps a hall's network from being flooded with news that can wait."""

import asyncio
from collections.abc import Callable

from euchre.server.clock import Clock
from euchre.server.eventlog.live import Connection

BYTES_PER_SECOND = 500_000


class Pacer:
    """Sends pages the newest view in turn, resting after each for as long as its size is worth.

    With no clock it does not rest, but still lets the server's other work in between two pages.
    """

    def __init__(self, clock: Clock | None, send_view: Callable[[Connection], int]) -> None:
        self._clock = clock
        self._send_view = send_view
        self._waiting: dict[Connection, None] = {}
        self._sending: asyncio.Task[None] | None = None

    def add(self, connection: Connection) -> None:
        self._waiting[connection] = None
        self._sending = self._sending or asyncio.create_task(self._send())

    def discard(self, connection: Connection) -> None:
        self._waiting.pop(connection, None)

    async def _send(self) -> None:
        try:
            while self._waiting:
                self.discard(connection := next(iter(self._waiting)))
                rest = self._send_view(connection) / BYTES_PER_SECOND
                await (self._clock.sleep(rest) if self._clock else asyncio.sleep(0))
        finally:
            self._sending = None
