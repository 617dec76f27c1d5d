"""Each step that a house rule adds can be played, and the rules can be chosen and read."""

import json

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.layout import faults_here, faults_on_every_screen
from tests.browser.table_page import TablePage, names


def test_a_turned_up_benny_is_called_blind_and_heads_the_order_of_the_cards(sit_at, axe_violations):
    table = sit_at(positions.BENNY_UP, positions.LONGEST_DECK, reduced_motion="reduce")
    expect(table.hand.locator(".card")).to_have_count(5)
    expect(table.cards).to_have_count(0)
    expect(table.button("Pass")).to_have_count(0)
    assert faults_on_every_screen(table.page) + axe_violations(table.page) == []
    table.bid("Clubs")
    expect(table.cards).to_have_count(6)
    assert table.card_names()[0] == "Benny"
    table.tap("Benny")
    expect(table.status).to_have_text("Tap again to discard the Benny.")

    table.next_position()
    expect(table.page.locator("#rule-names")).to_contain_text("9 house rules")
    assert faults_on_every_screen(table.page) == []
    table.page.set_viewport_size({"width": 320, "height": 568})
    table.tap("Score")
    trumps = names(table.dialog.get_by_role("img"))[:10]
    assert trumps[:3] == ["Benny", "Jack of hearts", "Jack of diamonds"]
    assert trumps[-2:] == ["Eight of hearts", "Seven of hearts"]
    assert faults_here(table.page) == []
    table.tap("Close")
    table.tap("Rules in force")
    expect(table.dialog.locator("p")).to_have_count(9)


def test_a_bid_that_a_rule_bars_says_why(sit_at):
    table = sit_at(positions.NO_DIAMOND_PRINTED, positions.CANADIAN_LONER)
    expect(table.button("Order up")).to_be_disabled()
    table.tap("Order up")
    expect(table.status).to_contain_text("you must hold a printed diamond")

    table.next_position()
    table.tap("Alone")
    expect(table.status).to_contain_text("may order up only alone")
    expect(table.button("Alone")).to_have_attribute("aria-pressed", "true")
    table.bid("Order up alone")
    expect(table.page.locator("#contract")).to_contain_text("You alone")


def test_the_alone_toggle_says_why_if_a_rule_bars_going_alone(sit_at):
    table = sit_at(positions.FIRST_BID)
    why = "The first to speak may not go alone."

    # No house rule does this, so the view is changed on its way to the page.
    def bar_going_alone(socket):
        def to_page(text):
            message = json.loads(text)
            if "order alone" in message.get("view", {}).get("legal", []):
                message["view"]["legal"].remove("order alone")
                message["view"]["barred"] = {"order alone": why}
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(to_page)

    table.page.route_web_socket("**/socket*", bar_going_alone)
    table.reload()
    expect(table.button("Alone")).to_be_disabled()
    table.tap("Alone")
    expect(table.status).to_have_text(why)
    expect(table.button("Alone")).to_have_attribute("aria-pressed", "false")
    table.bid("Order up")
    expect(table.page.locator("#contract")).to_contain_text("You called")


def test_partners_best_is_given_and_received(sit_at):
    table = sit_at(positions.TO_GIVE, positions.TO_RECEIVE)
    table.record_status()
    table.play("Jack of hearts")
    assert "You give Hollis a card face down." in table.heard()

    table.next_position()
    expect(table.page.locator("#prompt")).to_contain_text("Hollis gave you the ten of hearts")
    expect(table.cards).to_have_count(6)
    table.play("Nine of clubs")
    assert "Ten of hearts" in table.card_names()


def test_a_poor_hand_is_redealt_or_goes_under(sit_at):
    table = sit_at(positions.ACE_NO_FACE, positions.ACE_NO_FACE, reduced_motion="reduce")
    table.bid("Redeal")
    expect(table.breakdown.get_by_role("img")).to_have_count(5)
    assert faults_on_every_screen(table.page) == []
    table.bid("Next")
    expect(table.cards).to_have_count(5)
    expect(table.page.locator(".seat.east")).to_contain_text("Dealer")

    table.next_position()
    table.bid("Keep")
    expect(table.button("Swap")).to_be_visible()
    for card in ["Nine of hearts", "Ten of hearts", "Ace of spades"]:
        table.tap(card)
    expect(table.status).to_contain_text("above a ten, so it cannot be swapped")
    table.tap("Nine of spades")
    table.bid("Swap")
    expect(table.button("Jack of clubs")).to_be_visible()
    expect(table.page.get_by_role("group", name="Shown by").get_by_role("img")).to_have_count(3)


def test_settings_open_on_presets_and_a_refused_mix_says_why(
    start_server, open_page, axe_violations
):
    server = start_server(pace=0)
    table = TablePage(open_page(server.url, width=320, height=568, reduced_motion="reduce"))
    expect(table.sign).to_be_visible()
    table.tap("Settings")
    no_trump = table.dialog.get_by_role("checkbox", name="No trump In round two")
    expect(no_trump).to_be_hidden()
    table.bid("Cornish Game to 11 · Canadian loner · Defend alone · The Benny")
    expect(table.page.locator("#rule-names")).to_contain_text("Cornish")

    table.dialog.get_by_text("Choose rule by rule").tap()
    no_trump.tap()
    expect(table.dialog.get_by_text("The Benny and no trump do not mix")).to_be_in_viewport()
    expect(no_trump).not_to_be_checked()
    assert faults_here(table.page) + axe_violations(table.page) == []

    table.dialog.get_by_label("32 cards").check()
    expect(table.dialog.get_by_text("do not mix")).to_have_count(0)
    expect(table.page.locator("#rule-names")).to_contain_text("4 house rules")
