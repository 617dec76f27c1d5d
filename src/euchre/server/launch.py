"""Puts the server together, and runs it until it is stopped."""

import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from starlette.applications import Starlette

from euchre.core import EuchreError
from euchre.server.eventlog.live import Context
from euchre.server.eventlog.log import EventLog
from euchre.server.eventlog.registry import Registry
from euchre.server.hosting.access import Access
from euchre.server.hosting.garbage import collect_sparingly
from euchre.server.hosting.servers import Server, configuration
from euchre.server.hosting.site import Site, Way
from euchre.server.hosting.upkeep import Backups, Job, watch_size
from euchre.server.http.app import create_app
from euchre.server.services import Services
from euchre.server.store.database import Database
from euchre.server.tables.computer import Computer
from euchre.server.tables.tables import Tables


def serve(
    listener: socket.socket,
    database: Database,
    site: Site,
    *,
    ways: Sequence[Way],
    pace: float,
    keep_days: int | None,
    max_gigabytes: int,
    backups: Backups | None,
) -> None:
    _raise_open_file_limit()
    computer = Computer.with_workers()
    tables = Tables(Registry(Context(EventLog(database), database.peers)), pace, computer)
    services = Services(tables, database, site, keep_days)
    jobs: list[Job] = [
        partial(collect_sparingly, tables),
        partial(watch_size, database, services.limits, max_gigabytes, services.clock),
    ]
    if backups:
        jobs.append(partial(backups.make_daily, services.clock))
    app = create_app(services, jobs)
    MainServer(app, listener, site, ways).run_until_stopped()


class MainServer(Server):
    """Opens the ways in that were asked for once it is serving, so that no hand waits for them."""

    def __init__(
        self, app: Starlette, listener: socket.socket, site: Site, ways: Sequence[Way] = ()
    ) -> None:
        super().__init__(configuration(app, site.proxies))
        self._access = app.state.access = Access(site, app, listener)
        self._listener = listener
        self._ways = ways
        self._failure: EuchreError | None = None

    def run_until_stopped(self) -> None:
        self.run([self._listener])
        if self._failure:
            raise self._failure

    async def main_loop(self) -> None:
        for way in self._ways:
            await self._access.switches[way].turn_on(if_it_fails_to_open=self._give_up)
        await super().main_loop()
        await self._access.close()

    def _give_up(self, failure: EuchreError) -> None:
        self._failure, self.should_exit = failure, True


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
