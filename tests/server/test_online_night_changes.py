"""Going back, and changing seats, at a night whose tables are live."""

from hashlib import sha256

from euchre.core import Rules
from euchre.night.duplicate import deals_of
from euchre.server.nights import events, online
from tests.server.online_night import OnlineHall, hands
from tests.server.world import game_over


def cards(page):
    return sorted(card["card"] for card in page.view["cards"])


def due(secret, number, seat, restarts=0):
    [deal] = deals_of(secret, number, Rules(hands=1), restarts)
    return sorted(map(str, deal.hands[seat].dealt))


async def test_somebody_who_never_came_scores_nothing_and_is_unranked(world):
    hall = await OnlineHall(world).open(8, play="duplicate", rounds=1, length=hands(1))
    (absent, *others), second = await hall.start_tables()
    await world.play_on([await hall.sit(player) for player in others + second], game_over)
    await hall.sit(absent)
    *played, last = (await hall.sync())["standings"]
    assert (last["players"], last["ranked"], last["by_round"]) == ([absent], False, [None])
    assert all(row["ranked"] for row in played)


async def test_nobody_is_ranked_for_a_table_to_which_nobody_came(world):
    hall = await OnlineHall(world).open(8, play="duplicate", rounds=1, length=hands(1))
    first, second = await hall.start_tables()
    await world.play_on([await hall.sit(player) for player in first], game_over)
    await hall.sync()
    await hall.finish()
    rows = (await hall.view())["standings"]
    assert {row["players"][0] for row in rows if not row["ranked"]} == set(second)


async def test_a_substitute_plays_from_the_next_deal_and_sees_no_earlier_hand(world):
    hall = await OnlineHall(world).open(8, play="duplicate", rounds=1, length=hands(2))
    (gone, *others), (elsewhere, *_) = await hall.start_tables()
    pages = [await hall.sit(player) for player in others]
    await hall.do("join", by="Player 8", name="Kit")
    await hall.do("replace", round=1, player=gone, substitute=8)
    assert "has seen" in await hall.refusal("replace", round=1, player=elsewhere, substitute=gone)
    assert "same deals" in await hall.refusal("swap", round=1, players=[8, elsewhere])
    await hall.sync()
    kit = await hall.sit(8)
    assert (kit.view["you"], kit.view["seats"][0]["name"], cards(kit)) == (0, "Kit", [])
    await world.play_on([kit, *pages], lambda view: view["game"]["hand"] == 2)
    assert len(cards(kit)) == 5


async def test_a_swap_never_shows_anybody_a_second_hand_of_one_deal(world):
    hall = await OnlineHall(world).open(4, play="online", rounds=1, length=hands(2))
    await hall.do("release", player=1)
    [seats] = await hall.start_tables()
    page = await hall.sit(0)
    assert len(cards(page)) == 5
    await hall.do("swap", round=1, players=[0, 1])
    await hall.sync()
    assert (page.view["you"], cards(page)) == (seats.index(1), [])
    await hall.do("replace", round=1, player=0, substitute=None)
    await hall.sync()
    assert (page.view["you"], page.view["seats"][seats.index(1)]["name"]) == (None, "Stand-in")
    await hall.at_table("close table")
    assert "has finished" in await hall.refusal("swap", round=1, players=[2, 3])


async def test_a_duplicate_round_that_is_started_again_has_new_deals(world):
    hall = await OnlineHall(world).open(8, play="duplicate", rounds=1, length=hands(1))
    seating = await hall.start_tables()
    first = await hall.sit(seating[0][0])
    seen = cards(first)
    await hall.do("undo start", round=1)
    assert await hall.start_tables() == seating
    assert first.view["game"] is None
    second = await hall.sit(seating[0][0])
    dealt = cards(second)
    secret = await hall.finish()
    assert [seen, dealt] == [due(secret, 1, 0), due(secret, 1, 0, restarts=1)]
    assert seen != dealt


async def test_a_start_that_is_undone_while_its_tables_are_read_hears_nothing_from_them(
    world, monkeypatch
):
    async def overtaken(_table, _night, number, table):
        await hall.do("undo start", round=1)
        await hall.start()
        return [events.Reported(None, True, round=number, table=table)]

    hall = await OnlineHall(world).open(1, play="online", rounds=1)
    await hall.start()
    monkeypatch.setattr(online, "_sync_table", overtaken)
    assert (await hall.sync())["rounds"][0]["tables"][0]["state"] == "playing"


async def test_a_reopened_duplicate_night_deals_from_a_new_secret(world):
    hall = await OnlineHall(world).open(8, play="duplicate", rounds=2, length=hands(1))
    await hall.start_tables()
    told = await hall.finish()
    view = await hall.do("reopen")
    promised, [earlier] = view["fairness"], view["earlier_fairness"]
    assert (promised["secret"], earlier["secret"], earlier["rounds"]) == (None, told, [1])
    (player, *_), _ = await hall.start_tables(2)
    dealt = cards(await hall.sit(player))
    secret = await hall.finish()
    assert sha256(secret.encode()).hexdigest() == promised["fingerprint"]
    assert due(told, 2, 0) != dealt == due(secret, 2, 0)
