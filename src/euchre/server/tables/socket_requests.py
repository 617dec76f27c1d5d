"""Answers the messages of one connection."""

from base64 import urlsafe_b64encode

import msgspec

from euchre.core import EuchreError
from euchre.core.errors import cause_of
from euchre.events import RefusedError
from euchre.server.eventlog.connection import Connection
from euchre.server.tables.live import LiveTable
from euchre.table import people, requests
from euchre.table.commands import decide
from euchre.table.moves import STALE, view_for_hint

_decoder: msgspec.json.Decoder[requests.AnyRequest] = msgspec.json.Decoder(requests.AnyRequest)


async def answer(live: LiveTable, connection: Connection, message: str | bytes) -> None:
    try:
        await _answer(live, connection, _decoder.decode(message))
    except RefusedError as error:
        refuse(connection, error)
        if error.reason == STALE:
            live.send_view(connection)
    except (msgspec.MsgspecError, EuchreError, RecursionError, UnicodeError) as error:
        detail = cause_of(error)
        refuse(connection, RefusedError("malformed", f"That message makes no sense: {detail}"))


def refuse(connection: Connection, error: RefusedError) -> None:
    connection.send({"type": "refused", "reason": error.reason, "say": str(error)})


async def _answer(live: LiveTable, connection: Connection, request: requests.AnyRequest) -> None:
    player, clock, chance = connection.player, live.context.clock, live.context.chance
    match request:
        case requests.Ping():
            connection.send({"type": "pong", "number": live.table.public_number})
        case requests.Sync():
            live.send_view(connection)
        case requests.Hold():
            live.hold(connection, request.held)
        case requests.Hint():
            await _hint(live, connection)
        case requests.Link():
            token = urlsafe_b64encode(chance.randbytes(24)).decode()
            await live.change(lambda table: people.make_link(table, player, token))
            connection.send({"type": "link", "token": token})
        case _:
            await live.change(lambda table: decide(table, player, request, clock.now(), chance))


async def _hint(live: LiveTable, connection: Connection) -> None:
    table = live.table
    view = view_for_hint(table, people.member_for(table, connection.player))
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
