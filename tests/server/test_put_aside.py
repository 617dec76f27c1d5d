"""A friends' game waits for another day, and nothing plays it meanwhile."""

import pytest

from euchre.table.put_aside import DESERTED_SECONDS
from tests.server.world import game_over, hand_over, mid_trick

WEEK = 7 * 24 * 3600


async def start_pair(world):
    """Ann and Bob in mid-trick, against each other, with a clock and two computer players."""
    pages = await world.friends("Ann", "Bob", turn_seconds=15, undo=True, hints=True)
    await pages[0].ask("new_game")
    await world.play_on(pages, mid_trick)
    return pages


def position(page):
    return [page.view[key] for key in ("cards", "hand", "game")]


async def leave(pages):
    for page in pages:
        await page.close()


async def test_a_game_that_is_put_aside_is_finished_next_week_from_the_same_cards(world):
    pair = await start_pair(world)
    ann, bob = pair
    hand, cards = ann.view["hand"], bob.cards
    assert await bob.ask("put_aside") is None
    assert ann.events[-1]["say"] == "Bob puts the game aside."
    await bob.close()
    await world.clock.advance(3600)
    assert (ann.view["hand"], ann.view["timer"]) == (hand, None)
    assert not any(seat["stand_in"] for seat in ann.view["seats"])

    world.restart()
    await world.clock.advance(WEEK)
    bob = await world.visit("Bob", ann.code)
    await world.clock.advance(600)
    ann = await world.visit("Ann", ann.code)
    await world.clock.advance(600)
    assert (bob.view["hand"], bob.cards, bob.view["aside"]["by"]) == (hand, cards, bob.me)

    assert await ann.ask("take_up") is None
    assert bob.view["aside"] is None
    await world.play_on([ann, bob], game_over)


async def test_no_move_is_taken_while_a_game_is_put_aside(world):
    pair = await start_pair(world)
    await world.play_on(pair, lambda _: any(page.view["legal"] for page in pair))
    mover = next(page for page in pair if page.view["legal"])
    [action, *_] = mover.view["legal"]
    await world.clock.advance(10)
    await pair[0].ask("put_aside")
    assert (mover.view["legal"], mover.view["prompt"], mover.view["can"]["hint"]) == ([], "", False)
    refusals = [await mover.act(action), await mover.ask("undo"), await mover.ask("next")]
    assert refusals == ["put aside"] * 3
    await world.clock.advance(600)
    await mover.ask("take_up")
    assert mover.view["timer"]["left"] >= 15
    assert await mover.act(action) is None


async def test_the_next_hand_is_not_dealt_to_the_last_one_to_go_home(world):
    pair = await start_pair(world)
    ann, bob = pair
    await world.play_on(pair, hand_over)
    await ann.ask("next")
    await bob.ask("put_aside")
    await bob.close()
    await world.clock.advance(600)
    assert hand_over(ann.view)
    assert not ann.view["can"]["next"]


async def test_only_its_players_and_the_host_stop_and_start_a_game(world):
    pair = await start_pair(world)
    ann, _ = pair
    eve = await world.visit("eve", ann.code)
    assert await eve.ask("put_aside") == "not joined"
    await eve.ask("join", name="Eve")
    assert (await eve.ask("put_aside"), eve.view["can"]["put_aside"]) == ("not seated", False)
    await ann.ask("put_aside")
    assert (await eve.ask("take_up"), eve.view["can"]["take_up"]) == ("not seated", False)
    await ann.ask("abandon")
    assert (ann.view["aside"], await ann.ask("put_aside")) == (None, "no game")
    assert await (await world.solo()).ask("put_aside") == "solo"


@pytest.mark.parametrize("has_crashed", [False, True])
async def test_a_game_that_everybody_has_left_waits_until_all_are_back(world, has_crashed):
    pair = await start_pair(world)
    before = position(pair[1])
    if has_crashed:
        world.restart()
    else:
        await leave(pair)
    await world.clock.advance(DESERTED_SECONDS)
    bob = await world.visit("Bob", pair[0].code, will_wait=True)
    await world.clock.advance(3600)
    assert (position(bob), bob.view["aside"]["by"], bob.moves) == (before, None, [])
    assert bob.view["can"]["new_game"]

    ann = await world.visit("Ann", bob.code, will_wait=True)
    assert (ann.view["aside"], ann.view["can"]["new_game"]) == (None, True)
    await world.play_on([ann, bob], hand_over)


async def test_whoever_comes_back_may_choose_to_go_on_with_stand_ins(world):
    pair = await start_pair(world)
    await leave(pair)
    await world.clock.advance(WEEK)
    bob = await world.visit("Bob", pair[0].code, will_wait=True)
    assert await bob.ask("take_up") is None
    await world.play_on([bob], game_over)


async def test_a_program_that_has_not_asked_to_wait_goes_on_with_stand_ins(world):
    pair = await start_pair(world)
    await leave(pair)
    await world.clock.advance(WEEK)
    bob = await world.visit("Bob", pair[0].code)
    [taken_up] = [event for event in bob.events if event["kind"] == "taken up"]
    assert "with a stand-in" in taken_up["say"]
    await world.play_on([bob], game_over)


async def test_a_watcher_sets_no_deserted_game_going(world):
    pair = await start_pair(world)
    await leave(pair)
    await world.clock.advance(WEEK)
    eve = await world.visit("eve", pair[0].code)
    await eve.ask("join", name="Eve")
    await world.clock.advance(3600)
    assert eve.moves == []


async def test_the_only_person_in_a_game_is_never_kept_waiting(world):
    [ann] = await world.friends("Ann")
    await ann.ask("new_game")
    await ann.close()
    await world.clock.advance(WEEK)
    ann = await world.visit("Ann", ann.code)
    assert [event["kind"] for event in ann.events] == ["arrived"]
