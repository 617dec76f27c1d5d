"""A club's files, its members' pages and its ratings."""

import csv
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from euchre.server.clubs import clubs, rater
from euchre.server.clubs.season_routes import rater_of
from euchre.server.store.errors import NOT_SAVED, StorageError
from euchre.server.store.schema import events
from tests.server.clubs import NAMES, Club
from tests.server.world import settle


@pytest.fixture(autouse=True)
def _ranked_after_two_games(monkeypatch):
    monkeypatch.setattr("euchre.server.clubs.careers.LEAST_GAMES", 2)


async def fetch(club, path):
    return await club.site.browser("anyone").get(f"clubs/{club.code}/{path}")


async def read(club, path):
    return (await fetch(club, path)).raise_for_status().json()


async def rows_of(club, path):
    return [*csv.reader((await fetch(club, path)).content.decode("utf-8-sig").splitlines())]


async def wins(club):
    rows = (await read(club, "ratings"))["ratings"]
    return {row["name"]: row["estimate"] and row["estimate"]["wins"] for row in rows}


def winners(totals):
    return [name for name in totals if totals[name] == max(totals.values())]


async def test_any_season_is_a_file_in_which_a_name_stays_text(world):
    club = await Club(world).open(["=1+1", "007", "Zoë, Z", "Di"])
    first = await (await club.new_night()).play(9, 4)
    await club.do("start season", name="=Spring")
    await club.do("add", names=["Late"])
    headings, *rows = await rows_of(club, "seasons/0/standings.csv")
    assert headings == ["Place", "Name", "Total", "Average", "Nights", "Loners", "Night 1"]
    assert {row[1]: int(row[6]) for row in rows} == {
        name.replace("=", "'="): total for name, total in first.items()
    }
    assert b'"007"' in (await fetch(club, "standings.csv")).content
    assert [len(row) for row in await rows_of(club, "standings.csv")] == [6] * 6
    day = datetime.fromtimestamp(world.clock.now(), ZoneInfo("Pacific/Auckland")).date()
    series = {"first": {"day": str(day), "hour": "23:59"}, "repeat": "weekly"}
    await club.do("set dates", series=series, zone="Pacific/Auckland")
    assert (await rows_of(club, "seasons/0/standings.csv"))[0][-1] == f"Night 1 ({day})"
    champions = (await rows_of(club, "champions.csv"))[1:]
    assert sorted(row[1].lstrip("'") for row in champions) == sorted(winners(first))
    for path in "seasons/2/standings.csv", "seasons/-1", "members/5", "members/x", "members/²":
        assert (await fetch(club, path)).status_code == 404


async def test_a_members_page_follows_a_merge_and_an_erasure(world):
    club = await Club(world).open()
    totals = await (await club.new_night()).play(9, 4)
    ann = await read(club, "members/0")
    [night], [partner] = ann["nights"], ann["partners"]
    won = totals["Ann"] == 9
    assert (night["total"], night["place"], night["players"]) == (totals["Ann"], 3 - 2 * won, 4)
    assert (partner["won"], partner["lost"], totals[partner["name"]]) == (
        won,
        1 - won,
        9 if won else 4,
    )
    await club.do("add", names=["Annie"])
    await club.do("merge", member=0, into=4)
    assert await read(club, "members/0") == ann | {"member": 4, "name": "Annie"}
    assert (await read(club, f"members/{partner['member']}"))["partners"][0]["name"] == "Annie"
    await club.do("erase", member=4)
    assert [(await fetch(club, f"members/{each}")).status_code for each in (0, 4)] == [404, 404]
    [former] = (await read(club, f"members/{partner['member']}"))["partners"]
    assert former == partner | {"member": None, "name": "Former members"}
    assert await wins(club) == dict.fromkeys(NAMES[1:])


async def test_a_night_is_compared_with_its_club_until_they_agree_and_then_no_more(
    world, monkeypatch
):
    club, tries = await Club(world).open(), []
    night = await club.new_night()

    def fail(*arguments):
        tries.append(arguments)
        raise StorageError(NOT_SAVED)

    with monkeypatch.context() as patch:
        patch.setattr(clubs, "copy_night", fail)
        totals = await night.play()
        await settle()
    assert tries
    assert await club.totals() == totals
    await night.view()
    tries.clear()
    monkeypatch.setattr(clubs, "copy_night", fail)
    await night.view()
    assert not tries


async def test_guests_are_one_partner(world):
    club = await Club(world).open(["Ann"])
    night = await club.new_night(rounds=1)
    await night.do("add", names=["Gus", "Hal", "Ida"])
    await night.play(6, 6)
    guests = {"member": None, "name": "Guests", "won": 0, "tied": 1, "lost": 0}
    assert (await read(club, "members/0"))["partners"] == [guests]


async def test_ratings_wait_for_enough_games_and_follow_a_correction(world):
    club = await Club(world).open()
    first = await club.new_night()
    best = winners(await first.play(14, 0))
    assert await wins(club) == dict.fromkeys(NAMES)
    second = await club.new_night()
    await second.play(6, 6)
    rows = (await read(club, "ratings"))["ratings"]
    assert [(row["name"], row["place"]) for row in rows[:2]] == [(name, 1) for name in sorted(best)]
    assert all(row["estimate"]["low"] < 50 < row["estimate"]["high"] for row in rows)
    await first.enter(0, 14)
    assert all(wins < 50 for name, wins in (await wins(club)).items() if name in best)
    await club.do("retire", member=0, retired=True)
    last = (await read(club, "ratings"))["ratings"][-1]
    assert (last["name"], last["place"], bool(last["estimate"])) == ("Ann", None, True)
    await club.do("move night", night=second.code, season=None)
    assert await wins(club) == dict.fromkeys(NAMES)


async def test_many_nights_are_rated_in_a_process_and_kept_over_a_restart(world, monkeypatch):
    club = await Club(world).open()
    nights = [await club.new_night(), await club.new_night()]
    for night in nights:
        await night.play(14, 0)
    before = await read(club, "ratings")
    monkeypatch.setattr(rater, "BYTES_WHILE_WAITING", 0)
    monkeypatch.setattr(rater, "NIGHTS_IN_A_BATCH", 1)
    await nights[0].enter(0, 14)
    assert await read(club, "ratings") == before | {"updating": True}
    await club.site.services.shared(rater_of).catching_up[club.code]
    corrected = await read(club, "ratings")
    assert not corrected["updating"]
    assert corrected != before
    await club.restart()
    assert await read(club, "ratings") == corrected
    monkeypatch.setattr(rater, "BYTES_WHILE_WAITING", 1000)
    await world.database.execute(events.update().filter_by(kind="rated").values(data="damaged"))
    assert await read(club, "ratings") == corrected


async def test_a_failure_in_the_background_is_told_and_then_tried_again(world, monkeypatch):
    def no_process():
        raise OSError("out of memory")

    club = await Club(world).open()
    await (await club.new_night()).play()
    with monkeypatch.context() as patch:
        patch.setattr(rater, "BYTES_WHILE_WAITING", 0)
        patch.setattr(rater, "Worker", no_process)
        assert (await read(club, "ratings"))["updating"]
        if task := club.site.services.shared(rater_of).catching_up.get(club.code):
            await task
        assert (await fetch(club, "ratings")).json()["error"] == rater.NOT_RATED
    assert await wins(club) == dict.fromkeys(NAMES)
