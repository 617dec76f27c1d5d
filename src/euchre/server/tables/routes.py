"""The routes that open a table, find one, and invite people to it."""

from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.server.http.code_lookup import no_such_table
from euchre.server.http.identity import player_of
from euchre.server.http.invitations import add_invitations
from euchre.server.http.replies import Api, read_body
from euchre.server.services import Services
from euchre.server.tables.socket_requests import answer
from euchre.table.messages import Proof, TableCode
from euchre.table.requests import Lookup, NewTable


def routes(services: Services) -> list[BaseRoute]:
    tables, lookup, limits = services.tables, services.table_lookup, services.limits
    api = Api(services.sockets.route("/api/tables/{code}/socket", lookup, answer))

    @api.route("POST", "/api/solo")
    async def solo(request: Request) -> TableCode:
        code = await tables.solo_table(
            player_of(request), before_creating=lambda: limits.spend_on_table(request)
        )
        return TableCode(code)

    @api.route("POST", "/api/tables")
    async def open_table(request: Request) -> TableCode:
        wanted = await read_body(request, NewTable)
        limits.spend_on_table(request)
        return TableCode(await tables.open_friends(player_of(request), wanted.name))

    @api.route("POST", "/api/lookup")
    async def look_up(request: Request) -> TableCode:
        typed = await read_body(request, Lookup)
        return TableCode(await friends_table(request, typed.code))

    @api.route("GET", "/api/tables/{code}/games/{game}/proof")
    async def proof(request: Request) -> Proof:
        game = request.path_params["game"]
        number = int(game) if game.isdecimal() and len(game) < 10 else 0
        async with lookup.enter(request, request.path_params["code"]) as live:
            return await live.proof(number)

    async def friends_table(request: Request, typed: str) -> str:
        async with lookup.enter(request, typed) as live:
            if not live.table.kind.shared:
                raise no_such_table()
            return live.table.code

    add_invitations(api, "api/tables", "t", services.site, friends_table)
    return api.routes
