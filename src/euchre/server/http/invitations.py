"""The link, the spoken code and the QR code that bring people to a table or a night."""

import io
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.codes import spoken
from euchre.server.hosting.site import Site
from euchre.server.http.guard import is_proxied
from euchre.server.http.messages import Invitation
from euchre.server.http.replies import reply


@dataclass(frozen=True)
class Invitations:
    api: str
    page: str
    site: Site
    find: Callable[[Request, str], Awaitable[str]]
    """Gives the code for what was typed, or refuses it."""

    def routes(self) -> list[BaseRoute]:
        return [
            Route(f"/{self.api}/{{code}}/invitation", self._invitation),
            Route(f"/{self.api}/{{code}}/qr.svg", self._qr),
        ]

    async def _invitation(self, request: Request) -> Response:
        code = await self.find(request, request.path_params["code"])
        link, notice = self._link(request, code)
        qr = f"{self.api}/{code}/qr.svg"
        return reply(Invitation(link, spoken(code), qr, notice))

    async def _qr(self, request: Request) -> Response:
        link, _ = self._link(request, await self.find(request, request.path_params["code"]))
        return Response(qr_svg(link), media_type="image/svg+xml")

    def _link(self, request: Request, code: str) -> tuple[str, str | None]:
        root, notice = self.site.for_friends(
            request.scope["scheme"], request.headers["host"], proxied=is_proxied(request.headers)
        )
        return f"{root}{self.page}/{code}", notice


def qr_svg(link: str) -> bytes:
    import segno  # Imported here, to keep it out of the server's start.

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=8, light="#fff", xmldecl=False)
    return picture.getvalue()
