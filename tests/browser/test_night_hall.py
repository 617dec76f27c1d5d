"""A night's pages in a hall: people leaving, paper, odd scores, the bell and the playoffs."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_night import tap, type_result
from tests.browser.test_organiser import press, view_of

NAMES = ["Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal"]
COUNT_TONES = """{
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) { tones += 1; start.call(this, when); };
}"""


@pytest.fixture
def night(start_server, open_page):
    """`night(**options)` gives the organiser's page, not yet open, its address and `order`."""

    def open_night(audible=False, **options):
        url, page = start_server().url, open_page("about:blank", audible=audible)
        code = page.request.post(f"{url}/api/nights", data={"options": options}).json()["night"]

        def order(kind, **keys):
            reply = page.request.post(f"{url}/api/nights/{code}", data={"type": kind, **keys})
            assert reply.ok, reply.text()
            return reply.json()

        order("add", names=NAMES)
        return page, f"{url}/n/{code}", order

    return open_night


def seating(page):
    return [[table["seats"] for table in each["tables"]] for each in view_of(page)["rounds"]]


def test_a_printed_night_is_changed_only_as_its_organiser_says(night, axe_violations):
    page, link, order = night(rounds=3, partners="fixed")
    page.goto(f"{link}/print")
    expect(page.get_by_text("This seating now holds.")).to_be_visible()
    printed = seating(page)
    page.goto(f"{link}/run")
    for player in 0, 2:
        order("presence", player=player, present=False)
    expect(page.locator("#step")).to_contain_text("Ann and Cy are away.")
    assert seating(page) == printed
    tap(page, "Change the seating")
    page.get_by_label("How many rounds have been played?").select_option("1 round")
    tap(page, "Seat the other rounds again")
    expect(page.get_by_role("dialog")).to_contain_text("rounds 2 to 3 are out of date")
    tap(page, "Close")
    press(page, "Enter round 1")

    press(page, "Table 1")
    type_result(page, 85, 5)
    expect(page.get_by_role("dialog")).to_contain_text("at most 32 points")
    assert not axe_violations(page)
    tap(page, "No, change it")
    type_result(page, 1, 0)
    tap(page, "Yes, save it")
    expect(page.locator("#headline")).to_contain_text("waiting for table 2")
    order("enter", round=1, table=2, revision=0, score={"points": [14, 1], "loners": [2, 0, 1, 0]})
    tap(page, "Start round 2")
    expect(page.get_by_role("dialog")).to_contain_text("Ann is away, so Bob will play with Dee.")
    tap(page, "Yes, start round 2")

    gone = seating(page)[1][0][0]
    order("presence", player=gone, present=False)
    tap(page, f"Replace {NAMES[gone]}")
    page.get_by_label("Who plays instead?").select_option("Somebody new…")
    page.get_by_label("Their name").fill("Kit")
    tap(page, "Replace")
    expect(page.locator("#tables")).to_contain_text("Kit and")
    page.get_by_text("Put something right").click()
    tap(page, "Undo the start of round 2")
    tap(page, "Undo the start")
    expect(page.locator("#headline")).to_have_text("Round 1 is in")
    order("finish")
    expect(page.get_by_role("button", name="Reopen the night")).to_be_visible()

    (won, *_), (best, beaten, partner, _) = printed[0]
    page.goto(f"{link}/print")
    rows = page.locator(".results tbody tr")
    loners = "2+1" if best < partner else "1+2"
    expect(rows.first.locator(".sum")).to_have_text(["14", "1", loners, "1"])
    expect(rows.last.locator(".sum")).to_have_text(["\N{EN DASH}"] * 4)
    expect(page.locator(".prizes")).to_contain_text(f"Most loners: {NAMES[best]}, 2 loners")
    page.goto(f"{link}/screen")
    expect(page.locator(".prize").last).to_have_text(f"Most loners {NAMES[best]} 2 loners")
    page.goto(link)
    rows = page.locator("#standings tbody tr")
    for row, player, wins in (1, won, "1"), (2, beaten, "0"):
        expect(rows.nth(row)).to_contain_text(NAMES[player])
        expect(rows.nth(row).locator(".decisive")).to_have_text(wins)


def test_a_phone_with_the_wrong_time_counts_down_rings_and_takes_a_short_score(night):
    phone, link, order = night(audible=True, minutes=20, rounds=2)
    order("claim", player=order("start round", round=1)["rounds"][0]["tables"][0]["seats"][0])
    order("configure", options={"length": {"unit": "hands", "count": 6}})
    phone.add_init_script(COUNT_TONES)
    phone.clock.install(time=0)
    phone.goto(link)
    expect(phone.get_by_role("timer")).to_contain_text("19:")
    tap(phone, "Keep score hand by hand")
    tap(phone, "+1 for us")
    expect(phone.get_by_text("Hand 1 of 8")).to_be_visible()
    order("pause clock", round=1)
    expect(phone.get_by_role("timer")).to_contain_text("Paused at 19:")
    assert phone.evaluate("tones") == 0
    order("ring bell", round=1)
    expect(phone.locator("#clock")).to_have_text("Finish this hand")
    assert phone.evaluate("tones") > 0
    tap(phone, "That was the last hand")
    tap(phone, "Save result")
    expect(phone.locator(".result b")).to_have_text(["1", "0"])

    order("close table", round=1, table=2)
    [own] = (
        each
        for each in order("start round", round=2)["rounds"][1]["tables"]
        if view_of(phone)["you"]["player"] in each["seats"]
    )
    order("close table", round=2, table=own["number"])
    expect(phone.locator("#score")).to_have_text(
        "The organiser has closed this table, with no score."
    )


def test_long_names_leave_a_score_on_one_line(night):
    phone, link, order = night(rounds=2, movement="progressive")
    seats = order("start round", round=1)["rounds"][0]["tables"][0]["seats"]
    for player in seats:
        order("rename", player=player, name=f"{NAMES[player]} Bernadette Vandenberghe")
    order("claim", player=seats[0])
    order("enter", round=1, table=1, revision=0, score={"points": [10, 11]})
    count_lines = """(figures) => figures.map((figure) => {
        const digits = document.createRange();
        digits.selectNodeContents(figure);
        return digits.getClientRects().length;
    })"""
    for address, figures in (link, ".result b"), (f"{link}/run", "#tables button > span + b"):
        phone.goto(address)
        expect(phone.locator(figures).first).to_have_text("10")
        assert phone.locator(figures).evaluate_all(count_lines)[:2] == [1, 1]
    expect(phone.locator("#tables")).to_contain_text("Table 1 (head)")


def test_playoffs_are_added_played_and_shown_everywhere(night, axe_violations, page_errors):
    page, link, order = night(rounds=1, partners="fixed")
    order("add", names=["<b>Ivy", "Jo", "Kit", "Lou"])
    names = [*NAMES, "<b>Ivy", "Jo", "Kit", "Lou"]
    tables = order("start round", round=1)["rounds"][0]["tables"]
    for table, points in zip(tables, ([9, 8], [7, 1], [5, 5]), strict=True):
        order("enter", round=1, table=table["number"], revision=0, score={"points": points})
    chosen = sorted(tables[2]["seats"][::2])
    pair = " and ".join(names[each] for each in chosen)
    order("claim", player=tables[1]["seats"][1])

    page.goto(f"{link}/run")
    expect(page.locator("#headline")).to_have_text("Every round is in")
    assert not page.evaluate("performance.getEntries().some((e) => e.name.includes('bracket'))")
    tap(page, "Hold playoffs first")
    page.get_by_label("Playoffs after the rounds").select_option("The top 8 players: 4 pairs")
    tap(page, "Save")
    expect(page.locator("#headline")).to_have_text("There is a tie for the playoffs")
    page.get_by_role("checkbox", name=names[chosen[0]]).check()
    tap(page, "Make the bracket")
    tap(page, "Start the semi-finals")
    press(page, "Table 1")
    type_result(page, 8, 8)
    expect(page.get_by_role("dialog")).to_contain_text("cannot be tied")
    assert "400" in page_errors.pop()
    type_result(page, 6, 10)
    expect(page.locator(".bracket .won")).to_contain_text(names[chosen[0]])
    order("enter", round=2, table=2, revision=0, score={"points": [10, 3]})
    tap(page, "Start the final")
    expect(page.locator("#headline")).to_have_text("Final: waiting for table 1")
    assert not axe_violations(page)

    page.goto(link)
    expect(page.locator("#status")).to_contain_text("You are not in them")
    order("enter", round=3, table=1, revision=0, score={"points": [10, 7]})
    expect(page.locator(".champions .pair")).to_have_text(pair.replace(" and ", " & "))
    order("finish")
    expect(page.locator(".prize").first).to_contain_text(f"{pair} won the final 10 to 7")
    expect(page.locator(".prize").nth(1)).to_contain_text("9 points")
    order("reopen")
    page.goto(f"{link}/screen")
    expect(page.locator("#slide .bracket .points")).to_have_text(["6", "10", "10", "3", "10", "7"])
    page.goto(f"{link}/print")
    expect(page.locator(".paper:visible h2")).to_have_text(["Playoffs"])
    expect(page.locator(".champions")).to_contain_text(names[chosen[1]])
    order("undo playoffs", discard=True)
    page.reload()
    expect(page.locator(".bracket:visible .seed")).to_have_text(
        ["Seed 1", "Seed 4", "Seed 2", "Seed 3", "", ""]
    )
    expect(page.locator(".champions .pair")).to_have_text("")
