"""What each kind of database provides. These methods block; `Database` gives them threads."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

import sqlalchemy as sa

from euchre.server.store.peers import Peers
from euchre.server.store.schema import events

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

T = TypeVar("T")


class Row(NamedTuple):
    """A row of `events`, in the order of its columns."""

    table_code: str
    number: int
    time: float
    kind: str
    version: int
    data: str


Batch = dict[str, list[Row]]
"""The rows to be added to each of several logs."""


def already_stored(connection: sa.Connection, rows: list[Row]) -> bool:
    """Whether these very rows are in the log, as they are after a commit whose reply was lost."""
    places = events.c.number.between(rows[0].number, rows[-1].number)
    query = sa.select(events).where(events.c.table_code == rows[0].table_code, places)
    return [Row(*row) for row in connection.execute(query.order_by(events.c.number))] == rows


class Backend(Protocol):
    engine: sa.Engine
    peers: Peers
    patience: float
    """The longest that work may wait for its turn, in seconds."""

    def read(self, work: Callable[[sa.Connection], T]) -> T: ...

    def write(self, work: Callable[[sa.Connection], T]) -> T: ...

    def append(self, batch: Batch) -> set[str]:
        """Returns the codes of the logs whose next place was free, and so took their rows.

        Raises RejectedError, with nothing stored, if some of the rows spoil it for the rest.
        """

    def insert(self, table: sa.Table) -> "sqlite.Insert | postgresql.Insert": ...

    def leave_address(self, address: str) -> None: ...
