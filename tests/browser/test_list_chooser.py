"""Checking a list of names before anybody is added."""

from playwright.sync_api import expect

from tests.browser.test_organiser import press, view_of
from tests.night.workbooks import far_cell, xlsx

REPLIES = [
    ["Team", "Captain", "Surname", "Coming?"],
    ["Aces", "Ed", "Frost", "Yes"],
    ["Kings", "Ann & Bob", "Baker", "Yes"],
    ["Nines", "Cy", "Dunn", "No"],
    ["Jacks", "<b>Di</b>", "Evans", "Yes"],
]


def choose_file(page, contents):
    file = {"name": "list.xlsx", "mimeType": "application/zip", "buffer": contents}
    page.get_by_label("Or choose a file").set_input_files(file)


def test_an_organiser_chooses_the_sheet_the_columns_and_the_people(
    start_server, open_page, axe_violations, page_errors
):
    url = start_server().url
    page = open_page(f"{url}/night")
    made = page.request.post(f"{url}/api/nights", data={"options": {"partners": "fixed"}}).json()
    page.goto(f"{url}/n/{made['night']}/run")
    press(page, "Add players")
    choose_file(page, far_cell("XFD1048576"))
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("1,000,000 cells")
    assert "413" in page_errors.pop()

    choose_file(page, xlsx(March=REPLIES[:2], April=REPLIES))
    press(page, "April")
    press(page, "Captain")
    page.get_by_text("From column “Captain” of the sheet “April”").click()
    page.get_by_label("Last names").select_option("C")
    expect(page.get_by_text("Cy Dunn said that they cannot come.")).to_be_visible()
    assert not axe_violations(page)
    press(page, "Untick them")
    assert view_of(page)["players"] == []
    press(page, "Add 4 players")
    expect(page.get_by_role("dialog")).to_be_hidden()
    players = view_of(page)["players"]
    names = [player["name"] for player in players]
    assert names == ["Ed Frost", "Ann Baker", "Bob Baker", "<b>Di</b> Evans"]
    assert players[1]["partner"] == players[2]["id"]

    press(page, "Add players")
    page.get_by_label("Names, one on each line").fill("Friday Euchre\nEd Frost\nApple pie\nFay")
    press(page, "Next")
    expect(page.get_by_text("Left out: Friday Euchre")).to_be_visible()
    expect(page.get_by_role("checkbox", checked=True)).to_have_accessible_name("Fay")

    press(page, "Change the list")
    page.get_by_label("Names, one on each line").fill("Gus Hill - Hal Irwin\nIvy Jones - Jo King")
    press(page, "Next")
    press(page, "Both")
    press(page, "Add 4 players")
    expect(page.get_by_role("dialog")).to_be_hidden()
    gus, hal, *_ = view_of(page)["players"][4:]
    assert (gus["name"], hal["name"], gus["partner"]) == ("Gus Hill", "Hal Irwin", hal["id"])
