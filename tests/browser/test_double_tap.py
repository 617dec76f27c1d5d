"""The second half of a double tap never presses what the first half brought under the finger."""

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.table_page import TablePage
from tests.browser.test_organiser import NAMES

# The guard's half second passes only when the test calls `pause`, however busy the machine is.
STOP_TIME = """() => {
    const [start, now] = [window.setTimeout, Date.now()];
    const held = [];
    Date.now = () => now;
    window.setTimeout = (run, ms) => (ms === 500 ? -held.push(run) : start(run, ms));
    window.pause = () => held.splice(0).forEach((run) => run());
}"""
HAS_GUARD = "performance.getEntries().some(({ name }) => name.endsWith('/double-tap.js'))"


class Finger:
    """Taps places on the screen, whatever is there, as Playwright's own taps do not."""

    def __init__(self, page):
        self.page = page
        page.wait_for_load_state("networkidle")
        assert page.evaluate(HAS_GUARD)
        page.evaluate(STOP_TIME)

    def tap(self, control):
        self.page.evaluate("pause()")
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self.place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.touchscreen.tap(*self.place)

    def tap_again(self):
        """Says whether the tap reached the page. It lands a little to one side of the first."""
        self.page.evaluate("""() => {
            window.reached = false;
            document.addEventListener("click", () => { window.reached = true; }, true);
        }""")
        self.page.touchscreen.tap(self.place[0] + 6, self.place[1] - 4)
        return self.page.evaluate("reached")


@pytest.fixture
def url(start_server):
    return start_server().url


def test_at_the_table_only_a_card_takes_both_taps(sit_at):
    table = sit_at(
        positions.HAND_OVER,
        positions.OPENING_LEAD,
        positions.ACE_NO_FACE,
        width=360,
        height=740,
        shielded=True,
        reduced_motion="reduce",
    )
    finger = Finger(table.page)
    for opener in ["Settings", "Menu", "Score"]:
        finger.tap(table.button(opener))
        expect(table.dialog).to_be_visible()
        assert not finger.tap_again()
        expect(table.button("Close")).to_be_focused()
        finger.tap(table.button("Close"))
        assert not finger.tap_again()
    finger.tap(table.button("Next"))
    expect(table.cards).to_have_count(5)
    assert not finger.tap_again()

    table.next_position()
    finger = Finger(table.page)
    finger.tap(table.button("Ace of hearts"))
    assert finger.tap_again()
    expect(table.playable).to_have_count(4)
    assert not finger.tap_again()

    table.next_position()
    finger = Finger(table.page)
    finger.tap(table.button("Keep"))
    expect(table.button("Swap")).to_be_visible()
    assert not finger.tap_again()
    table.page.evaluate("pause()")
    assert finger.tap_again()
    expect(table.button("Swap")).to_have_count(0)


def test_a_program_that_waits_for_its_target_loses_no_tap(sit_at):
    table = sit_at(positions.FIRST_BID, shielded=True)
    for name in ["Menu", "Close", "Menu", "Close", "Order up"]:
        table.bid(name)
    table.play_until("Next", table.move_by_touch)
    table.bid("Next")
    expect(table.cards).to_have_count(5)


def test_on_other_pages_only_a_stepper_takes_both_taps(url, open_page):
    page = open_page(f"{url}/advice?hand=Jh,Jd,Ah,Kh,As&up=9h&dealer=you", shielded=True)
    finger = Finger(page)
    finger.tap(page.get_by_role("button", name="Pass"))
    page.wait_for_url("**actions=pass")
    assert not finger.tap_again()

    code = page.request.post(f"{url}/api/nights", data={"options": {}}).json()["night"]
    night = f"{url}/api/nights/{code}"
    assert page.request.post(night, data={"type": "add", "names": NAMES[:5]}).ok
    page.goto(f"{url}/n/{code}/run")
    page.locator("#players").evaluate("(list) => { list.closest('details').open = true; }")
    finger = Finger(page)
    for name in [NAMES[4], "Remove"]:
        finger.tap(page.get_by_role("button", name=name))
        assert not finger.tap_again()
    expect(page.get_by_role("dialog")).to_contain_text(f"Remove {NAMES[4]}?")
    finger.tap(page.get_by_role("button", name="Remove from the list"))
    expect(page.locator("#players .panel")).to_have_count(4)

    for command in [{"type": "start round", "round": 1}, {"type": "claim", "player": 0}]:
        assert page.request.post(night, data=command).ok
    page.goto(f"{url}/n/{code}")
    finger = Finger(page)
    finger.tap(page.get_by_role("button", name="Enter the result"))
    finger.tap(page.get_by_role("button", name="One more loner").first)
    assert finger.tap_again()
    expect(page.locator("output").first).to_have_text("2")
    finger.tap(page.get_by_role("button", name="Close"))
    finger.tap(page.get_by_role("button", name="Keep score hand by hand"))

    # While the server has yet to answer, nothing on the page has changed.
    page.route(f"{night}?*", lambda _: None)
    finger.tap(page.get_by_role("button", name="+1 for us"))
    assert not finger.tap_again()


def test_a_double_tap_on_a_link_presses_nothing_on_the_next_page(url, open_page):
    page = open_page("about:blank", shielded=True)
    page.context.add_init_script(f"({STOP_TIME})(); Date.now = () => 0;")
    page.goto(f"{url}/how-to-play")
    finger = Finger(page)
    finger.tap(page.get_by_role("link", name="Back to the table").first)
    expect(TablePage(page).sign).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert not finger.tap_again()
