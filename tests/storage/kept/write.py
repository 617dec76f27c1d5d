"""Writes a database to keep, and beside it what this version finds there.

python -m tests.storage.kept.write NAME [--first-rules]

A kept database is never written again: a new format gets a new name. `--first-rules` leaves out
the further rules, nights and clubs, so that the versions from before them can run this too.
"""

import argparse
import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib import import_module
from itertools import count
from pathlib import Path

from euchre import Deal, Rules, dump_record
from euchre.server.store.database import open_database
from tests.server.coaching import Coaching, FakeCoach, player
from tests.server.world import World, game_over, hand_over, mid_trick
from tests.storage.kept.contents import look, world_on_a_copy
from tests.tables import solo_events

KEPT = Path(__file__).parent

# A browser, its rules, and the action that it takes in the first hand.
FIRST_RULES = [
    ("swapper", {"farmers_hand": True}, "swap"),
    ("keeper", {"farmers_hand": True, "no_trump": True, "defend_alone": True}, "keep"),
]
FURTHER_RULES = [
    ("under", {"going_under": True, "lowest_rank": 7, "natural_trump": True}, "swap"),
    ("redealer", {"ace_no_face": True, "win_by_two": True}, "redeal"),
    ("benny", {"benny": True, "canadian_loner": True, "target": 11}, "call"),
    ("loner", {"partners_best": True, "lowest_rank": 8}, "order alone"),
]


class Evening:
    def __init__(self, world):
        self.world, self.site = world, Coaching(world, FakeCoach())
        self.places = []

    async def solo(self, name, rules, wanted):
        """Plays a hand and has it reviewed, and stops in the middle of a later trick."""
        record = dump_record(_deal_allowing(wanted, Rules(**rules)))
        owner = player(name)
        await self.world.store(owner[:24], solo_events(owner, [record]), owner)
        page = await self.world.solo(player=owner)
        await self.world.play_on([page], lambda view: view["legal"])
        assert await page.act(next(a for a in page.view["legal"] if a.startswith(wanted))) is None
        await self.world.play_on([page], hand_over)
        await self.review(name, page.code)
        await self.world.play_on([page], lambda view: not hand_over(view) and mid_trick(view))
        self.places.append((name, page.code))

    async def review(self, name, code):
        async with self.site.browser(name) as browser:
            review = await browser.review_of(code)
            await browser.read(review)
        self.places += [(name, f"/reviews/{review}"), (name, f"/reviews/{review}/game.egn")]

    async def friends(self):
        code = await self.world.tables.open_friends(player("nan"), "Nan")
        nan, zoe = [await self.world.visit(player(name), code) for name in ("nan", "zoe")]
        assert await zoe.ask("join", name="Zoë", seat=1) is None
        assert await nan.configure(rules={"target": 3, "stick_the_dealer": True}) is None
        assert await zoe.contribute() is None
        assert await nan.ask("new_game") is None
        await self.world.play_on([nan, zoe], lambda view: view["game"]["winner"] is not None)
        await self.review("nan", code)
        self.places += [("nan", code), ("zoe", code), ("zoe", f"/tables/{code}/games/1/proof")]

    async def family(self):
        """A named table with chat, a take-back and a claim, whose game is then put aside."""
        code = await self.world.tables.open_friends(player("gran"), "Gran")
        pages = gran, kit = [await self.world.visit(player(name), code) for name in ("gran", "kit")]
        assert await kit.ask("join", name="Kit", seat=1) is None
        assert await gran.configure(chat=True, take_backs=True, rules={"target": 15}) is None
        assert await gran.ask("name_table", name="Sundays") is None
        assert await kit.ask("chat", text="Your deal, Gran") is None
        assert await gran.ask("new_game") is None
        await self.world.play_on(pages, lambda view: view["can"]["undo"])
        assert await gran.ask("undo") is None
        assert await kit.ask("answer_take_back", agree=True) is None
        await self.world.play_on(pages, lambda view: view["automatic"])
        await self.world.clock.advance(5)
        while not gran.view["can"]["claim_rest"]:
            await self.world.play_on(
                pages, lambda view: view["can"]["claim_rest"] or game_over(view)
            )
            if game_over(gran.view):
                assert await gran.ask("new_game") is None
        assert await gran.ask("claim_rest") is None
        assert await kit.ask("put_aside") is None
        self.places += [("gran", code), ("kit", code)]

    async def agreements(self):
        page = await self.world.solo(player=player("keeper"))
        assert await page.ask("agree", agreements=["lead_trump"]) is None

    async def daily_deal(self):
        async with self.site.browser("nan") as browser:
            code = (await browser.post("practice", json={"daily": True})).json()["table"]
            await self.world.play_on([await self.world.visit(player("nan"), code)], hand_over)
            (await browser.get("daily")).raise_for_status()
        self.places.append(("nan", "/daily/calendar"))

    async def preferences(self):
        cottage = {"name": "Cottage", "rules": {"target": 7, "no_trump": True}}
        chosen = {"four_colour": True, "sound": False, "presets": [cottage]}
        async with self.site.browser("nan") as browser:
            (await browser.put("player/preferences", json=chosen)).raise_for_status()
        self.places.append(("nan", "/player"))

    async def devices(self):
        """A tablet becomes Nan's, and she has a link that is still unused."""
        async with self.site.browser("nan") as nan, self.site.browser("tablet") as tablet:
            links = [(await nan.post("devices/links", json={})).json()["link"] for _ in range(2)]
            secret = links[0].rpartition("=")[2]
            (await tablet.post("devices", json={"secret": secret})).raise_for_status()
        self.places += [("tablet", "/player"), ("tablet", "/devices")]


def _deal_allowing(wanted, rules):
    """A deal in which seat 0 is the first to act, and may do that."""
    deals = (Deal.shuffle(seed, dealer=seed % 4, rules=rules) for seed in count())
    ours = (deal for deal in deals if deal.turn == 0)
    return next(deal for deal in ours if any(str(a).startswith(wanted) for a in deal.legal))


async def write(name, is_first_rules, folder):
    with open_database(str(folder / "written.db")) as database:
        evening = Evening(World(database))
        for game in FIRST_RULES if is_first_rules else FIRST_RULES + FURTHER_RULES:
            await evening.solo(*game)
        await evening.friends()
        await evening.preferences()
        if not is_first_rules:
            await evening.devices()
            await evening.family()
            await evening.agreements()
            await evening.daily_deal()
            evening.places += await import_module("tests.storage.kept.nights").hold(evening.world)
            evening.places += await import_module("tests.storage.kept.clubs").meet(evening.world)
    with closing(sqlite3.connect(folder / "written.db")) as written:
        written.execute("VACUUM INTO ?", [str(KEPT / f"{name}.db")])
    with world_on_a_copy(KEPT / f"{name}.db", folder) as world:
        sights = [[*place, await look(world, *place)] for place in evening.places]
    lines = (json.dumps(sight, separators=(",", ":")) + "\n" for sight in sights)
    (KEPT / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("name")
    parser.add_argument("--first-rules", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(write(arguments.name, arguments.first_rules, Path(scratch)))
