"""A night's list of players, its rounds, and what its pages are sent."""

import asyncio
import json

import pytest

from euchre.events import RefusedError
from euchre.server.eventlog.live import Connection
from euchre.server.nights import planner
from euchre.server.nights.live import BYTES_PER_SECOND, NIGHT
from euchre.server.nights.values import Basis
from euchre.server.tables.live import TABLE
from tests.server.nights import ORGANISER, Hall, mark, score
from tests.server.world import PATIENCE_SECONDS, settle


def seating(view):
    return [[table["seats"] for table in each["tables"]] for each in view["rounds"]]


async def test_coming_and_going_changes_only_the_rounds_not_begun(world):
    hall = await Hall(world.tables).open(10, rounds=4)
    printed = seating(await hall.view())
    assert seating(await hall.play(1)) == printed
    await hall.do("presence", player=3, present=False)
    await hall.do("join", by="late", name="Player 0")
    await hall.play(2)
    view = await hall.view()
    assert view["players"][10]["name"] == "Player 0 (2)"
    assert seating(view)[0] == printed[0]
    for later in view["rounds"][1:]:
        seated = [member for table in later["tables"] for member in table["seats"]]
        assert sorted(seated + later["byes"]) == [0, 1, 2, 4, 5, 6, 7, 8, 9, 10]


async def test_taking_back_a_slip_brings_back_the_printed_charts(world):
    hall = await Hall(world.tables).open(9, rounds=4)
    printed = seating(await hall.play(1))
    assert seating(await hall.do("presence", player=3, present=False)) != printed
    assert seating(await hall.do("presence", player=3, present=True)) == printed


async def test_a_restart_replays_the_night_without_planning_again(world, monkeypatch):
    hall = await Hall(world.tables).open(6)
    before = await hall.play(1)
    world.restart()
    monkeypatch.delattr(planner, "plan")
    assert await Hall(world.tables, hall.code).do("organise", key=hall.key) == before


async def test_a_large_plan_made_in_another_process_is_the_same(monkeypatch):
    basis = Basis(tuple(range(14)), 2, keep_table=(3,), pairs=None, fill=True)
    monkeypatch.setattr(planner, "FEW_PLAYERS", 13)
    apart = await planner.plan(basis, ())
    monkeypatch.setattr(planner, "FEW_PLAYERS", 14)
    assert apart == await planner.plan(basis, ())


async def test_rounds_come_in_order_and_a_second_tap_starts_nothing(world):
    hall = await Hall(world.tables).open(8, rounds=2)
    assert await hall.refusal("start round", round=2) == "Round 1 comes next."
    assert await hall.do("start round", round=1) == await hall.do("start round", round=1)
    assert await hall.refusal("start round", round=2) == "Tables 1 and 2 are still playing."
    assert "still playing" in await hall.refusal("finish")
    assert "cannot change" in await hall.refusal("configure", options={"partners": "fixed"})
    assert "Mark them as away" in await hall.refusal("remove", player=0)


async def test_fixed_partners_stay_together_and_share_a_row(world):
    hall = await Hall(world.tables).open(7, partners="fixed", rounds=3)
    assert "Player 6 has no partner" in await hall.refusal("start round", round=1)
    await hall.do("add", names=["Player 7"])
    await hall.do("pair", players=[0, 7])
    await hall.play(1)
    for member in (1, 2):
        await hall.do("presence", player=member, present=False)
    view = await hall.play(2)
    pairs = [[0, 7], [1, 2], [3, 4], [5, 6]]
    assert sorted(row["players"] for row in view["standings"]) == pairs
    assert all(sorted(seats[::2]) in pairs for each in seating(view) for seats in each)


async def test_an_odd_player_out_has_a_computer_partner_online(world):
    hall = await Hall(world.tables).open(5, partners="fixed", play="online", rounds=3)
    for tables in seating(await hall.view()):
        seats = next(seats for seats in tables if 4 in seats)
        assert seats[seats.index(4) - 2] is None


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("configure", {"options": {"rounds": 2}}),
        ("add", {"names": ["Pat"]}),
        ("rename", {"player": 0, "name": "Pat"}),
        ("presence", {"player": 0, "present": False}),
        ("remove", {"player": 0}),
        ("release", {"player": 0}),
        ("keep table", {"player": 0, "keeps": True}),
        ("pair", {"players": [0, 1]}),
        ("start round", {"round": 1}),
        ("finish", {}),
    ],
)
async def test_only_the_organiser_runs_the_night(world, kind, keys):
    hall = await Hall(world.tables).open(4)
    assert await hall.refusal(kind, by="Player 0", **keys) == "Only the organiser can do that."


async def test_the_key_makes_another_browser_the_organiser(world):
    hall = await Hall(world.tables).open(0)
    assert "private link" in await hall.refusal("organise", by="laptop", key=hall.key[:-1])
    assert (await hall.do("organise", by="laptop", key=hall.key))["you"]["organiser"]


async def test_a_player_moves_to_a_new_phone_once_released(world):
    hall = await Hall(world.tables).open(4, open=False)
    assert "closed" in await hall.refusal("join", by="new", name="Pat")
    assert "release" in await hall.refusal("claim", by="new", player=0)
    await hall.start()
    await hall.do("release", player=0)
    assert "Player 1's" in await hall.refusal("claim", by="Player 1", player=0)
    assert (await hall.do("claim", by="new", player=0))["you"]["player"] == 0
    assert (await hall.view("Player 0"))["you"]["player"] is None


@pytest.mark.parametrize(
    ("kind", "keys", "cause"),
    [
        ("configure", {"options": {"rounds": 0}}, "A night has 1 to"),
        ("configure", {"options": {"title": "x" * 81}}, "up to 80 characters"),
        ("configure", {"options": {"rules": {"jokers": True}}}, "unknown rule"),
        ("configure", {"options": {"rules": {"win_by_two": True}}}, "played to a score"),
        ("configure", {"options": {"bye": -1}}, "A bye scores"),
        ("add", {"names": ["Pat"] * 197}, "holds 200 players, and that makes 201"),
        ("add", {"names": ["Pat", "x" * 61]}, "up to 60 characters"),
        ("rename", {"player": 0, "name": " \u200b"}, "type your name"),
        ("rename", {"player": -1, "name": "Pat"}, "not on the list"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(world, kind, keys, cause):
    hall = await Hall(world.tables).open(4)
    assert cause in await hall.refusal(kind, **keys)


async def test_a_night_and_a_table_never_open_as_each_other(world):
    hall = await Hall(world.tables).open(0)
    table = await world.tables.open_friends(ORGANISER, "Nan")
    for opening in (
        world.tables.using(hall.code),
        world.tables.using(f"night:{hall.code}"),
        hall.nights.using(table),
    ):
        with pytest.raises(RefusedError, match="There is no"):
            await opening.__aenter__()
    log = world.tables.context.log
    assert await log.joined_by(TABLE, ORGANISER) == [table]
    assert await log.joined_by(NIGHT, ORGANISER) == [hall.code]


class Phone(Connection):
    def __init__(self, player):
        super().__init__(player)
        self.views = []

    def send_instead(self, message):
        length = super().send_instead(message)
        self.views.append(self._outbox[0])
        return length

    @property
    def number(self):
        return json.loads(self.views[-1])["number"]


async def test_a_table_hears_at_once_and_the_hall_at_a_steady_rate(world):
    hall = await Hall(world.tables).open(12)
    at_table = await hall.start()
    async with hall.nights.using(hall.code) as live:
        phones = [Phone(f"Player {number}") for number in range(12)]
        for phone in phones:
            await live.connect(phone)
            phone.views.clear()
        for hand in range(5):
            await hall.at_table("mark", at_table[0], mark=mark(str(hand)))
        await settle()
        others = [phone for phone in phones if phone.player not in at_table]
        assert {phone.number for phone in phones if phone not in others} == {live.number}
        (first,) = [view for phone in others for view in phone.views]
        await world.clock.advance(9 * len(first) / BYTES_PER_SECOND)
        assert {phone.number for phone in others} == {live.number}
        assert sum(len(phone.views) for phone in others) <= 9


async def test_a_new_round_reaches_every_phone_with_other_work_let_in_between(world):
    hall = await Hall(world.tables).open(12)
    async with hall.nights.using(hall.code) as live:
        phones = [Phone(f"Player {number}") for number in range(12)]
        for phone in phones:
            await live.connect(phone)
        before, told = live.number, [0]
        starting = asyncio.create_task(hall.start())
        async with asyncio.timeout(PATIENCE_SECONDS):
            while told[-1] < len(phones):
                await asyncio.sleep(0)
                told.append(sum(phone.number > before for phone in phones))
        await starting
    assert set(told) == set(range(13))


@pytest.mark.parametrize(("play", "dealer"), [("cards", 0), ("duplicate", 0), ("online", None)])
async def test_a_first_dealer_is_named_unless_the_table_draws_for_it(world, play, dealer):
    hall = await Hall(world.tables).open(8, play=play)
    assert (await hall.table())["dealer"] == dealer


async def test_a_phone_gets_its_own_trail_and_only_its_own_earlier_tables(world):
    hall = await Hall(world.tables).open(8)
    for number in (1, 2):
        await hall.play(number)
    earlier, latest = (each["tables"] for each in (await hall.view("Player 0"))["rounds"])
    assert [0 in table["seats"] for table in earlier] == [True]
    assert sorted((0 in table["seats"], len(table["trail"])) for table in latest) == [
        (False, 0),
        (True, 1),
    ]


async def test_the_night_ends_with_its_winners(world):
    hall = await Hall(world.tables).open(5, rounds=1, bye=3)
    seats = [int(browser[-1]) for browser in await hall.start()]
    await hall.at_table("enter", score=score(9, 4, loners=(0, 0, 0, 1)))
    view = await hall.do("finish")
    assert view["winners"] == {"top": sorted(seats[::2]), "loners": [seats[3]]}
    assert [row["total"] for row in view["standings"]] == [9, 9, 4, 4, 3]
