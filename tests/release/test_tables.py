"""docs/protocol.md: the cookie, the socket, and solo and friends' tables."""

import json

import pytest

from tests.release.client import COOKIE, Browser, close_code, game_over, hand_over, play_on
from tests.release.samples import STANDARD_RULES

FIRST_PREFERENCES = {
    "one_tap": False,
    "four_colour": False,
    "large_text": False,
    "guide_offered": False,
    "sound": True,
    "presets": [],
}


def has_choice(view):
    return view["legal"]


def member(view, name):
    return next(each for each in view["members"] if each["name"] == name)


@pytest.fixture
def nan(browser):
    return browser.host("Nan")


@pytest.fixture
def zoe(new_browser, nan):
    page = new_browser().join(nan.code, "Zoë", seat=1)
    nan.catch_up(page)
    return page


def test_the_cookie_is_the_browser(server, browser, new_browser):
    table = browser.post("table code", "api/solo")
    with Browser(server, browser.token) as same:
        assert same.post("table code", "api/solo") == table
    stranger = new_browser()
    assert stranger.post("table code", "api/solo") != table
    assert close_code(stranger.socket(f"tables/{table['table']}")) == 4404
    assert browser.http.get("/", headers={"Cookie": ""}).cookies[COOKIE] != browser.token


def test_preferences_are_stored_whole(browser):
    assert browser.get("player", "api/player")["preferences"].items() >= FIRST_PREFERENCES.items()
    chosen = {key: not value for key, value in FIRST_PREFERENCES.items()}
    chosen["presets"] = [{"name": "Cottage", "rules": STANDARD_RULES | {"target": 7}}]
    stored = browser.request("preferences", "PUT", "api/player/preferences", chosen)
    assert browser.get("player", "api/player")["preferences"] == stored
    [preset] = stored.pop("presets")
    assert (preset["name"], preset["rules"]["target"]) == ("Cottage", 7)
    assert all(stored[key] == value for key, value in chosen.items() if key != "presets")
    browser.refused(400, "PUT", "api/player/preferences", {"sound": "loud"})


def test_the_catalogue_keeps_its_choices(browser):
    catalogue = browser.get("player", "api/player")["catalogue"]
    keys = {each["key"] for name in ("levels", "house_rules") for each in catalogue[name]}
    switches = set(STANDARD_RULES) - {"target", "hands", "lowest_rank"}
    assert keys >= {"gentle", "steady", "sharp", "master", *switches}
    assert set(catalogue["targets"]) >= {5, 7, 10, 11, 15}
    assert {deck["lowest_rank"] for deck in catalogue["decks"]} >= {7, 8, 9}


@pytest.mark.parametrize("header", [{"Host": "evil.example"}, {"Origin": "http://evil.example"}])
def test_a_wrong_host_or_origin_is_forbidden(browser, header):
    browser.http.headers.update(header)
    browser.refused(403, "POST", "api/solo")


def test_a_socket_answers_sync_and_ping_and_refuses_nonsense(nan):
    nan.send("sync")
    assert nan.expect("view")["view"]["table"] == nan.code
    nan.send("ping")
    assert nan.expect("pong")["number"] == nan.number
    nan.send("no such type")
    assert nan.expect("refused")["say"]


def test_a_socket_closes_with_a_code_that_says_why(browser, nan):
    assert close_code(browser.socket("tables/AAAAAA")) == 4404
    nan.socket.send(json.dumps({"type": "ping", "padding": "x" * 20_000}))
    assert close_code(nan.socket) == 1009
    hasty = browser.visit(nan.code)
    assert close_code(hasty.socket, sending={"type": "ping"}) == 1008


def test_a_solo_game_is_played_to_its_end_and_proved(browser):
    page = browser.solo(hands=3, stick_the_dealer=True)
    game = page.view["fair"]["current"]["game"]
    proof = f"api/tables/{page.code}/games/{game}/proof"
    fingerprint = page.view["fair"]["current"]["fingerprint"]
    assert (page.view["solo"], page.view["you"], page.view["night"]) == (True, 0, None)
    assert set(page.view["timing"].values()) == {0}
    browser.refused(409, "GET", proof)
    play_on([page], game_over)
    assert (page.view["game"]["hand"], sum(page.view["hand"]["tricks"])) == (3, 5)
    assert [event["kind"] for event in page.events].count("dealt") >= 3
    assert sum(event.get("trick_won", False) for event in page.events) == 15
    page.until(lambda view: view["fair"]["revealed"] == game)
    revealed = browser.get("proof", proof)
    assert (revealed["fingerprint"], len(revealed["deals"])) == (fingerprint, 3)
    page.start_game()
    assert page.view["game"]["score"] == [0, 0]


def test_a_move_is_taken_once_and_undone(browser):
    page = browser.visit(browser.post("table code", "api/practice", {"guided": True})["table"])
    before = page.until(has_choice)
    action, number = before["practice"]["suggested"]["action"], page.number
    page.send("hold", held=True)
    page.act(action)
    page.send("act", at=number, action=action)
    assert page.expect("refused")["reason"] == "stale"
    assert page.expect("view")["view"]["can"]["undo"]
    page.move("undo")
    assert page.until_event("undone")["seat"] == 0
    assert (page.view["legal"], page.view["cards"]) == (before["legal"], before["cards"])
    page.send("hold", held=False)
    play_on([page], hand_over)
    assert (page.view["practice"]["kind"], page.view["fair"]) == ("guided", None)


def test_a_solo_table_is_configured_and_gives_hints(browser):
    page = browser.solo(stick_the_dealer=True)
    page.configure(level="gentle", partner_level="sharp", speed="fast", rules={"target": 15})
    play_on([page], has_choice)
    page.send("hint")
    assert page.expect("hint")["action"] in page.view["legal"]
    page.move("act", action="give Ah")
    assert page.expect("refused")["reason"] != "stale"


def test_the_daily_deal_has_one_attempt_and_a_result(browser):
    assert browser.get("daily", "api/daily")["table"] is None
    page = browser.visit(browser.post("table code", "api/practice", {"daily": True})["table"])
    play_on([page], hand_over)
    assert page.until(lambda view: view["practice"]["ending"])["practice"]["kind"] == "daily"
    daily = browser.get("daily", "api/daily")
    assert (daily["table"], daily["result"] is None) == (page.code, False)


def test_a_friends_table_is_found_by_its_code_or_link(browser, nan):
    assert len(nan.code) == 6
    assert (nan.view["you"], nan.view["me"], nan.view["game"]) == (0, nan.view["host"], None)
    invitation = browser.get("invitation", f"api/tables/{nan.code}/invitation")
    assert invitation["link"].endswith(f"/t/{nan.code}")
    assert "<svg" in browser.http.get(invitation["qr"]).text
    for typed in invitation["link"], invitation["code"].lower():
        assert browser.post("table code", "api/lookup", {"code": typed})["table"] == nan.code
    browser.refused(404, "POST", "api/lookup", {"code": "AAA AAA"})


def test_members_choose_seats_and_the_host_arranges_them(nan, zoe):
    assert (zoe.view["you"], zoe.view["can"]["arrange"]) == (1, False)
    zoe.send("sit", seat=None)
    zoe.until(lambda view: view["you"] is None)
    zoe.send("sit", seat=3)
    zoe.until(lambda view: view["you"] == 3)
    nan.send("move", member=zoe.view["me"], seat=0)
    nan.until(lambda view: view["you"] == 3)
    zoe.send("remove", member=nan.view["me"])
    zoe.expect("refused")
    nan.send("make_host", member=zoe.view["me"])
    zoe.until(lambda view: view["host"] == view["me"])
    zoe.send("remove", member=nan.view["me"])
    assert member(nan.until(lambda view: view["you"] is None), "Nan")["removed"]


def test_a_phrase_reaches_the_others(browser, nan, zoe):
    phrase = browser.get("player", "api/player")["catalogue"]["phrases"][0]
    zoe.send("say", phrase=phrase["key"])
    said = nan.until_event("said")
    assert (said["member"], said["seat"], said["text"]) == (zoe.view["me"], 1, phrase["text"])


def test_a_private_link_carries_a_seat_to_another_browser(new_browser, zoe):
    zoe.send("link")
    phone = new_browser().visit(zoe.code)
    assert (phone.view["me"], phone.view["you"], phone.view["can"]["join"]) == (None, None, True)
    phone.send("resume", token=zoe.expect("link")["token"])
    assert phone.until(lambda view: view["you"] == 1)["me"] == zoe.view["me"]


def test_the_host_answers_a_claim_to_an_absent_members_seat(new_browser, nan, zoe):
    zoe.socket.close()
    nan.until(lambda view: member(view, "Zoë")["away"])
    phone = new_browser().visit(nan.code)
    phone.send("claim", member=zoe.view["me"])
    assert phone.until(lambda view: view["claims"])["claims"][0]["mine"]
    phone.send("claim", member=None)
    phone.until(lambda view: not view["claims"])
    phone.send("join", name="Zoë")
    phone.until(lambda view: view["claims"])
    [claim] = nan.catch_up(phone)["claims"]
    nan.send("grant", claim=claim["id"], agree=True)
    assert phone.until(lambda view: view["you"] == 1)["me"] == claim["member"]


def test_friends_play_a_game_and_then_change_partners(browser, new_browser, nan, zoe):
    nan.configure(rules={"hands": 2}, hints=True, undo=True, turn_seconds=60)
    zoe.contribute("cd" * 32)
    zoe.until(lambda view: view["fair"]["next"]["contributed"])
    nan.start_game(partners="same")
    play_on([nan, zoe], has_choice)
    assert nan.view["timer"]["for"] == "turn"
    watcher = new_browser().visit(nan.code)
    assert (watcher.view["you"], watcher.view["cards"], watcher.view["legal"]) == (None, [], [])
    play_on([nan, zoe, watcher], game_over)
    assert member(nan.until(lambda view: view["fair"]["revealed"]), "Nan")["games"] == 1
    proof = browser.get("proof", f"api/tables/{nan.code}/games/1/proof")
    assert proof["contributions"] == [{"name": "Zoë", "value": "cd" * 32}]
    nan.start_game(partners="new")
    assert zoe.catch_up(nan)["you"] == 2
    play_on([nan, zoe], has_choice)
    latecomer = new_browser().join(nan.code, "Ed", seat=3)
    latecomer.until(lambda view: member(view, "Ed")["reserved"] == 3)
    nan.move("abandon")
    assert nan.until(lambda view: view["game"] is None)["hand"] is None


def test_friends_all_wait_out_an_offer_together(nan, zoe):
    nan.configure(rules={"farmers_hand": True})
    nan.start_game()
    for view in nan.view, zoe.catch_up(nan):
        assert (view["hand"]["phase"], view["hand"]["turn"]) == ("offer", None)
        assert (view["timer"]["for"], view["timer"]["total"]) == ("offer", 10)
