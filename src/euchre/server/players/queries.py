"""What is remembered for a browser. It is kept here because browsers forget."""

import msgspec
import sqlalchemy as sa

from euchre.server.players.messages import Preferences
from euchre.server.store.database import Database
from euchre.server.store.schema import players
from euchre.server.store.text import to_json


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, player: str) -> Preferences:
        query = sa.select(players.c.preferences).where(players.c.id == player)
        stored = await self._database.read(lambda connection: connection.scalar(query))
        return msgspec.json.decode(stored or "{}", type=Preferences)

    async def save_preferences(self, player: str, preferences: Preferences) -> None:
        values = {"preferences": to_json(preferences)}
        upsert = (
            self._database.insert(players)
            .values(id=player, **values)
            .on_conflict_do_update(index_elements=[players.c.id], set_=values)
        )
        await self._database.write(lambda connection: connection.execute(upsert))
