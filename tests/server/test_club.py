"""A club's members, organisers, nights and seasons."""

import asyncio
import json

import pytest

from benchmarks import club as benchmark
from euchre.server.clubs import clubs
from euchre.server.clubs.state import TONIGHT_SECONDS
from euchre.server.eventlog.live import Connection
from euchre.server.hosting.upkeep import DAY, forget_hourly
from euchre.server.http.invitations import qr_rows
from euchre.server.nights.live import NIGHT
from euchre.server.store.errors import NOT_SAVED, StorageError
from tests.server.clubs import KEY, NAMES, Club, totals_at
from tests.server.world import settle

ANN, BOB, CY, DI = range(4)


def added_up(*nights):
    return {name: sum(night.get(name, 0) for night in nights) for name in NAMES}


def listed(view):
    return [player["name"] for player in view["players"]]


# Seasons


async def test_a_season_adds_up_finished_nights_and_follows_a_correction(world):
    club = await Club(world).open()
    first = await club.new_night()
    assert [(each["name"], each["present"]) for each in (await first.view())["players"]] == [
        (name, True) for name in NAMES
    ]
    nights = [await first.play(9, 4), await (await club.new_night()).play(7, 6)]
    unfinished = await club.new_night()
    await unfinished.do("start round", round=1)
    await unfinished.enter(12, 0)
    assert await club.totals() == added_up(*nights)
    nights[0] = totals_at(await first.enter(2, 11))
    assert await club.totals() == added_up(*nights)
    view = await club.do("configure", options={"best_nights": 1})
    assert view["options"]["rank_by"] == "best"
    assert await club.totals() == {name: max(night[name] for night in nights) for name in NAMES}
    await club.do("configure", options={"best_nights": None})
    await club.restart()
    assert await club.totals() == added_up(*nights)


async def test_a_reopened_night_counts_again_once_it_is_finished(world):
    club = await Club(world).open()
    night = await club.new_night()
    totals = await night.play()
    await night.do("reopen")
    assert await club.totals() == added_up()
    await night.do("finish")
    assert await club.totals() == totals


async def test_the_copies_add_up_to_what_replaying_the_benchmarks_nights_does(world):
    log = world.tables.context.log
    codes = await benchmark.store_club(log, members=9, nights=3)
    standings = (await Club(world, code=benchmark.CODE).view())["standings"]
    totals = {row["member"]: row["total"] for row in standings}
    assert totals == await benchmark.totals_by_replay(log, codes)


async def test_a_past_season_keeps_its_ranking_and_its_champions(world):
    club = await Club(world).open()
    night = await club.new_night()
    totals = await night.play()
    for _ in range(2):
        await club.do("start season", season=1, name="2027-2028")
    view = await club.do("configure", options={"least_nights": 5})
    past, present = view["seasons"]
    assert {row["name"] for row in past["champions"]} == {n for n in NAMES if totals[n] == 9}
    assert (present["name"], present["champions"], view["nights"]) == ("2027-2028", [], [])
    assert await club.totals() == added_up()
    assert len((await club.get(f"clubs/{club.code}/seasons/0"))["nights"]) == 1
    second = await (await club.new_night()).play()
    assert (await club.do("undo season", season=1))["options"]["rank_by"] == "total"
    assert await club.totals() == added_up(totals, second)
    view = await club.do("move night", night=night.code, season=None)
    assert [each["code"] for each in view["uncounted"]] == [night.code]
    assert await club.totals() == second


async def totals_on_a_socket(club):
    async with club.site.services.shared(clubs.clubs_of).using(club.code) as live:
        await live.connect(page := Connection("watcher"))
        view = json.loads(await page.next_message())
        await live.disconnect(page)
    return {row["name"]: row["total"] for row in view["standings"]}


@pytest.mark.parametrize("look", [Club.totals, totals_on_a_socket])
async def test_a_crash_between_the_two_logs_is_made_good_and_no_other_night_is_loaded(
    world, monkeypatch, look
):
    club = await Club(world).open()
    earlier = await (await club.new_night()).play()
    night = await club.new_night()

    def fail(*_, **__):
        raise StorageError(NOT_SAVED)

    with monkeypatch.context() as patch:
        patch.setattr(clubs, "copy_night", fail)
        totals = await night.play(8, 5)
        await club.restart()
    for loaded in [night.code], []:
        assert await look(club) == added_up(earlier, totals)
        assert [*club.site.services.shared(clubs.clubs_of).nights.loaded] == loaded
        await club.restart()


async def test_keeping_only_recent_days_spares_a_club_and_its_seasons(world):
    club = await Club(world).open()
    night = await club.new_night()
    totals = await night.play()
    await club.restart()
    world.clock.time += 200 * DAY
    forgetting = asyncio.create_task(forget_hourly(world.database, 30, world.clock))
    await settle()
    forgetting.cancel()
    assert await world.tables.context.log.load(NIGHT, night.code) is None
    assert await club.totals() == totals
    assert (await club.view())["nights"][0]["expired"]


# Tonight


async def test_two_taps_start_one_night_at_which_members_are_ticked_off(world):
    club = await Club(world).open()
    await club.add_organiser("bea")
    await club.do("configure", options={"night": {"rules": {"stick_the_dealer": True}}})
    taps = await asyncio.gather(*(club.new_night(by, tonight=True) for by in ("org", "bea", "org")))
    [code] = {night.code for night in taps}
    assert [each["code"] for each in (await club.get("nights"))["nights"]] == [code]
    view = await taps[0].do("tick off", "bea", players=[ANN, CY], present=True)
    assert [each["present"] for each in view["players"]] == [True, False, True, False]
    assert (view["options"]["title"], view["options"]["rules"]["stick_the_dealer"]) == (
        "Tuesday",
        1,
    )
    assert (await club.view("stranger"))["tonight"] == code
    world.clock.time += TONIGHT_SECONDS
    assert (await club.new_night(tonight=True)).code != code
    await club.post("nights", {"club": club.code}, by="stranger", status=403)
    await club.post("nights", {"club": "CDFGHJ"}, status=404)


async def test_tonights_list_follows_the_clubs(world):
    club = await Club(world).open()
    night = await club.new_night(tonight=True)
    await club.do("add", names=["Ed"])
    await club.do("rename", member=ANN, name="Annie")
    await club.do("retire", member=BOB)
    assert listed(await night.view()) == ["Annie", "Cy", "Di", "Ed"]
    assert listed(await (await club.new_night()).view()) == ["Annie", "Cy", "Di", "Ed"]


async def test_a_full_club_has_room_for_a_guest_in_an_absentees_place(world):
    club = await Club(world).open([f"Member {number}" for number in range(200)])
    assert "Retire some" in await club.do("add", status=400, names=["One more"])
    night = await club.new_night(tonight=True)
    await night.do("add", names=["Guest"])
    assert "201" in await night.do("tick off", status=400, players=[*range(200)], present=True)


async def test_a_night_is_told_of_recent_partners(world):
    club = await Club(world).open()
    first = await club.new_night()
    await first.play()
    seats = (await first.view())["rounds"][0]["tables"][0]["seats"]
    second = await world.tables.context.log.load(NIGHT, (await club.new_night()).code)
    assert second.state.recalled == {(*sorted(seats[side::2]), 1) for side in (0, 1)}


# Members


async def test_a_guest_is_made_a_member_with_their_result_and_their_phone(world):
    club = await Club(world).open(NAMES[:3])
    night = await club.new_night()
    await night.do("join", "di", name="Di")
    totals = await night.play()
    assert "Di" not in await club.totals()
    enrol = {"night": night.code, "matches": [{"player": DI}]}
    await asyncio.gather(club.do("enrol", **enrol), club.do("enrol", **enrol))
    assert await club.totals() == totals
    assert (await (await club.new_night()).view("di"))["you"]["player"] == DI


async def test_a_member_who_joined_as_a_guest_takes_over_their_unused_entry(world):
    club = await Club(world).open()
    night = await club.new_night(tonight=True)
    await night.do("tick off", players=[BOB, CY, DI], present=True)
    guest = (await night.do("join", "ann", name="ann"))["you"]["player"]
    assert (await club.view("ann"))["you"]["member"] is None
    players = (await club.get(f"clubs/{club.code}/nights/{night.code}"))["players"]
    assert players[-1] == {"id": guest, "name": "ann (2)", "member": None, "likely": ANN}
    await club.do("enrol", night=night.code, matches=[{"player": guest, "member": ANN}])
    assert (await night.view("ann"))["you"]["player"] == guest
    assert (await club.view("ann"))["you"]["member"] == ANN
    totals = await night.play()
    assert (await club.totals())["Ann"] == totals["ann (2)"]
    twice = [{"player": BOB, "member": ANN}]
    assert "merge" in await club.do("enrol", status=409, night=night.code, matches=twice)


async def test_merged_members_have_one_record(world):
    club = await Club(world).open()
    first = await (await club.new_night()).play()
    await club.do("retire", member=ANN)
    await club.do("add", names=["Annie"])
    second = await (await club.new_night()).play()
    for _ in range(2):
        view = await club.do("merge", member=4, into=ANN)
    assert [(each["name"], each["retired"]) for each in view["members"]] == [
        (name, False) for name in NAMES
    ]
    assert await club.totals() == added_up(first, second, {"Ann": second["Annie"]})


async def test_a_night_is_brought_in_once_by_its_organiser_into_the_season_of_its_date(world):
    club, other = await Club(world).open(), await Club(world).open()
    night = await club.plain_night(["ANN", "Bob", "Cy", "Zed"], by="bea")
    await night.do("claim", "squatter", player=0)
    await club.add_organiser("bea")
    path, enrol = f"clubs/{club.code}/nights/{night.code}", {"night": night.code, "matches": []}
    assert "Finish" in await club.do("enrol", "bea", 409, **enrol)
    totals = await night.play(by="bea")
    world.clock.time += DAY
    own = await club.new_night()
    await club.do("start season")
    await club.do("enrol", "org", 403, **enrol)
    players = (await club.get(path, "bea"))["players"]
    assert [each["likely"] for each in players] == [ANN, BOB, CY, None]
    enrol["matches"] = [{"player": each["id"], "member": each["likely"]} for each in players]
    for _ in range(2):
        await club.do("enrol", "bea", **enrol)
    season = await club.get(f"clubs/{club.code}/seasons/0")
    assert [each["code"] for each in season["nights"]] == [own.code, night.code]
    assert {row["name"].upper(): row["total"] for row in season["standings"]} == {
        name.upper(): total for name, total in totals.items()
    }
    assert (await club.view("squatter"))["you"]["member"] is None
    assert "another club" in await other.do("enrol", status=409, **enrol)


@pytest.mark.parametrize(
    "name",
    [
        "ann@example.org",
        "Ann (802) 555-0142",
        "Ann 06.12.2034.56",
        "Ann +44 20 7946 0000",
        "Ann " + "\uff15" * 7,
    ],
)
async def test_contact_details_are_no_name(world, name):
    club = await Club(world).open()
    night = await club.new_night(tonight=True)
    refusals = [
        await club.post("clubs", {"name": name}, status=400),
        await club.do("add", status=400, names=["Ed", name]),
        await club.do("rename", status=400, member=ANN, name=name),
        await night.do("join", "ann", 400, name=name),
    ]
    assert all("give only the name" in each for each in refusals)
    assert "Ed" not in await club.totals()


async def test_a_date_in_a_title_is_no_phone_number(world):
    club = await Club(world).open()
    for title in "Euchre 12/31/2026", "2027-01-05", "Legion 7:00 - 1/5/2027", "From 31.12.2026.":
        await club.do("rename season", season=0, name=title)
        night = await club.new_night(title=title)
        assert (await night.view())["options"]["title"] == title


async def test_erasing_finds_a_name_as_a_guest_or_an_organiser_wrote_it(world):
    club = await Club(world).open(["Zoë Quill", "Ann", "Ann", "Di"])
    night = await club.new_night()
    await night.do("add", names=["Zoë Quill", "ZOE QUILL", "Zoe Marsh"])
    await club.do("revoke", organiser=await club.add_organiser("Zoe Quill"))
    await club.do("rename organiser", organiser=0, name="Zoë Marsh")
    await club.add_organiser("Ann", "a" * 24)
    await club.do("rename", member=0, name="Zoë Marsh")
    for member in 0, 2:
        view = await club.do("erase", member=member)
    # The second Ann has gone, and the first keeps her name wherever she has it.
    assert [each["name"] for each in view["organisers"]] == ["Organiser 1", "Ann"]
    stored = (await club.stored()).lower()
    assert not [word for word in ("quill", "marsh", "ann (2)") if word in stored]


# Phones


async def test_a_phone_waits_for_a_yes_and_is_then_known_from_week_to_week(world):
    club = await Club(world).open()
    night = await club.new_night(confirm_claims=False)
    await night.do("configure", options={"confirm_claims": False})
    at_night, at_club = (
        await night.do("claim", "ann", player=ANN),
        await club.do("claim", "bob", member=BOB),
    )
    assert (at_night["you"]["player"], at_club["you"]["member"]) == (None, None)
    assert (await club.view("stranger"))["asks"] == []
    await club.do("answer", "bob", 403, asks=[at_club["asks"][0]["id"]], yes=True)
    await night.do("answer", asks=[at_night["asks"][0]["id"]], yes=True)
    await club.do("answer", asks=[at_club["asks"][0]["id"]], yes=True)
    assert (await night.view("bob"))["you"]["player"] == BOB
    await night.play()
    await club.restart()
    night = await club.new_night()
    assert [(await night.view(by))["you"]["player"] for by in ("ann", "bob")] == [ANN, BOB]
    assert [each["name"] for each in (await club.get("clubs", "ann"))["clubs"]] == ["Tuesday"]
    await night.do("release", player=ANN)
    await club.do("release", member=BOB)
    for view in await night.view(), await club.view():
        assert not any(each["has_phone"] for each in view.get("players") or view["members"])


async def test_a_personal_link_works_once(world):
    club = await Club(world).open()
    path, invite = f"clubs/{club.code}/invitation", {"type": "invite", "member": CY, "key": KEY}
    await club.post(path, invite, "stranger", 403)
    made = await club.post(path, invite)
    assert made["link"].endswith(f"/c/{club.code}#{KEY}")
    assert made["qr"] == qr_rows(made["link"])
    assert (await club.do("accept", "cy", key=KEY))["you"]["member"] == CY
    await club.do("accept", "stranger", 403, key=KEY)


# Organisers


async def test_revoking_ends_every_power_that_came_by_that_link(world):
    club = await Club(world).open()
    bea = await club.add_organiser("bea")
    old = await club.new_night("bea")
    await old.play(by="bea")
    await club.restart()
    tonight = await club.new_night("bea")
    await tonight.do("organise", "helper", key=tonight.key)
    await club.do("add organiser", "bea", name="Spare", key="s" * 24)
    await club.do("invite", "bea", member=ANN, key="i" * 24)
    await club.do("revoke", organiser=bea)
    await club.do("add", "bea", 403, names=["Ed"])
    await club.do("accept", "bea", 403, key="i" * 24)
    for key in KEY, "s" * 24:
        await club.do("organise", "bea", 403, key=key)
    await old.enter(0, 10, "bea", 403)
    for night in old, tonight:
        await night.do("organise", "bea", 403, key=night.key)
    for browser in "bea", "helper":
        await tonight.do("add", browser, 403, names=["Ed"])
    await old.enter(5, 5)
    assert set((await club.totals()).values()) == {5}
    assert (await club.view("bea"))["organisers"] == []


async def test_a_club_is_never_left_without_an_organiser(world):
    club = await Club(world).open()
    await club.do("add organiser", name="Bea", key=KEY)
    # A link that only its maker has opened may never have been sent.
    assert (await club.do("organise", key=KEY))["you"]["organiser"] == 0
    assert "no organiser" in await club.do("revoke", status=409, organiser=0)
    await club.do("organise", "bea", key=KEY)
    path, browsers = f"clubs/{club.code}", {"org": 1, "bea": 0}
    replies = await asyncio.gather(
        *(
            club.site.browser(by).post(path, json={"type": "revoke", "organiser": other})
            for by, other in browsers.items()
        )
    )
    assert sorted(reply.status_code for reply in replies) == [200, 403]


async def test_a_new_link_shuts_out_whoever_had_the_old_one(world):
    club = await Club(world).open()
    night = await club.new_night()
    await club.do("organise", "thief", key=club.key)
    assert (await night.view("thief"))["you"]["organiser"]
    await club.do("change key", key=KEY)
    await club.do("organise", "thief", 403, key=club.key)
    assert [(await night.view(by))["you"]["organiser"] for by in ("thief", "org")] == [False, True]


async def test_linked_devices_share_a_club_and_removing_one_cancels_its_links(world):
    club = await Club(world).open()
    await club.do("claim", member=ANN)
    link = (await club.post("devices/links", {}, by="laptop"))["link"]
    listing = await club.post("devices", {"secret": link.rpartition("#link=")[2]})
    assert (await club.view("laptop"))["you"] == {"organiser": 0, "member": ANN}
    [phone] = [each["id"] for each in listing["devices"] if each["current"]]
    (await club.site.browser("laptop").delete(f"devices/{phone}")).raise_for_status()
    await club.do("organise", "org", 403, key=club.key)
    assert (await club.view())["you"] == {"organiser": None, "member": None}
    await club.do("add", "laptop", names=["Ed"])
