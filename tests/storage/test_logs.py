"""What holds on both databases."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from euchre.server.errors import StorageError
from euchre.server.eventlog.log import EventLog
from euchre.server.players.messages import Preferences, Preset
from euchre.server.players.routes import Players
from euchre.server.store import retention, schema
from euchre.server.store.database import open_database
from euchre.server.store.failures import TableDeletedError
from euchre.server.store.retention import forget_idle_tables
from tests.records import record
from tests.server.world import World
from tests.storage.logs import entries


def run_sql(database, statement):
    with database.engine.begin() as connection:
        connection.exec_driver_sql(statement)


@pytest.mark.filterwarnings("ignore:Skipped unsupported reflection of expression-based index")
def test_the_migrations_build_exactly_the_schema_that_the_code_uses(database):
    with database.engine.connect() as connection:
        # That index is written differently for each database, and has a test of its own.
        options = {"include_name": lambda name, *_: name != "members"}
        context = MigrationContext.configure(connection, opts=options)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer version"),
        ("DROP TABLE alembic_version", "another program"),
        ("DROP TABLE events", "damaged: it lacks events"),
    ],
)
def test_a_database_that_is_not_this_versions_is_refused(location, statement, cause):
    with open_database(location) as database:
        run_sql(database, statement)
    with pytest.raises(StorageError, match=cause), open_database(location):
        pass


async def test_a_log_is_read_back_exactly_by_the_next_server(location):
    first, later = entries(1, time=1798193246.1234567), entries(2, count=3, time=7)
    with open_database(location) as database:
        assert await EventLog(database).create("A", first, "ada")
        assert await EventLog(database).append("A", later)
    with open_database(location) as database:
        log = EventLog(database)
        await database.ping()
        assert await log.read("A") == first + later
        assert await log.read("A", after=1, until=3) == later[:2]
        assert await log.solo_table("ada") == "A"
        assert await log.last_numbers(["A", "B"]) == {"A": 4}


async def test_a_code_and_a_solo_table_are_each_given_out_once(log):
    assert await log.create("A", entries(1), "ada")
    assert not await log.create("A", entries(1), None)
    assert not await log.create("B", entries(1), "ada")
    assert await log.read("B") == []


async def test_an_append_whose_place_is_taken_stores_nothing(log):
    await log.create("A", entries(1), None)
    assert await log.append("A", entries(2))
    assert not await log.append("A", entries(2))
    assert not await log.append("A", entries(2, count=3, text="other"))
    assert await log.read("A") == entries(1, count=2)


async def test_each_append_in_a_batch_has_its_own_fate(log):
    await log.create("fine", entries(1), None)
    await log.create("late", entries(1, count=2), None)
    await log.create("well", entries(1), None)
    appends = [log.append(code, entries(2, 2)) for code in ("fine", "deleted", "late", "well")]
    fine, deleted, late, well = await asyncio.gather(*appends, return_exceptions=True)
    assert (fine, late, well) == (True, False, True)
    assert isinstance(deleted, TableDeletedError)
    assert await log.last_numbers(["fine", "late", "well"]) == {"fine": 3, "late": 2, "well": 3}


async def test_an_append_of_any_size_is_all_or_nothing(log):
    await log.create("A", entries(1, count=2), None)
    assert not await log.append("A", entries(2, count=6000))
    assert await log.last_numbers(["A"]) == {"A": 2}
    assert await log.append("A", entries(3, count=6000))
    assert await log.last_numbers(["A"]) == {"A": 6002}


async def test_text_in_any_script_comes_back_as_it_went_in(log, database):
    text = 'Zoë 奶奶 🍁 \0 \'; -- %s {"\\u0000"} \\'
    await log.create("A", entries(1, text=text), None)
    await log.append("A", entries(2, text=text))
    assert await log.read("A") == entries(1, count=2, text=text)
    for preferences in Preferences(sound=False), Preferences(presets=[Preset(text, {})]):
        await Players(database).save_preferences("ada", preferences)
        assert await Players(database).preferences("ada") == preferences


async def test_half_a_character_is_refused_and_spoils_nothing(log):
    await log.create("A", entries(1), None)
    with pytest.raises(StorageError, match="character that cannot be stored"):
        await log.append("A", entries(2, text="\ud83c"))
    assert await log.append("A", entries(2))


@pytest.mark.parametrize("code", ["A\0", "\udcff"], ids=["NUL", "surrogate"])
async def test_a_code_that_could_not_be_stored_names_no_table(log, code):
    await log.create("A", entries(1), None)
    assert await log.read(code) == await log.read_current(code) == []
    assert await log.last_numbers([code, "A"]) == {"A": 1}


async def test_only_tables_without_a_recent_event_are_forgotten(log, database, monkeypatch):
    monkeypatch.setattr(retention, "TABLES_PER_SEARCH", 4)
    monkeypatch.setattr(retention, "TABLES_PER_DELETE", 2)
    codes = list("ABCDEFGHIJK")
    for code in codes:
        await log.create(code, entries(1, count=2, time=100), solo_player=code)
    await log.append("D", entries(3, time=200))
    await log.append("K", entries(3, time=300))
    assert await forget_idle_tables(database, before=200) == 9
    assert await log.last_numbers(codes) == {"D": 3, "K": 3}
    assert await log.read("A") == []
    assert await log.solo_table("A") is None
    assert await forget_idle_tables(database, before=200) == 0


async def test_a_table_that_wakes_while_it_is_being_forgotten_is_kept(log, database, monkeypatch):
    await log.create("A", entries(1, time=100), None)
    write = database.write

    async def after_a_move(work):
        assert await log.append("A", entries(2, time=300))
        return await write(work)

    monkeypatch.setattr(database, "write", after_a_move)
    assert await forget_idle_tables(database, before=200) == 0
    assert len(await log.read("A")) == 2


async def test_a_fault_is_put_plainly_to_players_and_in_full_in_the_log(log, database, caplog):
    run_sql(database, "ALTER TABLE events RENAME TO mislaid")
    with pytest.raises(StorageError, match=r"^That could not be saved\. Please try again\.$"):
        await log.append("A", entries(2))
    assert "events" in caplog.text


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE events SET version = 99 WHERE kind = 'acted'", "newer version"),
        ("UPDATE events SET data = '{' WHERE kind = 'acted'", "damaged at event"),
        ("UPDATE events SET data = replace(data, 'order', 'play Jh')", "damaged at event"),
        ("DELETE FROM events WHERE kind = 'dealt'", "damaged at event"),
    ],
)
async def test_a_log_that_cannot_be_replayed_is_named(database, statement, cause):
    world = World(database)
    await (await world.solo(record("order"))).close()
    run_sql(database, statement)
    world.restart()
    with pytest.raises(StorageError, match=cause):
        await world.solo()
