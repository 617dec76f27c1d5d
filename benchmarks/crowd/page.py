"""One browser, made as cheap as it can be: callbacks on a socket, with no task of its own."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from typing import Any, cast

from msgspec import json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from benchmarks.crowd.messages import Message, Request, View, contribution, decode
from benchmarks.crowd.process import HOST, PATIENCE_SECONDS

TABLES_IN_A_CLUB = 30


class Page(asyncio.Protocol):
    def __init__(
        self,
        port: int,
        table: int,
        on_message: Callable[["Page", Message], None] = lambda _page, _message: None,
        cookie: str | None = None,
    ) -> None:
        self.cookie = cookie or secrets.token_urlsafe(32)
        self.number = 0
        self.view: View | None = None
        self.last_size = 0
        self.closed = asyncio.Event()
        self._port = port
        self._on_message = on_message
        self._transport: asyncio.Transport | None = None
        self._contributed_to = ""
        self._headers = {
            "Cookie": f"euchre_player={self.cookie}",
            "Origin": f"http://{HOST}:{port}",
            # Only a label, from the range kept for documentation: limits are by address.
            "X-Forwarded-For": f"2001:db8:{table // TABLES_IN_A_CLUB:x}::1",
        }

    async def open_table(self) -> str:
        return str((await self.fetch("api/tables", {"name": "Player 0"}))["table"])

    async def fetch(self, path: str, body: Request | None = None) -> Any:
        """The JSON reply to a GET, or to a POST if there is a body."""
        return await asyncio.to_thread(self.request, path, body)

    async def connect(self, code: str, kind: str = "tables", query: str = "") -> None:
        """The first message is the sign that it worked."""
        self.view, self._contributed_to = None, ""
        self._socket = ClientProtocol(
            parse_uri(f"ws://{HOST}:{self._port}/api/{kind}/{code}/socket{query}")
        )
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, self._port)

    def send(self, request: Request) -> None:
        if self._transport and self._socket.state is State.OPEN:
            self._socket.send_text(json.encode(request))
            self._flush()

    def close(self) -> None:
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.closed.clear()
        handshake = self._socket.connect()
        handshake.headers.update(self._headers)
        self._socket.send_request(handshake)
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self.closed.set()

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for frame in self._socket.events_received():
            if isinstance(frame, Frame) and frame.opcode is Opcode.TEXT:
                self.last_size = len(frame.data)
                self._read(decode(frame.data))
        self._flush()

    def _read(self, message: Message) -> None:
        if view := message.view:
            self.number, self.view = message.number, view
            if view.you is not None and not view.contributed and view.fair:
                self._contribute(view.fair.next.fingerprint)
        self._on_message(self, message)

    def _contribute(self, fingerprint: str) -> None:
        if fingerprint != self._contributed_to:
            self._contributed_to = fingerprint
            self.send(contribution(fingerprint))

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if self._transport and not self._transport.is_closing():
                self._transport.write(data)

    def request(self, path: str, body: Request | None = None) -> Any:
        """As `fetch`, for a caller with no event loop."""
        headers = self._headers | {"Content-Type": "application/json"}
        with closing(HTTPConnection(HOST, self._port, timeout=PATIENCE_SECONDS)) as connection:
            if body is None:
                connection.request("GET", f"/{path}", headers=headers)
            else:
                connection.request("POST", f"/{path}", json.encode(body), headers)
            reply = connection.getresponse()
            content = reply.read()
        if reply.status != 200:
            raise RuntimeError(f"{path} answered {reply.status}: {content[:200]!r}")
        return json.decode(content)
