"""A night's draw, its number of rounds, and winners moving up."""

from euchre.night.seating import Partnership
from euchre.server.nights import events
from tests.server.nights import Hall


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
