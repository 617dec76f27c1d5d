"""A database that is locked or full: nobody waits for it twice, and /healthz says so."""

import asyncio
import sqlite3
import time
from contextlib import closing, contextmanager

import httpx
import psycopg
import pytest
import sqlalchemy as sa
from starlette.applications import Starlette

from euchre.server.eventlog.live import Context
from euchre.server.eventlog.log import EventLog
from euchre.server.eventlog.registry import Registry
from euchre.server.hosting.site import Site
from euchre.server.http import monitoring
from euchre.server.services import Services
from euchre.server.store import database as databases
from euchre.server.store import readiness, schema, sqlite
from euchre.server.store.errors import UnavailableError
from euchre.server.store.postgres import backend
from euchre.server.tables.computer import Computer
from euchre.server.tables.tables import Tables
from euchre.table.events import Named
from tests.postgres import run_sql

WAIT = 1.0


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_SECONDS", WAIT)
    monkeypatch.setattr(backend, "TIMEOUT_SECONDS", WAIT)
    monkeypatch.setattr(databases, "LONG_WAIT_SECONDS", WAIT / 2)
    monkeypatch.setattr(databases, "HURRY_SECONDS", 60)
    monkeypatch.setattr(readiness, "SECONDS_BETWEEN_TRIALS", 0)


@pytest.fixture
def tables(database):
    return Tables(Registry(Context(EventLog(database), database.peers)), 0, Computer())


@pytest.fixture
def health(database, tables):
    app = Starlette(routes=monitoring.routes(Services(tables, database, Site("localhost", 80))))

    async def ask():
        request = httpx.Request("GET", "http://localhost/healthz")
        reply = await httpx.ASGITransport(app).handle_async_request(request)
        await reply.aread()
        return reply.status_code, reply.json().get("error")

    return ask


@contextmanager
def locked(location):
    """Another program keeps the server from writing, but not from reading."""
    on_postgres = "://" in location
    with closing((psycopg if on_postgres else sqlite3).connect(location)) as other:
        other.execute("LOCK streams, events IN SHARE MODE" if on_postgres else "BEGIN IMMEDIATE")
        yield


def note_patient_waits(database, monkeypatch):
    """The list gains an item for each job that is allowed the whole wait."""
    waits, run = [], database._breakers["writing"].run

    def noting(job, *timing):
        def noted(hurried):
            waits.extend([] if hurried else [time.monotonic()])
            return job(hurried)

        return run(noted, *timing)

    monkeypatch.setattr(database._breakers["writing"], "run", noting)
    return waits


async def test_all_who_meet_a_lock_share_one_wait(location, database, tables, health, monkeypatch):
    async def rename(code):
        async with tables.using(code) as live:
            await live.change(lambda _: [Named("Camp")])

    async def one_after_another():
        for _ in range(2):
            with pytest.raises(UnavailableError):
                await rename(codes[0])
        await rename(codes[0])

    codes = [await tables.open_friends(name, name) for name in ("Ann", "Bo")]
    assert await health() == (200, None)
    waits = note_patient_waits(database, monkeypatch)
    with locked(location):
        opening = (tables.open_friends(name, name) for name in ("Cy", "Di"))
        requests = one_after_another(), *map(rename, codes * 3), *opening
        results = await asyncio.gather(*requests, return_exceptions=True)
        assert {type(result) for result in results} == {UnavailableError}
        assert await health() == (503, "The database is locked, or is not answering.")
    assert len(waits) == 1
    await rename(codes[0])
    assert await health() == (200, None)


async def test_a_write_that_reads_first_waits_for_a_lock_that_soon_goes(location, database):
    def read_then_write(connection):
        connection.execute(sa.select(schema.streams)).all()
        return connection.execute(schema.streams.delete()).rowcount

    database._backend.timeout = 60
    with locked(location):
        writing = asyncio.create_task(database.write(read_then_write))
        await asyncio.sleep(WAIT / 20)
    assert await writing == 0


@contextmanager
def full(location, database):
    def limit_pages(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")

    if "://" in location:
        fill = """CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER fill BEFORE INSERT ON events EXECUTE FUNCTION fill()"""
        run_sql(location, fill)
        yield
        run_sql(location, "DROP TRIGGER fill ON events")
    else:
        sa.event.listen(database.engine, "connect", limit_pages)
        database.engine.dispose()
        yield
        sa.event.remove(database.engine, "connect", limit_pages)
        database.engine.dispose()


async def test_health_fails_while_the_disk_is_full_and_leaves_no_trace(location, database, health):
    with full(location, database):
        assert await health() == (503, "The database's disk is full.")
    assert await asyncio.gather(health(), health()) == [(200, None)] * 2
    assert await database.rows(sa.select(schema.streams)) == []
    assert await database.rows(sa.select(schema.events)) == []
