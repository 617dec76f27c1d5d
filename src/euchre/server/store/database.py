"""An open database, used from the event loop without ever blocking it."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy.dialects import sqlite

from euchre.server.errors import StorageError
from euchre.server.store.ownership import leave_address
from euchre.server.store.peers import Peers, SoleServer
from euchre.server.store.schema import tables
from euchre.server.store.sqlite import open_sqlite

T = TypeVar("T")


class Database:
    def __init__(self, engine: sa.Engine, path: Path) -> None:
        self.engine = engine
        self.peers: Peers = SoleServer()
        self._path = path
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._reader = ThreadPoolExecutor(1, "database-reader")

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        return await self._run(self._reader, work, "The game could not be read")

    async def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Returns once the transaction is safely on disk."""
        return await self._run(self._writer, work, "That could not be saved")

    async def ping(self) -> None:
        """Raises StorageError unless the database answers."""
        query = sa.select(tables.c.code).limit(1)
        await self.read(lambda connection: connection.scalar(query))

    def insert(self, table: sa.Table) -> sqlite.Insert:
        """An insert that can be told what to do on a conflict."""
        return sqlite.insert(table)

    def leave_address(self, address: str) -> None:
        leave_address(self._path, address)

    def close(self) -> None:
        self._writer.shutdown()
        self._reader.shutdown()

    async def _run(
        self, thread: ThreadPoolExecutor, work: Callable[[sa.Connection], T], failure: str
    ) -> T:
        def transact() -> T:
            try:
                with self.engine.begin() as connection:
                    return work(connection)
            except sa.exc.DBAPIError as error:
                raise StorageError(f"{failure}: {error.orig}.") from error

        return await asyncio.get_running_loop().run_in_executor(thread, transact)


def default_path() -> Path:
    return user_data_path("sugarbush-euchre", appauthor=False) / "euchre.db"


@contextmanager
def open_database(location: str | None) -> Iterator[Database]:
    """Opens a path or a `sqlite:///` URL, upgrading it if need be."""
    if location and "://" in location and not location.startswith("sqlite:///"):
        raise StorageError("--db takes a file's path, or a URL that starts with sqlite:///")
    path = Path(location.removeprefix("sqlite:///")) if location else default_path()
    path = path.expanduser().resolve()
    with open_sqlite(path) as engine:
        database = Database(engine, path)
        try:
            yield database
        finally:
            database.close()
