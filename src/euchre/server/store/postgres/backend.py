"""Transactions that outlive a lost connection, and appends that race with other servers'."""

import time
from collections.abc import Callable
from typing import cast

import psycopg
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from euchre.server.errors import StorageError
from euchre.server.store import failures
from euchre.server.store.backend import Batch, Row, T, already_stored
from euchre.server.store.peers import Peers
from euchre.server.store.postgres import link
from euchre.server.store.postgres.peers import PostgresPeers

RETRY_SECONDS = 0.2

_INSERT = f"""
    INSERT INTO events ({", ".join(Row._fields)})
    SELECT * FROM unnest(%s::text[], %s::int[], %s::float8[], %s::text[], %s::int[], %s::text[])
"""
_CLAIM = f"{_INSERT} ON CONFLICT DO NOTHING RETURNING table_code"


class Postgres:
    def __init__(self, engine: sa.Engine, peers: PostgresPeers) -> None:
        self.engine = engine
        self.peers: Peers = peers
        self.patience = link.TIMEOUT_SECONDS
        self._announce = peers.announce

    def read(self, work: Callable[[sa.Connection], T]) -> T:
        return self._transact(work, writing=False)

    def write(self, work: Callable[[sa.Connection], T]) -> T:
        return self._transact(work, writing=True)

    def append(self, batch: Batch) -> set[str]:
        claimed_before: set[str] = set()

        def write(connection: sa.Connection) -> set[str]:
            # Whoever stores an append's first number owns the numbers after it too. Every server
            # claims in the same order, so two batches never wait for each other.
            firsts = [batch[code][0] for code in sorted(batch)]
            winners = set(connection.exec_driver_sql(_CLAIM, _columns(firsts)).scalars())
            if rest := [row for code in winners for row in batch[code][1:]]:
                connection.exec_driver_sql(_INSERT, _columns(rest))
            self._announce(connection, {code: batch[code][-1].number for code in winners})
            # A claim waits for an earlier attempt to end, so by now its fate is settled.
            doubtful = claimed_before - winners
            claimed_before.update(winners)
            return winners | {code for code in doubtful if already_stored(connection, batch[code])}

        return self.write(write)

    def insert(self, table: sa.Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def leave_address(self, address: str) -> None:
        """Nobody needs it, since a second server is welcome here."""

    def _transact(self, work: Callable[[sa.Connection], T], writing: bool) -> T:
        """Tries again at once if a connection turns out to be dead, as all are after a restart.

        If it died during a commit, keeps trying for a while, to learn what became of that.
        """
        began = time.monotonic()
        in_doubt = False
        while True:
            committing = False
            try:
                with (
                    self.engine.connect() as connection,
                    link.cut_after(self.patience, driver_connection(connection)),
                    connection.begin(),
                ):
                    result = work(connection)
                    committing = writing
                return result
            except sa.exc.DBAPIError as error:
                in_doubt |= committing and error.connection_invalidated
                waited = time.monotonic() - began
                if in_doubt:
                    if waited > 2 * self.patience:
                        raise failures.failure(failures.UNSURE, error.orig) from error
                    time.sleep(RETRY_SECONDS)
                elif waited > self.patience or not error.connection_invalidated:
                    raise _explain(error, writing) from error


def driver_connection(connection: sa.Connection) -> link.Connection:
    return cast(link.Connection, connection.connection.driver_connection)


def _columns(rows: list[Row]) -> tuple[list[object], ...]:
    # The driver wants a list to be of one type, and a time may be a whole number.
    uniform = (row._replace(time=float(row.time)) for row in rows)
    return tuple(list(column) for column in zip(*uniform, strict=True))


def _explain(error: sa.exc.DBAPIError, writing: bool) -> StorageError:
    match error.orig:
        case psycopg.errors.DiskFull():
            return failures.failure(failures.DISK_FULL, error.orig)
        case psycopg.errors.ForeignKeyViolation():
            return failures.TableDeletedError()
        case psycopg.IntegrityError() | psycopg.DataError() if writing:
            failures.report(failures.NOT_SAVED, error.orig)
            return failures.RejectedError(failures.NOT_SAVED)
        case psycopg.OperationalError():
            return failures.failure(failures.NO_ANSWER, error.orig)
    return failures.failure(failures.NOT_SAVED if writing else failures.NOT_READ, error.orig)
