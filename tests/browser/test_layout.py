"""Every state of the table fits every screen in a wide and a narrow font, and passes axe."""

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.layout import ZOOMED, faults_here, faults_on_every_screen

# A position, and the buttons to tap in it.
STATES = {
    "first bid": (positions.FIRST_BID, []),
    "round two": (positions.ROUND_TWO, ["Alone", "Hint"]),
    "six cards": (positions.DISCARD, ["King of hearts"]),
    "lone defence": (positions.DEFENCE, []),
    "shown hand": ({**positions.FARMERS_HAND, "actions": ["swap 9h 9s 9c"]}, []),
    "opening lead": (positions.OPENING_LEAD, []),
    "full slab": (positions.LAST_TO_PLAY, ["Jack of diamonds"]),
    "game over": (positions.GAME_OVER, []),
}


def test_every_state_fits_every_screen_and_passes_axe(sit_at, axe_violations):
    table = sit_at(*(position for position, _ in STATES.values()), reduced_motion="reduce")
    faults = []
    for index, (state, (_, taps)) in enumerate(STATES.items()):
        if index:
            table.next_position()
        for name in taps:
            table.tap(name)
        if taps:
            expect(table.status).not_to_be_empty()
        found = faults_on_every_screen(table.page) + axe_violations(table.page)
        faults += [f"{state}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_every_dialog_fits_a_small_phone_and_passes_axe(sit_at, axe_violations):
    table = sit_at(positions.HAND_OVER, width=320, height=568, reduced_motion="reduce")
    routes = [["Score"], ["Last trick"], ["Settings", "Classic"], ["Menu"]]
    for route in [*routes, ["Menu", "New game"], ["Menu", "Keyboard"]]:
        for name in route:
            table.tap(name)
        expect(table.dialog).to_be_visible()
        assert faults_here(table.page) + axe_violations(table.page) == [], route
        table.page.keyboard.press("Escape")
        expect(table.button(route[0])).to_be_focused()


def test_a_long_hint_fits_every_screen(sit_at):
    table = sit_at(positions.FIRST_BID, reduced_motion="reduce")
    table.tap("Hint")
    expect(table.page.locator(".hinted").first).to_be_visible()
    assert faults_on_every_screen(table.page) == []


def test_long_news_and_a_partner_who_sat_out_fit_the_smallest_screens(sit_at):
    loner = positions.record(
        *["order alone", "discard 9s"],
        *positions.plays("Jh 9h Qh  Jd Td Kh  Ah Tc Qc  As Qs Js  9c Ks Ac"),
        loner_lead="dealer",
    )
    table = sit_at(loner, positions.BENNY_UP, positions.FARMERS_HAND, reduced_motion="reduce")
    smallest = [(320, 568), ZOOMED]
    expect(table.breakdown).to_contain_text("Hollis sat out")
    assert faults_on_every_screen(table.page, smallest) == []

    table.next_position()
    table.tap("Hint")
    expect(table.page.locator(".hinted")).to_be_visible()
    assert faults_on_every_screen(table.page, smallest) == []

    table.next_position()
    expect(table.page.locator("#prompt")).to_contain_text("all five are shown")
    for name in ["Nine of hearts", "Nine of spades", "Nine of clubs", "Swap"]:
        table.bid(name)
    expect(table.button("Pass")).to_be_visible()
    assert faults_on_every_screen(table.page, smallest) == []


def test_the_longest_suits_fit_their_sign_and_their_row(sit_at):
    diamonds = positions.record(*["pass"] * 4, "call d")
    clubs_turned_down = positions.record(*["pass"] * 4, kitty=positions.KITTY[::-1])
    table = sit_at(diamonds, clubs_turned_down, reduced_motion="reduce")
    assert faults_on_every_screen(table.page, [(1000, 600), (1280, 800)]) == []
    table.next_position()
    assert faults_on_every_screen(table.page, [(320, 568)]) == []
