"""The features that have routes. Each is imported when it is first asked for."""

import re
from functools import cached_property
from importlib import import_module

from starlette.routing import BaseRoute, Match, Router
from starlette.types import Receive, Scope, Send

from euchre.server.services import Services

SOLO_FEATURES = {
    "euchre.server.reviews.routes": r"/api/(reviews|tables/[^/]*/reviews)",
    "euchre.server.recap.routes": r"/api/tables/[^/]*/recap",
    "euchre.server.history.routes": r"/api/history",
    "euchre.server.tables.routes": r"/api/(solo|tables|lookup)",
    "euchre.server.players.routes": r"/api/player",
    "euchre.server.learn.routes": r"/api/(lessons|puzzles|leaks|practice)",
    "euchre.server.daily.routes": r"/api/daily",
    "euchre.server.advice.routes": r"/api/advice",
}
"""What one player needs. The static site runs these too."""

CLUBS = "euchre.server.clubs.routes"

FEATURES = {
    "euchre.server.friends.routes": r"/api/(your-tables|tables/[^/]*/(tally|chat))",
    **SOLO_FEATURES,
    "euchre.server.devices.routes": r"/api/devices",
    CLUBS: r"/api/(clubs|nights)",
    "euchre.server.hosting.routes": r"/api/hosting",
    "euchre.server.offline.routes": r"/offline/",
    "euchre.server.http.monitoring": r"/(healthz|metrics)",
}
"""Each module that has `routes(services)`, and how its paths begin. The first match is taken."""


class Feature(BaseRoute):
    """A feature's routes, imported on first use so that the first hand does not wait for them."""

    def __init__(self, module: str, paths: str, services: Services) -> None:
        self._module = module
        self._paths = re.compile(paths)
        self._services = services

    @cached_property
    def router(self) -> Router:
        routes = import_module(self._module).routes(self._services)
        return Router(routes, redirect_slashes=False)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return Match.FULL if self._paths.match(scope["path"]) else Match.NONE, {}

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.router(scope, receive, send)
