"""A table's log grows only with play, on either database."""

from itertools import cycle

import pytest

from euchre.server.tables.live import TABLE
from euchre.table import quota
from euchre.table.quota import Room
from tests.server.world import hand_over

on_sqlite = pytest.mark.parametrize("location", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def little_room(monkeypatch):
    monkeypatch.setattr(quota, "WATCHER", Room(4, 20))
    monkeypatch.setattr(quota, "MEMBER", Room(20, 30))
    monkeypatch.setattr(quota, "HOST", Room(40, 45))


async def until_refused(world, page, *requests):
    """Sends these round and round, and returns how many were taken."""
    for taken, (kind, keys) in zip(range(50), cycle(requests)):
        await world.clock.advance(2 if kind in ("say", "chat") else 0)
        if reason := await page.ask(kind, **keys):
            assert reason == "too many"
            return taken
    raise AssertionError("It was never refused.")


async def test_watchers_who_toggle_a_claim_leave_room_for_the_members(world):
    host, absent = await world.friends("Ann", "Bo")
    toggle = ("claim", {"member": absent.me}), ("claim", {"member": None})
    await absent.close()
    taken = []
    for number in range(7):
        watcher = await world.visit(f"watcher {number}", host.code)
        taken.append(await until_refused(world, watcher, *toggle))
    assert (taken[:4], taken[-1]) == ([4] * 4, 0)
    assert await watcher.ask("join", name="Cy") is None
    assert await watcher.ask("say", phrase="hello") is None

    world.restart()
    assert await until_refused(world, await world.visit("another", host.code), *toggle) == 0


FLOODS = {
    "seats": [("sit", {"seat": None}), ("sit", {"seat": 0})],
    "links": [("link", {})],
    "phrases": [("say", {"phrase": "hello"})],
    "chat": [("chat", {"text": "Hello"})],
    "names": [("name_table", {"name": "Camp"}), ("name_table", {"name": "Cottage"})],
    "new games": [("new_game", {})],
    "abandoned games": [("new_game", {}), ("abandon", {})],
    "putting aside": [("take_up", {}), ("put_aside", {})],
}


@on_sqlite
@pytest.mark.parametrize("flood", FLOODS)
async def test_a_full_table_is_still_played_and_a_hand_makes_room_again(world, flood):
    [host] = await world.friends("Ann", chat=True)
    if flood == "putting aside":
        await host.ask("new_game")
    await until_refused(world, host, *FLOODS[flood])
    assert host.live.number < quota.HOST.in_all + 10
    assert await host.ask("link") == "too many"

    assert await host.ask("sit", seat=0) is None
    if not host.live.table.game_under_way:
        assert await host.ask("new_game") is None
    assert await host.ask("take_up") is None
    await world.play_on([host], hand_over)
    assert await host.ask("next") is None
    assert await host.ask("link") is None


async def test_a_player_who_never_finishes_a_game_has_room_after_each_hand(world):
    page = await world.solo()
    for _ in range(3):
        await world.play_on([page], hand_over)
        assert await page.ask("next") is None
        assert await page.ask("new_game") is None
        loaded = await world.tables.context.log.load(TABLE, page.code)
        assert loaded.state.growth == page.live.table.growth
    assert page.live.number > quota.HOST.in_all


@on_sqlite
async def test_a_move_cannot_be_made_and_undone_for_ever(world):
    page = await world.solo()
    await world.play_on([page], lambda view: view["legal"])
    await until_refused(world, page, ("act", {"action": "pass"}), ("undo", {}))
    assert page.live.number < quota.HOST.in_all + 10


@on_sqlite
async def test_a_page_that_comes_and_goes_for_ever_is_let_in_but_not_always_logged(
    world, monkeypatch
):
    monkeypatch.setattr(quota, "FREE_VISITS", 10)
    host, guest = await world.friends("Ann", "Bo")
    for _ in range(50):
        await guest.close()
        guest = await world.visit("Bo", host.code)
        assert guest.me == 1
    assert host.live.table.growth.visits < 15
    await guest.close()
    await world.clock.advance(1)
    await world.tables.sweep()
    await world.clock.advance(0)
    assert [member.name for member in host.live.table.present] == ["Ann"]
