"""A client written from the release's docs/protocol.md. It checks the shape of all it receives."""

import json
import ssl
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.release.shapes import checked
from tests.serving import PATIENCE_SECONDS, eventually

COOKIE = "euchre_player"
EVENTS_WITH_KEYS = ("acted", "undone", "said")

# Without a context, each client would spend a while loading certificates that it never uses.
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Browser(ExitStack):
    """One cookie's requests and sockets."""

    def __init__(self, server, token=None):
        super().__init__()
        self.http = httpx.Client(
            base_url=server.url, verify=_TLS, timeout=PATIENCE_SECONDS, trust_env=False
        )
        self.callback(self.http.close)
        self.token = token or self.http.get("api/player").cookies[COOKIE]
        self.http.headers["Cookie"] = f"{COOKIE}={self.token}"

    def get(self, kind, path):
        return self.request(kind, "GET", path)

    def post(self, kind, path, body=None):
        return self.request(kind, "POST", path, body)

    def request(self, kind, method, path, body=None, status=200):
        """Bytes are sent as they are, and any other body as JSON."""
        encoding = "content" if isinstance(body, bytes) else "json"
        response = self.http.request(method, path, **{encoding: body})
        assert response.status_code == status, response.text
        return checked(kind, response.json())

    def refused(self, status, method, path, body=None):
        assert self.request("error", method, path, body, status)["error"]

    def socket(self, path):
        address = self.http.base_url.copy_with(scheme="ws").join(f"api/{path}/socket")
        cookie = {"Cookie": self.http.headers["Cookie"]}
        # With a bounded queue, a socket that the test leaves unread would miss the server's pings.
        socket = connect(str(address), additional_headers=cookie, proxy=None, max_queue=None)
        return self.enter_context(socket)

    def visit(self, code):
        return TablePage(self.socket(f"tables/{code}"))

    def solo(self, **rules):
        """This browser's solo table, with a game under those rules waiting for its first choice."""
        page = self.visit(self.post("table code", "api/solo")["table"])
        page.send("hold", held=True)
        page.contribute()
        page.until(lambda view: view["hand"])
        page.configure(rules=rules)
        # A change of deck restarts the game by itself, which would make the next request stale.
        page.send("ping")
        page.expect("pong")
        page.start_game()
        page.send("hold", held=False)
        page.until(lambda view: view["legal"] or view["can"]["next"])
        return page

    def host(self, name):
        return self.visit(self.post("table code", "api/tables", {"name": name})["table"])

    def join(self, code, name, **seat):
        page = self.visit(code)
        page.send("join", name=name, **seat)
        page.until(lambda view: view["me"] is not None)
        return page

    def command(self, night, kind, **keys):
        return self.post("night", f"api/nights/{night}", {"type": kind, **keys})

    def analysed(self, path):
        def complete():
            review = self.get("review", path)
            return review["progress"]["done"] == review["progress"]["total"] and review

        return eventually(complete)

    def history(self):
        def complete():
            history = self.post("history", "api/history")
            return not (history["gathering"] or history["analysing"]) and history

        return eventually(complete)


class TablePage:
    def __init__(self, socket):
        self.socket = socket
        self.events = []
        assert self.receive()["type"] == "view"
        self.code = self.view["table"]

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE_SECONDS))
        envelope = {key: value for key, value in message.items() if key not in ("view", "event")}
        if message["type"] == "event":
            assert message["number"] == self.number + 1
            kind = message["event"]["kind"]
            name = f"{kind} event" if kind in EVENTS_WITH_KEYS else "event"
            self.events.append(checked(name, message["event"]))
        if message["type"] in ("view", "event"):
            self.number, self.view = message["number"], checked("view", message["view"])
        elif message["type"] in ("hint", "link", "pong", "refused"):
            checked(message["type"], envelope)
        return message

    def send(self, kind, **keys):
        self.socket.send(json.dumps({"type": kind, **keys}))

    def move(self, kind, **keys):
        self.send(kind, at=self.number, **keys)

    def expect(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "refused", message
        return message

    def until(self, condition):
        while not condition(self.view):
            message = self.receive()
            assert message["type"] != "refused", message
        return self.view

    def until_event(self, kind):
        while (event := self.expect("event")["event"])["kind"] != kind:
            pass
        return event

    def catch_up(self, other):
        return self.until(lambda _: self.number >= other.number)

    def configure(self, **changes):
        setup = self.view["setup"] | changes
        setup["rules"] = self.view["setup"]["rules"] | changes.get("rules", {})
        self.send("configure", setup=setup)
        self.until(lambda view: view["setup"] == setup)

    def contribute(self, value="ab" * 32):
        fingerprint = self.view["fair"]["next"]["fingerprint"]
        self.send("contribute", fingerprint=fingerprint, value=value)

    def start_game(self, **keys):
        game = self.view["fair"]["next"]["game"]
        self.move("new_game", **keys)
        self.until(lambda view: view["fair"]["next"]["game"] > game and view["hand"])

    def act(self, action):
        before = self.view["hand"], self.view["legal"]
        self.move("act", action=action)
        self.until(lambda view: (view["hand"], view["legal"]) != before)

    def ask_for_next_hand(self):
        self.move("next")
        self.until(lambda view: not wants_next(view))


def wants_next(view):
    return view["can"]["next"] and not view["seats"][view["you"]]["ready"]


def hand_over(view):
    return view["hand"] and view["hand"]["phase"] == "over"


def game_over(view):
    return view["game"] and view["game"]["over"]


def play_on(pages, stop):
    """Everybody bids if they can and plays their first card, until any page's view says stop."""
    while True:
        latest = max(pages, key=lambda page: page.number)
        if any(page.number < latest.number for page in pages):
            for page in pages:
                page.catch_up(latest)
        elif any(stop(page.view) for page in pages):
            return
        elif mover := next((page for page in pages if page.view["legal"]), None):
            mover.act(min(mover.view["legal"], key=lambda action: action == "pass"))
        elif waiting := next((page for page in pages if wants_next(page.view)), None):
            waiting.ask_for_next_hand()
        else:
            latest.expect("event")


def close_code(socket, sending=None):
    """Reads until the server closes the socket, with a message before each read if one is given."""

    def read_all():
        while True:
            if sending:
                socket.send(json.dumps(sending))
            socket.recv(PATIENCE_SECONDS)

    with pytest.raises(ConnectionClosed) as closed:
        read_all()
    return closed.value.rcvd.code
