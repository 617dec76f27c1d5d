"""Listening on a port, and running the server until it is stopped."""

import errno
import os
import socket
import sys
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.types import ASGIApp

from euchre.core import EuchreError
from euchre.server.context import Context
from euchre.server.eventlog.log import EventLog
from euchre.server.hosting.garbage import collect_sparingly
from euchre.server.hosting.site import Site
from euchre.server.http.app import create_app
from euchre.server.http.replies import MAX_MESSAGE
from euchre.server.services import Services
from euchre.server.store.database import Database
from euchre.server.tables.computer import Computer
from euchre.server.tables.hub import Hub

BACKLOG = 4096
PING_SECONDS = 15
"""Both between pings and to answer one, so a dead phone is noticed within twice this."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, backlog=BACKLOG)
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


def serve(
    listener: socket.socket, database: Database, site: Site, pace: float, keep_days: int | None
) -> None:
    _raise_open_file_limit()
    if sys.platform == "linux":
        # Closing a socket waits for its data to be read, which a stalled client never does.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 2 * PING_SECONDS * 1000)
    computer = Computer.with_workers()
    hub = Hub(Context(EventLog(database), peers=database.peers, pace=pace, computer=computer))
    app = create_app(Services(hub, database, site), keep_days, [partial(collect_sparingly, hub)])
    with suppress(KeyboardInterrupt):
        server_for(app).run([listener])


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=["127.0.0.0/8", "::1"],
        backlog=BACKLOG,
        lifespan="on",
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        # Compression would cost 50 kB of memory for every socket.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def _raise_open_file_limit() -> None:
    """Every page holds a socket, and the usual limit is 1,024 files, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS refuses more than 10,240, whatever it gives as the hard limit.
        for wanted in (65_536, hard, 10_240):
            with suppress(ValueError, OSError):
                if soft != resource.RLIM_INFINITY and wanted > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
