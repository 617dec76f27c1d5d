"""The real server on a thread of this process, so that a test can set its clock and its site."""

import asyncio
import socket
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Thread
from types import SimpleNamespace

import pytest

from euchre.cli.serve import ServerOptions
from euchre.server.eventlog.live import Context
from euchre.server.eventlog.log import EventLog
from euchre.server.eventlog.registry import Registry
from euchre.server.hosting import tunnel
from euchre.server.hosting.listeners import listen
from euchre.server.http.app import create_app
from euchre.server.launch import MainServer
from euchre.server.services import Services
from euchre.server.store.database import open_database
from euchre.server.tables.computer import Computer
from euchre.server.tables.tables import Tables
from tests.hosting.cloudflared import MockCloudflared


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
def _hosted(db, clock, /, keep_days=None, **options):
    with open_database(str(db)) as database, listen("127.0.0.1", 0) as listener:
        # Small enough that a client who does not read soon fills it.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)
        site = ServerOptions(**options).exposure().site_of(listener)
        tables = Tables(Registry(Context(EventLog(database), database.peers, clock)), 0, Computer())
        server = MainServer(create_app(Services(tables, database, site, keep_days)), listener, site)
        thread = Thread(target=server.run_until_stopped)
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
def cloudflared(tmp_path, monkeypatch):
    """`cloudflared(*lines of Python)` installs a mock. No real one can be found meanwhile."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tunnel, "USUAL_FOLDERS", ())
    return partial(MockCloudflared, tmp_path)


@pytest.fixture
def server(host):
    return host()
