"""A game is never lost to a reload, a dead phone or a dead server."""

import asyncio
import json

import pytest

from euchre.events import RefusedError
from euchre.server.store.errors import StorageError
from euchre.server.store.retention import forget_idle_streams
from euchre.server.tables.live import TABLE
from tests.server.world import game_over, hand_over, mid_trick, settle


@pytest.fixture
def four(world):
    """Starts a game for four, and gives their pages from the one who speaks first."""

    async def start(**setup):
        pages = await world.friends("Ann", "Bob", "Cy", "Di", **setup)
        await pages[0].ask("new_game")
        turn = pages[0].view["hand"]["turn"]
        return pages[turn:] + pages[:turn]

    return start


def seat_of(page, seen_by):
    return seen_by.view["seats"][page.view["you"]]


async def test_a_reload_in_mid_trick_gives_the_same_seat_cards_and_trick(world, four):
    pages = await four()
    await world.play_on(pages, mid_trick)
    await pages[1].close()
    assert seat_of(pages[1], pages[0])["away"]
    again = await world.visit(pages[1].player, pages[1].code)
    assert not seat_of(pages[1], pages[0])["away"]
    assert all(again.view[key] == pages[1].view[key] for key in ("you", "cards", "hand"))


async def test_closing_one_of_two_tabs_is_not_leaving(world, four):
    first, second, *_ = await four()
    await (await world.visit(first.player, first.code)).close()
    assert not seat_of(first, second)["away"]


async def test_a_computer_stands_in_after_the_grace_period_until_the_player_returns(world, four):
    first, *others = await four()
    await first.close()
    await world.clock.advance(29)
    assert others[0].moves == []
    await world.clock.advance(2)
    assert seat_of(first, others[0])["stand_in"]
    assert [move["seat"] for move in others[0].moves] == [first.view["you"]]

    back = await world.visit(first.player, first.code)
    assert f"{first.player} is back." in [event["say"] for event in others[0].events]
    await world.play_on([back, *others], lambda view: view["legal"])
    await world.clock.advance(600)
    assert back.view["legal"]


async def test_a_player_who_returns_after_a_rematch_has_begun_gets_the_current_game(world):
    ann, bob = await world.friends("Ann", "Bob", rules={"target": 1})
    await ann.ask("new_game")
    await bob.close()
    await world.play_on([ann], game_over)
    await ann.ask("new_game")
    back = await world.visit("Bob", ann.code)
    assert (back.view["fair"]["current"]["game"], len(back.cards)) == (2, 5)


async def test_the_hosts_role_passes_on_after_the_grace_period(world):
    ann, bob = await world.friends("Ann", "Bob")
    await ann.close()
    await world.clock.advance(29)
    assert not bob.view["can"]["new_game"]
    await world.clock.advance(1)
    assert await bob.ask("new_game") is None


async def test_with_nobody_present_the_game_waits_and_grace_then_starts_afresh(world, four):
    pages = await four(turn_seconds=60)
    watcher = await world.visit("eve", pages[0].code)
    for page in pages:
        await page.close()
    await world.clock.advance(3600)
    await world.visit(pages[1].player, watcher.code)
    await world.clock.advance(29)
    assert watcher.moves == []
    await world.clock.advance(2)
    assert len(watcher.moves) == 1


async def test_the_turn_timer_moves_once_for_a_player_who_runs_out(world, four):
    first, second, *_ = await four(turn_seconds=15)
    await world.clock.advance(16)
    assert second.moves == []
    await world.clock.advance(1)
    [move] = second.moves
    assert move["say"].startswith(f"{first.player} ran out of time.")
    assert not seat_of(first, second)["stand_in"]


async def test_a_timer_that_fires_just_after_the_player_has_moved_does_nothing(
    world, four, monkeypatch
):
    first, second, *_ = await four(turn_seconds=15)
    log, disk = world.tables.context.log, asyncio.Event()
    append = log.append

    async def slow_append(*arguments):
        await disk.wait()
        return await append(*arguments)

    monkeypatch.setattr(log, "append", slow_append)
    await world.clock.advance(first.view["timer"]["left"] - 0.1)
    moving = asyncio.create_task(first.act("pass"))
    await world.clock.advance(0.2)
    disk.set()
    assert await moving is None
    await settle()
    assert [move["say"] for move in second.moves] == [f"{first.player} passes."]


async def test_after_an_outage_timers_and_grace_periods_start_afresh(world, four):
    first, second, *_ = await four(turn_seconds=60)
    await world.clock.advance(50)
    world.restart()
    await world.clock.advance(3600)
    back = await world.visit(first.player, first.code)
    assert back.view["timer"]["left"] >= 60
    await world.clock.advance(29)
    assert (seat_of(second, back)["away"], seat_of(second, back)["stand_in"]) == (True, False)
    await world.clock.advance(30)
    assert back.moves == []


async def test_nobody_loses_a_turn_to_a_full_disk(world, four, monkeypatch):
    first, second, *_ = await four(turn_seconds=15)

    async def full_disk(*_):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(world.tables.context.log, "append", full_disk)
        await world.clock.advance(100)
        assert await first.act("pass") == "storage"
    await world.clock.advance(15)
    assert second.moves == []
    assert await first.act("pass") is None


async def test_a_private_link_carries_a_player_to_another_device(world, four):
    first, second, *_ = await four()
    await first.ask("link")
    token = first.messages[-1]["token"]
    tablet = await world.visit("tablet", first.code)
    assert await tablet.ask("resume", token=token[:-1]) == "bad link"
    assert await second.ask("resume", token=token) == "seated"
    assert await tablet.ask("resume", token=token) is None
    assert tablet.cards == first.cards
    assert await tablet.act("pass") is None
    assert token not in json.dumps(second.messages)
    assert token not in repr(await world.tables.context.log.read(TABLE, first.code))


async def test_a_seat_is_given_back_to_a_new_browser_only_once_the_host_agrees(world):
    ann, bob, cy = await world.friends("Ann", "Bob", "Cy")
    await ann.ask("new_game")
    other = await world.visit("other browser", ann.code)
    await bob.close()
    assert await cy.ask("claim", member=bob.me) == "seated"
    for agree in (False, True):
        await other.ask("claim", member=bob.me)
        assert (other.cards, cy.view["claims"]) == ([], [])
        await ann.ask("grant", claim=ann.view["claims"][0]["id"], agree=agree)
    assert (other.me, other.view["you"]) == (bob.me, bob.view["you"])
    assert not seat_of(bob, ann)["away"]


async def test_somebody_who_joined_again_by_mistake_can_still_ask_and_leaves_no_double(world):
    ann, bob = await world.friends("Ann", "Bob")
    await ann.ask("new_game")
    await bob.close()
    other = await world.visit("other browser", ann.code)
    await other.ask("join", name="Robert")
    await other.ask("claim", member=bob.me)
    await ann.ask("grant", claim=ann.view["claims"][0]["id"], agree=True)
    assert [member["name"] for member in ann.view["members"]] == ["Ann", "Bob"]
    assert other.me == bob.me


async def test_two_servers_move_each_computer_player_once_with_no_notifications(world):
    world.tables, far = await world.another_server("near"), await world.another_server("far")
    [ann] = await world.friends("Ann")
    bob = await world.visit("bob", ann.code, far)
    await bob.ask("join", name="Bob")
    await world.clock.advance(2)
    await ann.ask("new_game")
    await world.play_on([ann, bob], hand_over)
    await world.clock.advance(2)
    assert [move["seat"] for move in ann.moves] == [move["seat"] for move in bob.moves]
    assert sum(move["verb"] == "play" for move in ann.moves) in (15, 20)


async def test_a_server_takes_over_the_work_of_one_that_has_died(world):
    world.tables, far = await world.another_server("near"), await world.another_server("far")
    [ann] = await world.friends("Ann")
    bob = await world.visit("bob", ann.code, far)
    await bob.ask("join", name="Bob")
    await ann.ask("new_game")
    world.kill(world.tables)
    await world.clock.advance(2)
    assert bob.view["seats"][0]["away"]
    await world.play_on([bob], game_over)
    assert bob.view["host"] == bob.me


async def test_a_table_that_nobody_is_using_leaves_memory(world):
    world.tables = await world.another_server("only")
    [ann] = await world.friends("Ann")
    await world.clock.advance(10)
    assert len(world.tables.loaded) == 1
    await ann.close()
    await world.clock.advance(10)
    assert world.tables.loaded == {}


async def test_a_table_that_is_deleted_while_its_page_is_open_leaves_memory_too(world):
    world.tables = await world.another_server("only")
    [ann] = await world.friends("Ann")
    await forget_idle_streams(world.database, before=world.clock.now() + 1)
    await ann.close()
    await world.clock.advance(10)
    with pytest.raises(RefusedError, match="no such table"):
        await world.visit("Ann", ann.code)


async def test_typing_the_name_of_somebody_who_is_away_asks_for_their_seat(world):
    ann, bob = await world.friends("Ann", "Bob")
    await bob.close()
    other = await world.visit("other browser", ann.code)
    await other.ask("join", name=" bob")
    assert (other.me, [claim["member"] for claim in ann.view["claims"]]) == (None, [bob.me])


async def test_a_stranger_who_becomes_host_cannot_agree_to_see_a_hand(world, four):
    pages = await four()
    for page in pages:
        await page.close()
    eve = await world.visit("eve", pages[0].code)
    await eve.ask("join", name="Eve")
    await world.clock.advance(30)
    await eve.ask("claim", member=pages[0].me)
    assert (eve.me, eve.cards) == (pages[0].me, [])


async def test_the_hand_goes_on_for_somebody_who_is_waiting_to_sit(world):
    [ann] = await world.friends("Ann")
    await ann.ask("new_game")
    await ann.ask("sit", seat=None)
    await ann.ask("sit", seat=0)
    await world.play_on([ann], hand_over)
    assert ann.view["you"] == 0
