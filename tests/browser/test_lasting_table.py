"""A family's table from one week to the next, as its pages show it."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.friends_page import FriendsPage, play_until
from tests.browser.layout import faults_here

NAME = "<b>Sunday</b> at the Hendersons'"
LINE = "<img src=x onerror=alert(1)> &amp; hello"


def let_a_week_pass(server):
    """Also makes it a game to one point, which Settings does not offer, to keep the test short."""
    server.kill()
    with closing(sqlite3.connect(server.db)) as database, database:
        database.execute("UPDATE events SET time = time - 7 * 24 * 3600")
        shortened = "json_set(data, '$.rules.target', 1)"
        database.execute(f"UPDATE events SET data = {shortened} WHERE kind = 'game started'")
    server.restart()


def test_a_family_names_its_table_chats_and_finishes_its_game_next_week(
    start_server, open_page, axe_violations
):
    server = start_server()
    ann = FriendsPage(open_page(f"{server.url}/#friends"))
    link = ann.join("Ann")
    bob = FriendsPage(open_page(link))
    bob.join("Bob")
    ann.choose("Allow typed chat")
    ann.press("Name the table")
    ann.dialog.get_by_label("Table name").fill(NAME)
    ann.page.keyboard.press("Enter")
    expect(bob.page.get_by_role("heading", name=NAME)).to_be_visible()
    assert bob.page.title().startswith(NAME)

    ann.press("Start game", "Chat")
    box = ann.dialog.get_by_role("textbox", name="Message")
    box.fill("x" * 201)
    ann.press("Send")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("up to 200 characters")
    expect(box).to_have_value("x" * 201)
    box.fill(LINE)
    ann.press("Send")
    expect(bob.page.locator(".remark")).to_have_text(LINE)
    expect(box).to_have_value("")
    bob.press("Chat , new message")
    expect(bob.dialog.get_by_role("log")).to_contain_text(f"Ann: {LINE}")
    bob.dialog.get_by_text("Mute", exact=True).click()
    bob.dialog.get_by_label("Mute Ann").check()
    expect(bob.dialog.get_by_role("log")).to_be_empty()
    assert axe_violations(bob.page) == []
    bob.press("Close", "Menu", "Put aside for another day", "Put it aside")
    expect(ann.page.locator("#put-aside")).to_contain_text("another day")

    for player in ann, bob:
        player.page.goto("about:blank")
    let_a_week_pass(server)
    bob.page.goto(f"{server.url}/#friends")
    listed = bob.page.get_by_role("region", name="Your tables").get_by_role("link", name=NAME)
    expect(listed).to_contain_text("A game to finish")
    listed.click()
    card = bob.page.get_by_role("region", name="Put aside")
    expect(card).to_contain_text("Waiting for Ann")
    assert (axe_violations(bob.page), faults_here(bob.page)) == ([], [])

    ann.page.goto(link)
    expect(card).not_to_contain_text("Waiting")
    ann.press("Chat", "Hello, everyone!")
    expect(ann.page.locator(".remark")).to_contain_text("Hello")
    ann.press("Carry on")
    expect(card).to_be_hidden()
    assert not bob.shows(".remark")
    play_until([ann, bob], lambda: bob.shows("#readiness:has-text('Games won')"))
    bob.press("Menu", "All-time tally")
    expect(bob.dialog.get_by_role("row", name="Ann & Bob")).to_be_visible()
    assert axe_violations(bob.page) == []

    bob.page.goto(f"{server.url}/history")
    bob.press(f"Leave {NAME}", "Leave it")
    expect(bob.page.get_by_text("You have left all of your tables.")).to_be_visible()
