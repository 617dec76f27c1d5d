"""The pages and their files, served as they are."""

import mimetypes
import re
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

import euchre

WEB = Path(euchre.__file__).parent / "web"

_COACH_PAGES = ("history", "learn", "advice", "review")
_NIGHT_PAGES = ("run", "print", "screen", "deals")

_TITLE = "Come and play euchre"
_DESCRIPTION = "You are invited to a table at Sugarbush Euchre. No download and no sign-up."
_PREVIEW = f"""<title>{_TITLE}</title>
  <meta name="description" content="{_DESCRIPTION}">
  <meta name="robots" content="noindex">
  <meta property="og:site_name" content="Sugarbush Euchre">
  <meta property="og:title" content="{_TITLE}">
  <meta property="og:description" content="{_DESCRIPTION}">"""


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
        *(Route(f"/{name}", _page(f"{name}.html")) for name in _COACH_PAGES),
        Route("/review/{id}", _page("review.html", root="../")),
        Route("/practice/{code}", _page("index.html", root="../")),
        Route("/t/{code}", _invitation("../")),
        Route("/t/{code}/", _invitation("../../")),
        Route("/night", _page("night.html")),
        Route("/n/{code}", _page("night-player.html", root="../")),
        Route("/n/{code}/", _page("night-player.html", root="../../")),
        *(
            Route(f"/n/{{code}}/{name}", _page(f"night-{name}.html", root="../../"))
            for name in _NIGHT_PAGES
        ),
        Mount("/static", StaticFiles(directory=WEB)),
    ]


def _page(name: str, root: str = "./") -> Callable[[Request], Awaitable[Response]]:
    async def respond(_request: Request) -> Response:
        page = (WEB / name).read_text(encoding="utf-8")
        return HTMLResponse(page.replace('<base href="./">', f'<base href="{root}">'))

    return respond


def _invitation(root: str) -> Callable[[Request], Awaitable[Response]]:
    """The same for every code, so that it tells a guesser nothing."""

    async def respond(_request: Request) -> Response:
        page = (WEB / "index.html").read_text(encoding="utf-8")
        page = page.replace('<base href="./">', f'<base href="{root}">')
        page = re.sub(r'<meta name="description"[^>]*>\s*', "", page, count=1)
        return HTMLResponse(re.sub(r"<title>.*?</title>", _PREVIEW, page, count=1))

    return respond
