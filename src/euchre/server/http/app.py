"""Puts the web application together."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from importlib import import_module

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.routing import BaseRoute, Match, Router
from starlette.types import Receive, Scope, Send

from euchre.events import RefusedError
from euchre.server.hosting.upkeep import Job, forget_hourly, running
from euchre.server.http import pages
from euchre.server.http.guard import GuardMiddleware, HeadersMiddleware
from euchre.server.http.identity import IdentityMiddleware
from euchre.server.http.replies import reply_to_error
from euchre.server.services import Services

FEATURES = {
    "euchre.server.reviews.routes": r"/api/(reviews|tables/[^/]*/reviews)",
    "euchre.server.history.routes": r"/api/history",
    "euchre.server.tables.routes": r"/api/(solo|tables|lookup)",
    "euchre.server.players.routes": r"/api/player",
    "euchre.server.nights.routes": r"/api/nights",
    "euchre.server.learn.routes": r"/api/(lessons|puzzles|practice|daily)",
    "euchre.server.advice.routes": r"/api/advice",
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


def create_app(
    services: Services, keep_days: int | None = None, more_jobs: Sequence[Job] = ()
) -> Starlette:
    jobs: list[Job] = [services.registry.run, services.sockets.drop_stalled, *more_jobs]
    if keep_days is not None:
        jobs.append(partial(forget_hourly, services.database, keep_days, services.clock))
    app = Starlette(
        routes=[
            *(Feature(module, paths, services) for module, paths in FEATURES.items()),
            *pages.routes(),
        ],
        middleware=[
            Middleware(HeadersMiddleware),
            Middleware(GuardMiddleware, services.site),
            Middleware(IdentityMiddleware, services.site),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers=dict.fromkeys(
            (HTTPException, RefusedError, ClientDisconnect), reply_to_error
        ),
        lifespan=lambda _app: running(jobs, services.clock),
    )
    # Its redirects would leave out a proxy's path prefix.
    app.router.redirect_slashes = False
    return app
