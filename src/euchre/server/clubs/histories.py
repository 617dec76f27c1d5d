"""Overwrites names in the copies of a table's games that its players have in their histories."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec
import sqlalchemy as sa

from euchre.events import Entry
from euchre.server.eventlog.log import EventLog
from euchre.server.store.database import Database, to_json
from euchre.server.store.errors import StorageError
from euchre.server.store.schema import games
from euchre.server.tables.live import TABLE
from euchre.server.tables.past_games import source_of
from euchre.server.workers.replay_threads import REPLAYS
from euchre.table.events import GameStarted
from euchre.table.state import Table

_NAMING_FIELDS = {"players", "partner", "opponents"}
"""Those of a stored game and of its statistics."""


async def scrub_histories(
    database: Database, log: EventLog, code: str, stand_ins: Mapping[str, str]
) -> None:
    """The cards and moves are most of a log, and are not read. Its last entry gives the time."""
    last = (await log.last_numbers(TABLE, [code])).get(code, 0)
    if not (entries := await log.read_span(TABLE, code, last, last)):
        return
    sources = await REPLAYS.run(lambda: list(_sources(code, entries)))
    times = [entry.time for entry in entries]
    # The time is indexed, and the source alone is not.
    wanted = games.c.time.between(min(times), max(times)), games.c.source.in_(sources)
    copies = sa.select(games.c.id, games.c.transcript, games.c.tally).where(*wanted)

    def rewritten(stored: str | None) -> str | None:
        return stored and to_json(_renamed(msgspec.json.decode(stored), stand_ins))

    def write(connection: sa.Connection) -> None:
        for copy in connection.execute(copies.with_for_update()).all():
            new = {"transcript": rewritten(copy.transcript), "tally": rewritten(copy.tally)}
            connection.execute(games.update().filter_by(id=copy.id).values(new))

    if sources:
        await database.write(write)


def _sources(code: str, entries: Sequence[Entry]) -> Iterator[str]:
    """One damaged log must not keep the name in all the others."""
    table = Table(code)
    with suppress(StorageError):
        for entry in entries:
            if not entry.event.transient:
                table = TABLE.replay(table, [entry])
            if isinstance(entry.event, GameStarted):
                yield source_of(table)


def _renamed(value: Any, stand_ins: Mapping[str, str], field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, stand_ins, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, stand_ins, field) for each in value]
    return stand_ins.get(value, value) if field in _NAMING_FIELDS else value
