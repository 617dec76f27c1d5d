import re
import socket as network
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from euchre.events import RefusedError
from euchre.server.http import limits, socket
from euchre.server.http.limits import Allowance, Rate, address_of
from tests.server.client import Browser, receive, send
from tests.serving import eventually

# Addresses set aside for examples. They are only ever written in a header.
CLUB, ELSEWHERE = "192.0.2.1", "192.0.2.2"
WRONG = "ZZZZZZ"


def lookup(browser, code):
    return browser.http.post("api/lookup", json={"code": code}).status_code


def first_message(browser, code):
    with browser.socket(code) as page:
        return receive(page)


def metric(browser, name):
    return float(re.search(rf"^euchre_{name} (.*)", browser.http.get("metrics").text, re.M)[1])


def test_a_club_of_120_behind_one_address_meets_no_limit_even_in_no_time_at_all(server):
    def arrive(_):
        member = Browser(server, CLUB)
        assert member.solo()
        assert [lookup(member, WRONG) for _ in range(3)] == [404] * 3
        return member, member.friends()

    with ThreadPoolExecutor(8) as threads:
        members, codes = zip(*threads.map(arrive, range(120)), strict=True)
        # The Wi-Fi fails twice, and the server has yet to notice the sockets that died with it.
        with ExitStack() as pages:

            def watch(member, code):
                return receive(pages.enter_context(member.socket(code, max_queue=None)))["type"]

            for where in (codes, [codes[0]] * 120, [codes[0]] * 120):
                assert set(threads.map(watch, members, where)) == {"view"}


def test_new_tables_are_limited_by_address_but_an_old_one_still_opens(host, clock, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", Rate(2, 1))
    server = host()
    regular, newcomer = Browser(server, CLUB), Browser(server, CLUB)
    own, _ = regular.solo(), Browser(server, CLUB).friends()
    for path in ("api/solo", "api/tables"):
        refused = newcomer.http.post(path, json={"name": "Nan"})
        assert (refused.status_code, "Too many tables" in refused.json()["error"]) == (429, True)
    assert regular.solo() == own
    assert Browser(server, ELSEWHERE).friends()
    clock.time += 1
    assert newcomer.solo()


def test_once_guesses_are_spent_only_members_can_tell_a_right_code(host, clock, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", Rate(15, 3))
    server = host()
    member, guesser = Browser(server, CLUB), Browser(server, CLUB)
    code = member.friends()

    def try_every_route(browser, code):
        paths = ("invitation", "qr.svg", "games/1/proof")
        statuses = [browser.http.get(f"api/tables/{code}/{path}").status_code for path in paths]
        return {*statuses, lookup(browser, code), first_message(browser, code).get("reason")}

    assert try_every_route(guesser, WRONG) == {404, "no such table"}
    assert try_every_route(guesser, WRONG) == try_every_route(guesser, code) == {429, "too many"}
    assert first_message(member, code)["type"] == "view"
    assert lookup(Browser(server, ELSEWHERE), code) == 200
    clock.time += 1
    assert lookup(guesser, code) == 200


def test_a_client_cannot_choose_its_address_by_writing_the_proxy_s_header(host, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", Rate(1, 1))
    server = host()
    statuses = [lookup(Browser(server, f"192.0.2.{n}, {CLUB}"), WRONG) for n in (7, 8)]
    assert statuses == [404, 429]


def visitor(host, name="somebody"):
    return SimpleNamespace(client=SimpleNamespace(host=host), scope={"player": f"{name} at {host}"})


def test_200_newcomers_and_a_latecomer_can_try_everything_but_400_cannot(clock):
    hall = limits.Limits(clock)
    with ExitStack() as pages:
        for phone in (visitor(CLUB, number) for number in range(201)):
            for _ in "solo game", "guided hand", "daily deal", "friends' table", "second try":
                hall.spend_on_table(phone)
            for each in hall.wrong_codes, hall.private_links, hall.reseatings, hall.questions:
                each.spend(phone)
            for _ in "recap", "review":
                hall.new_reviews.spend(phone)
            for _ in range(4):
                pages.enter_context(hall.socket_from(phone))
    with pytest.raises(RefusedError, match="from your network"):
        [hall.spend_on_table(visitor(CLUB, f"stranger {number}")) for number in range(200)]


def test_an_ipv6_network_is_one_address():
    def key(host):
        return address_of(visitor(host))

    assert key("2001:db8:0:1::1") == key("2001:db8:0:1:ffff::2") != key("2001:db8:0:2::1")
    assert key(f"::ffff:{CLUB}") == key(CLUB) != key(f"::ffff:{ELSEWHERE}")


def test_only_so_many_addresses_are_remembered(clock, monkeypatch):
    monkeypatch.setattr(limits, "VISITORS_REMEMBERED", 2)
    allowance = Allowance(Rate(1, 1), clock, "guesses")
    first, second, third = (visitor(f"192.0.2.{n}") for n in (1, 2, 3))
    for each in first, second, third:
        allowance.spend(each)
    allowance.check(first)
    with pytest.raises(RefusedError, match="Too many guesses"):
        allowance.check(second)


def test_open_sockets_are_limited_and_closing_one_makes_room(host, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_SOCKETS", 1)
    browser = Browser(host())
    code = browser.friends()
    with browser.socket(code) as page:
        receive(page)
        assert "Too many pages" in first_message(browser, code)["say"]
    eventually(lambda: first_message(browser, code)["type"] == "view")


def test_strangers_who_hold_every_socket_of_an_address_leave_a_member_some(host, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_SOCKETS", 1)
    member = Browser(server := host())
    code = member.friends()
    with Browser(server).socket(code) as page:
        receive(page)
        assert "on your network" in first_message(Browser(server), code)["say"]
        assert first_message(member, code)["view"]["you"] == 0


def test_new_sockets_are_limited(host, clock, monkeypatch):
    monkeypatch.setattr(limits, "NEW_SOCKETS", Rate(3, 3))
    browser = Browser(host())
    code = browser.friends()
    assert first_message(browser, code)["type"] == "view"
    assert "Too many connections" in first_message(browser, code)["say"]
    clock.time += 1
    assert first_message(browser, code)["type"] == "view"


def test_watchers_never_crowd_out_a_member(server, monkeypatch):
    monkeypatch.setattr(socket, "PAGES_AT_A_TABLE", 1)
    member = Browser(server)
    code = member.friends()
    with Browser(server).socket(code) as watcher:
        receive(watcher)
        assert "watchers" in first_message(Browser(server), code)["say"]
        assert first_message(member, code)["view"]["you"] == 0


def test_a_page_may_send_300_messages_at_once_and_then_30_a_second(server, clock):
    browser = Browser(server)
    with browser.socket(browser.friends()) as page:

        def ping():
            send(page, "ping")
            return receive(page, lambda message: "view" not in message)

        assert {ping()["type"] for _ in range(300)} == {"pong"}
        clock.time += 1
        assert {ping()["type"] for _ in range(30)} == {"pong"}
        assert "30 messages a second" in ping()["say"]
        with pytest.raises(ConnectionClosed, match="1008"):
            receive(page)


def test_a_client_that_stops_reading_holds_nobody_up_and_is_dropped(server, clock):
    player = Browser(server)
    code = player.friends()
    narrow = network.socket()
    narrow.setsockopt(network.SOL_SOCKET, network.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    with (
        player.socket(code) as page,
        Browser(server).socket(code, sock=narrow, max_queue=1, close_timeout=0) as stalled,
    ):

        def pile_up_messages():
            with suppress(ConnectionClosed):
                for _ in range(20):
                    send(stalled, "sync")
            send(page, "ping")
            receive(page, lambda message: message["type"] == "pong")
            clock.time += 1
            return metric(player, "stalled_connections_total")

        assert eventually(pile_up_messages) == 1
        eventually(lambda: metric(player, "connections") == 1)
