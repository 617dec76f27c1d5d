"""Puts the server together, and runs it until it is stopped."""

import socket
import sys
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.types import ASGIApp

from euchre.server.eventlog.live import Context
from euchre.server.eventlog.log import EventLog
from euchre.server.eventlog.registry import Registry
from euchre.server.hosting.exposure import BACKLOG
from euchre.server.hosting.garbage import collect_sparingly
from euchre.server.hosting.site import Site
from euchre.server.http.app import create_app
from euchre.server.http.replies import MAX_MESSAGE
from euchre.server.services import Services
from euchre.server.store.database import Database
from euchre.server.tables.computer import Computer
from euchre.server.tables.tables import Tables

PING_SECONDS = 15
"""The time between pings, and to answer one. A dead phone is noticed within twice this."""


def serve(
    listener: socket.socket, database: Database, site: Site, pace: float, keep_days: int | None
) -> None:
    _raise_open_file_limit()
    if sys.platform == "linux":
        # Closing a socket waits for its data to be read, which a stalled client never does.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 2 * PING_SECONDS * 1000)
    computer = Computer.with_workers()
    tables = Tables(Registry(Context(EventLog(database), database.peers)), pace, computer)
    app = create_app(
        Services(tables, database, site), keep_days, [partial(collect_sparingly, tables)]
    )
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
