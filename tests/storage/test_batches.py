import asyncio

import sqlalchemy as sa

from euchre.server.store import schema, sqlite
from euchre.server.store.backend import Row
from euchre.server.store.database import open_database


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
            connection.execute(schema.tables.insert().values(code="T", created=0))
        for size in (*range(1, 33), most, most + 1):
            batch = [Row("T", len(rows) + n, n / 3, "kind", 1, "{}") for n in range(size)]
            assert asyncio.run(database.append({"T": batch})) == {"T"}
            rows += batch
        with database.engine.connect() as connection:
            assert connection.execute(sa.select(schema.events).order_by("number")).all() == rows
    assert len(statements) <= most.bit_length()
