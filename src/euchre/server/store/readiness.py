"""Finds out whether a move could be stored now. A locked database, or a full one, can be read."""

import asyncio
import secrets

import sqlalchemy as sa

from euchre.server.store.backend import Row
from euchre.server.store.database import Database
from euchre.server.store.errors import StorageError
from euchre.server.store.schema import events, streams

TRIAL_BYTES = 16_384
"""Several pages, since a few bytes may still fit in one that the database has already."""
SECONDS_BETWEEN_TRIALS = 0.2
"""Anybody may ask, so trials must leave the disk to the moves."""

_KIND = "trial"


class Readiness:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._trial: asyncio.Task[str | None] | None = None
        self._rested_at = 0.0

    async def fault(self) -> str | None:
        """Why nothing can be stored, or None. All who ask together share one trial."""
        if self._trial is None or self._trial.done():
            self._trial = asyncio.create_task(self._try())
        return await asyncio.shield(self._trial)

    async def _try(self) -> str | None:
        loop = asyncio.get_running_loop()
        await asyncio.sleep(self._rested_at - loop.time())
        try:
            await self._database.ping()
            await self._database.write(self._store_and_delete_a_stream)
        except StorageError as error:
            return str(error)
        finally:
            self._rested_at = loop.time() + SECONDS_BETWEEN_TRIALS
        return None

    def _store_and_delete_a_stream(self, connection: sa.Connection) -> None:
        code, data = self._database.peers.server, secrets.token_hex(TRIAL_BYTES // 2)
        connection.execute(streams.insert().values(kind=_KIND, code=code, created=0))
        connection.execute(events.insert().values(Row(_KIND, code, 1, 0, _KIND, 1, data)))
        connection.execute(streams.delete().filter_by(kind=_KIND, code=code))
