"""Keeps other sites out: their pages' requests are turned away, and headers limit ours."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from euchre.server.hosting.addresses import host_of, is_unregistrable
from euchre.server.hosting.site import Site
from euchre.server.http.messages import Failure
from euchre.server.http.replies import reply

_ADVICE = "If that is the game's own address, start the server with it as --public-url."
_CONTROL_PORT = "http://127.0.0.1:*"
"""Where the host's page lets friends in. The port is new at each start, which a page outlives."""
_HOST_SOURCE = re.compile(r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){0,9}(:[0-9]{1,5})?")
"""A name and port as a policy can spell them. It has no way to write an IPv6 address."""

_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'"
)
SHORT_POLICY = "default-src 'none'"
"""For what is never a page. On a slow network, the whole policy would outweigh many a reply."""
_HEADERS = {"x-content-type-options": "nosniff", "referrer-policy": "same-origin"}


class HeadersMiddleware:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("content-security-policy", _policy(scope, self._site))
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
        if objection := _objection(scope, self._site):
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


def is_from_host(scope: Scope, site: Site) -> bool:
    """Whether a request looks like one from the host's own browser. A proxy could feign that."""
    if not site.has_controls or scope["server"] != (site.host, site.port):
        return False
    headers = Headers(scope=scope)
    return f"http://{headers.get('host')}" in site.own_origins and not is_proxied(headers)


def _policy(scope: Scope, site: Site) -> str:
    if scope["method"] == "POST":
        return SHORT_POLICY
    return f"{_POLICY}; connect-src {' '.join(_connect_sources(scope, site))}"


def _connect_sources(scope: Scope, site: Site) -> list[str]:
    """Older Safari does not take 'self' to cover WebSockets, so their address is spelled out."""
    sources = ["'self'"]
    authority = Headers(scope=scope).get("host", "").lower()
    if _HOST_SOURCE.fullmatch(authority):
        # A proxy may not say whether the page came over HTTPS.
        sources += [f"ws://{authority}", f"wss://{authority}"]
    # It may also change the Host header.
    if site.public and _HOST_SOURCE.fullmatch(site.public.authority):
        sources.append(site.public.origin.replace("http", "ws", 1))
    if is_from_host(scope, site):
        sources.append(_CONTROL_PORT)
    return list(dict.fromkeys(sources))


def _objection(scope: Scope, site: Site) -> str | None:
    headers, public = Headers(scope=scope), site.public
    authority = headers.get("host", "").lower()
    host = host_of(authority)
    if host is None:
        return "The request's Host header is missing or malformed."
    is_ours = is_unregistrable(host) or host in site.names or (public and host == public.host)
    # A load balancer asks about health by any name, and the answer is no secret.
    if not is_ours and scope["path"] != "/healthz":
        advice = f"{_ADVICE} If it is another name of this machine, add --allow-host {host}."
        return f"This server does not answer to the name {host}. {advice}"
    # Browsers always say where a socket or a change comes from, so no Origin means no browser.
    origin = headers.get("origin")
    if origin is None or scope.get("method") in ("GET", "HEAD"):
        return None
    ours = (f"http://{authority}", f"https://{authority}", public and public.origin)
    if origin.lower() not in ours:
        return f"Pages from {origin[:200]} may not use this server. {_ADVICE}"
    return None
