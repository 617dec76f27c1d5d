"""Opening a database that other servers may be opening at the same moment."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
import sqlalchemy as sa

from euchre.server.errors import StorageError
from euchre.server.store import migrate, schema
from euchre.server.store.postgres.backend import Postgres, driver_connection
from euchre.server.store.postgres.link import Address, cut_after
from euchre.server.store.postgres.peers import PostgresPeers

UPGRADE_LOCK = int.from_bytes(b"euchre")
UPGRADE_SECONDS = 600.0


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
            peers.introduce()
        except (sa.exc.DBAPIError, psycopg.Error) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise StorageError(f"cannot use {address.name}: {cause}") from None
        yield Postgres(engine, peers)
    finally:
        engine.dispose()


def _prepare(connection: sa.Connection, name: str) -> None:
    with cut_after(UPGRADE_SECONDS, driver_connection(connection)), connection.begin():
        for timeout in "statement_timeout", "idle_in_transaction_session_timeout":
            connection.exec_driver_sql(f"SET LOCAL {timeout} = '{UPGRADE_SECONDS:.0f}s'")
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StorageError(
                f"{name} is in {encoding}, which cannot hold every player's name. "
                "Make one with createdb --encoding=UTF8 --template=template0."
            )
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(UPGRADE_LOCK)))
        if migrate.stored_revision(connection, name) != schema.REVISION:
            migrate.upgrade(connection)
