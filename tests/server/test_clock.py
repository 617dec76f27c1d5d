"""The clock is set back an hour, and nothing at the table takes any longer."""

import pytest

from euchre.server.store.database import open_database
from tests.server.world import World

HOUR = 3600
STEP = 0.1


async def seconds_until(world, condition):
    for steps in range(1000):
        if condition():
            return steps * STEP
        await world.clock.advance(STEP)
    raise AssertionError("The table has stalled.")


async def times_of_a_hand(world, kind, change):
    """When each move comes, and what each countdown shows, with the person always quick."""
    world.clock.time = 10 * HOUR
    if kind == "solo":
        page = await world.solo(speed="fast")
    else:
        [page] = await world.friends("Ann", speed="fast", turn_seconds=30)
        await page.ask("new_game")
    if change != "none":
        world.clock.set_back(HOUR)
    if change == "while the server is down":
        world.restart()
        page = await world.visit(page.player, page.code)
    await world.tables.sweep()
    times = []
    while page.view["hand"]["result"] is None:
        if legal := page.view["legal"]:
            times.append((page.view["timer"] or {}).get("left", 0))
            await page.act(legal[-1])
        else:
            times.append(await seconds_until(world, lambda at=page.number: page.number > at))
    return times


@pytest.mark.parametrize("kind", ["solo", "friends"])
async def test_a_hand_keeps_its_pace(tmp_path, kind):
    times = []
    for change in "none", "in play", "while the server is down":
        with open_database(str(tmp_path / change)) as database:
            world = World(database)
            # A restart draws the same cards, but not the same seeds for the computer players.
            world._chance.getrandbits = lambda _: 0
            times.append(await times_of_a_hand(world, kind, change))
    assert times[1] == times[2] == pytest.approx(times[0], abs=STEP * 1.1)


async def test_a_grace_period_that_is_running_ends_on_time(world):
    host, guest = await world.friends("Ann", "Bo")
    await guest.close()
    await world.clock.advance(20)
    await world.tables.sweep()
    world.clock.set_back(HOUR)
    await world.tables.sweep()
    assert await host.ask("say", phrase="hello") is None
    waited = await seconds_until(world, lambda: host.live.table.members[guest.me].missing)
    assert waited == pytest.approx(10, abs=STEP * 1.1)


async def test_the_computer_still_waits_for_a_menu_and_pauses_after_it(world):
    page = await world.solo()
    await world.play_on([page], lambda view: view["legal"])
    await page.act("pass")
    world.clock.set_back(HOUR)
    await page.ask("hold", held=True)
    await world.clock.advance(60)
    await page.ask("hold", held=False)
    assert 1 <= await seconds_until(world, lambda at=page.number: page.number > at) <= 2
