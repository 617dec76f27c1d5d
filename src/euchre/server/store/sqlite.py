"""A SQLite database, and writing to it."""

import math
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import chain
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from euchre.server.store import errors
from euchre.server.store.backend import (
    HURRIED_MILLISECONDS,
    Batch,
    OnAppend,
    Peers,
    Row,
    StreamKey,
    T,
)
from euchre.server.store.errors import StorageError

MOST_ROWS_IN_A_STATEMENT = 4096
"""The largest power of two whose rows fit in the 32,766 parameters that SQLite allows."""
LOCK_SECONDS = 5.0
"""How long work waits for another program's lock."""

_APPEND = f"INSERT INTO events ({', '.join(Row._fields)})"
_PLACES = f"({', '.join('?' for _ in Row._fields)})"
_ADD_MEMBER = "INSERT INTO members VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
_BYTES_USED = """
    SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""
_NO_ROOM = {"SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_SHMSIZE"}


class SoleServer:
    """The `Peers` of a SQLite file's owner, for which every other server is one that ran before."""

    shared = False

    def __init__(self) -> None:
        self.server = secrets.token_hex(8)

    def is_gone(self, server: str) -> bool:
        return server != self.server

    def announce(self, connection: sa.Connection, appended: list[tuple[str, str, int]]) -> None:
        return

    async def watch(self, on_append: OnAppend, on_database_back: Callable[[], None]) -> None:
        return


class Sqlite:
    timeout = math.inf

    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.peers: Peers = SoleServer()

    def transact(self, work: Callable[[sa.Connection], T], hurried: bool, *, writing: bool) -> T:
        try:
            with self.engine.connect() as connection:
                _set_patience(connection.connection, hurried)
                with connection.execution_options(writing=writing).begin():
                    return work(connection)
        except sa.exc.DBAPIError as error:
            raise _failure(errors.NOT_SAVED if writing else errors.NOT_READ, error.orig) from error

    def append(self, batch: Batch, hurried: bool) -> set[StreamKey]:
        try:
            self._insert(batch, hurried)
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorname == "SQLITE_CONSTRAINT_FOREIGNKEY":
                raise errors.StreamDeletedError() from error
            if error.sqlite_errorname == "SQLITE_CONSTRAINT_PRIMARYKEY" and len(batch) == 1:
                return set()
            raise errors.RejectedError(errors.NOT_SAVED) from error
        except sqlite3.Error as error:
            raise _failure(errors.NOT_SAVED, error) from error
        return set(batch)

    def insert(self, table: sa.Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def bytes_used(self, connection: sa.Connection) -> int:
        """The file never shrinks, but the pages that were freed are used again."""
        return int(connection.exec_driver_sql(_BYTES_USED).scalar_one())

    def leave_address(self, address: str) -> None:
        """Only a file can be wanted by a second copy."""

    def _insert(self, batch: Batch, hurried: bool) -> None:
        """The usual batch is one statement, which commits by itself.

        After every call into SQLite this thread must win the GIL back from a busy event loop,
        so a BEGIN, a COMMIT or a call for each row would cost more than the disk does.
        """
        rows = [row for append in batch.values() for row in append.rows]
        members = [member for append in batch.values() for member in append.members]
        with closing(self.engine.raw_connection()) as connection:
            _set_patience(connection, hurried)
            cursor = connection.cursor()
            if len(rows) <= MOST_ROWS_IN_A_STATEMENT and not members:
                cursor.execute(*_padded_insert(rows))
                return
            cursor.execute("BEGIN")
            for start in range(0, len(rows), MOST_ROWS_IN_A_STATEMENT):
                cursor.execute(*_padded_insert(rows[start : start + MOST_ROWS_IN_A_STATEMENT]))
            cursor.executemany(_ADD_MEMBER, members)
            connection.commit()


def _set_patience(connection: sa.PoolProxiedConnection, hurried: bool) -> None:
    if connection.info.get("hurried", False) != hurried:
        wait = HURRIED_MILLISECONDS if hurried else round(LOCK_SECONDS * 1000)
        connection.cursor().execute(f"PRAGMA busy_timeout={wait}")
        connection.info["hurried"] = hurried


def _padded_insert(rows: list[Row]) -> tuple[str, list[object]]:
    """Pads the rows to a power of two, and inserts only the real ones.

    The driver keeps each different statement compiled, so one for every size of batch would
    make the server's memory creep up.
    """
    size = 1 << (len(rows) - 1).bit_length()
    padding = [None] * (len(Row._fields) * (size - len(rows)))
    statement = f"{_APPEND} SELECT * FROM (VALUES {', '.join([_PLACES] * size)}) LIMIT ?"
    return statement, [*chain.from_iterable(rows), *padding, len(rows)]


def is_disk_full(error: BaseException | None) -> bool:
    """SQLite calls it an I/O error if a quota is reached, or its index finds no room."""
    return _name_of(error) in _NO_ROOM


def in_plain_words(error: BaseException | None) -> str:
    return "the disk is full, or cannot be written" if is_disk_full(error) else str(error)


def _name_of(error: BaseException | None) -> str:
    return getattr(error, "sqlite_errorname", "")


def _failure(otherwise: str, error: BaseException | None) -> StorageError:
    if _name_of(error).startswith("SQLITE_BUSY"):
        return errors.logged_as_unavailable(error)
    message = errors.DISK_FULL if is_disk_full(error) else otherwise
    return errors.logged_error(message, in_plain_words(error))


def sqlite_engine(path: Path, *, read_only: bool = False) -> sa.Engine:
    url = sa.URL.create("sqlite", database=str(path))
    if read_only:
        url = url.set(database=path.as_uri(), query={"mode": "ro", "uri": "true"})
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, the driver would run DDL outside the transaction.
        connection.isolation_level = None
        # In WAL mode anything less than FULL can lose commits in a power cut.
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS an ordinary fsync leaves the data in the drive's own cache.
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA foreign_keys=ON")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # SQLite does not wait for a lock that a transaction asks for only after it has read.
        writing = connection.get_execution_options().get("writing")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine
