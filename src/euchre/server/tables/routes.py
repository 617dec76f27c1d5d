"""The routes that open a table, find one, and invite people to it."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.hosting.site import Site
from euchre.server.http.code_lookup import Door, no_such_table
from euchre.server.http.identity import player_of
from euchre.server.http.invitations import Invitations
from euchre.server.http.limits import Allowance, address_of
from euchre.server.http.replies import read_body, reply
from euchre.server.tables.hub import Hub
from euchre.server.tables.live import LiveTable
from euchre.table.messages import TableCode
from euchre.table.requests import Lookup, NewTable


class TableRoutes:
    def __init__(self, hub: Hub, door: Door[LiveTable], new_tables: Allowance, site: Site) -> None:
        self._hub = hub
        self._door = door
        self._new_tables = new_tables
        self._invitations = Invitations("api/tables", "t", site, self._friends_table)

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/solo", self._solo, methods=["POST"]),
            Route("/api/tables", self._open, methods=["POST"]),
            Route("/api/lookup", self._lookup, methods=["POST"]),
            *self._invitations.routes(),
            Route("/api/tables/{code}/games/{game}/proof", self._proof),
        ]

    async def _solo(self, request: Request) -> Response:
        code = await self._hub.solo_table(
            player_of(request), before_creating=lambda: self._new_tables.spend(address_of(request))
        )
        return reply(TableCode(code))

    async def _open(self, request: Request) -> Response:
        wanted = await read_body(request, NewTable)
        self._new_tables.spend(address_of(request))
        return reply(TableCode(await self._hub.open_friends(player_of(request), wanted.name)))

    async def _lookup(self, request: Request) -> Response:
        typed = await read_body(request, Lookup)
        return reply(TableCode(await self._friends_table(request, typed.code)))

    async def _proof(self, request: Request) -> Response:
        game = request.path_params["game"]
        number = int(game) if game.isdecimal() and len(game) < 10 else 0
        async with self._door.enter(request, request.path_params["code"]) as live:
            return reply(await live.proof(number))

    async def _friends_table(self, request: Request, typed: str) -> str:
        async with self._door.enter(request, typed) as live:
            if not live.table.kind.shared:
                raise no_such_table()
            return live.table.code
