"""Bidding, playing, and the help that the table gives."""

import re
from dataclasses import replace
from random import Random

from playwright.sync_api import expect

from euchre import load_record
from euchre.core.agreements import ALL_AGREEMENTS, NO_AGREEMENTS
from euchre.master import Master
from tests.browser import positions
from tests.browser.table_page import names


def test_one_tap_lifts_a_card_and_a_second_plays_it(sit_at):
    table = sit_at(positions.OPENING_LEAD)
    assert table.card_names()[:2] == ["Jack of hearts, right bower", "Jack of diamonds, left bower"]
    table.tap("Ace of spades")
    table.tap("Nine of clubs")
    expect(table.status).to_have_text("Tap again to play the nine of clubs.")
    expect(table.hand.get_by_role("button", pressed=True)).to_have_count(1)
    table.tap("Nine of clubs")
    expect(table.cards).to_have_count(4)

    table.await_turn()
    table.tap("Last trick")
    assert names(table.dialog.get_by_role("img"))[0] == "Nine of clubs"
    expect(table.dialog.get_by_role("img")).to_have_count(4)


def test_a_dimmed_card_explains_both_cases_of_the_left_bower(sit_at):
    table = sit_at(positions.TRUMP_LED, positions.DIAMOND_LED)
    assert names(table.playable) == ["Jack of diamonds, left bower"]
    table.tap("Ace of spades")
    expect(table.status).to_contain_text("left bower. It counts as a heart")

    table.next_position()
    assert names(table.playable) == ["Nine of diamonds"]
    table.tap("Jack of diamonds")
    table.tap("Jack of diamonds")
    expect(table.status).to_contain_text("left bower, so it is a trump, not a diamond")
    expect(table.cards).to_have_count(5)


def test_alone_shows_on_the_calling_buttons_and_resets_for_the_next_hand(sit_at):
    table = sit_at(positions.ROUND_TWO)
    expect(table.button("Hearts")).to_have_count(0)
    table.page.keyboard.press("a")
    expect(table.button("No trump")).to_have_accessible_name("No trump alone")
    table.bid("Diamonds alone")
    expect(table.page.locator("#contract")).to_have_text(re.compile("Diamonds.*You alone"))

    table.tap("Menu")
    table.tap("New game")
    expect(table.dialog).to_contain_text("Abandon this game?")
    table.tap("Start a new game")
    expect(table.button("Alone")).to_have_attribute("aria-pressed", "false")


def test_a_hint_sets_alone_to_what_it_says_and_a_pass_turns_alone_off(sit_at):
    table = sit_at(positions.ROUND_TWO, positions.NOBODY_CALLS)
    alone, glowing = table.button("Alone"), table.page.locator("#choices .hinted")
    table.bid("Alone")
    table.tap("Hint")
    expect(table.status).to_contain_text("Call ")
    called = table.status.text_content().removeprefix("Call ").partition(":")[0]
    expect(glowing).to_have_accessible_name(called.capitalize())
    expect(alone).to_have_attribute("aria-pressed", "false")
    table.bid("Alone")
    expect(glowing).to_have_accessible_name("Alone")

    table.next_position()
    table.bid("Alone")
    table.bid("Pass")
    expect(table.button("Pick it up")).to_have_count(0)
    table.await_turn()
    expect(alone).to_have_attribute("aria-pressed", "false")


def test_undo_takes_back_a_card_while_an_open_dialog_keeps_the_computers_waiting(sit_at):
    table = sit_at(positions.OPENING_LEAD, pace=1)
    # The dialogs must have loaded, or Opal could play before this one opens.
    table.page.wait_for_load_state("networkidle")
    table.button("Ace of spades").focus()
    for key in ["Enter", "Enter", "t"]:
        table.page.keyboard.press(key)
    expect(table.dialog).to_be_visible()
    assert names(table.dialog.get_by_role("img"))[:2] == ["Jack of hearts", "Jack of diamonds"]
    table.page.wait_for_timeout(2500)  # Longer than Opal would take to play.
    expect(table.page.locator(".trick .card")).to_have_count(1)
    table.page.keyboard.press("t")
    table.page.keyboard.press("u")
    expect(table.button("Ace of spades")).to_be_enabled()
    expect(table.trick).to_have_count(0)


def test_a_hint_gives_a_reason_and_marks_its_choice(sit_at):
    table = sit_at(positions.FIRST_BID, positions.DIAMOND_LED)
    table.tap("Hint")
    # A person's side has every agreement, and no worker is warm for a server's first hint.
    deal = replace(load_record(positions.FIRST_BID), agreements=(ALL_AGREEMENTS, NO_AGREEMENTS))
    advice = Master(budget=None).choose(deal.view(), Random(0))
    expect(table.status).to_contain_text(advice.why)
    marked = "Pass" if str(advice.action) == "pass" else "Order up"
    expect(table.button(marked)).to_contain_class("hinted")

    table.next_position()
    table.page.keyboard.press("h")
    expect(table.status).to_contain_text("nine of diamonds")
    assert names(table.hand.locator(".hinted")) == ["Nine of diamonds"]


def test_house_rules_bring_their_own_controls(sit_at):
    table = sit_at(positions.FARMERS_HAND, positions.DEFENCE)
    table.tap("Swap")
    expect(table.status).to_contain_text("three cards")
    for card in ["Nine of hearts", "Nine of spades", "Nine of clubs"]:
        table.tap(card)
    table.bid("Swap")
    expect(table.button("Jack of clubs")).to_be_visible()
    expect(table.page.get_by_role("group", name="Shown by").get_by_role("img")).to_have_count(5)

    table.next_position()
    table.bid("Defend alone")
    expect(table.page.locator(".seat.north")).to_contain_text("Out")


def test_the_breakdown_accounts_for_the_hand(sit_at):
    table = sit_at(positions.HAND_OVER)
    expect(table.breakdown).to_contain_text("You made hearts trump.")
    rows = ["Tricks 4 1", "Won by You 4 Hollis 0 Opal 0 Chet 1", "Points +1 0", "Total 1 0"]
    for row in rows:
        expect(table.breakdown.get_by_role("row", name=row)).to_be_visible()
    assert table.score() == (1, 0)
