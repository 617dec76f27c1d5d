"""Answers the messages of one connection."""

from base64 import urlsafe_b64encode

import msgspec

from euchre.core import EuchreError
from euchre.core.errors import cause_of
from euchre.core.fields import write_cards
from euchre.events import RefusedError
from euchre.server.eventlog.live import Connection
from euchre.server.tables.chat_log import erase_old_lines
from euchre.server.tables.live import LiveTable
from euchre.table import browsers, messages, people, requests
from euchre.table.commands import decide, view_for_hint
from euchre.table.state import STALE

_decoder: msgspec.json.Decoder[requests.ClientMessage] = msgspec.json.Decoder(
    requests.ClientMessage
)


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
    connection.send(messages.Refused(error.reason, str(error)))


async def _answer(live: LiveTable, connection: Connection, request: requests.ClientMessage) -> None:
    player, clock, chance = connection.player, live.context.clock, live.context.chance
    match request:
        case requests.Ping():
            connection.send(messages.Pong(live.table.public_number))
        case requests.Sync():
            live.send_view(connection)
        case requests.Hold():
            live.hold(connection, request.held)
        case requests.AskHint():
            await _hint(live, connection)
        case requests.Link():
            token = urlsafe_b64encode(chance.randbytes(24)).decode()
            await live.change_for(
                player,
                lambda table: browsers.make_link(table, people.member_for(table, player), token),
            )
            connection.send(messages.PrivateLink(token))
        case _:
            hinted = live.hinted.get(player)
            await live.change_for(
                player, lambda table: decide(table, player, request, clock.now(), chance, hinted)
            )
            if isinstance(request, requests.Chat):
                await erase_old_lines(live)


async def _hint(live: LiveTable, connection: Connection) -> None:
    table = live.table
    view = view_for_hint(table, connection.player)
    choice = await live.computer.hint(view)
    live.hinted[connection.player] = view
    action, cards = str(choice.action), write_cards(choice.action.cards)
    connection.send(messages.Hint(table.public_number, action, cards, choice.why))
