"""Real servers on one PostgreSQL database, with a table's players divided between them."""

import json
from contextlib import ExitStack, suppress

import pytest

from euchre.server.http.identity import COOKIE
from tests.postgres import PASSWORD, run_sql
from tests.server.client import Browser, send
from tests.serving import eventually


class Player:
    """A page that keeps every move it is told of, and fails on a gap or a repeat."""

    def __init__(self, server, sockets):
        self.browser = Browser(server)
        self.moves, self.refusals = {}, []
        self._sockets = sockets

    def connect(self, server, code):
        token, self.browser = self.browser.token, Browser(server)
        self.browser.http.cookies.clear()
        self.browser.http.cookies.set(COOKIE, token)
        self.socket = self._sockets.enter_context(self.browser.socket(code, max_queue=None))
        self.view = None
        eventually(self.look)

    def look(self):
        with suppress(TimeoutError):
            while True:
                self._hear(json.loads(self.socket.recv(timeout=0)))
        return self.view

    def _hear(self, message):
        if message["type"] == "refused":
            self.refusals.append(message["reason"])
        if message["type"] == "event":
            assert message["number"] == self.number + 1
            if message["event"]["kind"] == "acted":
                self.moves[message["number"]] = message["event"]["seat"], message["event"]["verb"]
        if "view" in message:
            self.number, self.view = message["number"], message["view"]

    def ask(self, kind, **keys):
        """Waits until it is refused, or the table has moved on."""
        before = self.number, len(self.refusals)
        send(self.socket, kind, **{"at": self.number, **keys})
        eventually(lambda: self.look() and (self.number, len(self.refusals)) != before)

    def move(self):
        view = self.look()
        if view["legal"]:
            self.ask("act", action=view["legal"][0])
        elif view["can"]["next"] and not view["seats"][view["you"]]["ready"]:
            self.ask("next")


def play(players, until):
    def step():
        for player in players:
            player.look()
            if until():
                return True
            player.move()
        return False

    eventually(step)


def stored_moves(url):
    rows = run_sql(url, "SELECT data FROM events WHERE kind = 'acted' ORDER BY number")
    return [json.loads(data) for (data,) in rows]


@pytest.fixture
def sockets():
    with ExitStack() as stack:
        yield stack


def seat_two(one, two, sockets):
    """Nan on the first server, and her partner Pop on the second, in a game to 5."""
    nan, pop = Player(one, sockets), Player(two, sockets)
    code = nan.browser.friends("Nan")
    nan.connect(one, code)
    pop.connect(two, code)
    send(pop.socket, "join", name="Pop", seat=2)
    eventually(lambda: len(nan.look()["members"]) == 2)
    setup = nan.view["setup"]
    setup["rules"]["target"] = 5
    send(nan.socket, "configure", setup=setup)
    eventually(lambda: pop.look()["setup"]["rules"]["target"] == 5)
    nan.look()
    nan.ask("new_game")
    eventually(lambda: nan.look()["game"] and pop.look()["game"])
    return code, nan, pop


def finish(nan, pop):
    play([nan, pop], until=lambda: all(p.view["game"]["winner"] is not None for p in (nan, pop)))
    assert nan.view["game"]["score"] == pop.view["game"]["score"]


def as_told(moves):
    return [(move["seat"], move["action"].split()[0]) for move in moves]


def test_every_move_acts_once_whichever_servers_make_it(url, start_server, sockets):
    one, two = start_server(db=url), start_server(db=url)
    code, nan, pop = seat_two(one, two, sockets)
    other_tab = Player(two, sockets)
    other_tab.browser = nan.browser
    other_tab.connect(two, code)

    for _ in range(3):
        play([pop, nan], until=lambda: nan.view["legal"] and not pop.view["legal"])
        before = len(stored_moves(url))
        move = {"at": nan.number, "action": nan.view["legal"][-1]}
        eventually(lambda: other_tab.look() and other_tab.number >= nan.number)
        nan.refusals.clear()
        other_tab.refusals.clear()
        for page in nan, other_tab:
            send(page.socket, "act", **move)
        eventually(lambda: nan.look() and other_tab.look() and nan.refusals + other_tab.refusals)
        assert nan.refusals + other_tab.refusals == ["stale"]
        by_people = [stored for stored in stored_moves(url)[before:] if stored["by_person"]]
        assert by_people == [{"seat": 0, "action": move["action"], "by_person": True}]
        eventually(lambda at=move["at"]: nan.look() and nan.number > at)

    finish(nan, pop)
    stored = stored_moves(url)
    assert {move["seat"] for move in stored if not move["by_person"]} == {1, 3}
    assert list(nan.moves.values()) == list(pop.moves.values()) == as_told(stored)
    assert "Traceback" not in one.output + two.output


def test_a_game_outlives_a_server_and_a_restart_of_the_database(own_cluster, start_server, sockets):
    url = own_cluster.new_database()
    one, two = start_server(db=url), start_server(db=url)
    code, nan, pop = seat_two(one, two, sockets)

    play(
        [nan, pop], until=lambda: nan.view["legal"] and len(nan.view["hand"]["trick"]) in (1, 2, 3)
    )
    cards, trick = nan.view["cards"], nan.view["hand"]["trick"]
    one.kill()
    eventually(lambda: pop.look()["seats"][0]["away"])
    nan.connect(two, code)
    assert (nan.view["you"], nan.view["cards"], nan.view["hand"]["trick"]) == (0, cards, trick)
    eventually(lambda: not pop.look()["seats"][0]["away"] and not nan.look()["seats"][0]["away"])

    one.restart()
    pop.socket.close()
    pop.connect(one, code)
    eventually(lambda: nan.look() and pop.look() and nan.number == pop.number)
    own_cluster.crash()
    nan.refusals.clear()
    send(nan.socket, "act", at=nan.number, action=nan.view["legal"][0])
    eventually(lambda: nan.look() and nan.refusals)
    assert (nan.refusals, nan.view["cards"]) == (["storage"], cards)
    own_cluster.start()

    finish(nan, pop)
    stored = stored_moves(url)
    assert {move["seat"] for move in stored if not move["by_person"]} == {1, 3}
    assert list(nan.moves.values()) == list(pop.moves.values()) == as_told(stored)
    assert PASSWORD not in one.output + two.output
    assert "Traceback" not in one.output + two.output
