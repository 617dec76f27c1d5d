"""Which page is served at which address."""

from functools import cache

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from euchre.server.http.assets import Assets, load_assets
from euchre.server.http.shell import render_page

# A page is the same for every code or id in its address, so it tells a guesser nothing.
PAGES = {
    "/": "table/page.html",
    "/practice/{code}": "table/page.html",
    "/t/{code}": "table/invitation.html",
    "/t/{code}/": "table/invitation.html",
    "/how-to-play": "how-to-play/page.html",
    "/history": "history/page.html",
    "/device": "devices/page.html",
    "/learn": "learn/page.html",
    "/advice": "advice/page.html",
    "/review": "review/page.html",
    "/review/{id}": "review/page.html",
    "/night": "night/create/page.html",
    "/n/{code}": "night/player/page.html",
    "/n/{code}/": "night/player/page.html",
    "/n/{code}/run": "night/organiser/page.html",
    "/n/{code}/print": "night/print/page.html",
    "/n/{code}/screen": "night/screen/page.html",
    "/n/{code}/deals": "night/deals/page.html",
    "/c/{code}": "club/member/page.html",
    "/c/{code}/": "club/member/page.html",
    "/c/{code}/run": "club/organiser/page.html",
    "/c/{code}/print": "club/print/page.html",
    "/c/{code}/screen": "club/screen/page.html",
    "/c/{code}/m/{member}": "club/career/page.html",
    "/static/install/offline.html": "install/offline.html",
}


def routes() -> list[BaseRoute]:
    assets = load_assets()
    pages = [_page_route(assets, address, page) for address, page in PAGES.items()]
    return [*pages, *assets.routes()]


def _page_route(assets: Assets, address: str, page: str) -> Route:
    """The page is rendered when it is first asked for."""

    @cache
    def document() -> str:
        root = "../" * (address.count("/") - 1)
        # The service worker keeps the offline page's files under addresses that never change.
        static = "static/" if address.startswith("/static/") else assets.versioned_path
        return render_page(assets.files, page, root=root, static=static)

    async def respond(_request: Request) -> Response:
        return HTMLResponse(document())

    return Route(address, respond)
