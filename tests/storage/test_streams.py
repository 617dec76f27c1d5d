"""A third kind of stream, a club, which the event log stores and serves with no change to it."""

import asyncio
import json
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest
import sqlalchemy as sa

from euchre.events import Entry, Event, RefusedError
from euchre.server.eventlog.live import Connection, LiveStream
from euchre.server.eventlog.log import StreamKind, numbered
from euchre.server.eventlog.registry import SWEEP_SECONDS, LiveStreams
from euchre.server.store import schema
from euchre.server.store.retention import forget_idle_streams
from euchre.server.tables.live import TABLE
from tests.server.world import World
from tests.storage.logs import entries


class Enrolled(Event, frozen=True):
    kind = "enrolled"
    browser: str

    @property
    def new_member(self):
        return self.browser


class SeasonStarted(Event, frozen=True):
    kind = "season started"


class Scored(Event, frozen=True):
    kind = "scored"
    transient = True
    points: int


CLUB = StreamKind(
    "club",
    {(event.kind, event.version): event for event in (Enrolled, SeasonStarted, Scored)},
    empty=lambda code: (),
    apply=lambda club, entry: (*club, entry.event),
    starts_span=SeasonStarted,
)


class LiveClub(LiveStream):
    def admits(self, player):
        return True

    def knows(self, player):
        return Enrolled(player) in self.state

    async def connect(self, connection):
        self.connections.append(connection)

    async def disconnect(self, connection):
        self.connections.remove(connection)

    def _announce(self, steps):
        for entry, _ in steps:
            for connection in self.connections:
                connection.send([entry.number, entry.event.kind])


def clubs_on(server):
    return LiveStreams(server.registry, CLUB, lambda club: LiveClub(server.context, club))


@pytest.fixture
def world(database):
    return World(database)


async def test_loading_skips_only_the_transient_events_of_earlier_spans(world):
    events = [Enrolled("ada"), SeasonStarted(), Scored(1), Enrolled("bo"), SeasonStarted()]
    code = await clubs_on(world.tables).create_with_short_code([*events, Scored(2)])
    async with clubs_on(world.tables).using(code) as club:
        assert (club.number, club.state) == (6, (*events[:2], *events[3:], Scored(2)))
    span = await world.tables.context.log.read_span(CLUB, code, first=2, last=3)
    assert [entry.event for entry in span] == events[:3]


async def test_a_change_that_loses_the_race_is_decided_again_and_both_servers_announce_it(world):
    near, far = [clubs_on(await world.another_server(name)) for name in ("near", "far")]
    await near.create("A", [Enrolled("ada")])
    async with near.using("A") as one, far.using("A") as other:
        await one.connect(page := Connection("ada"))
        await one.change(lambda club: [Scored(len(club))])
        await other.change(lambda club: [Scored(len(club))])
        await world.clock.advance(SWEEP_SECONDS)
        assert one.state == other.state == (Enrolled("ada"), Scored(1), Scored(2))
        for number in 2, 3:
            assert json.loads(await page.next_message()) == [number, "scored"]


async def test_a_notification_reaches_only_the_stream_of_its_kind(world):
    server = await world.another_server("near")
    clubs = clubs_on(server)
    await clubs.create("A", [Enrolled("ada")])
    async with clubs.using("A") as club:
        await server.context.log.append(CLUB, "A", [Entry(2, 0, Scored(1))])
        for kind, number in (TABLE, 1), (CLUB, 2):
            server.context.peers.on_append(kind.name, "A", 2)
            await world.clock.advance(0)
            assert club.number == number


async def test_streams_of_two_kinds_may_share_a_code_and_an_owner(log, database):
    club = [Entry(1, 100, Enrolled("ada"))]
    assert await log.create(TABLE, "A", entries(1, count=2), owner="ada")
    assert await log.create(CLUB, "A", club, owner="ada")
    club.append(Entry(2, 100, Scored(1)))
    appends = log.append(CLUB, "A", club[1:]), log.append(TABLE, "A", entries(3))
    assert await asyncio.gather(*appends) == [True, True]
    assert await log.read(CLUB, "A") == club
    assert await log.last_numbers(CLUB, ["A"]) == {"A": 2}
    assert await log.joined_by(TABLE, "ada") == []
    assert await forget_idle_streams(database, before=200) == 1
    assert await log.joined_by(CLUB, "ada") == []
    assert await log.read(TABLE, "A") == entries(1, count=3)


async def test_an_unknown_code_is_refused(world):
    with pytest.raises(RefusedError, match="There is no such club"):
        await clubs_on(world.tables).using("A").__aenter__()


async def test_a_browser_is_a_member_once_and_only_if_its_event_was_stored(log):
    for time, code in enumerate("ABC"):
        await log.create(CLUB, code, [Entry(1, time, Enrolled("ada")), Entry(2, time, Scored(1))])
    appends = (
        log.append(CLUB, "A", [Entry(3, 9, Enrolled("bo")), Entry(4, 9, Enrolled("ada"))]),
        log.append(CLUB, "B", [Entry(2, 9, Enrolled("bo"))]),
    )
    assert await asyncio.gather(*appends) == [True, False]
    assert await log.joined_by(CLUB, "bo") == ["A"]
    assert await log.joined_by(CLUB, "ada") == ["C", "B", "A"]
    assert await log.joined_by(CLUB, "ada", most=2) == ["C", "B"]


async def test_an_event_is_not_stored_unless_its_member_is(log, database):
    await log.create(CLUB, "A", [Entry(1, 0, Scored(1))])
    await database.write(schema.members.drop)
    with pytest.raises(RefusedError, match="could not be saved"):
        await log.append(CLUB, "A", [Entry(2, 0, Enrolled("ada"))])
    assert await log.last_numbers(CLUB, ["A"]) == {"A": 1}


async def test_a_browsers_streams_are_found_through_the_index(log, database):
    for code in range(20):
        await log.create(CLUB, str(code), numbered((Enrolled(f"{code}-{n}") for n in range(50)), 0))
    sent = []
    sa.event.listen(database.engine, "before_cursor_execute", lambda *call: sent.append(call[2:4]))
    assert await log.joined_by(CLUB, "7-7") == ["7"]
    statement, values = sent[-1]
    with database.engine.begin() as connection:
        explain = "EXPLAIN QUERY PLAN"
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("ANALYZE")
            explain = "EXPLAIN"
        plan = connection.exec_driver_sql(f"{explain} {statement}", values).all()
    assert "ix_members_browser" in str(plan)


async def test_a_long_log_is_loaded_once_with_other_work_between_its_pages(world, monkeypatch):
    monkeypatch.setattr("euchre.server.eventlog.log.EVENTS_READ_AT_ONCE", 10)
    events, turns, applied_in = [Enrolled(str(n)) for n in range(40)], count(), Counter()

    def apply(club, entry):
        applied_in[turn] += 1
        return CLUB.apply(club, entry)

    async def visit():
        async with clubs.using("A") as club:
            return club.state

    server = world.tables
    kind = replace(CLUB, apply=apply)
    clubs = LiveStreams(server.registry, kind, lambda club: LiveClub(server.context, club))
    await clubs.create("A", events)
    visits = asyncio.gather(visit(), visit(), visit())
    while not visits.done():
        turn = next(turns)
        await asyncio.sleep(0)
    assert visits.result() == [tuple(events)] * 3
    assert list(applied_in.values()) == [10] * 4
