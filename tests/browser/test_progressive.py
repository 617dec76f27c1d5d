"""A night at which winners move up, on every page."""

from playwright.sync_api import expect

from tests.browser.test_organiser import add_players, enter_score, press, view_of

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def test_every_page_says_where_winners_and_losers_go(start_server, open_page, axe_violations):
    url = start_server().url
    organiser = open_page(f"{url}/night")
    organiser.get_by_text("Partners, rounds and rules").click()
    organiser.get_by_text("Winners move up", exact=True).click()
    press(organiser, "Create the night")
    add_players(organiser, NAMES)
    press(organiser, "Start round 1")
    expect(organiser.locator("#headline")).to_contain_text("Round 1 of 8")
    view = view_of(organiser)
    head, last = ([NAMES[p] for p in table["seats"]] for table in view["rounds"][0]["tables"])
    night = f"{url}/n/{view['code']}"

    phone = open_page(night)
    press(phone, last[0])
    press(phone, f"Yes, I am {last[0]}")
    press(organiser, f"Yes to {last[0]}")
    status = phone.locator("#status")
    expect(status).to_contain_text("Winners go up to the head table. Losers stay.")
    enter_score(organiser, 2, (9, 4))
    expect(status).to_contain_text("You won Winners go up to the head table.")
    assert not axe_violations(phone)
    enter_score(organiser, 1, (6, 6))
    expect(organiser.locator("#step")).to_contain_text("win the tie by lot")
    side = view_of(organiser)["rounds"][0]["tables"][0]["winner"]

    phone.goto(f"{night}/screen")
    expect(phone.get_by_role("listitem")).to_contain_text(
        [f"{head[side]} and {head[side + 2]} stay", f"{last[0]} and {last[2]} go up"]
    )
    phone.goto(night)
    press(organiser, "Start round 2")
    expect(status).to_contain_text("Head table 1")
    assert any(f"Your partner {name}" in status.text_content() for name in head[side::2])
    organiser.get_by_text("Seating and scores").click()
    organiser.locator("#rounds summary").first.click()
    organiser.locator("#rounds").get_by_role("button", name="Table 1").first.click()
    expect(organiser.get_by_role("dialog")).to_contain_text("nobody moves back")

    organiser.goto(f"{night}/print")
    expect(organiser.locator(".table-card")).to_contain_text(
        ["Winners stayLosers go to table 2", "Winners go up to the head tableLosers stay"]
    )
    expect(organiser.locator(".score-card").first.locator("tbody tr")).to_have_count(9)
    expect(organiser.locator(".tally")).to_have_count(14)
