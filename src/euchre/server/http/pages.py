"""The pages, each tied to the edition of its files."""

import re
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from euchre.server.http.edition import current_edition

_COACH_PAGES = ("history", "learn", "advice", "review")
_NIGHT_PAGES = ("run", "print", "screen", "deals")

# A home screen keeps these two addresses, so they are the same in every edition.
_INSTALLING = """  <link rel="manifest" href="static/install/app.webmanifest">
  <link rel="apple-touch-icon" href="static/install/apple-180.png">
"""
_LIFELINE = '  <script type="module" src="static/lifeline/index.js"></script>\n'

_TITLE = "Come and play euchre"
_DESCRIPTION = "You are invited to a table at Sugarbush Euchre. No download and no sign-up."
_PREVIEW = f"""<title>{_TITLE}</title>
  <meta name="description" content="{_DESCRIPTION}">
  <meta name="robots" content="noindex">
  <meta property="og:site_name" content="Sugarbush Euchre">
  <meta property="og:title" content="{_TITLE}">
  <meta property="og:description" content="{_DESCRIPTION}">"""


def routes() -> list[BaseRoute]:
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
        *current_edition().routes(),
    ]


def _page(name: str, root: str = "./") -> Callable[[Request], Awaitable[Response]]:
    return _serving(_markup(name, root))


def _invitation(root: str) -> Callable[[Request], Awaitable[Response]]:
    """The same for every code, so that it tells a guesser nothing."""
    page = re.sub(r'<meta name="description"[^>]*>\s*', "", _markup("index.html", root), count=1)
    return _serving(re.sub(r"<title>.*?</title>", _PREVIEW, page, count=1))


def _markup(name: str, root: str) -> str:
    edition = current_edition()
    page = edition.files[name].decode().replace('<base href="./">', f'<base href="{root}">')
    # It goes first, so as to hear if the page's own script fails to load.
    page = page.replace("  <script ", f"{_LIFELINE}  <script ", 1)
    page = page.replace('="static/', f'="static/@{edition.name}/')
    return page.replace("</head>", f"{_INSTALLING}</head>")


def _serving(page: str) -> Callable[[Request], Awaitable[Response]]:
    async def respond(_request: Request) -> Response:
        return HTMLResponse(page)

    return respond
