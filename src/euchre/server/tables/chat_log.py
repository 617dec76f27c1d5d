"""Keeps only the latest lines of a table's chat. The words of older ones leave its log."""

from contextlib import suppress
from typing import NamedTuple

from euchre.server.store.errors import StorageError
from euchre.server.tables.live import TABLE, LiveTable
from euchre.table.chat import LINES_KEPT
from euchre.table.events import ChatErased, Chatted


class Line(NamedTuple):
    number: int
    time: float
    said: Chatted


async def kept_lines(live: LiveTable) -> list[Line]:
    return (await _stored_lines(live))[-LINES_KEPT:]


async def erase_old_lines(live: LiveTable) -> None:
    """If this fails, the next line's turn makes up for it."""
    with suppress(StorageError):
        await _erase(live, (await _stored_lines(live))[:-LINES_KEPT])


async def erase_lines_of(live: LiveTable, player: str) -> None:
    if member := live.table.member_known_to(player):
        lines = await _stored_lines(live)
        await _erase(live, [line for line in lines if line.said.member == member.id])


async def _stored_lines(live: LiveTable) -> list[Line]:
    entries = await live.context.log.read_all_of(TABLE, live.code, Chatted)
    return [Line(number, time, said) for number, time, said in entries if isinstance(said, Chatted)]


async def _erase(live: LiveTable, lines: list[Line]) -> None:
    if lines:
        numbers = [line.number for line in lines]
        await live.context.log.erase(TABLE, live.code, numbers, ChatErased())
