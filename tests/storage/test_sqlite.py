import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.resources import files

import pytest
import sqlalchemy as sa

from euchre.server.eventlog.log import EventLog
from euchre.server.store import migrate, schema
from euchre.server.store.database import open_database
from euchre.server.store.errors import StorageError
from euchre.server.tables.live import TABLE
from tests.records import record
from tests.storage.logs import entries
from tests.tables import seed_solo_table

NEXT_MIGRATION = """
import os
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{head}"

def upgrade():
    op.create_table("half_made", sa.Column("id", sa.Integer))
    op.execute("DELETE FROM events")
    {interruption}
"""


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def refusal(path):
    with pytest.raises(StorageError) as caught, open_database(str(path)):
        pass
    return str(caught.value)


@pytest.fixture
def stored(tmp_path):
    path = tmp_path / "euchre.db"
    seed_solo_table(path, [record("order")])
    return path


def with_next_migration(folder, interruption):
    migrations = shutil.copytree(
        files(migrate.__package__) / migrate.MIGRATIONS, folder / "migrations"
    )
    script = NEXT_MIGRATION.format(head=schema.REVISION, interruption=interruption)
    (migrations / "versions" / "9000_next.py").write_text(script)
    return migrations


def test_commits_survive_a_power_cut(stored):
    with open_database(str(stored)) as database, database.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer version"),
        ("DROP TABLE alembic_version", "another program"),
        ("DROP TABLE events", "damaged: it lacks events"),
    ],
)
def test_a_database_that_is_not_this_versions_is_left_untouched(stored, statement, cause):
    run_sql(stored, statement)
    before = stored.read_bytes()
    assert cause in refusal(stored)
    assert stored.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"shopping list\n" * 99, lambda b: b[:6000], lambda b: b[:8192].ljust(len(b), b"x")],
    ids=["not a database", "cut short", "overwritten"],
)
def test_a_damaged_file_is_left_untouched(stored, damage):
    damaged = damage(stored.read_bytes())
    stored.write_bytes(damaged)
    assert "damaged" in refusal(stored)
    assert stored.read_bytes() == damaged


def test_a_place_that_cannot_be_written_is_named(stored):
    assert f"{stored} is a file, not a folder" in refusal(stored / "euchre.db")
    assert "is a folder" in refusal(stored.parent)


def test_one_server_owns_a_file(stored):
    with open_database(str(stored)) as database:
        database.leave_address("http://127.0.0.1:1234/")
        assert "running at http://127.0.0.1:1234/" in refusal(stored)


def test_a_migration_that_fails_changes_nothing_and_leaves_a_backup(stored, monkeypatch):
    backup = stored.with_name(f"euchre.db.format-{schema.REVISION}.backup")
    before = run_sql(stored, "SELECT * FROM events")
    migrations = with_next_migration(stored.parent, "op.execute('nonsense')")
    monkeypatch.setattr(migrate, "MIGRATIONS", migrations)
    monkeypatch.setattr(schema, "REVISION", "9000")
    assert "was interrupted" in refusal(stored)
    assert run_sql(stored, "SELECT * FROM events") == before
    assert run_sql(backup, "SELECT * FROM events") == before
    assert run_sql(stored, "SELECT * FROM sqlite_master WHERE name = 'half_made'") == []


def test_a_process_killed_in_mid_migration_changes_nothing(stored):
    before = run_sql(stored, "SELECT * FROM events")
    program = f"""
from pathlib import Path
from euchre.server.store import database, migrate, schema
migrate.MIGRATIONS = Path({str(with_next_migration(stored.parent, "os._exit(9)"))!r})
schema.REVISION = "9000"
database.open_database({str(stored)!r}).__enter__()
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 9
    with open_database(str(stored)):
        assert run_sql(stored, "SELECT * FROM events") == before


async def test_a_full_disk_refuses_the_move_until_there_is_room(tmp_path, caplog):
    def limit_pages(pages):
        def limit(connection, _record):
            connection.execute(f"PRAGMA max_page_count = {pages}")

        sa.event.listen(database.engine, "connect", limit)
        database.engine.dispose()

    with open_database(str(tmp_path / "euchre.db")) as database:
        log, move = EventLog(database), entries(2, count=3, text="x" * 9000)
        await log.create(TABLE, "A", entries(1))
        limit_pages(1)
        with pytest.raises(StorageError, match="disk is full"):
            await log.append(TABLE, "A", move)
        with pytest.raises(StorageError, match="disk is full"):
            await log.create(TABLE, "B", entries(1, text="x" * 9000))
        assert "the disk is full" in caplog.text
        assert await log.read(TABLE, "A") == entries(1)
        limit_pages(1000)
        assert await log.append(TABLE, "A", move)
        assert await log.read(TABLE, "A") == entries(1) + move
