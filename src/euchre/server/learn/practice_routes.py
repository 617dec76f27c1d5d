"""The routes that open a practice table, and tell how the daily deal went."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.http.identity import player_of
from euchre.server.http.limits import Allowance, address_of
from euchre.server.http.replies import read_body, reply
from euchre.server.learn.practice import PracticeTables, Wanted


def routes(tables: PracticeTables, new_tables: Allowance) -> list[BaseRoute]:
    async def practise(request: Request) -> Response:
        wanted = await read_body(request, Wanted)
        new_tables.spend(address_of(request))
        return reply({"table": await tables.open(player_of(request), wanted)})

    async def today(request: Request) -> Response:
        return reply(await tables.today(player_of(request)))

    return [Route("/api/practice", practise, methods=["POST"]), Route("/api/daily", today)]
