"""Creating a night, running it from the organiser's page, and its printed papers."""

import re

import pytest
from playwright.sync_api import expect

NAMES = ["Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus", "Zoë", "Pat", "<b>Ida</b>"]


def press(page, name):
    page.get_by_role("button", name=name).locator("visible=true").first.click()


def add_players(page, names):
    press(page, "Add players")
    page.get_by_label("Names, one on each line").fill("\n".join(names))
    press(page, "Next")
    press(page, f"Add {len(names)} players")
    expect(page.get_by_role("dialog")).to_be_hidden()


def enter_score(page, table, points):
    press(page, f"Table {table}")
    for box, figure in zip(page.get_by_role("textbox").all(), points, strict=True):
        box.fill(str(figure))
    press(page, "Save result")
    expect(page.get_by_role("dialog")).to_be_hidden()


def view_of(page):
    return page.request.get(re.sub(r"/n/(\w+).*", r"/api/nights/\1", page.url)).json()


@pytest.fixture
def page(start_server, open_page):
    return open_page(f"{start_server().url}/night")


def test_an_organiser_runs_a_night_from_a_spreadsheet_to_its_winners(
    page, open_page, axe_violations, page_errors
):
    page.get_by_text("Partners, rounds and rules").click()
    page.get_by_label("Rounds", exact=True).fill("1")
    page.get_by_text("Choose rule by rule").click()
    page.get_by_label("Stick the dealer").check()
    assert not axe_violations(page)
    press(page, "Create the night")

    press(page, "Add players")
    rows = "Name,Paid\r\n" + "".join(f"{name},yes\r\n" for name in NAMES)
    saved = {"name": "club.csv", "mimeType": "text/csv", "buffer": rows.encode("cp1252")}
    page.get_by_label("Or choose a file").set_input_files(saved)
    expect(page.get_by_role("listitem")).to_have_text(NAMES)
    press(page, "Add 10 players")
    expect(page.get_by_role("button", name="Play 5 rounds instead")).to_be_visible()
    assert "Stick the dealer" in view_of(page)["rule_names"]

    press(page, "Start round 1")
    enter_score(page, 1, (9, 4))
    expect(page.locator("#headline")).to_have_text("Round 1 of 1: waiting for table 2")
    assert not axe_violations(page)
    enter_score(page, 2, (5, 6))

    stranger = open_page(page.url.partition("#")[0])
    expect(stranger.get_by_text("open the whole of your private link")).to_be_visible()
    second_device = open_page(page.url)
    enter_score(second_device, 2, (15, 6))
    expect(page.locator("#tables")).to_contain_text("15")
    press(page, "Table 2")
    page.get_by_text("Who entered what").click()
    expect(page.get_by_role("listitem")).to_contain_text([": 5", ": 15"])
    press(page, "Close")

    second_device.goto(f"{stranger.url}#an-old-key")
    second_device.get_by_text("Invite, print and show").click()
    press(second_device, "Your private link")
    press(second_device, "Make a new link")
    stranger.goto(second_device.get_by_role("textbox", name="Private link").input_value())
    expect(stranger.locator("#tables")).to_contain_text("15")
    assert [("403" in page_errors.pop()) for _ in range(2)] == [True, True]

    press(page, "Finish the night")
    press(page, "Show the winners")
    view = view_of(page)
    first, _, third, _ = view["rounds"][0]["tables"][1]["seats"]
    expect(page.locator("#headline")).to_contain_text("won the night")
    for winner in first, third:
        expect(page.locator("#headline")).to_contain_text(NAMES[winner])


def test_the_printed_cards_give_the_seating_that_the_night_keeps_to(page, axe_violations):
    press(page, "Create the night")
    add_players(page, NAMES)
    page.get_by_role("link", name="Print charts and cards").click()
    expect(page.locator(".score-card")).to_have_count(len(NAMES))
    assert not axe_violations(page)

    expected = {name: [] for name in NAMES}
    for planned in view_of(page)["rounds"]:
        for player in planned["byes"]:
            expected[NAMES[player]].append(["Sit out", ""])
        for table in planned["tables"]:
            for seat, player in enumerate(table["seats"]):
                where = f"{table['number']}{'★' * (seat == table['dealer'])}"
                expected[NAMES[player]].append([where, NAMES[table["seats"][seat - 2]]])
    printed = page.locator(".score-card").evaluate_all(
        """cards => cards.map(card => [
            card.querySelector("h2").textContent,
            [...card.querySelectorAll("tbody tr")].slice(0, -1)
                .map(({ cells }) => [cells[1].textContent, cells[2].textContent]),
        ])"""
    )
    assert dict(printed) == expected
    assert len(expected["Ann"]) == 8

    printed_rounds = view_of(page)["rounds"]
    page.get_by_role("link", name="Back to the night").click()
    press(page, "Start round 1")
    enter_score(page, 1, (9, 4))
    enter_score(page, 2, (5, 6))
    press(page, "Start round 2")
    expect(page.locator("#headline")).to_contain_text("Round 2 of 8")
    assert view_of(page)["rounds"][2:] == printed_rounds[2:]


def test_every_choice_in_the_form_becomes_an_option_of_the_night(page):
    page.get_by_role("radio", name="Online, duplicate").check()
    expect(page.get_by_text("Every table gets the same deals")).to_be_visible()
    page.get_by_text("Partners, rounds and rules").click()
    page.get_by_role("radio", name="The same partner all night").check()
    page.get_by_role("radio", name="A set number").check()
    page.get_by_label("Points for sitting out").fill("5")
    page.get_by_label("Tie-break 1").select_option("difference")
    page.get_by_label("Tie-break 2").select_option("")
    page.get_by_role("checkbox", name="Players may add themselves").uncheck()
    press(page, "Create the night")
    page.wait_for_url("**/run*")
    chosen = {
        "play": "duplicate",
        "partners": "fixed",
        "bye": 5,
        "tie_breaks": ["difference"],
        "open": False,
    }
    assert chosen.items() <= view_of(page)["options"].items()
