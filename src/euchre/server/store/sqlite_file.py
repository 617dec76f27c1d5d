"""Opens a server's SQLite file safely: locked, checked, and backed up before an upgrade."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import cast

import sqlalchemy as sa

from euchre.server.store import migrate, schema, wal
from euchre.server.store.backup import copy_database, partial_file
from euchre.server.store.errors import StorageError
from euchre.server.store.ownership import leave_address, lock_file, owning
from euchre.server.store.sqlite import Sqlite, in_plain_words, is_disk_full, sqlite_engine


class SqliteFile(Sqlite):
    def __init__(self, engine: sa.Engine, path: Path) -> None:
        super().__init__(engine)
        self._path = path

    def leave_address(self, address: str) -> None:
        leave_address(self._path, address)


@contextmanager
def open_sqlite(path: Path) -> Iterator[Sqlite]:
    with ExitStack() as stack:
        try:
            check_place(path)
            if not lock_file(path).exists():
                # A refusal then leaves not even a lock behind.
                wal.check_safe_to_open(path)
            stack.enter_context(owning(path))
            wal.check_safe_to_open(path)
            if not path.exists():
                _create(path)
            revision = _checked_revision(path)
            engine = sqlite_engine(path)
            stack.callback(engine.dispose)
            if revision != schema.REVISION:
                _upgrade(engine, path, revision)
            _stamp(engine)
        except OSError as error:
            raise StorageError(f"cannot write the database {path}: {error.strerror}") from error
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            raise _explain(path, getattr(error, "orig", error)) from error
        yield SqliteFile(engine, path)


def check_place(path: Path) -> None:
    if path.is_dir():
        raise StorageError(f"{path} is a folder: give --db the name of a file")
    if blocker := next((parent for parent in path.parents if parent.is_file()), None):
        raise StorageError(f"cannot write the database {path}: {blocker} is a file, not a folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.R_OK | os.W_OK):
        raise StorageError(f"cannot write the database {path}: Permission denied")


def _create(path: Path) -> None:
    """The file appears whole, so an empty one can only be a database that has lost its games."""
    # Only its owner may read it, since it holds the cards of games in progress.
    with partial_file(path) as new:
        engine = sqlite_engine(new)
        try:
            with engine.begin() as connection:
                migrate.upgrade(connection, None)
        finally:
            engine.dispose()
        new.replace(path)


def _checked_revision(path: Path) -> str | None:
    # Closing any other connection would play the log into a file that is being refused.
    engine = sqlite_engine(path, read_only=wal.has_log(path))
    try:
        with engine.connect() as connection:
            if (finding := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                raise _explain(path, sqlite3.DatabaseError(finding))
            return migrate.stored_revision(connection, str(path))
    finally:
        engine.dispose()


def _upgrade(engine: sa.Engine, path: Path, revision: str | None) -> None:
    if revision is not None:
        backup = path.with_name(f"{path.name}.format-{revision}.backup")
        with copy_database(path, beside=backup) as copy:
            copy.replace(backup)
    # After a crash, the log is known by its copy of the first page as it is before the upgrade.
    _stamp(engine)
    try:
        with engine.begin() as connection:
            migrate.upgrade(connection, revision)
    except sa.exc.DBAPIError as error:
        raise StorageError(
            f"the upgrade of {path} was interrupted ({in_plain_words(error.orig)}). "
            "It is as it was before, and the next start will try again."
        ) from error


def _stamp(engine: sa.Engine) -> None:
    with closing(engine.raw_connection()) as raw:
        try:
            wal.stamp(cast(sqlite3.Connection, raw.driver_connection))
        except sqlite3.OperationalError as error:
            # On a full disk the old stamp will do, and the games can still be read.
            if not is_disk_full(error):
                raise


def _explain(path: Path, error: BaseException) -> StorageError:
    if isinstance(error, sqlite3.OperationalError):
        return StorageError(f"cannot write the database {path}: {in_plain_words(error)}")
    return StorageError(
        f"{path} is damaged, or is not a database ({error}). "
        "Nothing was changed; restore a backup, or choose another with --db."
    )
