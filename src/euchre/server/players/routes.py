"""The routes for what a browser keeps on the server."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.http.identity import player_of
from euchre.server.http.replies import read_body, reply
from euchre.server.players.messages import Player, Preferences
from euchre.server.players.queries import Players
from euchre.table.views.catalogue import catalogue


class PlayerRoutes:
    def __init__(self, players: Players) -> None:
        self._players = players

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/player", self._player),
            Route("/api/player/preferences", self._save_preferences, methods=["PUT"]),
        ]

    async def _player(self, request: Request) -> Response:
        preferences = await self._players.preferences(player_of(request))
        return reply(Player(preferences, catalogue()))

    async def _save_preferences(self, request: Request) -> Response:
        preferences = await read_body(request, Preferences)
        await self._players.save_preferences(player_of(request), preferences)
        return reply(preferences)
