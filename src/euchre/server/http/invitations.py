"""The link, the spoken code and the QR code that bring people to a table or a night."""

import io
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response

from euchre.server.codes import spoken
from euchre.server.hosting.site import Site
from euchre.server.http.guard import is_proxied
from euchre.server.http.messages import Invitation
from euchre.server.http.replies import Api


def add_invitations(
    api: Api, path: str, page: str, site: Site, find: Callable[[Request, str], Awaitable[str]]
) -> None:
    """Adds two routes under `path`. `find` gives the code for what was typed, or refuses it."""

    @api.route("GET", f"/{path}/{{code}}/invitation")
    async def invitation(request: Request) -> Invitation:
        code = await find(request, request.path_params["code"])
        root, notice = root_for_friends(site, request)
        return Invitation(f"{root}{page}/{code}", spoken(code), f"{path}/{code}/qr.svg", notice)

    @api.route("GET", f"/{path}/{{code}}/qr.svg")
    async def qr(request: Request) -> Response:
        return Response(qr_svg((await invitation(request)).link), media_type="image/svg+xml")


def root_for_friends(site: Site, request: Request) -> tuple[str, str | None]:
    """The root of the links that this visitor can share, and any warning."""
    scheme, host = request.scope["scheme"], request.headers["host"]
    return site.for_friends(scheme, host, proxied=is_proxied(request.headers))


def qr_rows(link: str) -> list[str]:
    """For a link with a secret, which a picture's address must not hold. 1 is a dark square."""
    import segno  # Imported here, to keep it out of the server's start.

    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


def qr_svg(link: str) -> bytes:
    import segno  # Imported here, to keep it out of the server's start.

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=8, light="#fff", xmldecl=False)
    return picture.getvalue()
