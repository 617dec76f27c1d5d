"""Opening a database, and using it from the event loop without ever blocking the loop."""

import asyncio
import math
import re
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVarTuple

import msgspec
import sqlalchemy as sa

from euchre.server.store.backend import Backend, Batch, StreamKey, T
from euchre.server.store.errors import BAD_TEXT, StorageError, UnavailableError
from euchre.server.store.schema import streams

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

_POSTGRES = re.compile(r"\s*postgres(?:ql)?(?:\+\w+)?://(.*)", re.IGNORECASE | re.DOTALL)
_NOT_A_PATH = re.compile(r"://|^\s*postgres(ql)?:|(^|\s)(host|dbname|password)\s*=", re.IGNORECASE)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

LONG_WAIT_SECONDS = 1.0
HURRY_SECONDS = 5.0

Columns = TypeVarTuple("Columns")


class _CircuitBreaker:
    """Keeps the waits for a failing database from adding up, on one of its threads.

    The jobs that are queued behind a failure share it. For a while after a long wait in vain, new
    jobs are hurried: they are tried, in case the lock has gone, but hardly wait for it.
    """

    def __init__(self) -> None:
        self._failed_at = -math.inf
        self._hurry_until = -math.inf

    def run(self, job: Callable[[bool], T], queued_at: float, timeout: float) -> T:
        began = time.monotonic()
        if queued_at < self._failed_at or began - queued_at > timeout:
            raise UnavailableError
        hurried = began < self._hurry_until
        try:
            return job(hurried)
        except UnavailableError:
            self._failed_at = time.monotonic()
            if not hurried and self._failed_at - began > LONG_WAIT_SECONDS:
                self._hurry_until = self._failed_at + HURRY_SECONDS
            raise


class Database:
    def __init__(self, backend: Backend) -> None:
        self.engine = backend.engine
        self.peers = backend.peers
        self._backend = backend
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._reader = ThreadPoolExecutor(1, "database-reader")
        self._breakers = {"reading": _CircuitBreaker(), "writing": _CircuitBreaker()}

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        return await self._run(partial(self._backend.transact, work, writing=False), "reading")

    async def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Returns once the transaction is safely on disk.

        If the connection is lost `work` runs again, though its first run may have been committed.
        """
        return await self._run(partial(self._backend.transact, work, writing=True), "writing")

    async def rows(self, query: "sa.Select[*Columns]") -> "Sequence[sa.Row[*Columns]]":
        return await self.read(lambda connection: connection.execute(query).all())

    async def execute(self, change: sa.Insert | sa.Update | sa.Delete) -> int:
        """Runs one statement in a transaction of its own, and says how many rows it changed."""
        return await self.write(lambda connection: connection.execute(change).rowcount)

    async def append(self, batch: Batch) -> set[StreamKey]:
        """Runs `Backend.append` on the writer's thread."""
        return await self._run(partial(self._backend.append, batch), "writing")

    async def ping(self) -> None:
        """Raises StorageError unless the database answers."""
        await self.rows(sa.select(streams.c.code).limit(1))

    async def bytes_used(self) -> int:
        return await self.read(self._backend.bytes_used)

    def insert(self, table: sa.Table) -> "sqlite.Insert | postgresql.Insert":
        """An insert that can be told what to do on a conflict."""
        return self._backend.insert(table)

    def leave_address(self, address: str) -> None:
        """Records where this server can be reached, for a second copy that wants the same file."""
        self._backend.leave_address(address)

    def close(self) -> None:
        self._writer.shutdown()
        self._reader.shutdown()

    async def _run(self, job: Callable[[bool], T], use: Literal["reading", "writing"]) -> T:
        thread = self._writer if use == "writing" else self._reader
        run = partial(self._breakers[use].run, job, time.monotonic(), self._backend.timeout)
        return await asyncio.get_running_loop().run_in_executor(thread, run)


@contextmanager
def open_database(location: str | None) -> Iterator[Database]:
    """Opens a path, or a `sqlite:///` or `postgresql://` URL, upgrading it if need be."""
    with _open(locate(location)) as backend, closing(Database(backend)) as database:
        yield database


def locate(location: str | None) -> Path | str:
    """The SQLite file or the PostgreSQL URL that `--db` names.

    That text may hold a password, so no message repeats it.
    """
    if not location:
        from platformdirs import user_data_path

        return (user_data_path("sugarbush-euchre", appauthor=False) / "euchre.db").resolve()
    if url := _POSTGRES.fullmatch(location):
        return f"postgresql://{url[1].strip()}"
    path = location.removeprefix("sqlite:///")
    if _NOT_A_PATH.search(path):
        raise StorageError(
            "--db takes a file's path, or a URL that starts with postgresql:// or sqlite:///"
        )
    return Path(path).expanduser().resolve()


def _open(place: Path | str) -> AbstractContextManager[Backend]:
    if isinstance(place, Path):
        from euchre.server.store.sqlite_file import open_sqlite

        return open_sqlite(place)
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise StorageError(
            'PostgreSQL needs psycopg: run pip install ".[postgres]" in the project\'s folder, '
            "or start with python3 run.py, which installs it"
        ) from None
    from euchre.server.store.postgres.backend import open_postgres

    return open_postgres(place)


def storable(key: str) -> bool:
    """PostgreSQL takes no NUL, and neither database takes a lone surrogate."""
    return not _UNSTORABLE.search(key)


def to_json(value: object) -> str:
    """JSON spells out a NUL, so only a lone surrogate is refused."""
    try:
        return msgspec.json.encode(value).decode()
    except UnicodeEncodeError:
        raise StorageError(BAD_TEXT) from None
