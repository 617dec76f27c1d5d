"""The baseline: Starlette on uvicorn, sending one ready-made message to a table of four."""

import argparse
import json
from collections import defaultdict
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

VIEW: dict[str, object] = {
    "you": None,
    "legal": [],
    "can": {"next": False, "new_game": False},
    "game": None,
    "fair": {"next": {"fingerprint": "", "contributed": True}},
}


def create_app(message_bytes: int) -> Starlette:
    tables: defaultdict[str, list[WebSocket]] = defaultdict(list)
    move = json.dumps({"type": "event", "event": {"kind": "acted"}, "view": VIEW})
    move = move.ljust(message_bytes)

    async def endpoint(socket: WebSocket) -> None:
        await socket.accept()
        table = tables[socket.path_params["code"]]
        table.append(socket)
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_json({"type": "view", "view": VIEW})
            async for text in socket.iter_text():
                if '"ping"' in text:
                    await socket.send_text('{"type":"pong","number":0}')
                else:
                    for listener in table:
                        await listener.send_text(move)

    return Starlette(routes=[WebSocketRoute("/api/tables/{code}/socket", endpoint)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("message_bytes", type=int)
    parser.add_argument("--port", type=int, required=True)
    options = parser.parse_args()
    uvicorn.run(
        create_app(options.message_bytes),
        host="127.0.0.1",
        port=options.port,
        log_level="warning",
        ws="websockets-sansio",
        ws_ping_interval=15,
        ws_per_message_deflate=False,
    )
