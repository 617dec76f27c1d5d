"""What servers learn of each other."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from euchre.server.eventlog.log import EventLog
from euchre.server.store.database import open_database
from euchre.server.store.postgres import peers
from euchre.server.store.postgres.peers import Liveness
from euchre.server.tables.live import TABLE
from tests.postgres import run_sql
from tests.storage.logs import entries, eventually


def gone_after(known, times, heartbeats, asked_about=()):
    """Who is gone after a reading at each of these times."""
    for now in times:
        known.update(now, heartbeats(now), set(asked_about))
    return known.gone


def test_a_server_is_gone_after_six_seconds_of_silence_and_back_at_its_next_beat():
    known = Liveness()

    def heartbeats(now):
        return {"well": now, "frozen": now if now >= 30 else min(now, 20)}

    assert gone_after(known, range(27), heartbeats) == set()
    assert gone_after(known, [27], heartbeats) == {"frozen"}
    assert gone_after(known, range(28, 31), heartbeats) == set()


@pytest.mark.parametrize("resumes", [500, -500], ids=["an outage", "a clock set back"])
def test_silence_counts_only_while_the_database_was_listening(resumes):
    known, last = Liveness(), min(10, resumes - 10)
    assert gone_after(known, range(11), lambda now: {"dead": -99, "quiet": now}) == {"dead"}
    after = {"dead": -999, "quiet": last}
    assert gone_after(known, range(resumes, resumes + 7), lambda _: after) == {"dead"}
    assert gone_after(known, [resumes + 7], lambda _: after) == {"dead", "quiet"}


def test_a_server_that_dies_just_before_the_clock_is_set_back_is_gone_as_soon():
    known = Liveness()
    assert gone_after(known, range(3600, 3610), lambda now: {"dying": now}) == set()
    assert gone_after(known, range(10, 18), lambda _: {"dying": 3609}) == {"dying"}


def test_a_server_that_is_named_in_a_log_but_has_no_heartbeat_is_gone():
    assert gone_after(Liveness(), range(10), lambda _: {}, asked_about=["ancient"]) == {"ancient"}


class Watcher:
    def __init__(self, database):
        self.peers, self.log = database.peers, EventLog(database)
        self.appends, self.returns = [], 0

    def on_append(self, kind, code, number):
        assert kind == TABLE.name
        self.appends.append((code, number))

    def on_database_back(self):
        self.returns += 1


@asynccontextmanager
async def watching(url):
    with open_database(url) as database:
        watcher = Watcher(database)
        beat = f"SELECT seen FROM servers WHERE id = '{database.peers.server}'"
        introduced = run_sql(url, beat)
        task = asyncio.create_task(
            database.peers.watch(watcher.on_append, watcher.on_database_back)
        )
        await eventually(lambda: run_sql(url, beat) != introduced)
        try:
            yield watcher
        finally:
            task.cancel()
            await asyncio.wait([task])


@pytest.fixture
def quick_heartbeats(monkeypatch):
    for name, seconds in ("BEAT", 0.1), ("LAPSE", 1.0), ("GONE", 1.5):
        monkeypatch.setattr(peers, f"{name}_SECONDS", seconds)


async def test_the_other_servers_hear_of_every_append_and_the_sender_of_none(url):
    codes = [f"{n:024}" for n in range(300)]
    async with watching(url) as one, watching(url) as two:
        run_sql(
            url,
            "INSERT INTO streams SELECT 'table', lpad(n::text, 24, '0'), NULL, 0 "
            "FROM generate_series(0, 299) n",
        )
        await asyncio.gather(*(one.log.append(TABLE, code, entries(1, count=2)) for code in codes))
        assert not await one.log.append(TABLE, codes[0], entries(2, count=5))
        await two.log.append(TABLE, codes[0], entries(3))
        await one.log.append(TABLE, codes[0], entries(4))
        await eventually(lambda: one.appends and (codes[0], 4) in two.appends)
        assert one.appends == [(codes[0], 3)]
        assert sorted(two.appends[:-1]) == [(code, 2) for code in codes]


async def test_a_server_that_stops_is_gone_and_one_that_starts_is_not(url, quick_heartbeats):
    async with watching(url) as one:
        async with watching(url) as two:
            await eventually(lambda: one.peers.is_gone("ancient"))
            assert not one.peers.is_gone(two.peers.server)
        await eventually(lambda: one.peers.is_gone(two.peers.server))
        with open_database(url) as three:
            assert not one.peers.is_gone(three.peers.server)
        assert not one.peers.is_gone(one.peers.server)


async def test_after_an_outage_servers_hear_again_and_nobody_is_gone(own_cluster, quick_heartbeats):
    url = own_cluster.new_database()
    async with watching(url) as one, watching(url) as two:
        await one.log.create(TABLE, "A", entries(1))
        await eventually(lambda: one.peers.is_gone("ancient") and two.peers.is_gone("ancient"))
        own_cluster.crash()
        await asyncio.sleep(peers.GONE_SECONDS + 0.2)
        before = one.returns, two.returns
        own_cluster.start()

        def both_are_back():
            assert not one.peers.is_gone(two.peers.server)
            assert not two.peers.is_gone(one.peers.server)
            return one.returns > before[0] and two.returns > before[1]

        await eventually(both_are_back)
        await one.log.append(TABLE, "A", entries(2))
        await eventually(lambda: two.appends == [("A", 2)])
