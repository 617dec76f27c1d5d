import asyncio

import sqlalchemy as sa

from euchre.server.eventlog.log import EventLog
from euchre.server.store import schema, sqlite
from euchre.server.store.backend import Append, Row
from euchre.server.store.database import open_database
from euchre.server.tables.live import TABLE
from tests.storage.logs import entries


def test_batches_of_any_size_are_stored_whole_by_a_few_statements(tmp_path, monkeypatch):
    statements, padded_insert = set(), sqlite._padded_insert

    def watching(rows):
        statement, values = padded_insert(rows)
        statements.add(statement)
        return statement, values

    monkeypatch.setattr(sqlite, "_padded_insert", watching)
    most, rows = sqlite.MOST_ROWS_IN_A_STATEMENT, []
    with open_database(str(tmp_path / "euchre.db")) as database:
        with database.engine.begin() as connection:
            connection.execute(schema.streams.insert().values(kind="K", code="T", created=0))
        for size in (*range(1, 33), most, most + 1):
            batch = [Row("K", "T", len(rows) + n, n / 3, "kind", 1, "{}") for n in range(size)]
            assert asyncio.run(database.append({("K", "T"): Append(batch, [])})) == {("K", "T")}
            rows += batch
        with database.engine.connect() as connection:
            assert connection.execute(sa.select(schema.events).order_by("number")).all() == rows
    assert len(statements) <= most.bit_length()


async def test_the_moves_of_many_tables_are_stored_by_one_statement(tmp_path):
    with open_database(str(tmp_path / "euchre.db")) as database:
        log, statements = EventLog(database), []
        for code in "ABC":
            await log.create(TABLE, code, entries(1))
        sa.event.listen(
            database.engine, "checkout", lambda raw, *_: raw.set_trace_callback(statements.append)
        )
        assert all(
            await asyncio.gather(*(log.append(TABLE, code, entries(2, 2)) for code in "ABC"))
        )
    assert [statement.split()[0] for statement in statements] == ["INSERT"]
