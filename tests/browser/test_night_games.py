"""A night of bid euchre, and one with a table of three, from its form to its papers."""

from playwright.sync_api import expect

from tests.browser.test_night import tap
from tests.browser.test_organiser import NAMES, add_players, press, view_of


def phone_of(open_page, organiser, player):
    """The page of a player whose name the organiser has let them take."""
    address = organiser.url.split("/run")[0]
    phone = open_page(address)
    tap(phone, NAMES[player])
    press(phone, "Yes, I am")
    press(organiser, "Yes")
    return phone


def score_hand(phone, *answers):
    press(phone, "Score hand")
    groups = phone.get_by_role("dialog").get_by_role("group").all()
    for group, answer in zip(groups, answers, strict=True):
        group.get_by_role("radio", name=answer, exact=True).check()
    tap(phone, "Add the hand")
    expect(phone.get_by_role("dialog")).to_be_hidden()


def test_a_night_of_bid_euchre_takes_scores_below_nothing_and_asks_who_won(
    start_server, open_page, axe_violations
):
    organiser = open_page(f"{start_server().url}/night")
    organiser.get_by_text("Partners, rounds and rules").click()
    three = organiser.get_by_role("checkbox", name="Three left over")
    three.check()
    organiser.get_by_role("radio", name="Bid euchre").check()
    expect(three).to_be_hidden()
    organiser.get_by_label("Hands or points").select_option("points")
    expect(organiser.get_by_label("How many")).to_have_value("32")
    press(organiser, "Create the night")
    add_players(organiser, NAMES[:4])
    seats = view_of(organiser)["rounds"][0]["tables"][0]["seats"]
    phone = phone_of(open_page, organiser, seats[0])
    press(organiser, "Start round 1")

    tap(phone, "Keep score hand by hand")
    score_hand(phone, NAMES[seats[2]], "5", "4")
    expect(phone.locator(".running-score")).to_have_text(["\N{MINUS SIGN}5", "2"])
    expect(phone.locator("#score")).to_contain_text("bid 5 and took 4 tricks")
    tap(phone, "Enter the result instead")
    ours, theirs = phone.get_by_role("textbox").all()
    ours.fill("")
    press(phone, "Plus or minus")
    phone.keyboard.type("12")
    theirs.fill("33")
    assert not axe_violations(phone)
    tap(phone, "Save result")
    expect(phone.locator(".result b")).to_have_text(["\N{MINUS SIGN}12", "33"])

    tap(phone, "Change it")
    ours.fill("32")
    tap(phone, "Save result")
    expect(phone.get_by_role("dialog")).to_contain_text("Who won the last bid?")
    press(phone.get_by_role("dialog"), NAMES[seats[0]])
    expect(phone.locator(".result p").first).to_contain_text("Won 32")
    rows = view_of(organiser)["standings"]
    assert [(row["total"], row["wins"]) for row in rows] == [(33, 0)] * 2 + [(32, 1)] * 2


def test_three_left_over_are_told_how_cutthroat_scores(start_server, open_page, axe_violations):
    organiser = open_page(f"{start_server().url}/night")
    press(organiser, "Create the night")
    add_players(organiser, NAMES[:7])
    press(organiser, "Let the three play cutthroat")
    expect(organiser.locator("#step")).to_contain_text("play cutthroat at table 2. The dealer is")
    seats = view_of(organiser)["rounds"][0]["tables"][1]["seats"]
    phone = phone_of(open_page, organiser, seats[1])
    press(organiser, "Start round 1")
    expect(phone.locator("#status")).to_contain_text("count your own points in full")

    tap(phone, "Keep score hand by hand")
    score_hand(phone, NAMES[seats[0]], "2")
    expect(phone.locator(".running-score")).to_have_text(["2", "2", "0"])
    assert not axe_violations(phone)
    tap(phone, "Enter the result instead")
    for box, points in zip(phone.get_by_role("textbox").all(), "863", strict=True):
        box.fill(points)
    tap(phone, "Save result")
    table = organiser.locator("#tables .night-table").last
    expect(table.locator("b")).to_have_text(["Table 2 (cutthroat)", "✓ In", "3", "8", "6"])

    organiser.goto(organiser.url.split("/run")[0] + "/print")
    expect(organiser.locator(".score-card").first).to_contain_text("Cutthroat: The dealer is stuck")
    expect(organiser.locator(".tally").last.locator("tbody tr")).to_have_count(3)


def test_three_left_over_online_are_offered_cutthroat_in_place_of_a_computer(
    start_server, open_page
):
    organiser = open_page(f"{start_server().url}/night")
    organiser.get_by_role("radio", name="Online", exact=True).check()
    press(organiser, "Create the night")
    offer = organiser.get_by_role("button", name="Let the three play cutthroat")
    add_players(organiser, NAMES[:5])
    expect(organiser.locator("#step")).to_contain_text("Round 1 has 2 tables")
    expect(offer).to_have_count(0)

    add_players(organiser, NAMES[5:7])
    offer.click()
    expect(organiser.locator("#step")).to_contain_text("play cutthroat at table 2")
    expect(offer).to_have_count(0)
