"""Heartbeats and notifications between servers.

They have a thread of their own, since psycopg's async mode cannot run on Windows' usual loop.
"""

import asyncio
import logging
import math
import secrets
import threading
from collections.abc import Callable, Mapping, Set
from contextlib import closing, suppress

import msgspec
import psycopg
import sqlalchemy as sa
from psycopg import sql

from euchre.server.store import errors
from euchre.server.store.backend import OnAppend
from euchre.server.store.postgres.connections import TIMEOUT_SECONDS, Address, Connection, deadline

BEAT_SECONDS = 1.0
GONE_SECONDS = 6.0
LAPSE_SECONDS = 3.0
"""A gap this long in a server's own heartbeats means that it, or the database, was away."""
STREAMS_PER_NOTIFICATION = 80
"""A notification holds only 8,000 bytes."""

logger = logging.getLogger(__name__)

_NOW = "extract(epoch FROM clock_timestamp())::float8"
_BEAT = f"""
    INSERT INTO servers (id, seen) VALUES (%s, {_NOW})
    ON CONFLICT (id) DO UPDATE SET seen = excluded.seen RETURNING seen
"""
_SWEEP = f"DELETE FROM servers WHERE seen < {_NOW} - 24 * 3600"
# Each server has a channel of its own, so that the sender is not woken by its own news.
_NOTIFY = f"""
    SELECT pg_notify('euchre_' || id, news) FROM servers, unnest(%s::text[]) AS news
    WHERE id <> %s AND seen > {_NOW} - 60
"""

Appended = list[tuple[str, str, int]]
"""The kind, the code and the last number of each stream that has grown."""


class Liveness:
    """Judges which servers have stopped, from their heartbeats on the database's clock."""

    def __init__(self) -> None:
        self.gone: Set[str] = frozenset()
        self._last_update = -math.inf
        self._steady_since = math.inf

    def interrupt(self) -> None:
        self._last_update = -math.inf

    def update(self, now: float, seen: Mapping[str, float], asked_about: Set[str]) -> bool:
        """Takes in one reading of the heartbeats. False if it is the first after a lapse.

        `asked_about` must date from before the reading. A server beats before it does anything
        else, so one that was heard of by then, yet has no heartbeat, stopped long ago.
        """
        steady = 0 <= now - self._last_update <= LAPSE_SECONDS
        self._last_update = now
        if not steady:
            self._steady_since = now
        silent = {
            server
            for server in {*seen, *asked_about}
            # A last heartbeat is in the future if the clock has been set back since.
            if abs(now - seen.get(server, -math.inf)) > GONE_SECONDS
        }
        # Silence proves nothing until the database has been listening for long enough.
        listened = now - self._steady_since > GONE_SECONDS
        self.gone = silent if listened else silent & self.gone
        return steady


class PostgresPeers:
    shared = True

    def __init__(self, address: Address) -> None:
        self.server = secrets.token_hex(8)
        self._address = address
        self._liveness = Liveness()
        self._asked_about: set[str] = set()

    def is_gone(self, server: str) -> bool:
        self._asked_about.add(server)
        return server != self.server and server in self._liveness.gone

    def register(self) -> None:
        """Sends the first heartbeat, which must come before this server can be named in any log."""
        with (
            closing(self._address.connect(autocommit=True)) as connection,
            deadline(TIMEOUT_SECONDS, connection),
        ):
            connection.execute(_SWEEP)
            connection.execute(_BEAT, [self.server])

    def announce(self, connection: sa.Connection, appended: Appended) -> None:
        """Tells the other servers of these appends, if and when the transaction commits."""
        news = [
            msgspec.json.encode(appended[start : start + STREAMS_PER_NOTIFICATION]).decode()
            for start in range(0, len(appended), STREAMS_PER_NOTIFICATION)
        ]
        if news:
            connection.exec_driver_sql(_NOTIFY, (news, self.server))

    async def watch(self, on_append: OnAppend, on_database_back: Callable[[], None]) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def unless_stopped(callback: Callable[..., None], *arguments: object) -> None:
            if not stop.is_set():
                callback(*arguments)

        def on_loop(callback: Callable[..., None]) -> Callable[..., None]:
            def call(*arguments: object) -> None:
                with suppress(RuntimeError):  # The loop has closed.
                    loop.call_soon_threadsafe(unless_stopped, callback, *arguments)

            return call

        arguments = stop, on_loop(on_append), on_loop(on_database_back)
        threading.Thread(
            None, self._beat_and_listen, "database-peers", arguments, daemon=True
        ).start()
        try:
            await loop.create_future()
        finally:
            stop.set()

    def _beat_and_listen(
        self, stop: threading.Event, on_append: OnAppend, on_database_back: Callable[[], None]
    ) -> None:
        starting = True
        while not stop.is_set():
            try:
                with closing(self._listen()) as connection:
                    while not stop.is_set():
                        if not self._beat(connection) and not starting:
                            logger.warning("The database is answering again.")
                            on_database_back()
                        starting = False
                        for notice in connection.notifies(timeout=BEAT_SECONDS):
                            for kind, code, number in _read_news(notice.payload):
                                on_append(kind, code, number)
            except (psycopg.Error, OSError) as error:
                starting = False
                self._liveness.interrupt()
                if not stop.is_set():
                    errors.log_failure(errors.NO_ANSWER, error)
                stop.wait(BEAT_SECONDS / 2)

    def _listen(self) -> Connection:
        connection = self._address.connect(autocommit=True)
        try:
            with deadline(TIMEOUT_SECONDS, connection):
                channel = sql.Identifier(f"euchre_{self.server}")
                connection.execute(sql.SQL("LISTEN {}").format(channel))
        except BaseException:
            connection.close()
            raise
        return connection

    def _beat(self, connection: Connection) -> bool:
        """Sends a heartbeat and reads the others. False if it is the first after a lapse."""
        asked_about = self._asked_about.copy()
        with deadline(TIMEOUT_SECONDS, connection):
            [(now,)] = connection.execute(_BEAT, [self.server]).fetchall()
            seen = dict(connection.execute("SELECT id, seen FROM servers").fetchall())
        return self._liveness.update(now, seen, asked_about)


def _read_news(payload: str) -> Appended:
    """Ignores a notification in another version's format, since the logs are polled as well."""
    try:
        return msgspec.json.decode(payload, type=Appended)
    except msgspec.DecodeError:
        return []
