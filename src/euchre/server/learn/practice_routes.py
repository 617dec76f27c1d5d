"""The routes that open a practice table, and tell how the daily deal went."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.http.identity import player_of
from euchre.server.http.limits import address_of
from euchre.server.http.replies import read_body, reply
from euchre.server.learn.practice import PracticeTables, Wanted
from euchre.server.reviews.reviews import shared_reviews
from euchre.server.services import Services


def routes(services: Services) -> list[BaseRoute]:
    practice = PracticeTables(services.tables, services.shared(shared_reviews).transcript)

    async def practise(request: Request) -> Response:
        wanted = await read_body(request, Wanted)
        services.limits.new_tables.spend(address_of(request))
        return reply({"table": await practice.open(player_of(request), wanted)})

    async def today(request: Request) -> Response:
        return reply(await practice.today(player_of(request)))

    return [Route("/api/practice", practise, methods=["POST"]), Route("/api/daily", today)]
