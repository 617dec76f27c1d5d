"""PostgreSQL: getting in, racing other servers, and losing the connection."""

import asyncio
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from random import Random

import pytest

from euchre.server.eventlog.log import EventLog
from euchre.server.store import errors, schema
from euchre.server.store.database import open_database
from euchre.server.store.errors import StorageError
from euchre.server.store.postgres import connections
from euchre.server.tables.live import TABLE
from tests.postgres import PASSWORD, run_sql
from tests.storage.logs import entries
from tests.storage.relay import relaying


def refusal(location):
    with pytest.raises(StorageError) as caught, open_database(location):
        pass
    assert "s3cret" not in "".join(traceback.format_exception(caught.value, limit=0))
    return str(caught.value)


@pytest.fixture
def relayed(cluster, url):
    with relaying(cluster, url) as (relay, through), open_database(through) as database:
        yield relay, database


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg", "PostgreSQL"])
async def test_the_usual_spellings_of_a_url_all_work(url, scheme):
    with open_database(url.replace("postgresql", scheme)) as database:
        assert await EventLog(database).create(TABLE, "A", entries(1))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (PASSWORD, "wrong-s3cret", "password authentication failed"),
        ("/test_", "/absent_", "does not exist"),
        (PASSWORD, "a@s3cret", "write @ as %40"),
        (PASSWORD, "s3cret/s3cret", "/ as %2F"),
        (PASSWORD, "%zzs3cret", "% as %25"),
        (PASSWORD, "a/b?s3cret", "should look like"),
        ("postgresql://", "postgresql:/", "starts with postgresql://"),
        ("postgresql://", "mysql://", "starts with postgresql://"),
        ("postgresql://euchre:", "dbname=euchre password=", "starts with postgresql://"),
    ],
)
def test_a_url_that_does_not_work_is_explained_without_its_password(url, old, new, cause):
    assert cause in refusal(url.replace(old, new))


def test_a_missing_driver_is_named(url, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'pip install ".[postgres]"' in refusal(url)


def test_a_database_that_cannot_hold_every_name_is_refused(cluster):
    assert "is in LATIN1" in refusal(cluster.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_servers_may_start_together_on_an_empty_database(url):
    def start(_):
        with open_database(url) as database:
            return database.peers.server

    with ThreadPoolExecutor(4) as threads:
        servers = set(threads.map(start, range(4)))
    assert {server for (server,) in run_sql(url, "SELECT id FROM servers")} == servers
    assert run_sql(url, "SELECT * FROM alembic_version") == [(schema.REVISION,)]


async def test_of_servers_that_race_for_a_place_exactly_one_wins(url):
    chance, codes = Random(1), [f"table {n}" for n in range(20)]
    with ExitStack() as stack:
        logs = [EventLog(stack.enter_context(open_database(url))) for _ in range(3)]
        for code in codes:
            await logs[0].create(TABLE, code, entries(1))
        # Slow inserts make the batches overlap, as they must for a deadlock to show.
        run_sql(
            url,
            """CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
               AS 'BEGIN PERFORM pg_sleep(0.001); RETURN NEW; END';
               CREATE TRIGGER dawdle BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION dawdle()
            """,
        )
        for number in 2, 4, 6:
            tries = [(code, server) for code in codes for server in range(3)]
            chance.shuffle(tries)
            results = await asyncio.gather(
                *(
                    logs[server].append(TABLE, code, entries(number, 2, str(server)))
                    for code, server in tries
                )
            )
            winners = sorted(attempt for attempt, won in zip(tries, results, strict=True) if won)
            assert [code for code, _ in winners] == sorted(codes)
            for code, server in winners:
                assert await logs[0].read(TABLE, code, number - 1) == entries(
                    number, 2, str(server)
                )


async def test_a_server_that_freezes_in_mid_move_does_not_hold_the_table(url):
    with open_database(url) as database, closing(connections.Address(url).connect()) as frozen:
        log = EventLog(database)
        await log.create(TABLE, "A", entries(1))
        frozen.execute("INSERT INTO events VALUES ('table', 'A', 2, 0, 'dealt', 1, '{}')")
        assert await log.append(TABLE, "A", entries(2))
        assert await log.read(TABLE, "A") == entries(1, count=2)


@pytest.mark.parametrize("fault", ["lose it", "lose the reply"])
async def test_a_commit_that_goes_unanswered_is_stored_once_and_reported_so(relayed, fault):
    relay, database = relayed
    log = EventLog(database)
    relay.at_commit = fault
    assert await log.create(TABLE, "A", entries(1))
    assert relay.at_commit is None
    await log.create(TABLE, "late", entries(1, count=2))
    relay.at_commit = fault
    appends = log.append(TABLE, "A", entries(2, count=2)), log.append(TABLE, "late", entries(2))
    assert await asyncio.gather(*appends) == [True, False]
    assert relay.at_commit is None
    assert await log.read(TABLE, "A") == entries(1, count=3)


async def test_a_lost_commit_does_not_take_the_credit_for_a_rivals(relayed, url, monkeypatch):
    relay, database = relayed
    log = EventLog(database)
    await log.create(TABLE, "A", entries(1))
    rival = """INSERT INTO events
        VALUES ('table', 'A', 2, 1000.1, 'dealt', 1, '{"deck":"rival"}')"""
    monkeypatch.setattr(
        "euchre.server.store.postgres.backend.time.sleep", lambda _: run_sql(url, rival)
    )
    relay.at_commit = "lose it"
    assert not await log.append(TABLE, "A", entries(2))
    assert await log.read(TABLE, "A", after=1) == entries(2, text="rival")


async def test_a_commit_whose_fate_cannot_be_learned_is_not_called_a_failure(relayed):
    relay, database = relayed
    log = EventLog(database)
    await log.create(TABLE, "A", entries(1))
    database._backend.timeout = 0.5
    relay.at_commit = "lose the database"
    with pytest.raises(StorageError, match="will show whether it was saved"):
        await log.append(TABLE, "A", entries(2))
    database._backend.timeout = connections.TIMEOUT_SECONDS
    relay.refusing = False
    assert not await log.append(TABLE, "A", entries(2))
    assert await log.read(TABLE, "A") == entries(1, count=2)


async def test_a_hung_database_is_an_error_for_all_who_wait_on_it(relayed):
    relay, database = relayed
    log = EventLog(database)
    await log.create(TABLE, "A", entries(1))
    await asyncio.gather(database.ping(), log.append(TABLE, "A", entries(2)))
    database._backend.timeout = 0.5
    relay.frozen = True
    with pytest.raises(StorageError, match="cannot reach its database"):
        await log.append(TABLE, "A", entries(3))
    results = await asyncio.gather(*(database.ping() for _ in range(500)), return_exceptions=True)
    assert {str(result) for result in results} == {errors.NO_ANSWER}
    database._backend.timeout = connections.TIMEOUT_SECONDS
    relay.frozen = False
    assert await log.append(TABLE, "A", entries(3))


async def test_a_full_disk_is_named(url):
    with open_database(url) as database:
        log = EventLog(database)
        await log.create(TABLE, "A", entries(1))
        run_sql(
            url,
            """CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql
               AS 'BEGIN RAISE disk_full; END';
               CREATE TRIGGER fill BEFORE INSERT ON events EXECUTE FUNCTION fill()""",
        )
        with pytest.raises(StorageError, match="disk is full"):
            await log.append(TABLE, "A", entries(2))
        run_sql(url, "DROP TRIGGER fill ON events")
        assert await log.append(TABLE, "A", entries(2))


async def test_a_restart_of_the_database_loses_nothing_and_needs_no_help(own_cluster, caplog):
    url = own_cluster.new_database()
    with open_database(url) as database, open_database(url) as idle:
        log = EventLog(database)
        await log.create(TABLE, "A", entries(1))
        own_cluster.crash()
        for attempt in log.append(TABLE, "A", entries(2)), database.ping():
            with pytest.raises(StorageError, match="cannot reach its database"):
                await attempt
        assert "Connection refused" in refusal(url)
        own_cluster.start()
        assert await log.append(TABLE, "A", entries(2))
        assert await EventLog(idle).append(TABLE, "A", entries(3))
        assert await log.read(TABLE, "A") == entries(1, count=3)
    assert "The database failed" in caplog.text
    assert PASSWORD not in caplog.text
