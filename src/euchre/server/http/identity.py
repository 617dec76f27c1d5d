"""A browser is a random token in a cookie. Only the token's hash is stored or passed around."""

import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from euchre.events import digest
from euchre.server.hosting.addresses import PublicUrl
from euchre.server.hosting.site import Site
from euchre.server.http.guard import is_proxied

COOKIE = "euchre_player"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Every visit renews it."""

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def player_of(connection: HTTPConnection) -> str:
    player: str = connection.scope["player"]
    return player


def is_known(connection: HTTPConnection) -> bool:
    """Whether this player has, or has had, a place at some table or night."""
    return bool(connection.scope.get("known"))


class IdentityMiddleware:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        token = request.cookies.get(COOKIE, "")
        if is_new := not _TOKEN.fullmatch(token):
            token = new_token()
        scope["player"] = digest(token)

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = f"{COOKIE}={token}; {_attributes(request, self._site.public)}"
                MutableHeaders(scope=message).append("set-cookie", cookie)
            await send(message)

        # A page's own request has renewed the cookie, so its commands need not.
        sets_cookie = scope["type"] == "http" and (is_new or scope["method"] != "POST")
        return await self._app(scope, receive, send_with_cookie if sets_cookie else send)


def _attributes(request: HTTPConnection, public: PublicUrl | None) -> str:
    """The cookie's attributes. They vary, as the host uses plain HTTP while a tunnel is open."""
    path, scheme = "/", request.scope["scheme"]
    host = request.headers["host"].lower()
    if public and (is_proxied(request.headers) or host in (public.host, public.authority)):
        path = f"{public.prefix}/"
        if "x-forwarded-proto" not in request.headers:
            scheme = public.scheme
    secure = "; Secure" if scheme == "https" else ""
    return f"Max-Age={COOKIE_SECONDS}; Path={path}; HttpOnly; SameSite=Lax{secure}"
