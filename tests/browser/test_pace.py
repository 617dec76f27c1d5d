"""Claims, cards that play themselves and take-backs, as a player meets them."""

from playwright.sync_api import expect

from tests.browser.friends_page import FriendsPage, play_until
from tests.browser.layout import faults_on_every_screen
from tests.records import record
from tests.server.test_pace import THREE_TRICKS

PLAY_A_CARD = """() => {
    const card = document.querySelector("#hand button:not([aria-disabled])");
    card?.click();
    card?.click();
}"""


def test_a_claim_ends_the_hand_and_the_settings_take_it_back_and_deal_on(sit_at, axe_violations):
    table = sit_at(record(f"{THREE_TRICKS}, play Js"), reduced_motion="reduce")
    expect(table.button("The rest are mine")).to_be_visible()
    assert faults_on_every_screen(table.page) + axe_violations(table.page) == []
    table.page.keyboard.press("r")
    expect(table.breakdown).to_contain_text("You took the rest with")
    expect(table.sign).to_have_accessible_name("Score: us 1, them 0")
    assert faults_on_every_screen(table.page) + axe_violations(table.page) == []

    def turn_on(setting):
        table.tap("Settings")
        table.dialog.get_by_label(setting).check()
        table.tap("Close")

    turn_on("Take-backs")
    expect(table.button("Undo")).to_be_enabled()
    table.tap("Undo")
    expect(table.status).to_contain_text("left out of records")
    expect(table.cards).to_have_count(3)
    table.play_until("Next", lambda _: table.page.evaluate(PLAY_A_CARD))
    expect(table.breakdown).to_contain_text("A move was taken back")
    turn_on("Deal on by itself")
    expect(table.page.get_by_role("timer")).to_contain_text("Dealing in")


def test_the_other_side_is_asked_to_agree_to_a_take_back(start_server, open_page, axe_violations):
    nan = FriendsPage(open_page(start_server().url, reduced_motion="reduce"))
    nan.press("Play with friends")
    ed = FriendsPage(open_page(link := nan.join("Nan"), reduced_motion="reduce"))
    assert ed.join("Ed") == link
    ed.press("Sit here Opal")
    nan.choose("Allow take-backs")
    nan.press("Start game")
    ed.stops_at = nan.stops_at = may_ask = "#camp:has(#undo:not([aria-disabled])) #hand .playable"
    play_until([nan, ed], lambda: ed.shows(may_ask) or nan.shows(may_ask))
    asker, other = (nan, ed) if nan.shows(may_ask) else (ed, nan)
    asker.tap("Undo")
    expect(other.page.locator("#prompt")).to_contain_text("Do you agree?")
    assert axe_violations(other.page) == []
    other.press("Agree")
    expect(asker.status).to_contain_text("You take a move back")
