"""Stores each player's preferences. They are kept here because browsers forget."""

import msgspec
import sqlalchemy as sa

from euchre.server.players.merging import Merged, merged_preferences
from euchre.server.players.messages import PreferenceChange, Preferences
from euchre.server.store.database import Database, to_json
from euchre.server.store.schema import players


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, player: str) -> Preferences:
        return await self._database.read(lambda connection: self.read(connection, player))

    async def save_preferences(self, player: str, preferences: Preferences) -> None:
        await self._database.execute(self._upsert(player, preferences))

    async def change_preferences(self, player: str, change: PreferenceChange) -> Preferences:
        def store(connection: sa.Connection) -> Preferences:
            self.lock(connection, player)
            changed = change.applied_to(self.read(connection, player))
            connection.execute(self._upsert(player, changed))
            return changed

        return await self._database.write(store)

    def read(self, connection: sa.Connection, player: str) -> Preferences:
        stored = connection.scalar(sa.select(players.c.preferences).filter_by(id=player))
        return msgspec.json.decode(stored or "{}", type=Preferences)

    def merge(self, connection: sa.Connection, player: str, brought: Preferences) -> Merged:
        merged = merged_preferences(self.read(connection, player), brought)
        connection.execute(self._upsert(player, merged.preferences))
        return merged

    def lock(self, connection: sa.Connection, player: str) -> None:
        """Makes any other transaction that locks this player wait for the end of this one."""
        insert = self._database.insert(players).values(id=player, preferences="{}")
        same = {"preferences": players.c.preferences}
        connection.execute(insert.on_conflict_do_update(index_elements=[players.c.id], set_=same))

    def _upsert(self, player: str, preferences: Preferences) -> sa.Insert:
        values = {"preferences": to_json(preferences)}
        insert = self._database.insert(players).values(id=player, **values)
        return insert.on_conflict_do_update(index_elements=[players.c.id], set_=values)
