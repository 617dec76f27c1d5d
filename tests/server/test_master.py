"""Master at live tables: who it plays for, and that nobody ever waits for it."""

import asyncio
import re
import sys
import threading
from random import Random

import psutil
import pytest

from euchre import Action
from euchre.bots import Choice, hint, make_bot
from euchre.bots.sharp import Sharp
from euchre.bots.simple import Gentle
from euchre.master import Master
from euchre.server.tables import computer as computers
from euchre.server.tables.computer import Computer
from euchre.server.tables.socket_requests import answer
from euchre.server.workers.pool import Pool
from tests.processes import is_running
from tests.records import deal, record
from tests.server.client import Browser, first_turn, receive, send
from tests.server.world import StillClock, game_over, hand_over, until
from tests.serving import eventually
from tests.test_benchmarks import output_of


class Searches:
    """In place of a pool. A search gives `answer` after `takes`, if that is in time."""

    def __init__(self, clock):
        self.answer, self.takes = None, 0
        self.allowed, self.under_way = [], 0
        self._clock = clock

    async def run(self, _work, seconds):
        self.allowed.append(seconds)
        self.under_way += 1
        try:
            await self._clock.sleep(min(self.takes, seconds))
        finally:
            self.under_way -= 1
        return self.answer if self.takes <= seconds else None


@pytest.fixture
def searches(world):
    world.computer.pool = Searches(world.clock)
    return world.computer.pool


@pytest.fixture
def levels_asked(world, monkeypatch):
    """The level that last chose for each seat."""
    levels, choose = {}, world.computer.choose

    async def note(level, view, *others):
        levels[view.seat] = level
        return await choose(level, view, *others)

    monkeypatch.setattr(world.computer, "choose", note)
    return levels


def without_search(view):
    return Master(budget=None).choose(view, Random(0))


async def test_friends_can_play_a_whole_game_against_master(world, levels_asked):
    pages = await world.friends("Ann", "Bob", level="master", rules={"target": 5})
    await pages[0].ask("new_game")
    await world.play_on(pages, game_over)
    assert levels_asked == {2: "master", 3: "master"}


@pytest.mark.parametrize("lapse", ["leaves", "runs out of time"])
async def test_master_plays_for_a_person_whatever_the_level(world, levels_asked, lapse):
    seconds = None if lapse == "leaves" else 15
    ann, bob = await world.friends("Ann", "Bob", level="gentle", turn_seconds=seconds)
    await ann.ask("new_game")
    if lapse == "leaves":
        await bob.close()
    await world.play_on([ann], lambda _: {1, 2, 3} <= levels_asked.keys())
    assert [levels_asked[seat] for seat in (1, 2, 3)] == ["master", "gentle", "gentle"]


@pytest.mark.parametrize(("takes", "searched"), [(0, True), (1, True), (1.2, False), (60, False)])
async def test_a_move_comes_at_the_same_moment_however_long_its_search(
    world, searches, takes, searched
):
    searches.answer, searches.takes = Choice(Action.parse("order alone"), ""), takes
    page = await world.solo(record(), level="master")
    await page.act("pass")
    await world.clock.advance(1.19)
    assert len(page.moves) == 1
    await world.clock.advance(0.01)
    expected = searches.answer if searched else without_search(deal("pass").view())
    assert len(page.moves) == 2
    assert page.live.table.deal.actions[-1] == expected.action
    assert (expected.action == searches.answer.action) == searched


async def test_the_search_for_an_overtaken_turn_is_dropped(world, searches):
    searches.takes = 1
    page = await world.solo(record(), level="master")
    await page.act("pass")
    assert searches.under_way == 1
    await page.ask("undo")
    assert searches.under_way == 0


async def test_a_forced_move_is_not_searched(world, searches):
    view = deal("order, discard 9s, play Jh").view()
    assert str((await world.computer.choose("master", view, 0, 5)).action) == "play 9h"
    assert searches.allowed == []


@pytest.mark.parametrize("takes", [0.4, 60])
async def test_a_hint_comes_from_a_search_or_within_half_a_second(world, searches, takes):
    searches.answer, searches.takes = Choice(Action.parse("pass"), "Searched."), takes
    page = await world.solo(record())
    asking = asyncio.create_task(answer(page.live, page, '{"type": "hint"}'))
    await world.clock.advance(0.5)
    assert asking.done()
    expected = searches.answer if takes < 0.5 else without_search(deal().view())
    assert page.messages[-1]["say"] == expected.why


def crash(*_):
    raise RuntimeError("a bug")


def renege(*_):
    return Choice(Action.parse("play As"), "")


@pytest.mark.parametrize("fault", [crash, renege])
@pytest.mark.parametrize(("level", "player"), [("gentle", Gentle), ("master", Master)])
async def test_sharp_moves_for_a_level_that_fails(world, monkeypatch, caplog, level, player, fault):
    view = deal("pass").view()
    expected = make_bot("sharp").choose(view, Random(0))
    monkeypatch.setattr(player, "choose", fault)
    assert await world.computer.choose(level, view, 0, 5) == expected
    assert f"The computer player {level} failed" in caplog.text


async def test_a_hand_is_finished_even_if_sharp_fails(world, monkeypatch):
    monkeypatch.setattr(Sharp, "choose", crash)
    page = await world.solo(record(), level="sharp")
    await world.play_on([page], hand_over)
    assert hand_over(page.view)


async def test_the_policy_is_loaded_once_and_not_on_the_event_loop(monkeypatch):
    threads = []
    monkeypatch.setattr(
        computers, "_load_network", lambda: threads.append(threading.get_ident()) or Master(None)
    )
    computer, view = Computer(), deal().view()
    hints = [asyncio.create_task(computer.hint(view)) for _ in range(3)]
    await asyncio.sleep(0)
    hints.pop(0).cancel()
    assert await asyncio.gather(*hints) == [without_search(view)] * 2
    assert len(threads) == 1
    assert threading.get_ident() not in threads


async def test_without_numba_the_policy_answers_and_no_worker_stays(tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise ImportError('not here')")
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    pool = Pool(computers._warm_up, 1, StillClock())
    computer, view = Computer(pool), deal().view()
    assert await computer.hint(view) == without_search(view)
    await until(lambda: not pool._supervisors)
    assert await computer.hint(view) == without_search(view)
    assert (pool._size, pool._supervisors) == (0, set())


async def test_the_policy_hints_until_a_worker_is_warm_and_then_the_search_does():
    # Compiling here fills the cache that the worker reads, and that other tests share.
    assert Master.warm_up()
    pool = Pool(computers._warm_up, 1, StillClock())
    computer, view = Computer(pool), deal().view()
    assert await computer.hint(view) == without_search(view)
    await until(lambda: pool.warm)
    searched = await computer.hint(view)
    assert searched.values
    assert searched.action == hint(view).action
    assert searched.values == pytest.approx(hint(view).values, abs=1e-3)


def test_a_server_starts_a_worker_only_for_a_hint_and_never_loads_numba_itself(start_server):
    server = start_server(pace=0.2, python=sys.executable)
    process, browser = psutil.Process(server.process.pid), Browser(server)

    def has_loaded(library):
        return any(f"/{library}/" in mapped.path for mapped in process.memory_maps())

    with browser.socket(browser.solo()) as socket:
        send(socket, "act", at=first_turn(socket)["number"], action="order")
        receive(socket, lambda message: message.get("view", {}).get("legal"))
        assert (process.children(), has_loaded("numpy")) == ([], False)
        send(socket, "hint")
        assert receive(socket, lambda message: message["type"] == "hint")["say"]
    [worker] = eventually(process.children)
    assert (has_loaded("numpy"), has_loaded("llvmlite")) == (False, False)
    server.kill()
    assert eventually(lambda: not is_running(worker.pid))


@pytest.mark.slow
def test_the_benchmark_times_moves_at_both_levels():
    output = output_of("master_tables.py --tables 10 --seconds 3 --settle 0.1")
    rows = re.findall(r"against (\w+) \| ms late.*? \| (\d+) moves \|", output)
    assert [level for level, _ in rows] == ["Steady", "Steady", "Master", "Master"]
    assert any(int(moves) for _, moves in rows)
