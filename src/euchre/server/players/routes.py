"""Reads and saves a browser's preferences. They are kept here because browsers forget."""

import msgspec
import sqlalchemy as sa
from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.server.http.identity import player_of
from euchre.server.http.replies import Api, read_body
from euchre.server.players.messages import Player, Preferences
from euchre.server.services import Services
from euchre.server.store.database import Database, to_json
from euchre.server.store.schema import players
from euchre.table.views.catalogue import catalogue


def routes(services: Services) -> list[BaseRoute]:
    api, store = Api(), Players(services.database)

    @api.route("GET", "/api/player")
    async def show(request: Request) -> Player:
        return Player(await store.preferences(player_of(request)), catalogue())

    @api.route("PUT", "/api/player/preferences")
    async def save(request: Request) -> Preferences:
        preferences = await read_body(request, Preferences)
        await store.save_preferences(player_of(request), preferences)
        return preferences

    return api.routes


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, player: str) -> Preferences:
        query = sa.select(players.c.preferences).where(players.c.id == player)
        rows = await self._database.rows(query)
        return msgspec.json.decode(rows[0].preferences if rows else "{}", type=Preferences)

    async def save_preferences(self, player: str, preferences: Preferences) -> None:
        values = {"preferences": to_json(preferences)}
        upsert = (
            self._database.insert(players)
            .values(id=player, **values)
            .on_conflict_do_update(index_elements=[players.c.id], set_=values)
        )
        await self._database.execute(upsert)
