"""The routes that open a club, show it, and take its commands, with those of its nights."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from euchre.server.clubs import enrolling, messages, requests, views
from euchre.server.clubs.clubs import clubs_of
from euchre.server.clubs.live import CLUB, LiveClub
from euchre.server.clubs.organisers import organiser_for
from euchre.server.clubs.season_routes import add_season_routes
from euchre.server.clubs.state import Club
from euchre.server.feed.messages import Update
from euchre.server.http.code_lookup import CodeLookup
from euchre.server.http.identity import player_of
from euchre.server.http.invitations import add_invitations, qr_rows, root_for_friends
from euchre.server.http.replies import Api, read_body
from euchre.server.nights import routes as night_routes
from euchre.server.nights.messages import NightList
from euchre.server.nights.requests import NewNight
from euchre.server.nights.views import summary as night_summary
from euchre.server.services import Services
from euchre.server.workers.replay_threads import FILES
from euchre.table.messages import TableCode

CLUBS_LISTED = 20

NO_SUCH_CLUB = "There is no club with that code. Check it and try again."

_COMMAND = cast("type[requests.ClubCommand]", requests.ClubCommand)


def routes(services: Services) -> list[BaseRoute]:
    limits = services.limits
    clubs = services.shared(clubs_of)
    lookup = CodeLookup(clubs.using, limits.wrong_codes, NO_SUCH_CLUB)
    night_lookup = CodeLookup(clubs.nights.using, limits.wrong_codes, night_routes.NO_SUCH_NIGHT)
    api = Api(services.sockets.route("/api/clubs/{code}/socket", lookup, LiveClub.answer))

    @api.route("POST", "/api/clubs")
    async def open_club(request: Request) -> messages.OpenedClub:
        new = await read_body(request, requests.NewClub)
        limits.spend_on_table(request)
        return messages.OpenedClub(*await clubs.open(player_of(request), new))

    @api.route("GET", "/api/clubs")
    async def list_clubs(request: Request) -> messages.ClubList:
        limits.night_requests.spend(request)
        browser = player_of(request)
        codes = await clubs.context.log.joined_by(CLUB, browser, CLUBS_LISTED)
        own = (live.club async for live in clubs.each_of(codes) if live.knows(browser))
        return messages.ClubList([views.summary(club, browser) async for club in own])

    @api.route("GET", "/api/clubs/{code}")
    async def view(request: Request) -> messages.ClubView | Update:
        async with reading(request) as live:
            return live.feed.reply(request)

    @api.route("POST", "/api/clubs/{code}")
    async def take_command(request: Request) -> messages.ClubView | Update:
        command = await read_body(request, _COMMAND, night_routes.MAX_COMMAND)
        browser = player_of(request)
        async with entering(request, request.path_params["code"]) as live:
            if isinstance(command, requests.Enrol):
                async with night_lookup.enter(request, command.night) as night:
                    await clubs.enrol(live, night, browser, command.matches)
            else:
                if isinstance(command, requests.Claim) and browser not in live.club.organising:
                    limits.private_links.spend(request)
                await clubs.handle(live, browser, command)
            return live.feed.reply(request)

    @api.route("POST", "/api/clubs/{code}/invitation")
    async def make_personal_link(request: Request) -> messages.PersonalLink:
        invite = await read_body(request, requests.Invite)
        async with entering(request, request.path_params["code"]) as live:
            limits.private_links.spend(request)
            await clubs.handle(live, player_of(request), invite)
        root, notice = root_for_friends(services.site, request)
        link = f"{root}c/{live.code}#{invite.key}"
        return messages.PersonalLink(link, qr_rows(link), notice)

    @api.route("GET", "/api/clubs/{code}/nights")
    async def nights_to_bring_in(request: Request) -> NightList:
        async with reading(request) as live:
            organiser_for(live.club, player_of(request))
            limits.name_lists.spend(request)
            own = await clubs.nights_to_bring_in(live.club, player_of(request))
            return NightList([night_summary(night, player_of(request)) for night in own])

    @api.route("GET", "/api/clubs/{code}/nights/{night}")
    async def night_players(request: Request) -> messages.NightPlayers:
        async with reading(request) as live:
            organiser_for(live.club, player_of(request))
            async with night_lookup.enter(request, request.path_params["night"]) as night:
                await night.refresh()
                await live.refresh()
                return enrolling.night_players(live.club, night.night, player_of(request))

    @api.route("POST", "/api/clubs/{code}/games")
    async def look_for_game(request: Request) -> TableCode:
        async with entering(request, request.path_params["code"]) as live:
            seated = live.games.seat(player_of(request), lambda: limits.spend_on_table(request))
            return TableCode(await seated)

    @api.route("GET", "/api/clubs/{code}/calendar.ics")
    async def calendar(request: Request) -> Response:
        async with entering(request, request.path_params["code"]) as live:
            await live.refresh()
            written = await FILES.run(_calendar_file, live.club, clubs.context.clock.now())
        return Response(written, headers={"x-robots-tag": "noindex"}, media_type="text/calendar")

    async def open_night(request: Request, code: str, new: NewNight) -> tuple[str, str]:
        async with entering(request, code) as live:
            return await clubs.open_night(live, player_of(request), new)

    async def find(request: Request, typed: str) -> str:
        async with lookup.enter(request, typed) as live:
            return live.code

    @asynccontextmanager
    async def entering(request: Request, code: str) -> AsyncIterator[LiveClub]:
        async with lookup.enter(request, code) as live:
            limits.night_requests.spend_in_hall(request, live.club.organising)
            yield live

    @asynccontextmanager
    async def reading(request: Request) -> AsyncIterator[LiveClub]:
        async with entering(request, request.path_params["code"]) as live:
            await clubs.bring_up_to_date(live)
            yield live

    add_season_routes(api, services, reading)
    add_invitations(api, "api/clubs", "c", services.site, find)
    return [*api.routes, *night_routes.routes(services, open_night)]


def _calendar_file(club: Club, now: float) -> bytes:
    # Imported here, to keep icalendar out of the way of the club's page.
    from euchre.server.clubs.calendar_feed import calendar_file

    return calendar_file(club.code, club.options.name, club.schedule, club.schedule.day_at(now))
