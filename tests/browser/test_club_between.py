"""Between a club's nights: its dates, who is coming, and a game online."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.test_club import SMALL
from tests.browser.test_organiser import press
from tests.browser.test_pages import faults_in_either_font, open_everything

ZONE = "Australia/Sydney"


def test_members_hear_of_a_date_answer_it_and_meet_online(start_server, open_page, axe_violations):
    url = start_server().url
    page = open_page(f"{url}/healthz", timezone_id=ZONE, locale="en-GB")
    code = page.request.post(f"{url}/api/clubs", data={"name": "Tuesday"}).json()["club"]
    api = f"{url}/api/clubs/{code}"
    page.request.post(api, data={"type": "add", "names": ["Ann", "Bob", "<b>Cy</b>"]})
    page.request.post(api, data={"type": "claim", "member": 0})
    page.goto(f"{url}/c/{code}/run")
    page.get_by_text("Members", exact=True).click()
    press(page, "Bob")
    press(page, "Make a personal link")
    expect(page.get_by_role("img", name="QR code of the personal link")).to_be_visible()
    link = page.get_by_label("Personal link", exact=True).input_value()
    faults = faults_in_either_font(page, SMALL)
    press(page, "Close")
    phone = open_page(link, timezone_id="Europe/London", locale="en-GB")
    press(phone, "Yes, remember me")

    page.get_by_text("Dates, and who is coming").click()
    press(page, "Add dates")
    tomorrow = datetime.now(ZoneInfo(ZONE)).date() + timedelta(days=1)
    page.get_by_label("Starting on").fill(str(tomorrow))
    page.get_by_label("How often").select_option(label=f"Every other {tomorrow:%A}")
    page.get_by_label("Place").fill("<i>The hall</i>")
    faults += faults_in_either_font(page, SMALL)
    press(page, re.compile("^Save$"))
    next_night = phone.get_by_role("region", name="Next night")
    expect(next_night.locator("b").first).to_contain_text(f"{tomorrow.day} {tomorrow:%B}")
    expect(next_night).to_contain_text(re.compile(r"19:00, Sydney time\s· .<i>The hall</i>"))

    next_night.get_by_role("button", name="Yes").first.click()
    page.locator("#step").get_by_role("button", name="1 coming").click()
    page.get_by_role("group", name="Is <b>Cy</b> coming?").get_by_text("Yes").click()
    expect(page.get_by_role("dialog")).to_contain_text("2 coming. A table needs 2 more")
    open_everything(phone)
    expect(next_night).to_contain_text("Coming: <b>Cy</b> and Bob")
    for each in page, phone:
        assert not axe_violations(each)
        faults += faults_in_either_font(each, SMALL)
    assert not faults, "\n".join(faults)
    for _ in range(2):
        press(page, "Cancel it")
    expect(next_night).to_contain_text("is cancelled.")

    press(phone, "Add to your calendar")
    address = phone.get_by_label("Or paste this address into it").input_value()
    assert address.endswith(f"/api/clubs/{code}/calendar.ics")
    phone.keyboard.press("Escape")

    page.goto(f"{url}/c/{code}")
    press(phone, "looking for a game")
    expect(phone.get_by_role("button", name="Start game")).to_be_visible()
    expect(phone.get_by_text("members can join you")).to_be_visible()
    expect(phone.get_by_label("Invite link")).to_be_hidden()
    assert code not in phone.url
    expect(page.get_by_text("Bob is looking for a game.")).to_be_visible()
    press(page, "looking for a game")
    press(phone, "Start game")
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(5)
