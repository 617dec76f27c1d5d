"""The JSON routes."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.http.identity import player_of
from euchre.server.http.replies import read_body, reply
from euchre.server.hub import Hub
from euchre.server.present.catalogue import catalogue
from euchre.server.store.players import Players, Preferences


class Api:
    def __init__(self, hub: Hub, players: Players) -> None:
        self._hub = hub
        self._players = players

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/healthz", self._health),
            Route("/api/player", self._player),
            Route("/api/player/preferences", self._save_preferences, methods=["PUT"]),
            Route("/api/solo", self._solo, methods=["POST"]),
        ]

    async def _health(self, _request: Request) -> Response:
        return reply({"app": "sugarbush-euchre", "ok": True})

    async def _player(self, request: Request) -> Response:
        preferences = await self._players.preferences(player_of(request))
        return reply({"preferences": preferences, "catalogue": catalogue()})

    async def _save_preferences(self, request: Request) -> Response:
        preferences = await read_body(request, Preferences)
        await self._players.save_preferences(player_of(request), preferences)
        return reply(preferences)

    async def _solo(self, request: Request) -> Response:
        return reply({"table": await self._hub.solo_table(player_of(request))})
