"""Carries a table's messages over a WebSocket."""

import asyncio
from contextlib import suppress

from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from euchre.server.connection import Connection
from euchre.server.conversation import answer
from euchre.server.errors import RefusedError
from euchre.server.http.identity import player_of
from euchre.server.hub import NO_SUCH_TABLE, Hub
from euchre.server.live import LiveTable

CLOSE_NO_SUCH_TABLE = 4404
CLOSE_TRY_AGAIN = 1013


def routes(hub: Hub) -> list[BaseRoute]:
    async def endpoint(socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                async with hub.using(socket.path_params["code"]) as live:
                    await _converse(socket, live)
            except RefusedError as error:
                await socket.send_json(
                    {"type": "refused", "reason": error.reason, "say": str(error)}
                )
                missing = error.reason == NO_SUCH_TABLE
                await socket.close(CLOSE_NO_SUCH_TABLE if missing else CLOSE_TRY_AGAIN)

    return [WebSocketRoute("/api/tables/{code}/socket", endpoint)]


async def _converse(socket: WebSocket, live: LiveTable) -> None:
    connection = Connection(player_of(socket))
    if live.table.solo and live.table.member_for(connection.player) is None:
        raise RefusedError(NO_SUCH_TABLE, "There is no such table.")
    sending = asyncio.create_task(_send(socket, connection))
    live.connect(connection)
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            await answer(live, connection, message.get("text") or message.get("bytes") or "")
    finally:
        sending.cancel()
        live.disconnect(connection)


async def _send(socket: WebSocket, connection: Connection) -> None:
    # A socket that has closed is noticed by the receiving side, which cleans up.
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(await connection.next_message())
