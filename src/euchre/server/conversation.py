"""Answers the messages of one connection."""

import msgspec

from euchre.core import EuchreError
from euchre.server.connection import Connection
from euchre.server.errors import RefusedError
from euchre.server.live import LiveTable
from euchre.server.table import requests
from euchre.server.table.commands import STALE, decide, view_to_answer
from euchre.server.table.state import Member, Table

_decoder: msgspec.json.Decoder[requests.AnyRequest] = msgspec.json.Decoder(requests.AnyRequest)


async def answer(live: LiveTable, connection: Connection, message: str | bytes) -> None:
    try:
        await _answer(live, connection, _decoder.decode(message))
    except RefusedError as error:
        refuse(connection, error)
        if error.reason == STALE:
            live.send_view(connection)
    except (msgspec.MsgspecError, EuchreError, RecursionError, UnicodeError) as error:
        detail = str(error)[:200]
        refuse(connection, RefusedError("malformed", f"That message makes no sense: {detail}"))


def refuse(connection: Connection, error: RefusedError) -> None:
    connection.send({"type": "refused", "reason": error.reason, "say": str(error)})


async def _answer(live: LiveTable, connection: Connection, request: requests.AnyRequest) -> None:
    match request:
        case requests.Ping():
            connection.send({"type": "pong", "number": live.table.public_number})
        case requests.Sync():
            live.send_view(connection)
        case requests.Hold():
            connection.holding = request.held
            live.drive()
        case requests.Hint():
            await _hint(live, connection)
        case _:
            chance = live.context.chance
            await live.change(
                lambda table: decide(table, _member(table, connection), request, chance)
            )


async def _hint(live: LiveTable, connection: Connection) -> None:
    table = live.table
    view = view_to_answer(table, _member(table, connection).seat)
    if view is None:
        raise RefusedError("no hint", "There is nothing for you to choose just now.")
    choice = await live.context.computer.hint(view)
    connection.send(
        {
            "type": "hint",
            "number": table.public_number,
            "action": str(choice.action),
            "cards": [str(card) for card in choice.action.cards],
            "say": choice.why,
        }
    )


def _member(table: Table, connection: Connection) -> Member:
    if member := table.member_for(connection.player):
        return member
    raise RefusedError("not seated", "You do not have a seat at this table.")
