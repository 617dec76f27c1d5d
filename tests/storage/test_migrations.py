"""Upgrading a database of an earlier format, and making a new one."""

import subprocess
import sys
from contextlib import contextmanager

import pytest
import sqlalchemy as sa
from alembic.migration import MigrationContext

from euchre.server.eventlog.log import EventLog
from euchre.server.nights.live import NIGHT
from euchre.server.store import migrate, schema
from euchre.server.store.backup import back_up
from euchre.server.store.database import open_database
from euchre.server.store.errors import StorageError
from euchre.server.tables.live import TABLE

pytestmark = pytest.mark.filterwarnings("ignore:Skipped unsupported reflection of expression-based")

OLD_TABLES = [("CDFGHJ", None, 1.5), ("night:CDFGHJ", None, 2.5), ("solo", "ada", 3.5)]
OLD_EVENTS = [
    ("CDFGHJ", 1, 1.5, "joined", 1, '{"member":0,"player":"ada","name":"Zoë","seat":0}'),
    ("CDFGHJ", 2, 1.6, "claimed", 1, '{"player":"stranger","member":0}'),
    ("CDFGHJ", 3, 1.7, "recognised", 1, '{"member":0,"player":"phone"}'),
    ("CDFGHJ", 4, 1.8, "recognised", 1, '{"member":0,"player":"ada"}'),
    ("night:CDFGHJ", 1, 2.5, "recognised", 1, '{"player":"bo","member":null}'),
    ("solo", 1, 3.5, "joined", 1, '{"member":0,"player":"ada","name":"You","seat":0}'),
]


@contextmanager
def connected(location):
    """A transaction on the database as it is, with no upgrade."""
    postgres = location.replace("postgresql://", "postgresql+psycopg://")
    url = postgres if "://" in location else f"sqlite:///{location}"
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        yield connection


def write_old(location, revision):
    with connected(location) as connection:
        migrate.run_migrations(connection, revision)
        old = sa.MetaData()
        old.reflect(connection)
        connection.execute(old.tables["tables"].insert().values(OLD_TABLES))
        connection.execute(old.tables["events"].insert().values(OLD_EVENTS))
        if "bookmarks" in old.tables:
            connection.execute(old.tables["bookmarks"].insert().values(("CDFGHJ", "ada", 3)))


def rows(location, table):
    with connected(location) as connection:
        return sorted(map(tuple, connection.exec_driver_sql(f"SELECT * FROM {table}")))


def structure(connection):
    inspector = sa.inspect(connection)
    found = {
        (table, part): repr(getattr(inspector, f"get_{part}")(table))
        for table in inspector.get_table_names()
        for part in ("columns", "pk_constraint", "foreign_keys", "unique_constraints", "indexes")
    }
    if connection.dialect.name == "sqlite":
        without_rowid = "SELECT name, sql LIKE '%WITHOUT ROWID%' FROM sqlite_master"
        found.update(connection.exec_driver_sql(without_rowid).all())
    return found


def test_a_new_database_is_exactly_what_the_migrations_make(location):
    with connected(location) as connection:
        migrate.run_migrations(connection)
        assert MigrationContext.configure(connection).get_current_revision() == schema.REVISION
        migrated = structure(connection)
        schema.metadata.drop_all(connection)
    with open_database(location), connected(location) as connection:
        assert structure(connection) == migrated
    assert rows(location, "alembic_version") == [(schema.REVISION,)]


def test_a_new_database_is_made_without_importing_alembic(tmp_path):
    program = f"""
import sys
from euchre.server.store.database import open_database
with open_database({str(tmp_path / "euchre.db")!r}):
    sys.exit("alembic" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("revision", ["0001", "0004"])
async def test_a_night_and_a_table_with_one_code_are_upgraded_whole(location, revision):
    write_old(location, revision)
    with open_database(location) as database:
        log = EventLog(database)
        assert await log.owned_by(TABLE, "ada") == "solo"
        assert (await log.load(NIGHT, "CDFGHJ")).state.organisers == {"bo"}
    keys = {
        "CDFGHJ": ("table", "CDFGHJ"),
        "night:CDFGHJ": ("night", "CDFGHJ"),
        "solo": ("table", "solo"),
    }
    for table, old_rows in ("streams", OLD_TABLES), ("events", OLD_EVENTS):
        assert rows(location, table) == sorted((*keys[code], *rest) for code, *rest in old_rows)
    assert rows(location, "members") == [
        ("night", "CDFGHJ", "bo"),
        ("table", "CDFGHJ", "ada"),
        ("table", "CDFGHJ", "phone"),
        ("table", "solo", "ada"),
    ]
    bookmarks = [("table", "CDFGHJ", "ada", 3)] if revision == "0004" else []
    assert rows(location, "bookmarks") == bookmarks


def test_an_upgrade_that_fails_half_way_changes_nothing(location):
    write_old(location, "0004")
    with connected(location) as connection:
        # The migration meets this only after it has renamed the old tables.
        connection.exec_driver_sql("CREATE TABLE streams (obstacle INTEGER)")
        before = structure(connection)
    with pytest.raises(StorageError, match="already exists"), open_database(location):
        pass
    with connected(location) as connection:
        assert structure(connection) == before
    assert rows(location, "events") == sorted(OLD_EVENTS)
    assert rows(location, "alembic_version") == [("0004",)]


def test_an_old_file_is_backed_up_as_it_is_on_request_and_before_its_upgrade(tmp_path):
    path = tmp_path / "euchre.db"
    write_old(str(path), "0004")
    back_up(path, tmp_path / "asked.db")
    with open_database(str(path)):
        pass
    for backup in "asked.db", "euchre.db.format-0004.backup":
        assert rows(str(tmp_path / backup), "events") == sorted(OLD_EVENTS)
