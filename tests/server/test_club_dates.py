"""A club's next dates, its calendar feed, and who is coming."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import vobject

from euchre.server.clubs import commands, noticeboard
from euchre.server.clubs.live import CLUB
from tests.server.clubs import NAMES, Club

ANN, BOB, CY, DI = range(4)
TORONTO = "America/Toronto"
DAY = 24 * 3600


async def open_club(world):
    """It is noon in Toronto on Friday, 1 January 2027."""
    world.clock.time = datetime(2027, 1, 1, 12, tzinfo=ZoneInfo(TORONTO)).timestamp()
    return await Club(world).open()


async def set_dates(club, day="2027-01-05", repeat="weekly", hour="19:00", **keys):
    first = {"day": day, "hour": hour, "place": keys.pop("place", "Legion hall")}
    series = {"first": first, "repeat": repeat, "until": keys.pop("until", None)}
    return await club.do("set dates", series=series, **{"zone": TORONTO} | keys)


def on(day, series=0):
    return {"series": series, "day": day}


def days(view):
    return [each["day"] for each in view["dates"]]


async def feed(club):
    """The calendar as vobject reads it, which takes a zone's rules from the file."""
    browser = club.site.browser("calendar")
    browser.cookies.clear()
    reply = await browser.get(f"clubs/{club.code}/calendar.ics")
    assert reply.headers["content-type"] == "text/calendar; charset=utf-8"
    # Under its real name, the reader could look the zone up instead.
    renamed = reply.text.replace("TZID:", "TZID:Own ").replace("TZID=", "TZID=Own ")
    return vobject.readOne(renamed)


async def starts(club, zone):
    events = (await feed(club)).vevent_list
    return [each.dtstart.value.astimezone(ZoneInfo(zone)) for each in events]


async def answers(club, index=0):
    date = (await club.view())["dates"][index]
    return date["yes"], date["no"]


# Dates


async def test_dates_repeat_as_clubs_meet(world):
    club = await open_club(world)
    await set_dates(club)
    for first, repeat, until, expected in [
        ("01-05", "weekly", "2027-01-26", ["01-05", "01-12", "01-19", "01-26"]),
        ("01-05", "fortnightly", "2027-02-20", ["01-05", "01-19", "02-02", "02-16"]),
        ("01-05", "monthly", "2027-06-01", ["01-05", "02-02", "03-02", "04-06", "05-04", "06-01"]),
        ("01-26", "monthly", "2027-04-01", ["01-26", "02-23", "03-23"]),
        ("01-26", "last", "2027-04-30", ["01-26", "02-23", "03-30", "04-27"]),
        ("02-13", "once", None, ["02-13"]),
    ]:
        view = await set_dates(club, f"2027-{first}", repeat, until=until, id=0)
        assert days(view) == [f"2027-{day}" for day in expected]
    for _ in range(2):
        view = await set_dates(club, "2026-12-22", "fortnightly", until="2027-02-16")
    assert [day[5:] for day in days(view)] == ["01-05", "01-19", "02-02", "02-13", "02-16"]
    await club.restart()
    assert days(await club.do("remove dates", id=1)) == ["2027-02-13"]


async def test_a_date_is_shown_until_its_evening_is_over(world):
    club = await open_club(world)
    await set_dates(club, "2027-01-01", hour="22:00")
    for hours, day, today in (0, "01", True), (13, "01", True), (2, "08", False):
        world.clock.time += hours * 3600
        first = (await club.view("anybody"))["dates"][0]
        assert (first["day"], first["hour"], first["today"]) == (f"2027-01-{day}", "22:00", today)


async def test_a_bad_date_is_refused_with_its_cause(world):
    club = await open_club(world)
    for keys, cause in [
        ({"zone": None}, "choose the club's time zone"),
        ({"zone": "Toronto"}, "not a time zone"),
        ({"hour": "7pm"}, "is no hour"),
        ({"hour": "24:00"}, "is no hour"),
        ({"day": "2027-02-30"}, "date"),
        ({"day": "0001-01-01"}, "year"),
        ({"day": "9999-12-31"}, "400 days ahead"),
        ({"day": "2026-12-31", "repeat": "once"}, "has passed"),
        ({"until": "2027-01-04"}, "before the first"),
        ({"day": "2027-03-30", "repeat": "monthly"}, "fifth Tuesday"),
        ({"repeat": "last"}, "not the last Tuesday"),
        ({"place": "Ring Ann on 555-0142"}, "a phone number"),
        ({"place": "x" * 121}, "120 characters"),
    ]:
        assert cause in await set_dates(club, status=400, **keys)
    await set_dates(club, by="anybody", status=403)
    assert (await club.view())["series"] == []
    for place in "1234 125th St, Lansing 48933-1234", "10135 96 Ave, Edmonton":
        await set_dates(club, place=place, until="9999-12-31")
    for hour in range(10, 15):
        await set_dates(club, hour=f"{hour}:00")
    assert "Up to 7" in await set_dates(club, status=400)


async def test_dates_that_are_long_past_make_room_for_new_ones(world):
    club = await open_club(world)
    await set_dates(club, repeat="once")
    world.clock.time += 70 * DAY
    view = await set_dates(club, "2027-04-01", "once")
    assert [each["id"] for each in view["series"]] == [1]


# The calendar feed


async def test_the_feed_keeps_its_hour_through_both_changes_of_the_clocks(world):
    club = await open_club(world)
    await set_dates(club)
    sundays = [datetime(2027, 1, 3, 19) + timedelta(weeks=week) for week in range(52)]
    for zone in TORONTO, "Europe/Berlin", "Australia/Lord_Howe", "Africa/Casablanca":
        view = await set_dates(club, "2027-01-03", until="2027-12-31", zone=zone, id=0)
        read = await starts(club, zone)
        assert [each.replace(tzinfo=None) for each in read] == sundays
        assert [each["start"] for each in view["dates"]] == [at.timestamp() for at in read[:30]]


async def test_a_skipped_hour_moves_on_and_a_doubled_one_is_the_first(world):
    club = await open_club(world)
    await set_dates(club)
    for zone, day, hour, shown, utc in [
        (TORONTO, "2027-03-14", "02:30", "03:30", "03-14 07:30"),
        (TORONTO, "2027-11-07", "01:30", "01:30", "11-07 05:30"),
        ("Australia/Sydney", "2027-10-03", "02:30", "03:30", "10-02 16:30"),
        ("Australia/Sydney", "2027-04-04", "02:30", "02:30", "04-03 15:30"),
    ]:
        view = await set_dates(club, day, "fortnightly", hour, zone=zone, id=0)
        assert [each["hour"] for each in view["dates"][:2]] == [shown, hour]
        first, second, *_ = await starts(club, zone)
        assert (f"{first.astimezone(UTC):%m-%d %H:%M}", f"{second:%H:%M}") == (utc, hour)


async def test_a_date_keeps_its_uid_when_it_is_moved_or_cancelled(world):
    club = await open_club(world)
    assert "vevent" not in (await feed(club)).contents
    await set_dates(club, until="2027-01-19")
    before = (await feed(club)).vevent_list
    elsewhere = {"day": "2027-01-14", "hour": "18:30", "place": "Library"}
    await club.do("move date", date=on("2027-01-12"), to=elsewhere)
    await club.do("cancel date", date=on("2027-01-19"))
    await club.restart()
    world.clock.time += 6 * DAY
    past, moved, cancelled = after = (await feed(club)).vevent_list
    assert len({each.uid.value for each in before}) == 3
    for old, new in zip(before, after, strict=True):
        assert old.uid.value == new.uid.value
        assert int(old.sequence.value) < int(new.sequence.value)
    assert (past.status.value, past.summary.value) == ("CONFIRMED", "Tuesday")
    assert (f"{moved.dtstart.value:%d %H:%M}", moved.location.value) == ("14 18:30", "Library")
    assert moved.description.value == "Moved from Tuesday 12 January."
    assert (cancelled.status.value, cancelled.summary.value) == ("CANCELLED", "Cancelled: Tuesday")
    usual = {"day": "2027-01-12", "hour": "19:00", "place": "Legion hall"}
    await club.do("move date", date=on("2027-01-12"), to=usual)
    view = await club.do("cancel date", date=on("2027-01-19"), cancelled=False)
    assert [(each["moved"], each["cancelled"]) for each in view["dates"]] == [(False, False)] * 2
    await club.do("cancel date", date=on("2027-01-13"), status=409)


async def test_the_feed_keeps_text_as_text_and_names_nobody(world):
    club = await open_club(world)
    name = r'Aces; "Eights", <b>\N & \n: é'
    await club.do("configure", options={"name": name})
    await set_dates(club, repeat="once", place="Hall, C:\\new\r\nEND:VEVENT " + "ö" * 80)
    await club.do("reply", date=on("2027-01-05"), member=ANN, coming=True)
    calendar = await feed(club)
    [event] = calendar.vevent_list
    assert event.summary.value.replace("\N{WORD JOINER}", "") == name
    assert event.location.value == "Hall, C:\\new END:VEVENT " + "ö" * 80
    assert not any(member in calendar.serialize() for member in NAMES)


# Who is coming


async def test_a_member_answers_for_themselves_and_an_organiser_for_anybody(world):
    club = await open_club(world)
    await set_dates(club)
    await club.know_phones()
    date = on("2027-01-05")
    await club.do("reply", "Ann", date=date, coming=True)
    await club.do("reply", "Bob", date=date, coming=True)
    await club.do("reply", "Bob", date=date, coming=False)
    await club.do("reply", date=date, member=CY, coming=True)
    await club.do("reply", "Ann", 403, date=date, member=DI, coming=True)
    await club.do("reply", "anybody", 403, date=date, coming=True)
    await club.do("reply", "anybody", 403, date=date, member=DI, coming=True)
    await club.restart()
    assert (await answers(club), await answers(club, 1)) == (([ANN, CY], [BOB]), ([], []))
    await club.do("reply", "Ann", date=date, coming=None)
    await club.do("retire", member=CY)
    await club.do("reply", "Cy", 403, date=date, coming=True)
    assert await answers(club) == ([], [BOB])


async def test_a_yes_is_for_one_day(world):
    club = await open_club(world)
    await set_dates(club)
    date = on("2027-01-05")
    await club.do("reply", date=date, member=ANN, coming=True)
    for day, yes in ("05", [ANN]), ("07", []), ("05", [ANN]):
        await club.do("move date", date=date, to={"day": f"2027-01-{day}", "hour": "20:00"})
        assert await answers(club) == (yes, [])
    await club.do("reply", status=409, date=date, day="2027-01-07", member=BOB, coming=True)
    await club.do("cancel date", date=date)
    await club.do("reply", status=409, date=date, member=BOB, coming=True)


async def test_merging_and_erasing_cover_the_answers(world):
    club = await open_club(world)
    await set_dates(club)
    for day, member, coming in ("05", ANN, True), ("05", BOB, False), ("12", ANN, True):
        await club.do("reply", date=on(f"2027-01-{day}"), member=member, coming=coming)
    await club.do("merge", member=ANN, into=BOB)
    assert (await answers(club), await answers(club, 1)) == (([], [BOB]), ([BOB], []))
    await club.do("erase", member=BOB)
    loaded = await world.tables.context.log.load(CLUB, club.code)
    assert not any(each.yes or each.no for each in loaded.state.noticeboard.replies.values())


async def test_tonights_night_can_start_with_those_who_said_yes(world):
    club = await open_club(world)

    async def here(**keys):
        opened = await club.post("nights", {"club": club.code, **keys})
        await club.do("move night", night=opened["night"], season=None)
        players = (await club.get(f"nights/{opened['night']}"))["players"]
        return [each["name"] for each in players if each["present"]]

    await set_dates(club, "2027-01-02")
    for member, coming in (ANN, True), (BOB, False), (DI, True):
        await club.do("reply", date=on("2027-01-02"), member=member, coming=coming)
    assert await here(tonight=True, expected=True) == []
    world.clock.time += DAY
    assert await here(tonight=True, expected=True) == ["Ann", "Di"]
    assert await here(tonight=True) == []
    assert await here() == NAMES


async def test_old_answers_are_deleted_and_use_up_none_of_the_clubs_changes(world, monkeypatch):
    club = await open_club(world)
    monkeypatch.setattr(noticeboard, "SUMMED_UP_EVERY", 5)
    monkeypatch.setattr(commands, "MAX_EVENTS", 20)
    await set_dates(club)
    for _ in range(6):
        world.clock.time += 7 * DAY
        date = (await club.view())["dates"][0]["id"]
        for member in ANN, BOB, CY:
            await club.do("reply", date=date, member=member, coming=member != BOB)
    await club.restart()
    assert await answers(club) == ([ANN, CY], [BOB])
    await club.do("rename", member=DI, name="Diana")
    loaded = await world.tables.context.log.load(CLUB, club.code)
    assert len(loaded.state.noticeboard.replies) <= 2
    assert 3 <= (await club.stored()).count('"coming"') <= 9


async def test_one_member_cannot_fill_the_log(world, monkeypatch):
    club = await open_club(world)
    monkeypatch.setattr(noticeboard, "MOST_IN_A_DAY", 3)
    monkeypatch.setattr(noticeboard, "SUMMED_UP_EVERY", 3)
    await set_dates(club)
    await club.know_phones()
    date = on("2027-01-05")
    for coming in True, False, True, True:
        await club.do("reply", "Ann", date=date, coming=coming)
    await club.restart()
    await club.do("reply", "Ann", 429, date=date, coming=False)
    await club.do("reply", "Bob", date=date, coming=False)
    world.clock.time += DAY
    await club.do("reply", "Ann", date=date, coming=False)
