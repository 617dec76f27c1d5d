"""Copying a SQLite database, even while a server is writing to it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from euchre.server.store.errors import StorageError
from euchre.server.store.sqlite import in_plain_words, is_disk_full


def back_up(path: Path, backup: Path) -> None:
    """The backup appears whole and checked or not at all, and never replaces a file."""
    if not path.is_file():
        raise StorageError(f"there is no database at {path}; name yours with --db")
    try:
        if backup.is_dir():
            raise StorageError(f"{backup} is a folder: give the backup a file's name")
        if os.path.lexists(backup):
            raise FileExistsError
        with copy_database(path, beside=backup) as copy:
            if fault := fault_in(copy):
                raise StorageError(f"{path} {fault}, so no backup was made")
            # Claims the name, which somebody else may have taken during the copying.
            backup.touch(mode=0o600, exist_ok=False)
            copy.replace(backup)
    except FileExistsError:
        raise StorageError(f"{backup} already exists, and was left as it is") from None
    except OSError as error:
        raise StorageError(f"cannot write the backup {backup}: {error.strerror}") from error
    except sqlite3.Error as error:
        raise StorageError(f"cannot back up {path} to {backup}: {in_plain_words(error)}") from error


@contextmanager
def partial_file(beside: Path) -> Iterator[Path]:
    """An empty file that only its owner may read, which is deleted unless the caller moves it."""
    handle, name = tempfile.mkstemp(".partial", f"{beside.name}.", beside.parent)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for suffix in "", "-journal", "-wal", "-shm":
            Path(name + suffix).unlink(missing_ok=True)


@contextmanager
def copy_database(path: Path, beside: Path) -> Iterator[Path]:
    """A private copy as of one moment, which is deleted unless the caller moves it."""
    with partial_file(beside) as copy:
        with closing(_open_source(path)) as source, closing(_connect(copy, "EXCLUSIVE")) as target:
            source.backup(target)
            # This makes it a single file, which can be read even from a read-only disk.
            target.execute("PRAGMA journal_mode=DELETE")
        yield copy


def fault_in(copy: Path) -> str | None:
    """What is wrong with the file, if anything, in words that follow its name."""
    with closing(sqlite3.connect(copy)) as connection:
        (finding,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if finding != "ok":
        return f"is damaged ({finding})"
    # Every format has had these, so a file that has not been upgraded can be backed up too.
    if not {"alembic_version", "events", "players"} <= names:
        return "is not a Sugarbush Euchre database"
    return None


def _open_source(path: Path) -> sqlite3.Connection:
    """Even a reader needs room for an index of the log, unless it has the file to itself.

    It can have that on a full disk, since a server that was running would have made the index.
    """
    try:
        return _connect(path, "NORMAL")
    except sqlite3.OperationalError as error:
        if not is_disk_full(error):
            raise
    return _connect(path, "EXCLUSIVE")


def _connect(path: Path, locking: str) -> sqlite3.Connection:
    connection = sqlite3.connect(path)
    try:
        connection.execute(f"PRAGMA locking_mode={locking}")
        # On macOS nothing less outlasts a power cut. Closing even a source may checkpoint it.
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA schema_version")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
