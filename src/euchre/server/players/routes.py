"""Reads and saves a browser's preferences."""

from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.server.http.identity import player_of
from euchre.server.http.replies import Api, read_body
from euchre.server.players.messages import Player, PreferenceChange, Preferences
from euchre.server.players.queries import Players
from euchre.server.services import Services
from euchre.table.views.catalogue import catalogue


def routes(services: Services) -> list[BaseRoute]:
    api, store = Api(), Players(services.database)

    @api.route("GET", "/api/player")
    async def show(request: Request) -> Player:
        return Player(await store.preferences(player_of(request)), catalogue())

    @api.route("PUT", "/api/player/preferences")
    async def save(request: Request) -> Preferences:
        preferences = await read_body(request, Preferences)
        services.limits.admit(request)
        await store.save_preferences(player_of(request), preferences)
        return preferences

    @api.route("PATCH", "/api/player/preferences")
    async def change(request: Request) -> Preferences:
        wanted = await read_body(request, PreferenceChange)
        services.limits.admit(request)
        return await store.change_preferences(player_of(request), wanted)

    return api.routes
