"""Databases written by earlier versions open with everything in them, and their games go on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.coaching import player
from tests.server.world import hand_over
from tests.storage.kept.contents import look, world_on_a_copy

KEPT = Path(__file__).parent / "kept"

each_database = pytest.mark.parametrize(
    "name", ["first-rules", "further-rules", "format-0005", "format-0006", "format-0007", "clubs"]
)


def sights(name):
    return map(json.loads, (KEPT / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())


def without_new_keys(found, expected):
    if isinstance(found, dict) and isinstance(expected, dict):
        return {
            key: without_new_keys(found[key], expected[key]) for key in expected if key in found
        }
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(without_new_keys, found, expected))
    return found


@each_database
async def test_every_browser_finds_what_it_left(name, tmp_path):
    with world_on_a_copy(KEPT / f"{name}.db", tmp_path) as world:
        for browser, place, expected in sights(name):
            assert without_new_keys(await look(world, browser, place), expected) == expected, place


@each_database
async def test_a_game_in_progress_plays_on(name, tmp_path):
    with world_on_a_copy(KEPT / f"{name}.db", tmp_path) as world:
        for browser, place, left in sights(name):
            if left.get("solo"):
                page = await world.solo(player=player(browser))
                assert (page.code, hand_over(page.view)) == (place, False)
                await world.play_on([page], hand_over)
                assert sum(page.view["hand"]["tricks"]) == 5
                assert sum(page.view["game"]["score"]) > sum(left["game"]["score"])


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("first-rules", ["swap", "kept"]),
        ("further-rules", ["swap", "kept", "redeal", "give", " B", "score entered", "duplicate"]),
        ("format-0007", ["automatic", "rest claimed", "taken back", "put aside", "Sundays"]),
        ("clubs", ["night copied", "member erased", "bracket made", "seating printed", "replied"]),
    ],
)
def test_the_databases_hold_the_rare_events_that_they_are_kept_for(name, marks):
    address = f"{(KEPT / f'{name}.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        [(log,)] = database.execute("SELECT group_concat(kind || data) FROM events")
    assert [mark for mark in marks if mark not in log] == []
