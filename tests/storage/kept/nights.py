"""The nights in a kept database: one with real cards that is under way, and a duplicate one."""

from euchre.server.nights.commands import changed_options
from euchre.server.nights.online import OnlineTables
from euchre.server.nights.values import Options
from tests.server.coaching import player
from tests.server.nights import Hall, mark, score
from tests.server.world import game_over

ORGANISER = player("organiser")


async def hold(world):
    """Returns the places to look at afterwards."""
    cards, duplicate = await _with_real_cards(world), await _duplicate(world)
    return [
        ("organiser", f"/nights/{cards}"),
        ("guest0", f"/nights/{cards}"),
        ("organiser", f"/nights/{duplicate}"),
        ("guest0", f"/nights/{duplicate}/deals?round=1"),
    ]


async def _open(hall, players, **options):
    hall.code, _ = await hall.nights.open(ORGANISER, changed_options(Options(), options))
    await hall.do("add", ORGANISER, names=[f"Player {number + 1}" for number in range(players)])
    for number in range(players):
        await hall.do("claim", player(f"guest{number}"), player=number)
    await hall.do("start round", ORGANISER, round=1)


async def _with_real_cards(world):
    hall = Hall(world.tables)
    await _open(hall, 9, title="Friday", rounds=3, rules={"benny": True})
    for table, result in (1, score(9, 4, (1, 0, 0, 0))), (2, score(6, 7)):
        await hall.do("enter", ORGANISER, round=1, table=table, revision=0, score=result)
    await hall.do("start round", ORGANISER, round=2)
    await hall.do("mark", ORGANISER, round=2, table=1, revision=0, mark=mark("first", points=2))
    return hall.code


async def _duplicate(world):
    hall, online = Hall(world.tables), OnlineTables(world.tables)
    await _open(hall, 8, play="duplicate", rounds=1, length={"unit": "hands", "count": 2})
    async with hall.nights.using(hall.code) as night:
        await online.sync(night)
        for index, table in enumerate((await hall.view(ORGANISER))["rounds"][0]["tables"]):
            guests = [player(f"guest{member}") for member in table["seats"]]
            address = (await hall.view(guests[0]))["rounds"][0]["tables"][index]["address"]
            pages = [await world.visit(guest, address.removeprefix("t/")) for guest in guests]
            await world.play_on(pages, lambda view: view["game"] and game_over(view))
        await online.sync(night)
        await hall.do("finish", ORGANISER)
    return hall.code
