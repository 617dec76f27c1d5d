"""Which player each browser is. A browser that has never been linked is a player of its own."""

import asyncio
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import sqlalchemy as sa
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from euchre.server.http.messages import Failure
from euchre.server.http.replies import reply
from euchre.server.http.socket import CLOSE_TRY_AGAIN
from euchre.server.services import Services
from euchre.server.store.errors import StorageError
from euchre.server.store.schema import devices, members

NOTICE = "device"
"""What servers call the news that a browser has become another player."""
RECHECK_SECONDS = 5

_NEEDS_A_PLAYER = re.compile(r"/api/(?!edition|hosting)")
_PLAYER = sa.select(devices.c.player).where(devices.c.id == sa.bindparam("device"))
_HAS_A_PLACE = sa.select(sa.exists().where(members.c.browser == sa.bindparam("player")))


def device_of(connection: HTTPConnection) -> str:
    device: str = connection.scope["device"]
    return device


def player_for(connection: sa.Connection, device: str) -> str:
    player: str | None = connection.scalar(_PLAYER, {"device": device})
    return player or device


@dataclass(eq=False)
class _OpenSocket:
    device: str
    deadline: asyncio.Timeout
    player: str | None = None

    def close(self) -> None:
        if self.deadline.when() is None:
            self.deadline.reschedule(0)


class Identities:
    """A socket learns its player once, so it is closed if that changes, and reopened."""

    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._context = services.registry.context
        self._sockets: set[_OpenSocket] = set()
        services.registry.listeners[NOTICE] = lambda device: self.close_sockets([device])

    async def player(self, device: str) -> str:
        return await self._database.read(lambda connection: player_for(connection, device))

    async def identify(self, scope: Scope) -> str:
        """Notes in a request's scope who its player is, and whether that player is known."""

        def look_up(connection: sa.Connection) -> tuple[str, bool]:
            player = player_for(connection, scope["device"])
            return player, bool(connection.scalar(_HAS_A_PLACE, {"player": player}))

        player, known = await self._database.read(look_up)
        scope.update(player=player, known=known)
        return player

    def announce(self, connection: sa.Connection, changed: Collection[str]) -> None:
        """Has the other servers close these browsers' sockets, if the transaction commits."""
        self._database.peers.announce(connection, [(NOTICE, device, 0) for device in changed])

    def close_sockets(self, changed: Collection[str]) -> None:
        for socket in self._sockets:
            if socket.device in changed:
                socket.close()

    @contextmanager
    def following(self, device: str, deadline: asyncio.Timeout) -> Iterator[_OpenSocket]:
        self._sockets.add(socket := _OpenSocket(device, deadline))
        try:
            yield socket
        finally:
            self._sockets.discard(socket)

    async def recheck(self) -> None:
        """Makes up for announcements that were lost, for as long as this server runs."""
        while self._context.peers.shared:
            await self._context.clock.sleep(RECHECK_SECONDS)
            sockets = [socket for socket in self._sockets if socket.player]
            among = devices.c.id.in_({socket.device for socket in sockets})
            with suppress(StorageError):
                query = sa.select(devices.c.id, devices.c.player).where(among)
                rows = await self._database.rows(query) if sockets else []
                players = {row.id: row.player for row in rows}
                for socket in self._sockets.intersection(sockets):
                    if players.get(socket.device, socket.device) != socket.player:
                        socket.close()


class DevicesMiddleware:
    """Goes inside `IdentityMiddleware`, which takes every browser for a player of its own."""

    def __init__(self, app: ASGIApp, identities: Identities) -> None:
        self._app = app
        self._identities = identities

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not _NEEDS_A_PLAYER.match(scope["path"]):
            return await self._app(scope, receive, send)
        scope["device"] = scope["player"]
        if scope["type"] == "websocket":
            return await self._serve_socket(scope, receive, send)
        try:
            await self._identities.identify(scope)
        except StorageError as error:
            return await reply(Failure(str(error)), 503)(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            async with asyncio.timeout(None) as deadline:
                # It is followed from before the look-up, so that no change falls between the two.
                with self._identities.following(scope["device"], deadline) as socket:
                    socket.player = await self._identities.identify(scope)
                    await self._app(scope, receive, send)
        except (TimeoutError, StorageError):
            with suppress(RuntimeError, OSError):  # It has closed already.
                if socket.player is None:
                    await send({"type": "websocket.accept"})
                await send({"type": "websocket.close", "code": CLOSE_TRY_AGAIN})
