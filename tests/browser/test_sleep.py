"""A table keeps a phone awake, and has its sound back after the phone has been locked."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.friends_page import FriendsPage
from tests.browser.table_page import TablePage
from tests.serving import eventually

PHONE = Path(__file__).with_name("phone.js")


@pytest.fixture
def url(start_server):
    return start_server().url


@pytest.fixture
def page(url, open_page):
    page = open_page("about:blank", audible=True)
    page.add_init_script(path=PHONE)
    return page


def becomes(page, expression, value):
    eventually(lambda: page.evaluate(expression) == value)


def test_the_screen_stays_awake_until_nobody_has_played_for_ten_minutes(url, page):
    page.clock.install()
    page.goto(url)
    becomes(page, "phone.locksHeld()", 1)
    page.evaluate("phone.lock()")
    assert page.evaluate("phone.locksHeld()") == 0
    page.evaluate("phone.unlock()")
    becomes(page, "phone.locksHeld()", 1)

    # A move that comes from the table counts, though nobody has touched this phone.
    page.clock.fast_forward("09:00")
    other_tab = TablePage(page.context.new_page())
    other_tab.page.goto(url)
    other_tab.bid("Order up")
    table = TablePage(page)
    expect(table.playable.first).to_be_visible()
    page.clock.fast_forward("09:00")
    assert page.evaluate("phone.locksHeld()") == 1

    page.clock.fast_forward("02:00")
    assert page.evaluate("phone.locksHeld()") == 0
    table.tap("Score")
    becomes(page, "phone.locksHeld()", 1)


def test_a_table_of_friends_and_a_lesson_keep_it_awake_too(url, page):
    page.goto(f"{url}/learn#bowers")
    expect(page.get_by_text("Try it").first).to_be_visible()
    assert page.evaluate("phone.locksHeld()") == 0
    page.goto(f"{url}/learn")
    page.get_by_role("button", name="guided hand").click()
    page.wait_for_url("**/practice/*")
    becomes(page, "phone.locksHeld()", 1)
    page.goto(f"{url}/#friends")
    page.goto(FriendsPage(page).join("Dot"))
    becomes(page, "phone.locksHeld()", 1)


def test_a_lock_that_was_refused_is_asked_for_again_at_the_next_tap(url, page):
    page.goto(url)
    becomes(page, "phone.locksHeld()", 1)
    page.evaluate("phone.needsGesture = true; phone.lock(); phone.unlock()")
    assert page.evaluate("phone.locksHeld()") == 0
    TablePage(page).tap("Score")
    becomes(page, "phone.locksHeld()", 1)


def test_sound_comes_back_without_a_tap_after_a_lock_or_a_call(url, page):
    page.goto(url)
    becomes(page, "phone.locksHeld()", 1)
    table = TablePage(page)
    table.tap("Score")
    table.tap("Close")
    becomes(page, "phone.speaker()", "running")
    page.evaluate("phone.lock()")
    assert page.evaluate("phone.speaker()") == "interrupted"
    page.evaluate("phone.unlock()")
    becomes(page, "phone.speaker()", "running")

    page.evaluate("phone.interrupt(); phone.notes = 0")
    other_tab = TablePage(page.context.new_page())
    other_tab.page.goto(url)
    other_tab.bid("Order up")
    becomes(page, "phone.notes > 0", True)
