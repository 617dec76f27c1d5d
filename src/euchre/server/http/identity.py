"""A browser is a random token in a cookie. Only the token's hash is stored or passed around."""

import hashlib
import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "euchre_player"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Every visit renews it."""

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def player_id(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def player_of(connection: HTTPConnection) -> str:
    player: str = connection.scope["player"]
    return player


class IdentityMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)
        token = HTTPConnection(scope).cookies.get(COOKIE, "")
        if not _TOKEN.fullmatch(token):
            token = new_token()
        scope["player"] = player_id(token)

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = (
                    f"{COOKIE}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                )
                MutableHeaders(scope=message).append("set-cookie", cookie)
            await send(message)

        return await self._app(scope, receive, send_with_cookie)
