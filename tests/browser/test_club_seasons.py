"""A club's ratings, a member's page, and a past season on the big screen and on paper."""

from playwright.sync_api import expect

from tests.browser.test_night import SLIDE_MS
from tests.browser.test_pages import faults_in_either_font, open_everything

NAMES = ["<b>Jo</b> Beauchamp", "Bob", "Cy", "Di"]
SMALL = [(320, 568, "large-text")]
ROUNDS = 25
UPDATING = {"updating": True, "least_games": 50, "ratings": []}


def test_a_season_is_shown_on_a_phone_a_big_screen_and_paper(
    start_server, open_page, axe_violations, page_errors
):
    url, page, faults = start_server().url, open_page("about:blank"), []

    def post(path, **body):
        reply = page.request.post(f"{url}/api/{path}", data=body)
        assert reply.ok, reply.text()
        return reply.json()

    def inspect():
        open_everything(page)
        assert not axe_violations(page)
        faults.extend(faults_in_either_font(page, SMALL))

    code = post("clubs", name="Tuesday")["club"]
    post(f"clubs/{code}", type="add", names=NAMES)
    # The first member's side wins every game.
    for _ in range(2):
        night = "nights/" + post("nights", club=code, options={"rounds": ROUNDS})["night"]
        for number in range(1, ROUNDS + 1):
            [table] = post(night, type="start round", round=number)["rounds"][number - 1]["tables"]
            score = {"points": [4, 8] if table["seats"].index(0) % 2 else [8, 4]}
            post(night, type="enter", round=number, table=1, revision=0, score=score)
        post(night, type="finish")
    post(f"clubs/{code}", type="start season", name="Spring")

    page.clock.install()
    page.route("**/ratings", lambda route: route.fulfill(json=UPDATING), times=1)
    page.goto(f"{url}/c/{code}")
    page.get_by_text("Ratings", exact=True).click()
    expect(page.get_by_text("being brought up to date")).to_be_visible()
    page.clock.fast_forward(2000)
    expect(page.locator(".ratings li").first).to_contain_text(f"1. {NAMES[0]}")
    inspect()

    page.get_by_role("link", name=NAMES[0]).first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(NAMES[0])
    expect(page.get_by_role("img", name="newest first: 1st and 1st")).to_be_visible()
    expect(page.get_by_text("more than luck")).to_be_visible()
    won = page.locator("#partners tbody td:nth-child(2)").all_text_contents()
    assert sum(map(int, won)) == 2 * ROUNDS
    inspect()

    page.goto(f"{url}/c/{code}/print?season=0")
    expect(page.get_by_role("row", name=f"1 {NAMES[0]} 2 of 2 0 200.00 400")).to_be_visible()
    assert not axe_violations(page)

    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(f"{url}/c/{code}/screen?season=0")
    for heading in "Champion of the season", "Standings after 2 nights", "Loners and attendance":
        expect(page.locator("#heading")).to_have_text(heading)
        expect(page.locator("#slide")).to_contain_text(NAMES[0])
        page.clock.fast_forward(SLIDE_MS)

    page.goto(f"{url}/c/{code}/m/0")
    expect(page.get_by_role("heading", name="Form")).to_be_visible()
    post(f"clubs/{code}", type="erase", member=0)
    expect(page.get_by_text("no such member")).to_be_visible()
    assert "Beauchamp" not in page.title() + page.locator("main").inner_text()
    page_errors[:] = [error for error in page_errors if not error.endswith("/members/0)")]
    assert not faults, "\n".join(faults)
