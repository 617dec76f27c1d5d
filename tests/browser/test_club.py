"""A club's first week, from its organiser's phone and a member's."""

import re

from playwright.sync_api import expect

from tests.browser.test_organiser import enter_score, press
from tests.browser.test_pages import faults_in_either_font, open_everything

NAMES = ["Ann", "Bob", "<b>Cy</b>", "Marguerite Beauchamp", "Ed"]
SMALL = [(320, 568, "large-text")]


def add_names(page, opener, names):
    press(page, opener)
    page.get_by_label("Names, one on each line").fill("\n".join(names))
    press(page, "Next")
    press(page, f"Add {len(names)} ")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_club_is_started_and_its_first_night_reaches_the_standings(
    start_server, open_page, axe_violations
):
    page = open_page(f"{start_server().url}/night")
    expect(page.get_by_role("button", name="Start a club")).to_be_in_viewport()
    press(page, "Menu")
    page.get_by_role("link", name="Start a club").click()
    page.get_by_label("Name of the club").fill("Tuesday")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Create the club")
    add_names(page, "Add members", NAMES)
    # The key has left the address, from where it could be shared by mistake.
    assert page.url.endswith("/run")
    link = page.url.removesuffix("/run")

    press(page, "Start tonight")
    for name in NAMES[:3]:
        press(page, name)
    expect(page.get_by_role("heading", name="3 here so far")).to_be_visible()
    add_names(page, "Add guests", ["Lou"])

    phone = open_page(link)
    expect(phone.locator("meta[name=robots]")).to_have_attribute("content", "noindex")
    phone.get_by_role("link", name="Find your table").click()
    press(phone, "Bob")
    press(phone, "Yes, I am Bob")
    number = phone.locator(".waiting > b").inner_text()
    assert not axe_violations(page)
    faults = faults_in_either_font(page, SMALL)
    press(page, f"Yes to Bob, number {number}")
    expect(phone.get_by_text("You are Bob", exact=True)).to_be_visible()
    phone.get_by_role("link", name="The club and its season").click()

    press(page, "Start round 1")
    enter_score(page, 1, (9, 4))
    assert page.request.post(
        re.sub(r"/n/(\w+).*", r"/api/nights/\1", page.url), data={"type": "finish"}
    ).ok
    expect(phone.get_by_role("rowheader")).to_have_count(3)
    page.get_by_role("link", name="Back to the club").click()
    press(page, "Make a member")
    page.get_by_role("combobox", name="Lou").select_option(label="A new member")
    press(page, re.compile("^Save$"))
    expect(phone.get_by_role("rowheader")).to_have_count(4)
    for name in "Bob (you)", "<b>Cy</b>", "Lou":
        expect(phone.get_by_role("rowheader", name=name)).to_be_visible()

    for each in page, phone:
        open_everything(each)
        assert not axe_violations(each)
        faults += faults_in_either_font(each, SMALL)
    assert not faults, "\n".join(faults)
