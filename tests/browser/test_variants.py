"""The table page in the five other games."""

from playwright.sync_api import expect

from tests.browser import variant_positions as deals
from tests.browser.layout import faults_on_every_screen
from tests.browser.table_page import names

SMALLEST = [(320, 568), (568, 320)]
WIDE = [(800, 600), (1024, 768), (1280, 800)]

# The cards of the hand that do not answer a tap at their middle, and all over a square of 44 px.
HARD_TO_TAP = """() => [...document.querySelectorAll("#hand button")].filter((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const points = [[3, 3], [43, 3], [3, 43], [43, 43], [width / 2, height / 2]];
    const hits = points.map(([across, down]) => document.elementFromPoint(x + across, y + down));
    return !hits.every((hit) => card.contains(hit));
}).map((card) => card.firstChild.textContent)"""

TAP_TWICE = "(card) => { card.click(); card.click(); }"


def faults(page):
    found = []
    for screen in SMALLEST:
        found += faults_on_every_screen(page, [screen])
        found += [f"{screen} hard to tap: {card}" for card in page.evaluate(HARD_TO_TAP)]
    return found


def test_a_hand_of_each_game_is_played_to_its_breakdown_on_the_smallest_phones(sit_at):
    starts = {
        "Two-handed": (deals.TWO_CALL, 2, 5),
        "Cutthroat": (deals.THREE_PLAY, 3, 5),
        "Bid euchre": (deals.BID_AUCTION, 4, 6),
        "Double deck": (deals.DOUBLE_PLAY, 4, 12),
        "Six-handed": (deals.SIX_TRUMP, 6, 8),
    }
    table = sit_at(*(deal for deal, _, _ in starts.values()))

    def move(name):
        if name == "card":
            table.playable.first.evaluate(TAP_TWICE)
        else:
            table.bid(name)

    for index, (game, (_, seats, cards)) in enumerate(starts.items()):
        if index:
            table.next_position()
        expect(table.page.locator("#rule-names")).to_contain_text(game)
        expect(table.page.locator(".seat")).to_have_count(seats)
        expect(table.cards).to_have_count(cards)
        assert faults(table.page) == [], game
        if game == "Two-handed":
            expect(table.button("Alone")).to_have_count(0)
            table.bid("Hearts")
        if game == "Cutthroat":
            expect(table.sign).to_have_accessible_name("Score: You 7, Opal 9, Chet 4")
            expect(table.page.locator(".seat.east")).to_contain_text("Ally")
            expect(table.page.locator("#contract")).to_contain_text("Opal needs 3")
        while (name := table.await_turn()) not in ("Next", "Play again"):
            move(name)
        tricks = table.breakdown.get_by_role("row", name="Tricks").get_by_role("cell")
        assert sum(map(int, tricks.all_text_contents())) == cards, game
        assert faults(table.page) == [], game


def test_the_page_says_who_is_euchred_and_why_a_level_game_goes_on(sit_at):
    table = sit_at(deals.THREE_EUCHRED, deals.THREE_LEVEL)
    sign = table.page.locator("#contract")
    expect(sign).to_contain_text("You are euchred")
    expect(table.breakdown).not_to_contain_text("goes on")
    assert faults(table.page) == []
    table.next_position()
    expect(sign).to_contain_text("Opal is euchred")
    expect(table.breakdown).to_contain_text("The lead is shared, so the game goes on.")
    assert faults(table.page) == []


def test_the_seats_and_their_bids_keep_clear_of_the_breakdown_and_tally_on_wide_screens(sit_at):
    table = sit_at(deals.THREE_EUCHRED, deals.SIX_THROWN_IN, deals.SIX_PLAY)
    for heading in "You were euchred", "Thrown in":
        expect(table.breakdown).to_contain_text(heading)
        assert faults_on_every_screen(table.page, WIDE) == [], heading
        table.next_position()
    expect(table.trick).to_have_count(5)
    assert faults_on_every_screen(table.page, WIDE) == []


def test_the_rack_of_a_long_hand_is_put_away_with_the_cards(sit_at):
    table = sit_at(deals.SIX_TRUMP, deals.SIX_THROWN_IN, width=320, height=568)
    has_rack = "(hand) => getComputedStyle(hand, '::after').content !== 'none'"
    expect(table.cards).to_have_count(8)
    assert table.page.locator("#hand").evaluate(has_rack)
    table.next_position()
    expect(table.breakdown).to_contain_text("Thrown in")
    assert not table.page.locator("#hand").evaluate(has_rack)


def test_an_auction_explains_a_low_bid_guards_going_alone_and_answers_keys(sit_at, axe_violations):
    table = sit_at(deals.DOUBLE_AUCTION, deals.DOUBLE_AUCTION, deals.SIX_PLAY)
    page, sign = table.page, table.page.locator("#contract")
    expect(table.sign).to_have_accessible_name("Score: us -24, them 38")
    expect(table.sign).to_contain_text("\N{MINUS SIGN}24")
    expect(page.locator(".bubble:visible")).to_have_text(["Bid 6", "Bid 7", "Pass"])
    table.tap("Bid 7")
    expect(table.status).to_contain_text("already 7")
    assert faults(page) + axe_violations(page) == []

    # The first digit of twelve bids nothing.
    page.keyboard.type("12")
    expect(table.button("Bid 12")).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    table.bid("Low")
    expect(sign).to_have_text("11 Low You need 11")
    table.tap("Score")
    expect(table.dialog).to_contain_text("the one played first wins")
    assert names(table.dialog.get_by_role("img"))[:2] == ["Nine of spades", "Ten of spades"]

    table.next_position()
    table.bid("Alone")
    expect(table.button("Alone")).to_have_attribute("aria-pressed", "true")
    expect(sign).to_contain_text("Hollis bid 7")
    table.bid("Bid alone")
    table.bid("Diamonds")
    expect(table.cards).to_have_count(15)
    given = table.hand.get_by_role("button", name="given to you")
    expect(given).to_have_count(3)
    assert faults(page) == []
    for left in 14, 13, 12:
        table.playable.last.evaluate(TAP_TWICE)
        expect(table.cards).to_have_count(left)
    expect(given).to_have_count(0)

    table.next_position()
    expect(table.trick).to_have_count(5)
    expect(page.locator(".seat", has_text="Partner").locator(".name")).to_have_text(
        ["Hollis", "Willa"]
    )
    assert faults(page) + axe_violations(page) == []


def test_the_twin_that_is_tapped_is_the_one_that_lifts_leaves_and_comes_back(sit_at):
    table = sit_at(deals.DOUBLE_LEAD, pace=10, reduced_motion="reduce")
    held = table.card_names()
    twins = table.hand.get_by_role("button", name=next(n for n in held if held.count(n) == 2))
    twins.last.evaluate("(card) => { window.second = card }")
    is_second = "(cards) => cards.map((card) => card === window.second)"

    twins.last.tap()
    twins.first.tap()
    assert twins.evaluate_all("(all) => all.map((card) => card.ariaPressed)") == ["true", "false"]
    twins.first.tap()
    expect(twins).to_have_count(1)
    assert twins.evaluate_all(is_second) == [True]
    table.bid("Undo")
    expect(twins).to_have_count(2)
    assert twins.evaluate_all(is_second) == [False, True]


def test_makers_who_reach_the_target_win_with_the_lower_score(sit_at):
    table = sit_at(deals.MAKERS_WIN, deals.DOUBLE_OVER)
    us, them = table.score()
    assert us < them
    title = table.page.locator("#breakdown-title")
    expect(title).to_have_text(f"You and Hollis win, {us}\N{EN DASH}{them}!")
    expect(table.breakdown).to_contain_text("makers win")

    table.next_position()
    score = "35 to \N{MINUS SIGN}56"
    expect(title).to_have_text(f"Opal and Chet win, {score}")
    table.tap("Picture")
    picture = table.dialog.get_by_role("img")
    expect(picture).to_have_accessible_name(f"Opal and Chet beat Hollis and me at euchre, {score}")
    expect(table.button("Save")).to_be_enabled()
