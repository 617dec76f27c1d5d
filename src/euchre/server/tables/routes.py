"""The routes that open a table, find one, and invite people to it."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.http.code_lookup import no_such_table
from euchre.server.http.identity import player_of
from euchre.server.http.invitations import Invitations
from euchre.server.http.limits import address_of
from euchre.server.http.replies import read_body, reply
from euchre.server.services import Services
from euchre.server.tables.socket_requests import answer
from euchre.table.messages import TableCode
from euchre.table.requests import Lookup, NewTable


def routes(services: Services) -> list[BaseRoute]:
    handlers = TableRoutes(services)
    return [
        services.sockets.route("/api/tables/{code}/socket", services.table_lookup, answer),
        Route("/api/solo", handlers.solo, methods=["POST"]),
        Route("/api/tables", handlers.open, methods=["POST"]),
        Route("/api/lookup", handlers.look_up, methods=["POST"]),
        Route("/api/tables/{code}/games/{game}/proof", handlers.proof),
        *Invitations("api/tables", "t", services.site, handlers.friends_table).routes(),
    ]


class TableRoutes:
    def __init__(self, services: Services) -> None:
        self._tables = services.tables
        self._lookup = services.table_lookup
        self._new_tables = services.limits.new_tables

    async def solo(self, request: Request) -> Response:
        code = await self._tables.solo_table(
            player_of(request), before_creating=lambda: self._new_tables.spend(address_of(request))
        )
        return reply(TableCode(code))

    async def open(self, request: Request) -> Response:
        wanted = await read_body(request, NewTable)
        self._new_tables.spend(address_of(request))
        return reply(TableCode(await self._tables.open_friends(player_of(request), wanted.name)))

    async def look_up(self, request: Request) -> Response:
        typed = await read_body(request, Lookup)
        return reply(TableCode(await self.friends_table(request, typed.code)))

    async def proof(self, request: Request) -> Response:
        game = request.path_params["game"]
        number = int(game) if game.isdecimal() and len(game) < 10 else 0
        async with self._lookup.enter(request, request.path_params["code"]) as live:
            return reply(await live.proof(number))

    async def friends_table(self, request: Request, typed: str) -> str:
        async with self._lookup.enter(request, typed) as live:
            if not live.table.kind.shared:
                raise no_such_table()
            return live.table.code
