"""The table page plays through whatever transport it is given."""

import json
from contextlib import ExitStack

import httpx
from playwright.sync_api import expect
from websockets.sync.client import connect

from euchre.server.http.identity import COOKIE
from tests.browser import positions
from tests.browser.table_page import TablePage
from tests.tables import seed_solo_table

# Takes the place of main.js. Its transport calls the functions that the test exposes.
MAIN = """
import { startTable } from "./page.js";

startTable({
  request: (method, path, body) => window.relayRequest(method, path, body ?? null),
  connect(table, listener) {
    (async () => {
      await window.relayConnect(table);
      listener.onStatus(true);
      for (;;) for (const message of await window.relayReceive()) listener.onMessage(message);
    })();
    return { send: (message) => Boolean(window.relaySend(message)), close() {} };
  },
});
"""


class Relay:
    """Carries the page's requests and messages to a server, from outside the browser."""

    def __init__(self, server, cookie, resources):
        self._url = server.url
        self._headers = {"Cookie": f"{COOKIE}={cookie}", "Origin": server.url}
        self._resources = resources
        self.paths = []

    def request(self, method, path, body):
        self.paths.append(path)
        return httpx.request(method, f"{self._url}/{path}", json=body, headers=self._headers).json()

    def connect(self, table):
        address = f"ws{self._url.removeprefix('http')}/api/tables/{table}/socket"
        socket = connect(address, additional_headers=self._headers)
        self._socket = self._resources.enter_context(socket)

    def send(self, message):
        self._socket.send(json.dumps(message))

    def receive(self):
        try:
            return [json.loads(self._socket.recv(timeout=0.02))]
        except TimeoutError:
            return []


def test_a_hand_is_played_with_no_socket_and_no_fetch(tmp_path, start_server, open_page):
    cookie = seed_solo_table(tmp_path / "euchre.db", [positions.FIRST_BID])
    server = start_server(db=tmp_path / "euchre.db")
    page = open_page("about:blank", reduced_motion="reduce")
    network = []
    page.on("websocket", lambda socket: network.append(socket.url))
    page.on("request", lambda request: network.append(request.url))
    page.route(
        "**/table/main.js", lambda route: route.fulfill(body=MAIN, content_type="text/javascript")
    )
    with ExitStack() as resources:
        relay = Relay(server, cookie, resources)
        for name in ("request", "connect", "send", "receive"):
            page.expose_function(f"relay{name.title()}", getattr(relay, name))
        page.goto(server.url)
        table = TablePage(page)
        table.play_until("Next", table.move_by_touch)
        expect(table.breakdown).to_contain_text("You made hearts trump.")
        page.close()

    assert {"api/solo", "api/player", "api/player/preferences"} <= set(relay.paths)
    # The connection watch, which belongs to the site and not to the table, asks for the edition.
    assert [url for url in network if "/api/" in url and not url.endswith("/edition")] == []
