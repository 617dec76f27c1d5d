"""The daily deal from the table's front: its leaf, its calendar and the line to share."""

import re
from datetime import UTC, datetime, time, timedelta

from playwright.sync_api import expect

from tests.browser import positions, variant_positions
from tests.browser.layout import SCREENS, faults_here, faults_on_every_screen
from tests.browser.table_page import TablePage

DAY = timedelta(days=1)


def day_button(page, day):
    return page.get_by_role("grid").get_by_role("button", name=f"{day:%A, %B} {day.day}.")


def test_a_player_who_comes_back_finds_the_deal_of_their_own_day(
    start_server, open_page, axe_violations
):
    # Kiritimati's day is 14 hours ahead of UTC's.
    page = open_page("about:blank", 320, 568, timezone_id="Pacific/Kiritimati", locale="en-US")
    page.emulate_media(reduced_motion="reduce")
    today = datetime.now(UTC).date()
    page.clock.install(time=datetime.combine(today, time(9, 50), UTC))
    with page.expect_response("**/api/daily?*") as first_visit:
        page.goto(start_server().url.replace("127.0.0.1", "camp.test"))
    table = TablePage(page)
    leaf = table.button("Daily deal")
    assert first_visit.value.json()["date"] == str(today)
    expect(leaf).to_have_count(0)

    table.tap("Menu")
    table.dialog.get_by_role("link", name="Daily deal").tap()
    table.bid("Play today's deal")
    page.wait_for_url("**/practice/*")
    table.play_until("Review this hand", table.move_by_touch)
    expect(table.status).to_have_text("1-day streak.")
    table.bid("Calendar")
    expect(table.dialog).to_contain_text(re.compile(r"You \S+ Master \S+"))
    phones = [(667, 375), (320, 568)]
    assert faults_on_every_screen(page, phones, [""]) + axe_violations(page) == []
    table.tap("Close")
    table.bid("Share")
    outcomes = "I beat Master|I matched Master|Master did better"
    line = rf"^Sugarbush Euchre daily deal, {today:%b} {today.day}, {today.year}: ({outcomes})\."
    shared = page.get_by_role("textbox", name="Line to share")
    expect(shared).to_have_value(re.compile(rf"{line} http://camp\.test:\d+/#daily$"))
    table.bid("Copy")
    expect(table.button("Copied")).to_be_visible()
    assert faults_here(page) + axe_violations(page) == []

    page.goto(shared.input_value().split()[-1])
    expect(table.button("See the hand")).to_be_visible()
    expect(page.locator("#daily")).to_contain_text("Daily deal. Done today. 1-day streak")

    page.clock.fast_forward("11:00")
    expect(day_button(page, today + DAY)).to_have_attribute("aria-current", "date")
    expect(table.button("Play today's deal")).to_be_visible()
    page.keyboard.press("Escape")
    expect(leaf).to_have_accessible_name("Daily deal. Ready to play. 1-day streak")

    leaf.press("Enter")
    day_button(page, today + DAY).focus()
    for key, days in ("ArrowRight", 1), ("ArrowUp", -6), ("ArrowLeft", -7), ("ArrowUp", -14):
        page.keyboard.press(key)
        expect(day_button(page, today + days * DAY)).to_be_focused()
    page.keyboard.press("Enter")
    expect(table.button("Play this deal")).to_be_focused()
    expect(table.button("Play this deal")).to_have_accessible_description(
        re.compile("does not count for your streak")
    )
    page.keyboard.press("Enter")
    missed = today - 14 * DAY
    expect(page.locator("#practice-label")).to_have_text(f"{missed:%b} {missed.day} deal")


def test_the_leaf_keeps_clear_of_the_players_and_their_bids(sit_at):
    states = positions.ROUND_TWO, positions.GAME_OVER
    partner_deals = positions.record("pass", dealer=2)
    table = sit_at(partner_deals, *states, reduced_motion="reduce")
    faults = []
    for index in range(len(states) + 1):
        if index:
            table.next_position()
        table.page.request.post(f"{table.server.url}/api/practice", data={"daily": True})
        table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(table.page.locator("#daily")).not_to_have_attribute("hidden", "")
        faults += faults_on_every_screen(table.page, [*SCREENS, (1024, 768)], ["large-text"])
    assert [fault for fault in faults if "daily" in fault] == []
    table.page.set_viewport_size({"width": 320, "height": 568})
    expect(table.button("Daily deal")).to_be_visible()


def test_the_leaf_leaves_a_table_of_another_game_and_comes_back_with_the_usual_one(sit_at):
    table = sit_at(variant_positions.deal("Double deck"), width=1280, height=800)
    page, leaf = table.page, table.page.locator("#daily")
    page.request.post(f"{table.server.url}/api/practice", data={"daily": True})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(leaf).to_contain_text("Not finished")
    assert faults_here(page) == []

    table.bid("Menu")
    table.bid("Choose a game")
    table.dialog.get_by_role("radio", name="The usual game").check()
    table.bid("Play standard euchre")
    expect(leaf).to_be_visible()
