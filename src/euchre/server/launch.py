"""Listening on a port, and running the server until it is stopped."""

import errno
import os
import socket
from contextlib import suppress

import uvicorn

from euchre.core import EuchreError
from euchre.server.context import Context
from euchre.server.http.app import create_app
from euchre.server.http.replies import MAX_MESSAGE
from euchre.server.hub import Hub
from euchre.server.store.database import Database
from euchre.server.store.log import EventLog
from euchre.server.store.players import Players


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, backlog=4096)
    except (socket.gaierror, UnicodeError):
        raise EuchreError(f"cannot listen on {host}: there is no such address") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise EuchreError(f"port {port} is in use: choose another with --port") from None
        cause = os.strerror(error.errno or 0)
        raise EuchreError(f"cannot listen on {host}, port {port}: {cause}") from None


def listen_near(host: str, port: int) -> socket.socket:
    """Prefers the same few ports each time, so that a bookmark or an open tab keeps working."""
    for candidate in range(port, port + 10):
        with suppress(EuchreError):
            return listen(host, candidate)
    return listen(host, 0)


def address_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def serve(listener: socket.socket, database: Database, pace: float) -> None:
    database.leave_address(address_of(listener))
    hub = Hub(Context(EventLog(database), pace))
    config = uvicorn.Config(
        create_app(hub, Players(database)),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE,
        # Compression would cost 50 kB of memory for every socket.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
