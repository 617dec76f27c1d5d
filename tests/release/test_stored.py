"""Databases that the release wrote open whole, with the old cookies, and can be played on."""

import json
from contextlib import ExitStack, contextmanager
from shutil import copyfile

import pytest

from tests.postgres import run_sql, running_cluster
from tests.release.client import Browser, game_over, hand_over, play_on
from tests.release.shapes import PYTHON
from tests.release.stored.sights import STORED, look, token_of
from tests.release.test_nights import first_table, score
from tests.serving import Server, eventually


@contextmanager
def copy_of(backend, folder):
    if backend == "sqlite":
        yield copyfile(STORED / "sqlite.db", folder / "copy.db")
        return
    with running_cluster() as cluster:
        url = cluster.new_database()
        run_sql(url, (STORED / "postgresql.sql").read_text(encoding="utf-8"))
        yield url


class Reopened:
    """A server on a copy of a stored database, and all that it showed before anybody played on."""

    def __init__(self, server, backend):
        lines = (STORED / f"{backend}.jsonl").read_text(encoding="utf-8").splitlines()
        self.server = server
        self.keys, *self.sights = map(json.loads, lines)
        self.found = [look(server, name, place) for name, place, _ in self.sights]

    def tables_of(self, name):
        return [place for who, place, _ in self.sights if who == name and "/" not in place]


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def reopened(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with copy_of(request.param, folder) as db, ExitStack() as stack:
        server = Server(folder, db=db, python=PYTHON)
        stack.callback(server.kill)
        yield Reopened(server, request.param)


@pytest.fixture
def returning(reopened):
    with ExitStack() as browsers:
        yield lambda name: browsers.enter_context(Browser(reopened.server, token_of(name)))


def without_new_keys(found, expected):
    if isinstance(found, dict) and isinstance(expected, dict):
        kept = found.keys() & expected.keys()
        return {key: without_new_keys(found[key], expected[key]) for key in kept}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(without_new_keys, found, expected))
    return found


def test_every_browser_finds_what_it_left(reopened):
    for found, (name, place, expected) in zip(reopened.found, reopened.sights, strict=True):
        assert without_new_keys(found, expected) == expected, (name, place)


def test_solo_and_practice_hands_play_on(reopened, returning):
    sam = returning("sam")
    assert sam.post("table code", "api/solo")["table"] == reopened.tables_of("sam")[0]
    for page in map(sam.visit, reopened.tables_of("sam")):
        play_on([page], hand_over)
        assert sum(page.view["hand"]["tricks"]) == 5


def test_a_waiting_offer_is_answered(reopened, returning):
    page = returning("olive").visit(*reopened.tables_of("olive"))
    page.act(next(action for action in page.view["legal"] if action.startswith("swap")))
    assert page.view["hand"]["shown"]["seat"] == 0
    play_on([page], hand_over)


def test_friends_play_on_and_a_private_link_still_works(reopened, returning):
    code, token = reopened.keys["seat"]
    nan, phone = returning("nan").visit(code), returning("phone").visit(code)
    phone.send("resume", token=token)
    phone.until(lambda view: view["you"] == 2)
    play_on([nan, phone], game_over)
    nan.until(lambda view: view["fair"]["revealed"] == 2)
    assert [member["games"] for member in nan.view["members"]] == [2, 2]
    assert returning("nan").get("proof", f"api/tables/{code}/games/2/proof")["game"] == 2


def test_a_night_with_cards_is_finished_by_whoever_has_its_key(reopened, returning):
    code, key = reopened.keys["organiser"]
    helper = returning("helper")
    for table in helper.command(code, "organise", key=key)["rounds"][1]["tables"]:
        place = {"round": 2, "table": table["number"], "revision": table["revision"]}
        helper.command(code, "enter", **place, score=score(8, 5))
    assert helper.command(code, "finish")["state"] == "over"


def test_an_online_round_plays_on_into_the_standings(reopened, returning):
    [code] = reopened.tables_of("guest0")
    pages = [returning(f"guest{player}").visit(code) for player in range(4)]
    play_on(pages, game_over)
    organiser, path = returning("organiser"), f"api/nights/{pages[0].view['night']['night']}"
    eventually(lambda: organiser.get("night", path)["rounds"][0]["state"] == "finished")
    assert (
        first_table(organiser.get("night", path))["score"]["points"]
        == (pages[0].view["game"]["score"])
    )
