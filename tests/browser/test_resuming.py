"""Reloads, second tabs, lost messages and a server that dies."""

import json

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.table_page import TablePage, names


def test_a_reload_in_mid_trick_shows_the_same_cards_and_the_same_trick(sit_at):
    table = sit_at(positions.OPENING_LEAD)
    table.play("Nine of clubs")
    table.await_turn()
    hand, trick = table.card_names(), names(table.trick)
    assert trick
    table.reload()
    assert (table.card_names(), names(table.trick)) == (hand, trick)


def test_two_tabs_stay_in_step(sit_at):
    first = sit_at(positions.OPENING_LEAD)
    second = TablePage(first.page.context.new_page())
    second.page.goto(first.server.url)
    second.play("Jack of hearts")
    expect(first.cards).to_have_count(4)
    first.play("Jack of diamonds")
    expect(second.cards).to_have_count(3)


def test_the_page_says_when_it_is_offline_and_resumes_after_a_kill(sit_at):
    table = sit_at(positions.OPENING_LEAD)
    table.play("Jack of hearts")
    expect(table.playable).to_have_count(4)
    table.server.kill()
    expect(table.page.get_by_role("alert")).to_contain_text("offline")
    expect(table.playable).to_have_count(0)
    table.server.restart()
    table.play("Jack of diamonds")
    expect(table.page.get_by_role("alert")).to_be_empty()


def test_a_double_tap_sends_one_move_and_a_lost_event_is_made_good(sit_at):
    table = sit_at(positions.FIRST_BID)
    sent, events = [], []

    def lose_the_first_event(socket):
        server = socket.connect_to_server()

        def to_server(text):
            sent.append(json.loads(text)["type"])
            server.send(text)

        def to_page(text):
            if json.loads(text)["type"] == "event":
                events.append(text)
            if events != [text]:
                socket.send(text)

        socket.on_message(to_server)
        server.on_message(to_page)

    table.page.route_web_socket("**/socket*", lose_the_first_event)
    table.reload()
    table.button("Order up").evaluate("(button) => { button.click(); button.click(); }")
    expect(table.playable).to_have_count(5)
    assert sent.count("act") == 1
    assert "sync" in sent


def test_a_dialog_whose_script_was_lost_in_a_short_break_still_opens(start_server, open_page):
    page = open_page("about:blank")
    page.route("**/table/deferred.js", lambda route: route.abort("internetdisconnected"), times=1)
    with page.expect_event("requestfailed"):
        page.goto(start_server().url)
    table = TablePage(page)
    with page.expect_event("load"):
        table.tap("Settings")
    table.await_turn()
    table.tap("Settings")
    expect(table.dialog).to_contain_text("House rules")
