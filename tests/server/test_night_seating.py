"""A night's draw, its number of rounds, and winners moving up."""

from collections import Counter

import pytest

from euchre.night.seating import Partnership
from euchre.server.nights import events
from tests.server.nights import Hall, score
from tests.server.online_night import OnlineHall, hands


def tables(view, number):
    return [table["seats"] for table in view["rounds"][number - 1]["tables"]]


def fours(view, number):
    return [set(seats) for seats in tables(view, number)]


def partnerships(view):
    rounds = range(1, len(view["rounds"]) + 1)
    return {frozenset(t[side::2]) for n in rounds for t in tables(view, n) for side in (0, 1)}


async def enter(hall, table, result, number=1):
    return await hall.do("enter", round=number, table=table, revision=0, score=result)


async def test_the_same_names_get_a_new_draw_each_night(world):
    views = [await (await Hall(world.tables).open(8, rounds=7)).view() for _ in range(3)]
    assert len({str([fours(view, n) for n in (1, 2, 3)]) for view in views}) == 3


async def test_recalled_partners_are_avoided(world):
    hall = await Hall(world.tables).open(8, rounds=2)
    before = partnerships(await hall.view())
    recalled = events.PartnersRecalled(tuple(Partnership(*pair, 1) for pair in before))
    async with hall.nights.using(hall.code) as live:
        await live.change(lambda _: [recalled])
        await live.plan()
    assert len(after := partnerships(await hall.view())) == 8
    assert not after & before


async def test_the_rounds_fit_the_players_until_the_night_begins(world):
    hall = await Hall(world.tables).open(4, fit_rounds=True)
    assert len((await hall.view())["rounds"]) == 3
    assert (await hall.do("join", by="late", name="Pat"))["options"]["rounds"] == 5
    await hall.start()
    await hall.do("configure", options={"fit_rounds": True})
    world.restart()
    view = await Hall(world.tables, hall.code).do("presence", player=4, present=False)
    assert (view["options"]["rounds"], len(view["rounds"])) == (5, 5)


async def test_printing_settles_the_number_of_rounds(world):
    hall = await Hall(world.tables).open(5, fit_rounds=True)
    await hall.do("print")
    assert (await hall.do("presence", player=4, present=False))["options"]["rounds"] == 5


async def test_a_number_of_rounds_that_was_chosen_or_left_out_stays(world):
    assert (await (await Hall(world.tables).open(4)).view())["options"]["rounds"] == 6
    for others in {}, {"fit_rounds": True}:
        hall = await Hall(world.tables).open(4, fit_rounds=True)
        await hall.do("configure", options={"rounds": 2, **others})
        assert (await hall.do("add", names=["Pat"]))["options"]["rounds"] == 2


async def progressive(world, **options):
    """Three tables, of which the first two have been won by side 0."""
    hall = await Hall(world.tables).open(12, movement="progressive", rounds=3, **options)
    view = await hall.do("start round", round=1)
    for table in 1, 2:
        view = await enter(hall, table, score(9, 4))
    return hall, tables(view, 1)


async def test_winners_move_up_once_every_result_is_in(world):
    hall, (head, middle, last) = await progressive(world)
    view = await hall.view()
    assert [table.get("winner") for table in view["rounds"][0]["tables"]] == [0, 0, None]
    assert len(view["rounds"]) == 1
    await enter(hall, 3, score(2, 8))
    view = await hall.do("start round", round=2)
    moved = [head[::2] + middle[::2], middle[1::2] + last[1::2], last[::2] + head[1::2]]
    assert fours(view, 2) == list(map(set, moved))
    assert len(partnerships(view)) == 12
    assert "cannot change" in await hall.refusal("configure", options={"movement": "rotation"})


async def test_a_correction_moves_people_only_until_the_next_round_starts(world):
    hall, (_, middle, last) = await progressive(world)
    await enter(hall, 3, score(2, 8))
    assert fours(await enter(hall, 3, score(8, 2)), 2)[1] == {*middle[1::2], *last[::2]}
    started = tables(await hall.do("start round", round=2), 2)
    view = await enter(hall, 3, score(1, 20))
    assert tables(view, 2) == started
    assert set(view["standings"][0]["players"]) < set(last[1::2])
    view = await hall.do("undo start", round=2)
    assert fours(view, 2)[1] == {*middle[1::2], *last[1::2]}


async def test_a_tie_and_a_table_with_no_score_are_settled_for_good(world):
    hall, (_, middle, last) = await progressive(world)
    view = await hall.do("close table", round=1, table=3)
    side = view["rounds"][0]["tables"][2]["winner"]
    assert fours(view, 2)[1] == {*middle[1::2], *last[side::2]}
    assert tables(await enter(hall, 3, score(5, 5)), 2) == tables(view, 2)
    loners = [int(seat == 1 - side) for seat in range(4)]
    view = await enter(hall, 3, score(5, 5, loners))
    assert fours(view, 2)[1] == {*middle[1::2], *last[1 - side :: 2]}


async def test_a_printed_round_holds_and_a_new_winner_is_pointed_out(world):
    hall, _ = await progressive(world)
    await enter(hall, 3, score(2, 8))
    printed = tables(await hall.do("print"), 2)
    assert not (await enter(hall, 3, score(3, 8)))["paper"]["outdated"]
    view = await enter(hall, 3, score(8, 3))
    assert (tables(view, 2), len(view["rounds"]), view["paper"]["outdated"]) == (printed, 2, True)
    assert fours(await hall.do("reseat", played=1), 2) != list(map(set, printed))


async def test_a_rotation_that_was_printed_gives_way_to_moving_up(world):
    hall = await Hall(world.tables).open(4, rounds=3)
    await hall.do("print")
    assert len((await hall.do("configure", options={"movement": "progressive"}))["rounds"]) == 1


@pytest.mark.parametrize("play", ["online", "duplicate"])
async def test_online_the_winners_move_up_once_the_tables_have_reported(world, play):
    hall = await OnlineHall(world).open(6, play=play, movement="progressive", length=hands(1))
    head, last = await hall.start_tables()
    for table, result in (1, score(0, 2)), (2, score(1, 0)):
        await hall.do("close table", round=1, table=table)
        await enter(hall, table, result)
    assert "every table's result" in await hall.refusal("start round", round=2)
    await hall.sync()
    second = await hall.start_tables(2)
    assert Counter(second[0]) == Counter(head[1::2] + last[::2])
