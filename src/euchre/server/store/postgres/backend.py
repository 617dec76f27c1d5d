"""A PostgreSQL database: opening it and writing to it, while other servers may do the same."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

import psycopg
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from euchre.server.store import errors, migrate, schema
from euchre.server.store.backend import (
    HURRIED_MILLISECONDS,
    Batch,
    Peers,
    Row,
    StreamKey,
    T,
    already_stored,
)
from euchre.server.store.errors import StorageError
from euchre.server.store.postgres.connections import TIMEOUT_SECONDS, Address, Connection, deadline
from euchre.server.store.postgres.peers import PostgresPeers

RETRY_SECONDS = 0.2
UPGRADE_LOCK = int.from_bytes(b"euchre")
UPGRADE_SECONDS = 600.0

_INSERT = f"""
    INSERT INTO events ({", ".join(Row._fields)}) SELECT * FROM
    unnest(%s::text[], %s::text[], %s::int[], %s::float8[], %s::text[], %s::int[], %s::text[])
"""
_HURRY = f"SET LOCAL lock_timeout = {HURRIED_MILLISECONDS}"
_CLAIM = f"{_INSERT} ON CONFLICT DO NOTHING RETURNING stream_kind, stream_code"
_ADD_MEMBER = "INSERT INTO members VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"


class Postgres:
    def __init__(self, engine: sa.Engine, peers: PostgresPeers) -> None:
        self.engine = engine
        self.peers: Peers = peers
        self.timeout = TIMEOUT_SECONDS
        self._announce = peers.announce

    def append(self, batch: Batch, hurried: bool) -> set[StreamKey]:
        claimed_before: set[StreamKey] = set()

        def write(connection: sa.Connection) -> set[StreamKey]:
            # Whoever stores an append's first number owns the numbers after it too. Every server
            # claims in the same order, so two batches never wait for each other.
            firsts = [batch[key].rows[0] for key in sorted(batch)]
            claims = connection.exec_driver_sql(_CLAIM, _columns(firsts))
            won = {(kind, code): batch[kind, code] for kind, code in claims}
            if rest := [row for append in won.values() for row in append.rows[1:]]:
                connection.exec_driver_sql(_INSERT, _columns(rest))
            if members := [member for append in won.values() for member in append.members]:
                connection.exec_driver_sql(_ADD_MEMBER, members)
            self._announce(connection, [(*key, won[key].rows[-1].number) for key in won])
            # A claim waits for an earlier attempt to end, so that attempt's fate is now settled.
            doubtful = claimed_before.difference(won)
            claimed_before.update(won)
            return {*won, *(key for key in doubtful if already_stored(connection, batch[key].rows))}

        return self.transact(write, hurried, writing=True)

    def insert(self, table: sa.Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def bytes_used(self, connection: sa.Connection) -> int:
        size = sa.select(sa.func.pg_database_size(sa.func.current_database()))
        return int(connection.execute(size).scalar_one())

    def leave_address(self, address: str) -> None:
        """Nobody needs the address, since any number of servers may share this database."""

    def transact(self, work: Callable[[sa.Connection], T], hurried: bool, *, writing: bool) -> T:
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
                    deadline(self.timeout, _driver_connection(connection)),
                    connection.begin(),
                ):
                    if hurried:
                        connection.exec_driver_sql(_HURRY)
                    result = work(connection)
                    committing = writing
                return result
            except sa.exc.DBAPIError as error:
                in_doubt |= committing and error.connection_invalidated
                waited = time.monotonic() - began
                if in_doubt:
                    if waited > 2 * self.timeout:
                        raise errors.logged_error(errors.UNSURE, error.orig) from error
                    time.sleep(RETRY_SECONDS)
                elif waited > self.timeout or not error.connection_invalidated:
                    raise _explain(error, writing) from error


@contextmanager
def open_postgres(url: str) -> Iterator[Postgres]:
    address = Address(url)
    engine = sa.create_engine(
        "postgresql+psycopg://",
        creator=lambda: address.connect(),
        hide_parameters=True,
        use_native_hstore=False,
    )
    try:
        peers = PostgresPeers(address)
        try:
            with engine.connect() as connection:
                _prepare(connection, address.name)
            peers.register()
        except (sa.exc.DBAPIError, psycopg.Error) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise StorageError(f"cannot use {address.name}: {cause}") from None
        yield Postgres(engine, peers)
    finally:
        engine.dispose()


def _prepare(connection: sa.Connection, name: str) -> None:
    """Upgrades the database under a lock, since other servers may be starting at this moment."""
    with deadline(UPGRADE_SECONDS, _driver_connection(connection)), connection.begin():
        for timeout in "statement_timeout", "idle_in_transaction_session_timeout":
            connection.exec_driver_sql(f"SET LOCAL {timeout} = '{UPGRADE_SECONDS:.0f}s'")
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StorageError(
                f"{name} is in {encoding}, which cannot hold every player's name. "
                "Make one with createdb --encoding=UTF8 --template=template0."
            )
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(UPGRADE_LOCK)))
        if (revision := migrate.stored_revision(connection, name)) != schema.REVISION:
            migrate.upgrade(connection, revision)


def _driver_connection(connection: sa.Connection) -> Connection:
    return cast(Connection, connection.connection.driver_connection)


def _columns(rows: list[Row]) -> tuple[list[object], ...]:
    # The driver wants a list to be of one type, and a time may be a whole number.
    uniform = (row._replace(time=float(row.time)) for row in rows)
    return tuple(list(column) for column in zip(*uniform, strict=True))


def _explain(error: sa.exc.DBAPIError, writing: bool) -> StorageError:
    match error.orig:
        case psycopg.errors.DiskFull():
            return errors.logged_error(errors.DISK_FULL, error.orig)
        case psycopg.errors.ForeignKeyViolation():
            return errors.StreamDeletedError()
        case psycopg.IntegrityError() | psycopg.DataError() if writing:
            errors.log_failure(errors.NOT_SAVED, error.orig)
            return errors.RejectedError(errors.NOT_SAVED)
        case psycopg.OperationalError():
            return errors.logged_as_unavailable(error.orig)
    return errors.logged_error(errors.NOT_SAVED if writing else errors.NOT_READ, error.orig)
