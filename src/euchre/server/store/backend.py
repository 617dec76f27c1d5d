"""What SQLite and PostgreSQL must each provide."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

import sqlalchemy as sa

from euchre.server.store.schema import events, in_stream

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

T = TypeVar("T")

HURRIED_MILLISECONDS = 100
"""How long hurried work waits for a lock."""

StreamKey = tuple[str, str]
"""A stream's kind and code."""


class Row(NamedTuple):
    """A row of `events`, in the order of its columns."""

    stream_kind: str
    stream_code: str
    number: int
    time: float
    kind: str
    version: int
    data: str


class Append(NamedTuple):
    """What one append adds to `events` and to `members`."""

    rows: list[Row]
    members: list[tuple[str, str, str]]


Batch = dict[StreamKey, Append]

OnAppend = Callable[[str, str, int], None]
"""Takes a stream's kind, its code and the number of its last entry."""


class Peers(Protocol):
    """What a server knows of the other servers that use its database."""

    server: str
    """A name for this server, which is new each time that it starts."""
    shared: bool
    """Whether any other server may append to the streams."""

    def is_gone(self, server: str) -> bool:
        """Whether another server is known to have stopped. It answers from memory."""

    def announce(self, connection: sa.Connection, appended: list[tuple[str, str, int]]) -> None:
        """Has the other servers' `on_append` called with these, if the transaction commits."""

    async def watch(self, on_append: OnAppend, on_database_back: Callable[[], None]) -> None:
        """Listens to the other servers until it is cancelled. It may miss some appends."""


class Backend(Protocol):
    """A kind of database. Its methods block, so `Database` calls them on threads."""

    engine: sa.Engine
    peers: Peers
    timeout: float
    """The longest that work may wait for its turn, in seconds."""

    def transact(
        self, work: Callable[[sa.Connection], T], hurried: bool, *, writing: bool
    ) -> T: ...

    def append(self, batch: Batch, hurried: bool) -> set[StreamKey]:
        """Returns the streams whose next place was free, and which therefore took their rows.

        Raises RejectedError, with nothing stored, if some of the rows make the whole batch fail.
        """

    def insert(self, table: sa.Table) -> "sqlite.Insert | postgresql.Insert": ...

    def bytes_used(self, connection: sa.Connection) -> int: ...

    def leave_address(self, address: str) -> None: ...


def already_stored(connection: sa.Connection, rows: list[Row]) -> bool:
    """Whether these very rows are in the log, as they are after a commit whose reply was lost."""
    first, last = rows[0], rows[-1]
    query = sa.select(events).where(
        in_stream(events, first.stream_kind, first.stream_code),
        events.c.number.between(first.number, last.number),
    )
    return [Row(*row) for row in connection.execute(query.order_by(events.c.number))] == rows
