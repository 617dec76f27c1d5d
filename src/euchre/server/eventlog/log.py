"""The tables' event logs. Entries are only appended, though a deleted history blanks its own."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import msgspec
import sqlalchemy as sa

from euchre.events import Entry, Event
from euchre.server.errors import StorageError, damaged_log
from euchre.server.store.backend import Row, already_stored
from euchre.server.store.database import Database
from euchre.server.store.failures import BAD_TEXT, RejectedError
from euchre.server.store.schema import events, tables
from euchre.server.store.text import storable, to_json
from euchre.table.events import EVENT_TYPES, GameStarted

_LASTING_KINDS = sorted({event.kind for event in EVENT_TYPES.values() if not event.transient})

State = TypeVar("State")
EventTypes = Mapping[tuple[str, int], type[Event]]
"""By kind and version."""


class _Append(NamedTuple):
    rows: list[Row]
    stored: asyncio.Future[bool]


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[str, _Append] = {}
        self._flushing: asyncio.Task[None] | None = None

    async def create(self, code: str, entries: Sequence[Entry], solo_player: str | None) -> bool:
        """False if the code is taken, or the player has a solo table already."""
        claim = self._database.insert(tables).on_conflict_do_nothing().returning(tables.c.code)
        row = {"code": code, "solo_player": solo_player, "created": entries[0].time}
        rows = _rows(code, entries)
        claimed = False

        def write(connection: sa.Connection) -> bool:
            nonlocal claimed
            if connection.scalar(claim, row) is None:
                return claimed and already_stored(connection, rows)
            claimed = True
            connection.execute(events.insert(), [row._asdict() for row in rows])
            return True

        return await self._database.write(write)

    async def solo_table(self, player: str) -> str | None:
        query = sa.select(tables.c.code).where(tables.c.solo_player == player)
        code: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return code

    async def append(self, code: str, entries: Sequence[Entry]) -> bool:
        """Stores all of the entries, or none and returns False if the first number is taken.

        Appends from many tables share one transaction, and so one wait for the disk.
        """
        if code in self._waiting:
            return False
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[code] = _Append(_rows(code, entries), stored)
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(stored)

    async def read(self, code: str, after: int = 0, until: int | None = None) -> list[Entry]:
        stop = sa.true() if until is None else events.c.number <= until
        return await self._select(code, (events.c.number > after) & stop)

    async def read_as(self, types: EventTypes, code: str, after: int = 0) -> list[Entry]:
        """For a log that is not a table's, and has events of its own."""
        return await self._select(code, events.c.number > after, types)

    async def last_numbers(self, codes: Sequence[str]) -> dict[str, int]:
        """How long each of these logs is. A table that does not exist is left out."""
        last = sa.select(sa.func.max(events.c.number)).where(events.c.table_code == tables.c.code)
        wanted = tables.c.code.in_([code for code in codes if storable(code)])
        query = sa.select(tables.c.code, last.scalar_subquery()).where(wanted)
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return {row[0]: row[1] for row in rows}

    async def read_current(self, code: str) -> list[Entry]:
        """The log without the play of earlier games, which a table of any age loads quickly."""
        starts = events.alias()
        game_start = sa.select(sa.func.coalesce(sa.func.max(starts.c.number), 0)).where(
            starts.c.table_code == code, starts.c.kind == GameStarted.kind
        )
        current = events.c.number >= game_start.scalar_subquery()
        return await self._select(code, current | events.c.kind.in_(_LASTING_KINDS))

    async def read_span(self, code: str, first: int, last: int) -> list[Entry]:
        """As `read_current`, for the games between these two entries."""
        needed = (events.c.number >= first) | events.c.kind.in_(_LASTING_KINDS)
        return await self._select(code, (events.c.number <= last) & needed)

    async def _select(
        self, code: str, condition: sa.ColumnElement[bool], types: EventTypes = EVENT_TYPES
    ) -> list[Entry]:
        if not storable(code):
            return []
        query = (
            sa.select(events)
            .where(events.c.table_code == code, condition)
            .order_by(events.c.number)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [_entry(types, *row[1:]) for row in rows]

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            await self._store(batch)
        self._flushing = None

    async def _store(self, batch: dict[str, _Append]) -> None:
        try:
            winners = await self._database.append({code: batch[code].rows for code in batch})
        except Exception as error:
            for code, append in batch.items():
                if isinstance(error, RejectedError) and len(batch) > 1:
                    await self._store({code: append})
                else:
                    append.stored.set_exception(error)
        else:
            for code, append in batch.items():
                append.stored.set_result(code in winners)


def replay(apply: Callable[[State, Entry], State], state: State, entries: Iterable[Entry]) -> State:
    """Applies entries that were read from the database, which may have been damaged."""
    for entry in entries:
        try:
            state = apply(state, entry)
        except (ValueError, LookupError, AssertionError) as error:
            raise damaged_log(entry.number, error) from error
    return state


def _rows(code: str, entries: Sequence[Entry]) -> list[Row]:
    if not storable(code):
        raise StorageError(BAD_TEXT)
    return [
        Row(code, number, time, event.kind, event.version, to_json(event))
        for number, time, event in entries
    ]


def _entry(
    types: EventTypes, number: int, time: float, kind: str, version: int, data: str
) -> Entry:
    if (kind, version) not in types:
        raise StorageError("This game was stored by a newer version of Sugarbush Euchre.")
    try:
        return Entry(number, time, msgspec.json.decode(data, type=types[kind, version]))
    except msgspec.MsgspecError as error:
        raise damaged_log(number, error) from error
