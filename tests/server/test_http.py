import sqlite3
from contextlib import closing

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.forked_server import ForkedServer
from tests.server.client import Browser, first_turn, receive, send


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = ForkedServer(tmp_path_factory.mktemp("server"))
    yield running
    running.kill()
    assert "Traceback" not in running.output


def stored(server):
    with closing(sqlite3.connect(server.db)) as connection:
        return "\n".join(connection.iterdump())


def test_the_cookie_is_set_by_the_server_and_hidden_from_scripts(server):
    cookie = httpx.get(f"{server.url}/api/player").headers["set-cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Max-Age=34560000"))


def test_no_get_creates_a_game(server):
    before, browser = stored(server), Browser(server)
    paths = ("", "how-to-play", "t/CDFGHJ", "api/solo", "api/tables")
    assert [browser.http.get(path).status_code for path in paths] == [200, 200, 200, 405, 405]
    assert stored(server) == before


def test_a_token_is_never_stored_or_logged(server):
    browser = Browser(server)
    assert browser.solo() in stored(server)
    assert browser.token not in stored(server) + server.output


def test_another_browser_cannot_open_a_solo_table(server):
    with Browser(server).socket(Browser(server).solo()) as socket:
        assert receive(socket)["reason"] == "no such table"
        with pytest.raises(ConnectionClosed, match="4404"):
            receive(socket)


def test_preferences_are_remembered_and_bad_ones_change_nothing(server):
    http = Browser(server).http
    presets = [{"name": "<b>Nan's</b>", "rules": {"target": 7}}]
    saved = http.put("api/player/preferences", json={"sound": False, "presets": presets}).json()
    unknown = {"presets": [{"name": "x", "rules": {"jokers": 1}}]}
    refused = http.put("api/player/preferences", json=unknown)
    assert (refused.status_code, "unknown rule" in refused.json()["error"]) == (400, True)
    assert http.put("api/player/preferences", content=b" " * 20_000).status_code == 413
    assert http.get("api/player").json()["preferences"] == saved
    assert (saved["sound"], saved["presets"]) == (False, presets)


def test_a_change_of_preferences_stores_only_what_it_names(server):
    http = Browser(server).http

    def change(**body):
        return http.patch("api/player/preferences", json=body)

    presets = [{"name": f"Cottage {number}", "rules": {"target": 7}} for number in range(20)]
    change(set={"presets": presets[:19], "one_tap": True})
    change(save_preset=presets[19])
    kept = change(set={"sound": False}).json()
    assert (kept["presets"], kept["one_tap"], kept["sound"]) == (presets, True, False)

    for body, cause in [
        ({"set": {"sound": "loud"}}, "sound"),
        ({"set": {"volume": 11}}, "is not a preference"),
        ({"sound": True}, "unknown field"),
        ({"save_preset": {"name": "x", "rules": {"jokers": 1}}}, "unknown rule"),
        ({"set": {"sound": True}, "save_preset": {"name": "x", "rules": {}}}, "20 presets"),
    ]:
        refused = change(**body)
        assert (refused.status_code, cause in refused.json()["error"]) == (400, True), body
    assert http.get("api/player").json()["preferences"] == kept

    replacement = {"name": "Cottage 0", "rules": {"target": 5}}
    change(save_preset=replacement)
    assert change(delete_preset="Cottage 1").json()["presets"] == [*presets[2:], replacement]


def test_a_body_that_is_too_large_is_told_its_limit_as_people_write_it(server):
    http = Browser(server).http
    for path, said in {
        "api/tables": "A request may be at most 16 kB.",
        "api/nights/names": "A list of names may be at most 200 kB.",
    }.items():
        refused = http.post(path, content=b" " * 200_001)
        assert (refused.status_code, refused.json()["error"]) == (413, said)


def test_an_oversized_message_closes_the_socket(server):
    browser = Browser(server)
    with browser.socket(browser.solo()) as socket:
        socket.send("x" * 20_000)
        with pytest.raises(ConnectionClosed, match=r"1009.*limit of 16384 bytes"):
            receive(socket, lambda _: False)


def test_kill_9_loses_no_announced_move(start_server):
    server = start_server()
    browser = Browser(server)
    with browser.socket(browser.solo()) as socket:
        first = first_turn(socket)
        send(socket, "act", at=first["number"], action="order")
        last = receive(socket, lambda message: message["view"]["legal"])
        server.restart()
    with browser.socket(browser.solo()) as socket:
        resumed = receive(socket)
    assert resumed["number"] >= last["number"] > first["number"]
    assert resumed["view"] == last["view"]
