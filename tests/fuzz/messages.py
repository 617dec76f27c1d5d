"""Fuzz targets for what a page sends. Valid messages among them move the table or night on."""

import asyncio
import json
import tempfile
from contextlib import contextmanager
from functools import partial

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request

from euchre.core import EuchreError
from euchre.events import RefusedError
from euchre.server.http.replies import read_body
from euchre.server.nights.requests import Command
from euchre.server.store.database import open_database
from tests.fuzz.mutations import mutate_message
from tests.random_deals import random_rules
from tests.server.nights import ORGANISER, Hall, mark, score
from tests.server.world import World

MESSAGES = 150


@contextmanager
def _world():
    with (
        tempfile.TemporaryDirectory() as folder,
        open_database(f"{folder}/euchre.db") as database,
        asyncio.Runner() as runner,
    ):
        yield World(database), runner.run


def _sent(chance, message):
    return mutate_message(chance, message) if chance.random() < 0.7 else json.dumps(message)


def table_messages(chance):
    with _world() as (world, run):
        pages = run(_table(world, chance))
        for _ in range(MESSAGES):
            page = chance.choice([pages[0], *pages, *(one for one in pages if one.view["legal"])])
            yield partial(_say, run, page, _sent(chance, _table_message(chance, page)))
            run(world.clock.advance(1))
        # What was stored must open again.
        world.restart()
        yield partial(_reopen, run, world.visit(pages[0].player, pages[0].code))


async def _table(world, chance):
    rules = random_rules(chance).to_dict()
    if chance.random() < 0.3:
        pages = [await world.solo()]
        await pages[0].configure(rules=rules)
    else:
        pages = await world.friends("Ann", "Bob", rules=rules, hints=True, undo=True)
        pages.append(await world.visit("Cy", pages[0].code))
    await pages[0].ask("new_game")
    return pages


def _table_message(chance, page):
    view, at, member, seat = page.view, page.number, chance.randrange(3), chance.randrange(4)
    if view["legal"] and chance.random() < 0.6:
        return {"type": "act", "at": at, "action": chance.choice(view["legal"])}
    keys = {
        **{kind: {"at": at} for kind in ("undo", "next", "abandon")},
        **{kind: {} for kind in ("hint", "link", "sync", "ping")},
        **{kind: {"member": member} for kind in ("claim", "remove", "make_host")},
        "new_game": {"at": at, "partners": "new"},
        "configure": {"setup": view["setup"]},
        "join": {"name": page.player, "seat": seat},
        "sit": {"seat": seat},
        "move": {"member": member, "seat": seat},
        "grant": {"claim": at, "agree": True},
        "resume": {"token": "a" * 32},
        "say": {"phrase": "thanks"},
        "hold": {"held": False},
        "contribute": {"fingerprint": view["fair"]["next"]["fingerprint"], "value": "ab" * 32},
    }
    kind = chance.choice([*keys, "configure", "configure"])
    return {"type": kind, **keys[kind]}


def _say(run, page, text):
    before = page.live.table
    try:
        refused = run(page.say(text))
    except EuchreError as error:
        raise AssertionError("The socket would have closed.") from error
    if refused:
        assert page.live.table == before
        raise EuchreError(next(m["say"] for m in page.messages[::-1] if m["type"] == "refused"))


def _reopen(run, opening):
    try:
        run(opening)
    except EuchreError as error:
        raise AssertionError("What was stored does not open.") from error


def night_commands(chance):
    with _world() as (world, run):
        options = {
            "rules": random_rules(chance).to_dict() | {"win_by_two": False},
            "partners": chance.choice(["changing", "fixed"]),
            "play": chance.choice(["cards", "cards", "online", "duplicate"]),
            "rounds": 2,
        }
        hall = run(Hall(world.tables).open(chance.choice([4, 6, 8]), **options))
        for _ in range(MESSAGES):
            browser = chance.choice([ORGANISER, ORGANISER, f"Player {chance.randrange(9)}"])
            command = _night_command(chance, run(hall.view()), hall.key)
            yield partial(_obey, run, hall, browser, _sent(chance, command))
        yield partial(_reopen, run, Hall(world.tables, hall.code).view())


def _night_command(chance, view, key):
    begun = [each for each in view["rounds"] if each["state"] != "planned"]
    table = chance.choice(begun[-1]["tables"]) if begun else {"number": 1, "revision": 0}
    place = {"round": len(begun), "table": table["number"], "revision": table["revision"]}
    player, mark_id = {"player": chance.randrange(9)}, str(chance.randrange(9))
    keys = {
        **dict.fromkeys(("claim", "remove", "release"), player),
        **dict.fromkeys(("dispute", "agree", "close table"), place),
        "join": {"name": "Ann"},
        "organise": {"key": key},
        "enter": place | {"score": score(9, chance.randrange(9), (1, 0, 0, 0))},
        "mark": place | {"mark": mark(mark_id, points=4, loner=0)},
        "unmark": place | {"id": mark_id},
        "configure": {"options": view["options"]},
        "add": {"names": ["Bob"]},
        "rename": player | {"name": "Cy"},
        "presence": player | {"present": chance.random() < 0.7},
        "keep table": player | {"keeps": True},
        "pair": {"players": chance.sample(range(8), 2)},
        "start round": {"round": len(begun) + 1},
        "finish": {},
    }
    kind = chance.choice([*keys, "start round", "enter", "mark", "configure"])
    return {"type": kind, **keys[kind]}


def _obey(run, hall, browser, text):
    async def body():
        return {"type": "http.request", "body": text.encode(errors="surrogatepass")}

    async def post():
        command = await read_body(Request({"type": "http"}, body), Command)
        async with hall.nights.using(hall.code) as live:
            await live.handle(browser, command)
            msgspec.json.encode([live.scene.view(browser), live.scene.spreadsheet()])

    try:
        run(post())
    except HTTPException as error:
        raise EuchreError(error.detail) from None
    except RefusedError:
        raise
    except EuchreError as error:
        raise AssertionError("The route would have answered 500.") from error
