"""The routes that open a night, show it, and take its commands."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import cast

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.core import EuchreError
from euchre.events import RefusedError
from euchre.night.roster import read_names
from euchre.night.spreadsheet import MAX_BYTES
from euchre.server.http.code_lookup import CodeLookup
from euchre.server.http.identity import player_of
from euchre.server.http.invitations import Invitations
from euchre.server.http.limits import address_of
from euchre.server.http.replies import read_body, read_bytes, reply
from euchre.server.nights import messages, requests, views
from euchre.server.nights.commands import changed_options
from euchre.server.nights.live import NIGHT, LiveNight, Nights
from euchre.server.nights.online import OnlineTables
from euchre.server.nights.values import Options
from euchre.server.services import Services

MAX_COMMAND = 65_536
"""The most bytes in a command. There is room for a full list of long names."""
NIGHTS_LISTED = 20

NO_SUCH_NIGHT = "There is no night with that code. Check it and try again."

_COMMAND = cast("type[requests.Command]", requests.Command)


def routes(services: Services) -> list[BaseRoute]:
    nights = NightRoutes(services)
    return [
        Route("/api/nights", nights.list),
        Route("/api/nights", nights.open, methods=["POST"]),
        Route("/api/nights/names", nights.names, methods=["POST"]),
        Route("/api/nights/{code}", nights.view),
        Route("/api/nights/{code}", nights.command, methods=["POST"]),
        Route("/api/nights/{code}/standings.csv", nights.spreadsheet),
        Route("/api/nights/{code}/deals", nights.deals),
        services.sockets.route("/api/nights/{code}/socket", nights.lookup, LiveNight.answer),
        *Invitations("api/nights", "n", services.site, nights.find).routes(),
    ]


class NightRoutes:
    def __init__(self, services: Services) -> None:
        self._nights = Nights(services.registry, [OnlineTables(services.tables).sync])
        self._limits = services.limits
        self.lookup = CodeLookup(self._nights.using, self._limits.wrong_codes, NO_SUCH_NIGHT)

    async def open(self, request: Request) -> Response:
        options = changed_options(Options(), (await read_body(request, requests.NewNight)).options)
        self._limits.new_tables.spend(address_of(request))
        return reply(messages.OpenedNight(*await self._nights.open(player_of(request), options)))

    async def list(self, request: Request) -> Response:
        self._limits.night_requests.spend(address_of(request))
        browser, listed = player_of(request), []
        for code in await self._nights.context.log.joined_by(NIGHT, browser, NIGHTS_LISTED):
            # One that is damaged or has just been deleted must not hide the others.
            with suppress(RefusedError):
                async with self._nights.using(code) as live:
                    if live.knows(browser):
                        listed.append(views.summary(live.night, browser))
        return reply(messages.NightList(listed))

    async def names(self, request: Request) -> Response:
        self._limits.files.spend(address_of(request))
        data = await read_bytes(request, MAX_BYTES, "A list of names")
        try:
            return reply(messages.NameList(*await asyncio.to_thread(read_names, data)))
        except EuchreError as error:
            raise RefusedError("bad list", str(error)) from None

    async def view(self, request: Request) -> Response:
        async with self._reading(request) as live:
            await live.plan_for(player_of(request))
            return reply(live.scene.view(player_of(request)))

    async def command(self, request: Request) -> Response:
        self._limits.night_requests.spend(address_of(request))
        command = await read_body(request, _COMMAND, MAX_COMMAND)
        if isinstance(command, requests.RESEATING):
            self._limits.reseatings.spend(address_of(request))
        async with self.lookup.enter(request, request.path_params["code"]) as live:
            await live.handle(player_of(request), command)
            return reply(live.scene.view(player_of(request)))

    async def spreadsheet(self, request: Request) -> Response:
        async with self._reading(request) as live:
            saved_as = f'attachment; filename="euchre-night-{live.code}.csv"'
            body = live.scene.spreadsheet().encode("utf-8-sig")
            return Response(body, media_type="text/csv", headers={"content-disposition": saved_as})

    async def deals(self, request: Request) -> Response:
        typed = request.query_params.get("round", "")
        number = int(typed) if typed.isdecimal() and len(typed) < 10 else 0
        async with self._reading(request) as live:
            return reply(views.comparison(live.night, number))

    async def find(self, request: Request, typed: str) -> str:
        async with self.lookup.enter(request, typed) as live:
            return live.code

    @asynccontextmanager
    async def _reading(self, request: Request) -> AsyncIterator[LiveNight]:
        """The night in the request's path, with whatever other servers have added to it."""
        self._limits.night_requests.spend(address_of(request))
        async with self.lookup.enter(request, request.path_params["code"]) as live:
            await live.refresh()
            yield live
