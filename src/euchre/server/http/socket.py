"""Carries a table's or a night's messages over a WebSocket."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.json import encode
from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from euchre.events import RefusedError
from euchre.server.clock import Clock
from euchre.server.eventlog.live import Connection
from euchre.server.eventlog.registry import NOT_FOUND, Live
from euchre.server.http.code_lookup import CodeLookup
from euchre.server.http.identity import player_of
from euchre.server.http.limits import (
    MESSAGES,
    PAGES_AT_A_TABLE,
    TOO_MANY,
    Bucket,
    Limits,
)
from euchre.table.messages import Refused

STALL_SECONDS = 10

TOO_FAST = "too fast"
_CLOSE_CODES = {NOT_FOUND: 4404, TOO_FAST: 1008}
CLOSE_TRY_AGAIN = 1013

Answer = Callable[[Live, Connection, str | bytes], Awaitable[None]]


class Sockets:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self.stalled = 0
        """How many clients have been dropped for not reading."""
        self._limits = limits
        self._clock = clock
        self._sending_since: dict[asyncio.Timeout, float] = {}
        """When each send in progress began, by the deadline that can end its socket."""

    def route(self, path: str, lookup: CodeLookup[Live], answer: Answer[Live]) -> BaseRoute:
        return WebSocketRoute(path, partial(self._serve, lookup, answer))

    async def drop_stalled(self) -> None:
        """Runs for ever. One sweep costs far less than a timer for every message would."""
        while True:
            await self._clock.sleep(STALL_SECONDS / 5)
            for deadline, since in list(self._sending_since.items()):
                # A clock that has been set back gives the page its time once more, and no longer.
                since = self._sending_since[deadline] = min(since, self._clock.now())
                if self._clock.now() - since >= STALL_SECONDS and deadline.when() is None:
                    self.stalled += 1
                    deadline.reschedule(0)

    async def _serve(
        self, lookup: CodeLookup[Live], answer: Answer[Live], socket: WebSocket
    ) -> None:
        with suppress(WebSocketDisconnect, TimeoutError):
            await socket.accept()
            try:
                with self._limits.socket_from(socket):
                    async with lookup.enter(socket, socket.path_params["code"]) as live:
                        await self._exchange_messages(socket, live, answer)
            except RefusedError as error:
                await _turn_away(socket, error)

    async def _exchange_messages(self, socket: WebSocket, live: Live, answer: Answer[Live]) -> None:
        asks = socket.query_params
        connection = Connection(
            player_of(socket), will_wait="wait" in asks, takes_patches="patches" in asks
        )
        crowded = len(live.connections) >= PAGES_AT_A_TABLE
        if crowded and not live.knows(connection.player):
            raise RefusedError(TOO_MANY, "This table has all the watchers that it can hold.")
        try:
            async with asyncio.timeout(None) as deadline:
                sending = asyncio.create_task(self._send(socket, connection, deadline))
                try:
                    await live.connect(connection)
                    # As a task of its own, it does not resume every middleware for each message.
                    await asyncio.create_task(self._receive(socket, live, connection, answer))
                finally:
                    sending.cancel()
                    self._sending_since.pop(deadline, None)
        finally:
            if connection in live.connections:
                await live.disconnect(connection)

    async def _receive(
        self, socket: WebSocket, live: Live, connection: Connection, answer: Answer[Live]
    ) -> None:
        allowance = Bucket(MESSAGES, self._clock.now())
        while (message := await socket.receive())["type"] == "websocket.receive":
            if not allowance.take(self._clock.now()):
                limit = f"{MESSAGES.per_second:g} messages a second"
                raise RefusedError(TOO_FAST, f"A page may send at most {limit}.")
            await answer(live, connection, message.get("text") or message.get("bytes") or "")

    async def _send(
        self, socket: WebSocket, connection: Connection, deadline: asyncio.Timeout
    ) -> None:
        # A socket that has closed is noticed by the receiving side, which cleans up.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                text = await connection.next_message()
                self._sending_since[deadline] = self._clock.now()
                await socket.send({"type": "websocket.send", "text": text})
                self._sending_since.pop(deadline, None)


async def _turn_away(socket: WebSocket, error: RefusedError) -> None:
    with suppress(RuntimeError):  # It has closed already.
        async with asyncio.timeout(STALL_SECONDS):
            await socket.send_text(encode(Refused(error.reason, str(error))).decode())
            await socket.close(_CLOSE_CODES.get(error.reason, CLOSE_TRY_AGAIN), error.reason)
