"""The routes that look back over a club's nights: seasons, members' pages and ratings."""

from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager

from starlette.requests import Request
from starlette.responses import Response

from euchre.events import RefusedError
from euchre.server.clubs import careers, messages
from euchre.server.clubs.live import LiveClub
from euchre.server.clubs.rater import SEASONS, Rater
from euchre.server.clubs.spreadsheet import champions_csv, season_csv
from euchre.server.clubs.state import Club
from euchre.server.http.replies import Api, download
from euchre.server.services import Services

Reading = Callable[[Request], AbstractAsyncContextManager[LiveClub]]


def rater_of(services: Services) -> Rater:
    return Rater(services.registry.context)


def add_season_routes(api: Api, services: Services, reading: Reading) -> None:
    rater = services.shared(rater_of)

    @api.route("GET", "/api/clubs/{code}/seasons/{season}")
    async def season(request: Request) -> messages.SeasonView:
        async with reading(request) as live:
            return live.scene.season(_season(live.club, request))

    @api.route("GET", "/api/clubs/{code}/standings.csv")
    @api.route("GET", "/api/clubs/{code}/seasons/{season}/standings.csv")
    async def standings_file(request: Request) -> Response:
        async with reading(request) as live:
            number = _season(live.club, request)
            rows = live.scene.season(number).standings
            text = await SEASONS.run(season_csv, live.club, number, rows)
            return _csv(text, f"{live.code}-season-{number + 1}")

    @api.route("GET", "/api/clubs/{code}/champions.csv")
    async def champions_file(request: Request) -> Response:
        async with reading(request) as live:
            seasons = map(live.scene.summary, range(len(live.club.seasons)))
            return _csv(champions_csv(seasons), f"{live.code}-champions")

    @api.route("GET", "/api/clubs/{code}/members/{member}")
    async def member(request: Request) -> messages.MemberView:
        async with reading(request) as live:
            club = live.club
            entries = range(club.members_added)
            having_pages = (n for n in entries if not club.members[club.kept_entry(n)].erased)
            number = _one_of(having_pages, request.path_params["member"], "member")
            return await SEASONS.run(careers.member_view, club, club.kept_entry(number))

    @api.route("GET", "/api/clubs/{code}/ratings")
    async def ratings(request: Request) -> messages.Ratings:
        async with reading(request) as live:
            known = await rater.ratings(live.club)
            return careers.ratings_view(live.club, known)


def _season(club: Club, request: Request) -> int:
    """The one that the path names, or else the present one."""
    numbers = range(len(club.seasons))
    return _one_of(numbers, request.path_params.get("season", str(numbers[-1])), "season")


def _one_of(numbers: Iterable[int], typed: str, noun: str) -> int:
    if typed not in map(str, numbers):
        raise RefusedError("no such game", f"This club has no such {noun}.")
    return int(typed)


def _csv(text: str, name: str) -> Response:
    return download(text.encode("utf-8-sig"), f"euchre-club-{name}.csv", "text/csv")
