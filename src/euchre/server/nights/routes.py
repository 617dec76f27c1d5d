"""The routes that open a night, show it, and take its commands."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import cast

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from euchre.server.feed.messages import Update
from euchre.server.http.code_lookup import CodeLookup
from euchre.server.http.identity import player_of
from euchre.server.http.invitations import add_invitations
from euchre.server.http.replies import Api, download, read_body
from euchre.server.nights import messages, requests, views
from euchre.server.nights.commands import changed_options
from euchre.server.nights.lists import add_list_reader
from euchre.server.nights.live import NIGHT, LiveNight
from euchre.server.nights.online import nights_of
from euchre.server.nights.scores import check_score
from euchre.server.nights.state import Night
from euchre.server.nights.values import Options
from euchre.server.services import Services

MAX_COMMAND = 65_536
"""The most bytes in a command. There is room for a full list of long names."""
NIGHTS_LISTED = 20

NO_SUCH_NIGHT = "There is no night with that code. Check it and try again."

_COMMAND = cast("type[requests.Command]", requests.Command)

OpenForClub = Callable[[Request, str, requests.NewNight], Awaitable[tuple[str, str]]]
"""Takes a club's code, and returns the night's code and key."""


def routes(services: Services, open_for_club: OpenForClub) -> list[BaseRoute]:
    limits = services.limits
    nights = services.shared(nights_of)
    lookup = CodeLookup(nights.using, limits.wrong_codes, NO_SUCH_NIGHT)
    api = Api(services.sockets.route("/api/nights/{code}/socket", lookup, LiveNight.answer))

    @api.route("POST", "/api/nights")
    async def open_night(request: Request) -> messages.OpenedNight:
        new = await read_body(request, requests.NewNight)
        if new.club is not None:
            limits.spend_on_table(request)
            return messages.OpenedNight(*await open_for_club(request, new.club, new))
        options = changed_options(Options(), new.options)
        limits.spend_on_table(request)
        return messages.OpenedNight(*await nights.open(player_of(request), options))

    @api.route("GET", "/api/nights")
    async def list_nights(request: Request) -> messages.NightList:
        limits.night_requests.spend(request)
        browser = player_of(request)
        codes = await nights.context.log.joined_by(NIGHT, browser, NIGHTS_LISTED)
        own = (live.night async for live in nights.each_of(codes) if live.knows(browser))
        return messages.NightList([views.summary(night, browser) async for night in own])

    add_list_reader(api, limits.name_lists)

    @api.route("GET", "/api/nights/time")
    async def time(_request: Request) -> messages.Time:
        return messages.Time(nights.context.clock.now())

    @api.route("GET", "/api/nights/{code}")
    async def view(request: Request) -> messages.NightView | Update:
        async with reading(request) as live:
            await live.plan_for(player_of(request))
            return live.feed.reply(request)

    @api.route("POST", "/api/nights/{code}")
    async def take_command(request: Request) -> messages.NightView | Update:
        command = await read_body(request, _COMMAND, MAX_COMMAND)
        async with lookup.enter(request, request.path_params["code"]) as live:
            limits.night_requests.spend_in_hall(request, live.night.organisers)
            if _may_reseat(live.night, player_of(request), command):
                limits.reseatings.spend_in_hall(request, live.night.organisers)
            await live.handle(player_of(request), command)
            return live.feed.reply(request)

    @api.route("POST", "/api/nights/{code}/check")
    async def check(request: Request) -> messages.Doubt:
        asked = await read_body(request, requests.ScoreCheck)
        async with reading(request) as live:
            return check_score(live.night, player_of(request), asked)

    @api.route("GET", "/api/nights/{code}/standings.csv")
    async def spreadsheet(request: Request) -> Response:
        async with reading(request) as live:
            body = live.scene.spreadsheet().encode("utf-8-sig")
            return download(body, f"euchre-night-{live.code}.csv", "text/csv")

    @api.route("GET", "/api/nights/{code}/deals")
    async def deals(request: Request) -> messages.Comparison:
        typed = request.query_params.get("round", "")
        number = int(typed) if typed.isdecimal() and len(typed) < 10 else 0
        async with reading(request) as live:
            return views.comparison(live.night, number)

    async def find(request: Request, typed: str) -> str:
        async with lookup.enter(request, typed) as live:
            return live.code

    @asynccontextmanager
    async def reading(request: Request) -> AsyncIterator[LiveNight]:
        """The night in the request's path, with whatever other servers have added to it."""
        async with lookup.enter(request, request.path_params["code"]) as live:
            limits.night_requests.spend_in_hall(request, live.night.organisers)
            await live.refresh()
            yield live

    add_invitations(api, "api/nights", "n", services.site, find)
    return api.routes


def _may_reseat(night: Night, browser: str, command: requests.Command) -> bool:
    if browser in night.organisers:
        return isinstance(command, requests.RESEATING)
    return isinstance(command, requests.Join) and night.player_for(browser) is None
