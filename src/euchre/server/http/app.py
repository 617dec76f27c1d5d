"""Puts the web application together."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from euchre.server.errors import RefusedError
from euchre.server.http import pages, socket
from euchre.server.http.api import Api
from euchre.server.http.headers import HeadersMiddleware
from euchre.server.http.identity import IdentityMiddleware
from euchre.server.http.replies import reply_to_error
from euchre.server.hub import Hub
from euchre.server.store.players import Players


def create_app(hub: Hub, players: Players) -> Starlette:
    return Starlette(
        routes=[*Api(hub, players).routes(), *socket.routes(hub), *pages.routes()],
        middleware=[
            Middleware(HeadersMiddleware),
            Middleware(IdentityMiddleware),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={HTTPException: reply_to_error, RefusedError: reply_to_error},
    )
