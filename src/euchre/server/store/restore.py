"""Puts a backup in the place of a SQLite database, and keeps what was there."""

import os
import shutil
import sqlite3
import sys
from itertools import count
from pathlib import Path

from euchre.server.store import migrate, wal
from euchre.server.store.backup import copy_database, fault_in, partial_file
from euchre.server.store.errors import StorageError
from euchre.server.store.ownership import DatabaseInUseError, owning
from euchre.server.store.sqlite import in_plain_words, sqlite_engine
from euchre.server.store.sqlite_file import check_place

_LOGS = ("-wal", "-journal")


def restore(backup: Path, path: Path) -> Path | None:
    """Returns where the database that was there has gone, if there was one."""
    if not backup.is_file():
        raise StorageError(f"there is no backup at {backup}")
    if path.exists() and backup.samefile(path):
        raise StorageError(f"{backup} is the database itself: name a backup of it")
    if backup.stat().st_size < wal.HEADER_BYTES:
        raise _unfit(backup, "is empty, or cut short")
    try:
        wal.check_safe_to_open(backup)
        check_place(path)
        with owning(path), copy_database(backup, beside=path) as copy:
            _check(copy, backup)
            return _swap(copy, path)
    except DatabaseInUseError:
        raise StorageError(f"a server is using {path}. Stop it, and then restore.") from None
    except OSError as error:
        raise StorageError(f"cannot restore {backup} to {path}: {error.strerror}") from error
    except sqlite3.OperationalError as error:
        raise StorageError(f"cannot restore {backup} to {path}: {in_plain_words(error)}") from error
    except sqlite3.Error as error:
        raise _unfit(backup, f"is damaged, or is not a database ({error})") from error


def _unfit(backup: Path, fault: str) -> StorageError:
    return StorageError(f"{backup} {fault}, so nothing was changed. Choose another backup.")


def _check(copy: Path, backup: Path) -> None:
    if fault := fault_in(copy):
        raise _unfit(backup, fault)
    engine = sqlite_engine(copy)
    try:
        with engine.connect() as connection:
            migrate.stored_revision(connection, str(backup))
    finally:
        engine.dispose()


def _swap(copy: Path, path: Path) -> Path | None:
    """A crash leaves the old database whole, or the new one, beside a log that a start refuses."""
    names = (Path(f"{path}.replaced-{number}") for number in count(1))
    aside = next(name for name in names if not _files_of(name))
    found = _files_of(path)
    if "" in found:
        _duplicate(path, aside)
    # SQLite would play a rollback journal over the copy, and nothing can tell whose it is.
    if "-journal" in found:
        Path(f"{path}-journal").replace(f"{aside}-journal")
    copy.replace(path)
    if "-wal" in found:
        Path(f"{path}-wal").replace(f"{aside}-wal")
    Path(f"{path}-shm").unlink(missing_ok=True)
    _sync_folder(path.parent)
    return aside if "" in found else None


def _files_of(path: Path) -> list[str]:
    """The endings of the files that make up this database."""
    return [suffix for suffix in ("", *_LOGS) if os.path.lexists(f"{path}{suffix}")]


def _duplicate(path: Path, duplicate: Path) -> None:
    """A second name takes no room, but not every file system can give one."""
    try:
        os.link(path, duplicate)
    except OSError:
        with partial_file(duplicate) as copy:
            with path.open("rb") as source, copy.open("wb") as target:
                shutil.copyfileobj(source, target)
                target.flush()
                os.fsync(target.fileno())
            copy.replace(duplicate)


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
