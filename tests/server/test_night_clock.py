"""The round clock, and what keeps one live table from holding up a night."""

import pytest

from euchre.server.nights.online import DESERTED_SECONDS, LOOK_SECONDS
from tests.server.nights import Hall, score
from tests.server.online_night import OnlineHall, hands
from tests.server.world import game_over, hand_over


async def test_the_deadline_follows_from_the_times_in_the_log(world):
    async def clock(kind, **keys):
        return (await hall.do(kind, round=1, **keys))["rounds"][0]["clock"]

    hall = await Hall(world.tables).open(4, minutes=20)
    start = world.clock.now()
    assert await clock("start round") == {"ends": start + 1200, "left": None, "rung": False}
    await world.clock.advance(20)
    for _ in range(2):
        assert await clock("pause clock") == {"ends": None, "left": 1180, "rung": False}
        await world.clock.advance(5)
    assert (await clock("add minutes", minutes=2))["left"] == 1300
    assert (await clock("resume clock"))["ends"] == start + 1330
    assert (await clock("add minutes", minutes=1))["ends"] == start + 1390
    world.restart()
    hall = Hall(world.tables, hall.code)
    assert (await clock("resume clock"))["ends"] == start + 1390
    assert "Add 1 to" in await hall.refusal("add minutes", round=1, minutes=0)
    assert "runs for 1 to" in await hall.refusal("configure", options={"minutes": 0})


async def test_the_bell_rings_at_the_deadline_unless_every_table_is_in(world):
    async def has_rung_after(seconds):
        await world.clock.advance(seconds)
        async with hall.nights.using(hall.code) as live:
            await live.ring()
            return live.night.rounds[-1].bell_has_rung

    hall = await Hall(world.tables).open(4, minutes=1)
    await hall.start()
    assert [await has_rung_after(seconds) for seconds in (59, 1)] == [False, True]
    await hall.do("add minutes", round=1, minutes=1)
    assert not await has_rung_after(59)
    await hall.at_table("enter", score=score(9, 4))
    assert not await has_rung_after(1)
    assert "has finished" in await hall.refusal("ring bell", round=1)


async def test_a_round_that_was_played_on_paper_has_no_clock(world):
    hall = await Hall(world.tables).open(4, minutes=20, rounds=2)
    await hall.do("print")
    await hall.do("reseat", played=1)
    await hall.play(1)
    assert ["clock" in each for each in (await hall.play(2))["rounds"]] == [False, True]


@pytest.mark.parametrize("length", [hands(8), {"unit": "points", "count": 10}])
@pytest.mark.parametrize("between_hands", [False, True])
async def test_online_the_hand_in_play_at_the_bell_is_the_last(world, length, between_hands):
    hall = await OnlineHall(world).open(1, play="online", length=length)
    await hall.start_tables()
    page = await hall.sit(0)
    if between_hands:
        await world.play_on([page], hand_over)
    await hall.do("ring bell", round=1)
    if not between_hands:
        assert "last hand" in await hall.refusal("add minutes", round=1, minutes=1)
    await hall.sync()
    await world.play_on([page], game_over)
    game = page.view["game"]
    assert (game["hand"], page.view["night"]["time_called"]) == (1, True)
    table = (await hall.sync())["rounds"][0]["tables"][0]
    assert (table["state"], table["score"]["points"]) == ("entered", game["score"])


async def test_a_table_plays_on_for_somebody_who_is_there_and_does_nothing(world):
    hall = await OnlineHall(world).open(1, play="online", length=hands(2), turn_seconds=15)
    await hall.start_tables()
    page = await hall.sit(0)
    assert page.view["setup"]["turn_seconds"] == 15
    for _ in range(200):
        if not game_over(page.view):
            await world.clock.advance(5)
    assert (await hall.sync())["rounds"][0]["state"] == "finished"


async def test_a_deserted_table_is_closed_once_the_others_are_waiting(world):
    hall = await OnlineHall(world).open(8, play="online", length=hands(1))
    first, _ = await hall.start_tables()
    await world.clock.advance(DESERTED_SECONDS)
    assert (await hall.sync())["rounds"][0]["tables"][1]["state"] == "playing"
    await world.play_on([await hall.sit(player) for player in first], game_over)
    await hall.sync()
    await world.clock.advance(LOOK_SECONDS)
    await hall.sync()
    [begun, *_] = (await hall.sync())["rounds"]
    assert (begun["state"], begun["tables"][1]["state"]) == ("finished", "closed")
    assert begun["tables"][1]["trail"][0]["say"] == "closed the table, as nobody was there"
