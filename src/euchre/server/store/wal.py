"""Tells whether a SQLite file and the write-ahead log beside it belong together.

SQLite never asks. It plays any `-wal` file over the database of the same name, and so destroys a
restored copy. So each start of a server gives the file a new stamp. The stamp is on the first page,
and the log holds copies of that page. The layouts are those of https://sqlite.org/fileformat.html.
"""

import secrets
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from euchre.server.store.errors import StorageError

HEADER_BYTES = 100
_WAL_MODE = 2
_LOG_HEADER_BYTES = 32
_FRAME_HEADER_BYTES = 24


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def has_log(path: Path) -> bool:
    return log_of(path).is_file() and log_of(path).stat().st_size > 0


def stamp(connection: sqlite3.Connection) -> None:
    """Sets `user_version` at random. If this is cut short, the log still matches the file."""
    connection.execute("PRAGMA journal_mode=WAL")
    [(old,)] = connection.execute("PRAGMA user_version")
    new = 1 + secrets.randbelow(2**31 - 1)
    # Each write puts the first page in the log. Until the checkpoint the file has the old stamp,
    # so the log needs both. The checkpoint empties the log, which then needs the new one again.
    connection.execute(f"PRAGMA user_version={old}")
    connection.execute(f"PRAGMA user_version={new}")
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    connection.execute(f"PRAGMA user_version={new}")


def check_safe_to_open(path: Path) -> None:
    """Refuses a file that SQLite would take for a new one, or would write another's log over.

    Never call it while this process has the database open: closing a file drops all its locks.
    """
    log, restore = log_of(path), "Nothing was changed; bring back a backup with euchre restore"
    if not path.exists():
        if has_log(path):
            raise StorageError(
                f"{path} is missing, but its log {log.name} is still there. {restore}, "
                "or move the log away to start afresh."
            )
        return
    if path.is_dir():
        raise StorageError(f"{path} is a folder: give --db the name of a file")
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    if len(header) < HEADER_BYTES:
        raise StorageError(
            f"{path} is damaged: it is {'cut short' if header else 'empty'}. {restore}, "
            "or move the file away to start afresh."
        )
    if has_log(path) and not _belongs_to(header, log):
        raise StorageError(
            f"{log} was left by another copy of the database, and would overwrite this one. "
            f"{restore}, or move {log.name} and {path.name}-shm away to use {path.name} as it is."
        )


def _belongs_to(header: bytes, log: Path) -> bool:
    # A backup is not in WAL mode until it has been opened, and so has no log of its own.
    if header[18] != _WAL_MODE:
        return False
    identities = set(map(_identity, _first_pages(log)))
    return not identities or _identity(header) in identities


def _identity(header: bytes) -> bytes:
    """The stamp, and the count of changes to the schema, which SQLite's own copy starts anew."""
    stamped = header[60:64]
    return stamped + header[40:44] if any(stamped) else b""


def _first_pages(log: Path) -> Iterator[bytes]:
    """The database's header, from each copy of it in the log."""
    with log.open("rb") as file:
        page_bytes = int.from_bytes(file.read(_LOG_HEADER_BYTES)[8:12])
        while page_bytes >= HEADER_BYTES and (page := int.from_bytes(file.read(4))):
            start = file.seek(_FRAME_HEADER_BYTES - 4, 1)
            if page == 1:
                yield file.read(HEADER_BYTES)
            file.seek(start + page_bytes)
