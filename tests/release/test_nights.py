"""docs/protocol.md: nights, with every command of web/night/protocol.d.ts."""

import csv
import json

import pytest

from tests.release.client import close_code, game_over, play_on
from tests.release.shapes import checked
from tests.serving import PATIENCE_SECONDS, eventually

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
FIRST_TABLE = {"round": 1, "table": 1}


def open_night(organiser, players, **options):
    code = organiser.post("new night", "api/nights", {"options": options})["night"]
    organiser.command(code, "add", names=NAMES[:players])
    return code


def first_table(view):
    return view["rounds"][0]["tables"][0]


def score(*points):
    return {"points": list(points), "loners": [1, 0, 0, 0]}


def receive(socket, kind):
    while (message := json.loads(socket.recv(PATIENCE_SECONDS)))["type"] != kind:
        pass
    return checked(kind, message)


def test_a_night_is_opened_listed_and_shared(browser, new_browser):
    opened = browser.post("new night", "api/nights", {"options": {"title": "Friday"}})
    code, helper = opened["night"], new_browser()
    [listed] = browser.get("nights", "api/nights")["nights"]
    assert (listed["code"], listed["title"], listed["organiser"]) == (code, "Friday", True)
    invitation = browser.get("invitation", f"api/nights/{code}/invitation")
    assert invitation["link"].endswith(f"/n/{code}")
    assert "<svg" in browser.http.get(f"api/nights/{code}/qr.svg").text
    helper.refused(403, "POST", f"api/nights/{code}", {"type": "add", "names": ["Ann"]})
    assert helper.command(code, "organise", key=opened["key"])["you"]["organiser"]
    helper.refused(409, "POST", f"api/nights/{code}", {"type": "start round", "round": 1})
    helper.refused(404, "GET", "api/nights/AAAAAA")
    assert close_code(helper.socket(f"tables/{code}")) == 4404
    assert close_code(helper.socket(f"nights/{helper.host('Nan').code}")) == 4404


def test_a_pasted_list_gives_its_names(browser):
    pasted = browser.post("names", "api/nights/names", b"Ann\nBob\nAnn\n")
    assert pasted["names"][:2] == ["Ann", "Bob"]


def test_the_socket_sends_each_view_and_answers_with_a_pong(browser):
    code = open_night(browser, 4)
    socket = browser.socket(f"nights/{code}")
    assert len(receive(socket, "night")["players"]) == 4
    number = browser.command(code, "rename", player=0, name="Annie")["number"]
    while (view := receive(socket, "night"))["number"] < number:
        pass
    assert view["players"][0]["name"] == "Annie"
    socket.send("anything")
    assert receive(socket, "pong")["number"] >= number


def test_the_organiser_keeps_the_list_of_players(browser, new_browser):
    code, phone = open_night(browser, 5, open=True), new_browser()

    def player(kind, number, **keys):
        return browser.command(code, kind, player=number, **keys)["players"][number]

    assert new_browser().command(code, "join", name="Zoë")["you"]["player"] == 5
    assert phone.command(code, "claim", player=0)["players"][0]["has_phone"]
    assert not player("release", 0)["has_phone"]
    assert not player("presence", 1, present=False)["present"]
    assert player("keep table", 2, keeps=True)["keeps_table"]
    remaining = browser.command(code, "remove", player=3)["players"]
    assert [each["id"] for each in remaining] == [0, 1, 2, 4, 5]
    options = {"partners": "fixed", "rounds": 2, "bye": 6, "tie_breaks": ["loners", "best round"]}
    assert browser.command(code, "configure", options=options)["options"].items() >= options.items()
    assert browser.command(code, "pair", players=[0, 2])["players"][0]["partner"] == 2


@pytest.fixture
def cards_night(browser, new_browser):
    """Its code, and a phone on each side of the first table, with the only round under way."""
    code = open_night(browser, 9, rounds=1, length={"unit": "hands", "count": 8})
    seats = first_table(browser.command(code, "start round", round=1))["seats"]
    phones = new_browser(), new_browser()
    for phone, player in zip(phones, seats, strict=False):
        phone.command(code, "claim", player=player)
    return code, *phones


def at_first_table(phone, code, kind, **keys):
    revision = first_table(phone.get("night", f"api/nights/{code}"))["revision"]
    return first_table(phone.command(code, kind, **FIRST_TABLE, revision=revision, **keys))


def test_a_score_is_kept_hand_by_hand(cards_night):
    code, us, them = cards_night
    mark = {"id": "first", "side": 0, "points": 4, "renege": False, "loner": 0}
    for _ in range(2):
        table = at_first_table(us, code, "mark", mark=mark)
        assert (table["marks"], table["score"]["points"]) == ([mark], [4, 0])
    assert first_table(them.command(code, "unmark", **FIRST_TABLE, id="first"))["marks"] == []


def test_a_score_is_entered_disputed_agreed_and_ranked(browser, new_browser, cards_night):
    code, us, them = cards_night
    entry = {"type": "enter", **FIRST_TABLE, "revision": 0, "score": score(9, 4)}
    new_browser().refused(403, "POST", f"api/nights/{code}", entry)
    table = at_first_table(us, code, "enter", score=score(9, 4))
    assert (table["state"], table["entered_by"], table["agreed"]) == ("entered", 0, False)
    table = at_first_table(them, code, "dispute")
    assert (table["state"], table["disputed_by"]) == ("disputed", 1)
    assert at_first_table(them, code, "enter", score=score(8, 4))["rival"] == score(8, 4)
    browser.refused(409, "POST", f"api/nights/{code}", {"type": "finish"})
    table = at_first_table(them, code, "agree")
    assert (table["state"], table["agreed"], table["score"]) == ("entered", True, score(9, 4))
    assert len(table["trail"]) >= 4
    browser.command(code, "enter", round=1, table=2, revision=0, score=score(6, 7))
    view = browser.command(code, "finish")
    assert (view["state"], view["standings"][0]["total"]) == ("over", 9)
    assert table["seats"][0] in view["winners"]["top"]
    sheet = browser.http.get(f"api/nights/{code}/standings.csv").content.decode("utf-8-sig")
    headings, best, *rest = csv.reader(sheet.splitlines())
    assert headings[:7] == ["Place", "Name", "Total", "Round 1", "Byes", "Wins", "Loners"]
    assert (best[0], len(rest)) == ("1", 8)


@pytest.mark.parametrize("play", ["online", "duplicate"])
def test_an_online_round_is_played_at_live_tables(browser, new_browser, play):
    code = open_night(browser, 5, play=play, rounds=1, length={"unit": "hands", "count": 1})
    phones = [new_browser() for _ in range(5)]
    for player, phone in enumerate(phones):
        phone.command(code, "claim", player=player)
    tables = browser.command(code, "start round", round=1)["rounds"][0]["tables"]

    def view(who=browser):
        return who.get("night", f"api/nights/{code}")

    seated = [phones[player] for player in tables[0]["seats"] if player is not None]
    address = eventually(lambda: first_table(view(seated[0]))["address"])
    pages = [phone.visit(address.removeprefix("t/")) for phone in seated]
    place = {"night": code, **FIRST_TABLE}
    assert pages[0].view["night"].items() >= place.items()
    assert (pages[0].view["host"], pages[0].view["night"]["sealed"]) == (None, play == "duplicate")
    play_on(pages, game_over)
    eventually(lambda: first_table(view())["state"] != "playing")
    deals = f"api/nights/{code}/deals?round=1"
    if play == "duplicate":
        browser.refused(409, "GET", deals)
    closed = browser.command(code, "close table", round=1, table=2)
    assert closed["rounds"][0]["tables"][1]["state"] == "closed"
    eventually(lambda: view()["rounds"][0]["state"] == "finished")
    assert first_table(view())["score"]["points"] == pages[0].view["game"]["score"]
    fairness = browser.command(code, "finish")["fairness"]
    if play == "duplicate":
        [deal] = browser.get("deals", deals)["deals"]
        assert deal["outcomes"][0]["points"] == pages[0].view["game"]["score"]
        assert len(fairness["secret"]) == 64
