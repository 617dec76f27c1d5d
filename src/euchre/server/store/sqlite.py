"""Opening a SQLite file safely."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from euchre.server.errors import StorageError
from euchre.server.store import migrate, schema
from euchre.server.store.ownership import owning


@contextmanager
def open_sqlite(path: Path) -> Iterator[sa.Engine]:
    with ExitStack() as stack:
        try:
            _check_place(path)
            stack.enter_context(owning(path))
            engine = _engine(path)
            stack.callback(engine.dispose)
            _prepare(engine, path)
        except OSError as error:
            raise StorageError(f"cannot write the database {path}: {error.strerror}") from error
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            raise _explain(path, getattr(error, "orig", error)) from error
        yield engine


def back_up(path: Path, copy: Path) -> None:
    """Safe while a server is writing. The copy appears whole or not at all."""
    partial = copy.with_name(f"{copy.name}.partial")
    partial.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as target:
        source.backup(target)
    partial.replace(copy)


def _check_place(path: Path) -> None:
    if path.is_dir():
        raise StorageError(f"{path} is a folder: give --db the name of a file")
    if blocker := next((parent for parent in path.parents if parent.is_file()), None):
        raise StorageError(f"cannot write the database {path}: {blocker} is a file, not a folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds the cards of games in progress.
        path.touch(mode=0o600)
    elif not os.access(path, os.R_OK | os.W_OK):
        raise StorageError(f"cannot write the database {path}: Permission denied")


def _engine(path: Path) -> sa.Engine:
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, the driver would run DDL outside the transaction.
        connection.isolation_level = None
        # In WAL mode anything less than FULL can lose commits in a power cut.
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _prepare(engine: sa.Engine, path: Path) -> None:
    with engine.connect() as connection:
        if (finding := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
            raise _explain(path, sqlite3.DatabaseError(finding))
        revision = migrate.stored_revision(connection, str(path))
    if revision != schema.REVISION:
        if revision is not None:
            back_up(path, path.with_name(f"{path.name}.format-{revision}.backup"))
        try:
            with engine.begin() as connection:
                migrate.upgrade(connection)
        except sa.exc.DBAPIError as error:
            raise StorageError(
                f"the upgrade of {path} was interrupted ({error.orig}). "
                "It is as it was before, and the next start will try again."
            ) from error
    with closing(engine.raw_connection()) as raw:
        raw.cursor().execute("PRAGMA journal_mode=WAL")


def _explain(path: Path, error: BaseException) -> StorageError:
    if isinstance(error, sqlite3.OperationalError):
        return StorageError(f"cannot write the database {path}: {error}")
    return StorageError(
        f"{path} is damaged, or is not a database ({error}). "
        "Nothing was changed; restore a backup, or choose another with --db."
    )
