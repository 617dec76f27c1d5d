"""A player's daily deals: one try at each, the calendar, and where the results go with them."""

import asyncio
import json
from datetime import UTC, date, datetime
from hashlib import sha256
from shutil import copyfile

import pytest
import sqlalchemy as sa

from euchre.server.daily import deals
from euchre.server.eventlog.log import numbered
from euchre.server.history.archive import restoring
from euchre.server.store import retention, schema
from euchre.server.tables.live import TABLE
from euchre.table.kinds import Practice
from euchre.table.practice import open_practice
from euchre.table.setup import Setup
from tests.server.coaching import Coaching, FakeCoach, player
from tests.server.world import hand_over
from tests.storage.kept.contents import world_on_a_copy
from tests.storage.test_devices import join, link_from
from tests.storage.test_history import rows
from tests.storage.test_restore import KEPT, download, on_sqlite, restore, unzipped

EVENING = datetime(2027, 3, 10, 20, tzinfo=UTC).timestamp()
HOURS = 3600


class Player:
    def __init__(self, world, name):
        self.world, self.id = world, player(name)
        self.browser = Coaching(world, FakeCoach(allowed=0)).browser(name)

    async def ask(self, **when):
        return await self.browser.post("practice", json={"daily": True, **when})

    async def begin(self, **when):
        code = (await self.ask(**when)).raise_for_status().json()["table"]
        return await self.world.visit(self.id, code)

    async def play(self, **when):
        page = await self.begin(**when)
        await self.world.play_on([page], hand_over)
        await page.close()
        return page

    async def today(self, **when):
        return (await self.browser.get("daily", params=when)).raise_for_status().json()

    async def days(self):
        """By the day of the month: whether it was late, and its result."""
        shown = (await self.browser.get("daily/calendar")).raise_for_status().json()
        return {int(each["date"][-2:]): (each["late"], each["result"]) for each in shown["days"]}


@pytest.fixture
def ada(world):
    world.clock.time = EVENING
    return Player(world, "ada")


@pytest.fixture
def bea(world):
    return Player(world, "bea")


async def test_there_is_one_try_with_no_help_and_masters_result_comes_after_it(world, ada):
    replies = await asyncio.gather(ada.ask(), ada.ask())
    assert replies[0].json() == replies[1].json()
    page = await ada.begin()
    await world.play_on([page], until=lambda view: view["legal"])
    assert await page.ask("hint") == "no hint"
    await page.act(page.view["legal"][0])
    assert await page.ask("undo") == "no undo"
    today = await ada.today()
    assert (today["table"], today["result"], today["streak"]) == (page.code, None, 0)
    assert await ada.days() == {10: (False, None)}
    saved = json.loads(unzipped(await download(ada.browser))["history.json"])["saved"]
    assert saved["daily_deals"] == []
    assert (await ada.browser.ask_review(page.code)).status_code == 409
    await world.play_on([page], until=hand_over)

    assert (await ada.begin()).view == page.view
    today, points = await ada.today(), page.live.table.deal.points
    assert today["result"]["you"] == points[0] - points[1]
    assert today["result"]["master"] == page.view["practice"]["ending"]["rows"][1]["points"]
    assert (today["date"], today["streak"], len(rows(world, schema.streams))) == (
        "2027-03-10",
        1,
        1,
    )


@on_sqlite
async def test_playing_as_master_does_gives_masters_result(world, ada):
    for _ in range(3):
        world.clock.time += 24 * HOURS
        page = await ada.begin()
        while not hand_over(page.view):
            if page.view["legal"]:
                choice = await world.computer.without_search(page.live.table.deal.view())
                await page.act(str(choice.action))
            else:
                await world.clock.advance(1)
        table = page.live.table
        assert tuple(map(str, table.deal.actions)) == table.kind.practice.compared_with
        assert (await ada.today())["result"]["say"] == "The same result as Master."
    assert (await ada.today())["streak"] == 3


@on_sqlite
async def test_a_date_has_the_same_cards_wherever_and_whenever_it_is_played(world, ada, bea):
    in_sydney = await ada.begin(today="2027-03-11", utc_offset=660)
    assert (await bea.begin()).cards != in_sydney.cards
    assert (await ada.today(today="2027-03-11"))["table"] == in_sydney.code
    assert (await ada.today())["table"] is None
    world.clock.time += 72 * HOURS
    later = await bea.begin(day="2027-03-11")
    assert (later.cards, later.live.table.kind) == (in_sydney.cards, in_sydney.live.table.kind)


@on_sqlite
async def test_a_deal_counts_for_the_streak_if_it_was_begun_on_its_day(world, ada):
    await ada.play()
    world.clock.time = EVENING + 27.9 * HOURS
    begun_before_midnight = await ada.begin()
    world.clock.time += 0.2 * HOURS
    assert (await ada.today())["streak"] == 0
    await world.play_on([begun_before_midnight], hand_over)
    assert (await ada.today())["streak"] == 2

    world.clock.time += 24 * HOURS
    await ada.play(day="2027-03-12", today="2027-03-13")
    await ada.play()
    today, days = await ada.today(), await ada.days()
    assert (today["streak"], today["best_streak"]) == (1, 2)
    assert [day for day, (late, result) in days.items() if late and result] == [12]


@on_sqlite
@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ({"day": "2027-03-12"}, "before its day"),
        ({"day": "2027-03-11", "today": "2027-03-10"}, "before its day"),
        ({"day": "9999-12-31", "today": "9999-12-31"}, "before its day"),
        ({"day": "2026-03-09"}, "go back 365 days"),
        ({"day": "0001-01-01"}, "go back 365 days"),
        ({"day": "2027-02-30"}, "day"),
        ({"today": "tomorrow"}, "today"),
        ({"utc_offset": 10**6}, "utc_offset"),
    ],
)
async def test_a_day_that_is_not_open_is_refused(world, ada, when, cause):
    reply = await ada.ask(**when)
    assert (reply.status_code, cause in reply.json()["error"]) == (400, True)
    if "day" not in when:
        assert (await ada.browser.get("daily", params=when)).status_code == 400
    assert rows(world, schema.streams) == []


@on_sqlite
async def test_a_player_is_returning_once_their_own_midnight_has_passed(world, ada, bea):
    await ada.browser.post("solo")
    world.clock.time += 5 * HOURS
    assert not (await ada.today(today="2027-03-10", utc_offset=-300))["returning"]
    assert (await ada.today(today="2027-03-11", utc_offset=0))["returning"]
    assert not (await bea.today())["returning"]
    await bea.begin()
    assert (await bea.today())["returning"]


async def test_a_download_restores_the_calendar_and_the_hands(world, ada, bea, monkeypatch):
    ahead = {"today": "2027-03-11", "utc_offset": 660}
    await ada.play()
    await ada.play(day="2027-03-01")
    played = await ada.play(**ahead)
    await bea.begin()
    data = await download(ada.browser)
    with monkeypatch.context() as patch:
        patch.setattr(restoring, "MAX_STORED_DAILY_DEALS", 2)
        assert (await bea.browser.post("history/restore", content=data)).status_code == 413
    assert await restore(bea.browser, data) == {"daily_deals": 3}
    assert await restore(bea.browser, data) == {}
    assert await bea.days() == await ada.days()
    assert (await bea.today(**ahead))["streak"] == 2
    again = await bea.begin(**ahead)
    assert again.view["practice"] == played.view["practice"]
    assert again.code != played.code


async def test_linked_devices_keep_the_attempt_that_counts_for_most(world, ada, bea):
    own = await ada.play()
    await bea.play()
    world.clock.time += 24 * HOURS
    await ada.begin()
    finished = await bea.play()
    world.clock.time += 24 * HOURS
    on_time = await bea.play()
    world.clock.time += 24 * HOURS
    await ada.play(day="2027-03-12", today="2027-03-13")
    under_way = await bea.begin()

    await join(bea.browser, await link_from(ada.browser))
    assert (await ada.today())["streak"] == 3
    for day, kept in enumerate([own, finished, on_time, under_way], start=10):
        assert (await ada.begin(day=f"2027-03-{day}")).code == kept.code
    await ada.play()
    assert (await bea.today())["streak"] == 4


async def test_a_mistake_in_a_reviewed_daily_deal_is_a_puzzle_even_once_its_table_has_gone(
    world, ada
):
    await ada.play()
    await ada.today()
    await retention.forget_idle_streams(world.database, before=EVENING + HOURS)
    world.restart()
    code = (await Player(world, "ada").begin()).code
    browser = Coaching(world, FakeCoach()).browser("ada")
    [hand] = (await browser.read(await browser.review_of(code)))["hands"]
    assert len((await browser.get("puzzles")).json()["puzzles"]) == len(hand["decisions"]) > 0
    assert (await browser.history())["games"] == []


async def test_deleting_everything_leaves_only_a_deal_that_is_under_way(world, ada, bea):
    await bea.play()
    gone = await ada.play()
    under_way = await ada.begin(day="2027-03-01")
    assert (await ada.browser.history())["daily_deals"] == 1
    (await ada.browser.delete("history")).raise_for_status()
    assert await ada.days() == {1: (True, None)}
    codes = {row.code for row in rows(world, schema.streams)}
    assert (gone.code in codes, under_way.code in codes) == (False, True)
    assert [(await each.today())["best_streak"] for each in (ada, bea)] == [0, 1]
    assert not hand_over((await ada.begin()).view)


async def test_a_streak_outlives_its_tables_for_as_long_as_the_player_comes(world, ada, bea):
    for each in ada, bea:
        first = await each.play()
        await each.today()
    await ada.begin(day="2027-03-01")
    world.clock.time += 24 * HOURS
    await ada.play()
    await retention.forget_idle_streams(world.database, before=EVENING + HOURS)
    await retention.forget_idle_calendars(world.database, before=EVENING + HOURS)
    world.restart()
    ada, bea = Player(world, "ada"), Player(world, "bea")
    assert ([*await ada.days()], await bea.days()) == ([10, 11], {})
    assert (await ada.today())["streak"] == 2
    assert (await ada.begin(day="2027-03-10")).view["practice"] == first.view["practice"]


@on_sqlite
async def test_deals_played_before_there_was_a_calendar_count(world, tmp_path):
    old = copyfile(KEPT / "format-0006.db", tmp_path / "old.db")
    engine = sa.create_engine(f"sqlite:///{old}", poolclass=sa.NullPool)
    # The second was asked for just before midnight, and opened just after.
    for day, opened in (date(2027, 3, 9), -24), (date(2027, 3, 10), 4.001), (date(2027, 3, 11), 5):
        deal = deals.deal_for(day)
        masters = await deals.played_by_master(deal, world.computer)
        actions = tuple(map(str, masters.actions))
        practice = Practice(kind="daily", day=str(day), compared_with=actions)
        position = deal if day.day == 11 else masters
        opening = open_practice(player("ada"), deals.SEAT, position, practice, Setup())
        code = sha256(f"daily {day} {player('ada')}".encode()).hexdigest()[:24]
        entries = numbered(opening, EVENING + opened * HOURS)
        with engine.begin() as connection:
            world.tables.context.log.creation(TABLE, code, entries)(connection)

    with world_on_a_copy(old, tmp_path) as upgraded:
        upgraded.clock.time = EVENING + 6 * HOURS
        ada = Player(upgraded, "ada")
        assert ((await ada.today())["streak"], (await ada.play()).code) == (2, code)
        assert (await ada.today())["streak"] == 3
