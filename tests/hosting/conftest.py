"""The real server on a thread of this process, so that a test can set its clock and its site."""

import asyncio
import socket
from contextlib import ExitStack, contextmanager
from threading import Thread
from types import SimpleNamespace

import pytest

from euchre.server.eventlog.live import Context
from euchre.server.eventlog.log import EventLog
from euchre.server.eventlog.registry import Registry
from euchre.server.hosting.addresses import PublicUrl
from euchre.server.hosting.exposure import listen
from euchre.server.hosting.site import Site
from euchre.server.http.app import create_app
from euchre.server.launch import server_for
from euchre.server.services import Services
from euchre.server.store.database import open_database
from euchre.server.tables.computer import Computer
from euchre.server.tables.tables import Tables


class SetClock:
    """Stands still until `time` is changed."""

    def __init__(self):
        self.time = 1_800_000_000.0

    def now(self):
        return self.time

    async def sleep(self, seconds):
        until = self.time + seconds
        while self.time < until:
            await asyncio.sleep(0.05)


@pytest.fixture
def clock():
    return SetClock()


@contextmanager
def _hosted(db, clock, public_url=None, keep_days=None):
    with open_database(str(db)) as database, listen("127.0.0.1", 0) as listener:
        # Small enough that a client who does not read soon fills it.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)
        site = Site(*listener.getsockname(), public_url and PublicUrl.parse(public_url))
        tables = Tables(Registry(Context(EventLog(database), database.peers, clock)), 0, Computer())
        server = server_for(create_app(Services(tables, database, site), keep_days))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            url = site.local_url.rstrip("/")
            yield SimpleNamespace(url=url, port=site.port, site=site, database=database)
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def host(tmp_path, clock):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(_hosted(tmp_path / "db", clock, **options))


@pytest.fixture
def server(host):
    return host()
