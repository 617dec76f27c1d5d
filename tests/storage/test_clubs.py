"""What a club overwrites and deletes, and two servers sharing one, on SQLite and on PostgreSQL."""

import sqlalchemy as sa

from euchre.server.clubs import erasing, events
from euchre.server.clubs.clubs import clubs_of
from euchre.server.clubs.live import CLUB
from euchre.server.eventlog.log import SECONDS_BEFORE_DROPPING, numbered
from euchre.server.store import schema
from euchre.server.store.errors import NOT_SAVED, StorageError
from tests.server.clubs import Club, totals_at
from tests.server.coaching import player
from tests.server.online_night import hands
from tests.server.world import game_over, settle, until


async def test_an_online_night_reaches_the_season_and_an_erasure_reaches_its_open_table(world):
    names = ["Ann", "Bob", "Zelda"]
    club = await Club(world).open(names)
    await club.know_phones()
    night = await club.new_night(play="online", length=hands(1))
    await night.do("start round", round=1)
    await settle()
    [table] = (await night.view("Ann"))["rounds"][0]["tables"]
    pages = [await world.visit(player(name), table["address"].removeprefix("t/")) for name in names]
    await world.play_on(pages, game_over)
    async with club.site.services.shared(clubs_of).nights.using(night.code) as live:
        live.periodic_task()
        await until(lambda: live.night.round(1).settled)
    await night.do("finish")

    score = pages[0].view["game"]["score"]
    totals = {name: score[page.view["you"] % 2] for name, page in zip(names, pages, strict=True)}
    assert await club.totals() == totals
    ratings = (await club.get(f"clubs/{club.code}/ratings"))["ratings"]
    assert {row["name"]: row["games"] for row in ratings} == dict.fromkeys(names, 1)
    careers = [await club.get(f"clubs/{club.code}/members/{member}") for member in range(3)]
    assert {each["name"]: each["nights"][0]["total"] for each in careers} == totals
    partners = [row["name"] for each in careers for row in each["partners"]]
    assert (len(partners), partners.count("Computers and stand-ins")) == (3, 1)

    async def places_with_the_name():
        games = await world.database.rows(sa.select(schema.games))
        return ["Zelda" in str(each) for each in (pages[0].view, games, await club.stored())]

    await club.site.browser("Ann").history(until=lambda shown: shown["finished"])
    assert await places_with_the_name() == [True] * 3
    await club.do("erase", member=2)
    assert await places_with_the_name() == [False] * 3


async def test_only_old_transient_events_of_the_chosen_types_are_dropped(log):
    gone, seat = events.TableDeserted("table"), events.SeatAsked("table", 0, "browser")
    old = numbered([gone, seat, events.Scrubbed(0), gone], time=0)
    for code in "ONE", "TWO":
        assert await log.create(CLUB, code, [*old, *numbered([gone], time=2, after=4)])

    async def left_after_dropping(before):
        now = SECONDS_BEFORE_DROPPING + 1
        await log.drop(CLUB, "ONE", before, now, events.TableDeserted, events.Scrubbed)
        return [entry.number for entry in await log.read(CLUB, "ONE")]

    assert await left_after_dropping(before=4) == [2, 3, 4, 5]
    assert await left_after_dropping(before=6) == [2, 3, 5]
    assert len(await log.read(CLUB, "TWO")) == 5


async def test_an_erased_name_is_in_no_log_even_after_a_crash_and_the_results_stand(
    world, monkeypatch
):
    club = await Club(world).open(["Bob", "Cy", "Di"])
    as_guest = await club.new_night()
    await as_guest.do("add", names=["Zelda Quill"])
    await as_guest.play()
    await club.do("add", names=["Zeldda"])
    await club.do("rename", member=3, name="Zelda Quill")
    await (await club.new_night()).play(7, 5)
    online = await club.new_night(play="online")
    await online.do("start round", round=1)
    await settle()
    await club.do("add", names=["Z. Quill"])
    await club.do("merge", member=4, into=3)
    before = await club.totals()
    await club.restart()

    async def fail(*_):
        raise StorageError(NOT_SAVED)

    with monkeypatch.context() as patch:
        patch.setattr(erasing, "_scrub_table", fail)
        await club.do("erase", status=503, member=3)
    await club.restart()
    before["Former member 4"] = before.pop("Zelda Quill")
    assert await club.totals() == before
    stored = await club.stored()
    assert [word for word in ("Zeld", "Quill", "Bob") if word in stored] == ["Bob"]
    assert "Former guest 4" in totals_at(await as_guest.view())


async def test_a_second_server_sees_a_score_a_revocation_and_an_erasure_at_once(world):
    one = await Club(world, await world.another_server("one")).open()
    two = Club(world, await world.another_server("two"), one.code)
    bea = await one.add_organiser("bea")
    night = await two.new_night("bea")
    await night.do("claim", "bea", player=0)
    await one.view()
    assert await night.play(by="bea") == await one.totals()
    await one.do("revoke", organiser=bea)
    await night.enter(1, 1, "bea", 403)
    await one.do("erase", member=0)
    assert "Ann" not in str(await night.view())
