"""Heartbeats and notifications between servers.

They have a thread of their own, since psycopg's async mode cannot run on Windows' usual loop.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import closing, suppress

import msgspec
import psycopg
import sqlalchemy as sa
from psycopg import sql

from euchre.server.store import failures
from euchre.server.store.postgres import link, roll

TABLES_PER_NOTIFICATION = 100
"""A notification holds 8,000 bytes."""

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

Tell = Callable[..., None]


class PostgresPeers:
    shared = True

    def __init__(self, address: link.Address) -> None:
        self.server = secrets.token_hex(8)
        self._address = address
        self._roll = roll.Roll()
        self._asked_about: set[str] = set()

    def is_gone(self, server: str) -> bool:
        self._asked_about.add(server)
        return server != self.server and server in self._roll.gone

    def introduce(self) -> None:
        """The first heartbeat, which comes before this server can be named in any log."""
        with (
            closing(self._address.connect(autocommit=True)) as connection,
            link.cut_after(link.TIMEOUT_SECONDS, connection),
        ):
            connection.execute(_SWEEP)
            connection.execute(_BEAT, [self.server])

    def announce(self, connection: sa.Connection, last_numbers: dict[str, int]) -> None:
        """Tells the other servers of these appends, if and when the transaction commits."""
        pairs = list(last_numbers.items())
        news = [
            msgspec.json.encode(pairs[start : start + TABLES_PER_NOTIFICATION]).decode()
            for start in range(0, len(pairs), TABLES_PER_NOTIFICATION)
        ]
        if news:
            connection.exec_driver_sql(_NOTIFY, (news, self.server))

    async def watch(
        self, on_append: Callable[[str, int], None], on_return: Callable[[], None]
    ) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def unless_stopped(callback: Callable[..., None], *arguments: object) -> None:
            if not stop.is_set():
                callback(*arguments)

        def on_loop(callback: Callable[..., None]) -> Tell:
            def tell(*arguments: object) -> None:
                with suppress(RuntimeError):  # The loop has closed.
                    loop.call_soon_threadsafe(unless_stopped, callback, *arguments)

            return tell

        arguments = stop, on_loop(on_append), on_loop(on_return)
        threading.Thread(
            None, self._keep_in_touch, "database-peers", arguments, daemon=True
        ).start()
        try:
            await loop.create_future()
        finally:
            stop.set()

    def _keep_in_touch(self, stop: threading.Event, on_append: Tell, on_return: Tell) -> None:
        starting = True
        while not stop.is_set():
            try:
                with closing(self._listen()) as connection:
                    while not stop.is_set():
                        if not self._beat(connection) and not starting:
                            logger.warning("The database is answering again.")
                            on_return()
                        starting = False
                        for notice in connection.notifies(timeout=roll.BEAT_SECONDS):
                            for code, number in _read_news(notice.payload):
                                on_append(code, number)
            except (psycopg.Error, OSError) as error:
                starting = False
                self._roll.interrupt()
                if not stop.is_set():
                    failures.report(failures.NO_ANSWER, error)
                stop.wait(roll.BEAT_SECONDS / 2)

    def _listen(self) -> link.Connection:
        connection = self._address.connect(autocommit=True)
        try:
            with link.cut_after(link.TIMEOUT_SECONDS, connection):
                channel = sql.Identifier(f"euchre_{self.server}")
                connection.execute(sql.SQL("LISTEN {}").format(channel))
        except BaseException:
            connection.close()
            raise
        return connection

    def _beat(self, connection: link.Connection) -> bool:
        """False if the last one was not just now."""
        asked_about = self._asked_about.copy()
        with link.cut_after(link.TIMEOUT_SECONDS, connection):
            [(now,)] = connection.execute(_BEAT, [self.server]).fetchall()
            seen = dict(connection.execute("SELECT id, seen FROM servers").fetchall())
        return self._roll.call(now, seen, asked_about)


def _read_news(payload: str) -> list[tuple[str, int]]:
    """Nothing, for news that a later version words otherwise: the logs are polled as well."""
    try:
        return msgspec.json.decode(payload, type=list[tuple[str, int]])
    except msgspec.DecodeError:
        return []
