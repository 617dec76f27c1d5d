"""The routes that open a night, show it, and take its commands."""

import asyncio
from contextlib import suppress
from typing import Any, cast

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.core import EuchreError
from euchre.events import RefusedError
from euchre.night import cells
from euchre.night.roster import read_names
from euchre.server.hosting.site import Site
from euchre.server.http.code_lookup import CodeLookup
from euchre.server.http.identity import player_of
from euchre.server.http.invitations import Invitations
from euchre.server.http.limits import Limits, address_of
from euchre.server.http.replies import read_body, read_bytes, reply
from euchre.server.http.socket import Sockets
from euchre.server.nights import requests
from euchre.server.nights.commands import changed_options
from euchre.server.nights.live import NIGHT, LiveNight
from euchre.server.nights.nights import NO_SUCH_NIGHT, Nights
from euchre.server.nights.online import OnlineTables
from euchre.server.nights.online_scores import comparison
from euchre.server.nights.present import state_of
from euchre.server.nights.values import Options
from euchre.server.services import Services

MAX_COMMAND = 65_536
"""In bytes, which is room for a full list of long names."""
NIGHTS_LISTED = 20

_COMMAND = cast("type[requests.AnyCommand]", requests.AnyCommand)


class _NewNight(msgspec.Struct, forbid_unknown_fields=True):
    options: dict[str, Any] = {}


def routes(services: Services) -> list[BaseRoute]:
    nights = Nights(services.registry, [OnlineTables(services.tables).sync])
    return NightRoutes(nights, services.limits, services.site).routes(services.sockets)


class NightRoutes:
    def __init__(self, nights: Nights, limits: Limits, site: Site) -> None:
        self.lookup = CodeLookup(nights.using, limits.wrong_codes, NO_SUCH_NIGHT)
        self._nights = nights
        self._limits = limits
        self._invitations = Invitations("api/nights", "n", site, self._code)

    def routes(self, sockets: Sockets) -> list[BaseRoute]:
        return [
            Route("/api/nights", self._list),
            Route("/api/nights", self._open, methods=["POST"]),
            Route("/api/nights/names", self._names, methods=["POST"]),
            Route("/api/nights/{code}", self._view),
            Route("/api/nights/{code}", self._obey, methods=["POST"]),
            Route("/api/nights/{code}/standings.csv", self._spreadsheet),
            Route("/api/nights/{code}/deals", self._deals),
            sockets.route("/api/nights/{code}/socket", self.lookup, LiveNight.answer),
            *self._invitations.routes(),
        ]

    async def _open(self, request: Request) -> Response:
        options = changed_options(Options(), (await read_body(request, _NewNight)).options)
        self._limits.new_tables.spend(address_of(request))
        code, key = await self._nights.open(player_of(request), options)
        return reply({"night": code, "key": key})

    async def _list(self, request: Request) -> Response:
        self._limits.night_requests.spend(address_of(request))
        browser, listed = player_of(request), []
        for code in await self._nights.context.log.joined_by(NIGHT, browser, NIGHTS_LISTED):
            # One that is damaged or has just been deleted must not hide the others.
            with suppress(RefusedError):
                async with self._nights.using(code) as live:
                    if live.knows(browser):
                        listed.append(_summary(live, browser))
        return reply({"nights": listed})

    async def _names(self, request: Request) -> Response:
        self._limits.files.spend(address_of(request))
        data = await read_bytes(request, cells.MAX_BYTES, "A list of names")
        try:
            return reply((await asyncio.to_thread(read_names, data))._asdict())
        except EuchreError as error:
            raise RefusedError("bad list", str(error)) from None

    async def _view(self, request: Request) -> Response:
        self._limits.night_requests.spend(address_of(request))
        async with self.lookup.enter(request, request.path_params["code"]) as live:
            await live.refresh()
            await live.plan_for(player_of(request))
            return reply(live.scene.view(player_of(request)))

    async def _obey(self, request: Request) -> Response:
        self._limits.night_requests.spend(address_of(request))
        command = await read_body(request, _COMMAND, MAX_COMMAND)
        if isinstance(command, requests.RESEATING):
            self._limits.reseatings.spend(address_of(request))
        async with self.lookup.enter(request, request.path_params["code"]) as live:
            await live.obey(player_of(request), command)
            return reply(live.scene.view(player_of(request)))

    async def _spreadsheet(self, request: Request) -> Response:
        self._limits.night_requests.spend(address_of(request))
        async with self.lookup.enter(request, request.path_params["code"]) as live:
            await live.refresh()
            saved_as = f'attachment; filename="euchre-night-{live.night.code}.csv"'
            body = live.scene.spreadsheet().encode("utf-8-sig")
            return Response(body, media_type="text/csv", headers={"content-disposition": saved_as})

    async def _deals(self, request: Request) -> Response:
        self._limits.night_requests.spend(address_of(request))
        typed = request.query_params.get("round", "")
        number = int(typed) if typed.isdecimal() and len(typed) < 10 else 0
        async with self.lookup.enter(request, request.path_params["code"]) as live:
            await live.refresh()
            return reply(comparison(live.night, number))

    async def _code(self, request: Request, typed: str) -> str:
        async with self.lookup.enter(request, typed) as live:
            return live.night.code


def _summary(live: LiveNight, browser: str) -> dict[str, object]:
    night = live.night
    return {
        "code": night.code,
        "title": night.options.title,
        "state": state_of(night),
        "organiser": browser in night.organisers,
        "players": len(night.players),
        "time": night.opened,
    }
