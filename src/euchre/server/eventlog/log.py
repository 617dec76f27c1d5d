"""Stores and loads the events of every stream."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import msgspec
import sqlalchemy as sa

from euchre.events import Entry, Event
from euchre.server.store.backend import Append, Row, StreamKey, already_stored
from euchre.server.store.database import Database, storable, to_json
from euchre.server.store.errors import BAD_TEXT, RejectedError, StorageError, UnavailableError
from euchre.server.store.schema import events, in_stream, members, streams

EVENTS_ERASED_AT_ONCE = 2000
"""Erasing is split into short transactions, so that no move waits long behind it."""
SECONDS_BEFORE_DROPPING = 7 * 24 * 3600
EVENTS_READ_AT_ONCE = 500
"""A long log is read a page at a time, so that the server's other work goes on between pages."""

State = TypeVar("State")


@dataclass(frozen=True)
class StreamKind(Generic[State]):
    name: str
    """Stored with each stream. Streams of different kinds may have the same code."""
    event_types: Mapping[tuple[str, int], type[Event]]
    """By the event's kind and version."""
    empty: Callable[[str], State]
    """Makes the state of the stream with this code, before its first event."""
    apply: Callable[[State, Entry], State]
    starts_span: type[Event] | None = None
    """Loading skips the transient events that came before the latest event of this type."""

    def replay(self, state: State, entries: Iterable[Entry]) -> State:
        """Applies entries that were read from the database, and so may be damaged."""
        for entry in entries:
            try:
                state = self.apply(state, entry)
            except (ValueError, LookupError, AssertionError) as error:
                raise _damaged(entry.number, error) from error
        return state

    def event_kinds(self, *, transient: bool) -> list[str]:
        types = self.event_types.values()
        return sorted({event.kind for event in types if event.transient == transient})


class Snapshot(NamedTuple, Generic[State]):
    """A stream's state just after the entry with this number."""

    kind: StreamKind[State]
    code: str
    number: int
    state: State


class EventLog:
    """Entries are only ever appended, and the unique insert decides between two writers."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[StreamKey, tuple[Append, asyncio.Future[bool]]] = {}
        self._flushing: asyncio.Task[None] | None = None

    # Writing

    async def create(
        self, kind: StreamKind[State], code: str, entries: Sequence[Entry], owner: str | None = None
    ) -> bool:
        """False if the code is taken, or the owner already owns a stream of this kind."""
        return await self._database.write(self.creation(kind, code, entries, owner))

    def creation(
        self, kind: StreamKind[State], code: str, entries: Sequence[Entry], owner: str | None = None
    ) -> Callable[[sa.Connection], bool]:
        """What `create` does, for a caller who has more to write in the same transaction."""
        claim = self._database.insert(streams).on_conflict_do_nothing().returning(streams.c.code)
        stream = {"kind": kind.name, "code": code, "owner": owner, "created": entries[0].time}
        rows, new_members = _encode(kind.name, code, entries)
        claimed = False

        def write(connection: sa.Connection) -> bool:
            nonlocal claimed
            if connection.scalar(claim, stream) is None:
                # This may be a second attempt, after a commit whose reply was lost.
                return claimed and already_stored(connection, rows)
            claimed = True
            connection.execute(events.insert(), [row._asdict() for row in rows])
            if new_members:
                connection.execute(members.insert().values(new_members))
            return True

        return write

    async def append(self, kind: StreamKind[State], code: str, entries: Sequence[Entry]) -> bool:
        """Stores all of the entries, or none and returns False if the first number is taken.

        Appends to many streams share one transaction, and so one wait for the disk. The write goes
        ahead even if its caller is cancelled.
        """
        key = kind.name, code
        if key in self._waiting:
            return False
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[key] = _encode(kind.name, code, entries), stored
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await stored

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            await self._store(batch)
        self._flushing = None

    async def _store(self, batch: dict[StreamKey, tuple[Append, asyncio.Future[bool]]]) -> None:
        try:
            winners = await self._database.append({key: each for key, (each, _) in batch.items()})
        except Exception as error:
            appends = list(batch.items())
            if isinstance(error, UnavailableError):
                # Those that came meanwhile have waited too.
                appends, self._waiting = [*appends, *self._waiting.items()], {}
            for key, (append, stored) in appends:
                if isinstance(error, RejectedError) and len(batch) > 1:
                    # One bad append fails the whole batch, so each is tried again alone.
                    await self._store({key: (append, stored)})
                elif not stored.cancelled():
                    stored.set_exception(error)
        else:
            for key, (_, stored) in batch.items():
                if not stored.cancelled():
                    stored.set_result(key in winners)

    # Reading

    async def load(self, kind: StreamKind[State], code: str) -> Snapshot[State] | None:
        """The stream as it stands, or None if there is none with this code."""
        if not storable(code):
            return None
        needed = _needed_from(kind, await self._start_of_span(kind, code))
        number, state = 0, kind.empty(code)
        async for page in self._pages(kind, code, needed):
            number, state = page[-1].number, kind.replay(state, page)
        return Snapshot(kind, code, number, state) if number else None

    async def _start_of_span(self, kind: StreamKind[State], code: str) -> int:
        if kind.starts_span is None:
            return 0
        starts = sa.select(events.c.number).where(
            in_stream(events, kind.name, code), events.c.kind == kind.starts_span.kind
        )
        rows = await self._database.rows(starts.order_by(events.c.number.desc()).limit(1))
        return rows[0].number if rows else 0

    async def read(
        self, kind: StreamKind[State], code: str, after: int = 0, until: int | None = None
    ) -> list[Entry]:
        stop = sa.true() if until is None else events.c.number <= until
        return await self._select(kind, code, (events.c.number > after) & stop)

    async def read_span(
        self, kind: StreamKind[State], code: str, first: int, last: int
    ) -> list[Entry]:
        """The entries from `first` to `last`, after the earlier ones that are not transient."""
        return await self._select(kind, code, (events.c.number <= last) & _needed_from(kind, first))

    async def read_all_of(
        self, kind: StreamKind[State], code: str, *event_types: type[Event]
    ) -> list[Entry]:
        return await self._select(kind, code, events.c.kind.in_([e.kind for e in event_types]))

    async def _select(
        self, kind: StreamKind[State], code: str, condition: sa.ColumnElement[bool]
    ) -> list[Entry]:
        return [entry async for page in self._pages(kind, code, condition) for entry in page]

    async def _pages(
        self, kind: StreamKind[State], code: str, condition: sa.ColumnElement[bool]
    ) -> AsyncIterator[list[Entry]]:
        query = sa.select(events).where(in_stream(events, kind.name, code), condition)
        query, last = query.order_by(events.c.number).limit(EVENTS_READ_AT_ONCE), 0
        while storable(code):
            if rows := await self._database.rows(query.where(events.c.number > last)):
                yield [_decode(kind, Row(*row)) for row in rows]
            if len(rows) < EVENTS_READ_AT_ONCE:
                return
            last = rows[-1].number
            # In a browser the database answers at once, without giving anything else a turn.
            await asyncio.sleep(0)

    async def last_numbers(self, kind: StreamKind[State], codes: Iterable[str]) -> dict[str, int]:
        """How long each of these streams is. One that does not exist is left out."""
        last = sa.select(sa.func.max(events.c.number)).where(
            in_stream(events, streams.c.kind, streams.c.code)
        )
        query = sa.select(streams.c.code, last.scalar_subquery()).where(
            streams.c.kind == kind.name, streams.c.code.in_([*filter(storable, codes)])
        )
        return {row[0]: row[1] for row in await self._database.rows(query)}

    # A browser's streams

    async def owned_by(self, kind: StreamKind[State], browser: str) -> str | None:
        """The code of the one stream of this kind that was created with this owner."""
        query = sa.select(streams.c.code).filter_by(kind=kind.name, owner=browser)
        code: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return code

    async def count_joined(self, kind: StreamKind[State], browser: str) -> int:
        own = members.c.browser == browser, members.c.stream_kind == kind.name
        [(count,)] = await self._database.rows(sa.select(sa.func.count()).where(*own))
        return count

    async def joined_by(
        self, kind: StreamKind[State], browser: str, most: int | None = None
    ) -> list[str]:
        """The codes of the streams that this browser has ever been a member of, newest first."""
        query = (
            sa.select(streams.c.code)
            .join_from(members, streams)
            .where(members.c.browser == browser, members.c.stream_kind == kind.name)
            .order_by(streams.c.created.desc())
        )
        return [code for (code,) in await self._database.rows(query.limit(most))]

    # Forgetting

    async def erase_transient(
        self, kind: StreamKind[State], code: str, before: int, blank: Event
    ) -> None:
        """Overwrites the transient events before this number, so that their places stay taken."""
        erasable = [each for each in kind.event_kinds(transient=True) if each != blank.kind]
        update = _overwrite(kind, code, blank).where(events.c.kind.in_(erasable))
        for start in range(0, before, EVENTS_ERASED_AT_ONCE):
            last = min(start + EVENTS_ERASED_AT_ONCE, before) - 1
            await self._database.execute(update.where(events.c.number.between(start, last)))

    async def drop(
        self, kind: StreamKind[State], code: str, before: int, now: float, *types: type[Event]
    ) -> None:
        """Deletes the transient events of these types that came before this number.

        That frees their places, so each is kept until no server can still be trying to take it.
        """
        old = (events.c.number < before) & (events.c.time < now - SECONDS_BEFORE_DROPPING)
        chosen = events.c.kind.in_([each.kind for each in types if each.transient])
        await self._database.execute(
            events.delete().where(in_stream(events, kind.name, code), old, chosen)
        )

    async def erase(
        self, kind: StreamKind[State], code: str, numbers: Sequence[int], blank: Event
    ) -> None:
        """Overwrites these few entries, which nothing later in the stream may depend on."""
        await self._database.execute(
            _overwrite(kind, code, blank).where(events.c.number.in_(numbers))
        )

    async def rewrite(self, kind: StreamKind[State], code: str, entries: Sequence[Entry]) -> None:
        """Overwrites these entries with others that have the same effect, but for a name."""

        def write(connection: sa.Connection) -> None:
            for number, _, event in entries:
                connection.execute(_overwrite(kind, code, event).where(events.c.number == number))

        if entries:
            await self._database.write(write)

    async def delete(self, kind: StreamKind[State], code: str) -> None:
        await self._database.execute(streams.delete().filter_by(kind=kind.name, code=code))


def numbered(new_events: Iterable[Event], time: float, after: int = 0) -> list[Entry]:
    return [Entry(number, time, event) for number, event in enumerate(new_events, start=after + 1)]


def _needed_from(kind: StreamKind[State], first: int) -> sa.ColumnElement[bool]:
    return (events.c.number >= first) | events.c.kind.in_(kind.event_kinds(transient=False))


def _overwrite(kind: StreamKind[State], code: str, blank: Event) -> sa.Update:
    update = events.update().where(in_stream(events, kind.name, code))
    return update.values(kind=blank.kind, version=blank.version, data=to_json(blank))


def _encode(kind: str, code: str, entries: Sequence[Entry]) -> Append:
    if not storable(code):
        raise StorageError(BAD_TEXT)
    rows = [
        Row(kind, code, number, time, event.kind, event.version, to_json(event))
        for number, time, event in entries
    ]
    browsers = {entry.event.new_member for entry in entries}
    return Append(rows, [(kind, code, browser) for browser in browsers if browser])


def _decode(kind: StreamKind[State], row: Row) -> Entry:
    if (event_type := kind.event_types.get((row.kind, row.version))) is None:
        raise StorageError("This game was stored by a newer version of Sugarbush Euchre.")
    try:
        return Entry(row.number, row.time, msgspec.json.decode(row.data, type=event_type))
    except msgspec.MsgspecError as error:
        raise _damaged(row.number, error) from error


def _damaged(number: int, cause: Exception) -> StorageError:
    return StorageError(f"This table's stored game is damaged at event {number}. {cause}".strip())
