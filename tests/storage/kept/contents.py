"""What a kept database shows its players, less the wording and the looks, which may change."""

import re
from contextlib import contextmanager
from shutil import copyfile

from euchre.server.store.database import open_database
from tests.server.coaching import Coaching, FakeCoach, player
from tests.server.world import World

LATER = 100_000
"""On the tests' clock, after everything in a kept database."""

_WORDING = re.compile(r"[A-Z].*[ .!]")
_LOOKS = {
    "catalogue",
    "timing",
    "order",
    "frames",
    "rule_names",
    "barred",
    "bid",
    "cost",
    "refusal",
}


@contextmanager
def world_on_a_copy(path, folder):
    with open_database(str(copyfile(path, folder / "copy.db"))) as database:
        world = World(database)
        world.clock.time = LATER
        yield world


async def look(world, name, place):
    """What a browser finds at a table's code, or at a path below `api/`."""
    if place.startswith("/"):
        async with Coaching(world, FakeCoach(allowed=0)).browser(name) as browser:
            return facts((await browser.get(place)).raise_for_status().json())
    page = await world.visit(player(name), place)
    view = page.view
    await page.close()
    return facts(view)


def facts(value):
    if isinstance(value, list):
        return [facts(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {key: facts(each) for key, each in value.items() if not _may_change(key, each)}


def _may_change(key, value):
    is_wording = key != "name" and isinstance(value, str) and _WORDING.match(value)
    return is_wording or key in _LOOKS
