"""Keeps other sites out: their pages' requests are turned away, and headers limit ours."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from euchre.server.hosting.addresses import PublicUrl, host_of, is_unregistrable
from euchre.server.hosting.site import Site
from euchre.server.http.messages import Failure
from euchre.server.http.replies import reply

_ADVICE = "If that is the game's own address, start the server with it as --public-url."


_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; object-src 'none'; base-uri 'self'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class HeadersMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # A browser may keep a reply but must ask before using it, as after an upgrade.
                headers.setdefault("cache-control", "private, no-cache")
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)


class GuardMiddleware:
    """Checks a request's Host and Origin, and takes the public prefix off its path."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        public = self._site.public
        if objection := _objection(scope, public):
            return await reply(Failure(objection), 403)(scope, receive, send)
        if public and public.prefix:
            # A proxy may or may not have taken the prefix off already.
            if scope["path"] == public.prefix and scope["type"] == "http":
                return await RedirectResponse(f"{public.prefix}/")(scope, receive, send)
            if scope["path"].startswith(f"{public.prefix}/"):
                scope["path"] = scope["path"].removeprefix(public.prefix)
        return await self._app(scope, receive, send)


def is_proxied(headers: Headers) -> bool:
    return "x-forwarded-for" in headers


def _objection(scope: Scope, public: PublicUrl | None) -> str | None:
    headers = Headers(scope=scope)
    authority = headers.get("host", "").lower()
    host = host_of(authority)
    if host is None:
        return "The request's Host header is missing or malformed."
    if not is_unregistrable(host) and not (public and host == public.host):
        return f"This server does not answer to the name {host}. {_ADVICE}"
    # Browsers always say where a socket or a change comes from, so no Origin means no browser.
    origin = headers.get("origin")
    if origin is None or scope.get("method") in ("GET", "HEAD"):
        return None
    ours = (f"http://{authority}", f"https://{authority}", public and public.origin)
    if origin.lower() not in ours:
        return f"Pages from {origin[:200]} may not use this server. {_ADVICE}"
    return None
