"""The pages and their files, served as they are."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

import euchre

WEB = Path(euchre.__file__).parent / "web"


def routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where they are often wrong.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, suffix)
    return [
        Route("/", _page("index.html")),
        Route("/how-to-play", _page("how-to-play.html")),
        Mount("/static", StaticFiles(directory=WEB)),
    ]


def _page(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def respond(_request: Request) -> Response:
        return HTMLResponse((WEB / name).read_bytes())

    return respond
