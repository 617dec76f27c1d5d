"""Stores which exercises and which puzzles each browser has solved."""

from typing import Literal

import sqlalchemy as sa

from euchre.server.store.database import Database
from euchre.server.store.schema import solved

Kind = Literal["lesson", "puzzle"]


class Solved:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def keys(self, player: str, kind: Kind) -> set[str]:
        query = sa.select(solved.c.key).filter_by(player=player, kind=kind)
        return {row.key for row in await self._database.rows(query)}

    async def add(self, player: str, kind: Kind, key: str) -> None:
        insert = self._database.insert(solved).values(player=player, kind=kind, key=key)
        await self._database.execute(insert.on_conflict_do_nothing())
