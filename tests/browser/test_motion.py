"""Hands played with the animations on."""

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.table_page import TablePage

RECORD_FLIGHTS = """() => {
    window.flights = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
        window.flights.push(this.dataset.card);
        return animate.apply(this, how);
    };
}"""


def test_eight_passes_throw_the_hand_in_and_the_next_is_dealt(sit_at):
    table = sit_at(positions.SEVEN_PASSES, pace=0.3)
    table.page.evaluate(RECORD_FLIGHTS)
    table.bid("Pass")
    expect(table.breakdown).to_contain_text("thrown in")
    table.bid("Next")
    expect(table.page.locator(".seat.west")).to_contain_text("Dealer")
    expect(table.cards).to_have_count(5)
    assert table.page.evaluate("window.flights.length") >= 20
    table.await_turn()
    assert table.score() == (0, 0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_trick_rests_with_its_winner_glowing_and_flies_only_if_motion_is_wanted(sit_at, motion):
    table = sit_at(positions.LAST_TO_PLAY, pace=1, reduced_motion=motion)
    table.page.evaluate(RECORD_FLIGHTS)
    table.tap("Ace of spades")
    table.tap("Ace of spades")
    resting = table.page.wait_for_function(
        """() => {
            const winner = document.querySelector(".trick .winner");
            return winner && [winner.ariaLabel, winner.parentElement.childElementCount];
        }"""
    )
    assert resting.json_value() == ["You: Ace of spades", 4]
    expect(table.playable).to_have_count(4)
    expect(table.trick).to_have_count(0)
    assert (table.page.evaluate("window.flights.length") > 0) == (motion == "no-preference")


def test_a_screen_reader_hears_every_bid_and_card_of_a_hand(sit_at):
    table = sit_at(positions.FIRST_BID, pace=0.1)
    table.record_status()
    table.play_until("Next", table.move_by_touch)
    heard = table.heard()
    assert heard[0].startswith("You order up the king of hearts.")
    for name, verbs in [("Opal", ("Opal plays", "Opal leads")), ("You", ("You play", "You lead"))]:
        assert sum(words.startswith(verbs) for words in heard) == 5, name


def test_your_cards_lie_face_down_while_your_partner_goes_alone(sit_at):
    table = sit_at(positions.PARTNER_ALONE, pace=1)
    expect(table.hand.locator(".card")).to_have_count(5)
    expect(table.cards).to_have_count(0)
    expect(table.page.locator("#message")).to_contain_text("you sit this one out")


def test_a_hidden_tab_keeps_up_without_animating(sit_at):
    table = sit_at(positions.OPENING_LEAD, pace=0.2)
    hidden = TablePage(table.page.context.new_page())
    hidden.page.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    hidden.page.goto(table.server.url)
    expect(hidden.cards).to_have_count(5)
    hidden.page.evaluate(RECORD_FLIGHTS)
    table.play("Jack of hearts")
    expect(hidden.playable).to_have_count(4)
    assert hidden.page.evaluate("window.flights") == []


def test_an_undone_card_flies_back_from_the_trick(sit_at):
    table = sit_at(positions.OPENING_LEAD, pace=10)
    table.play("Ace of spades")
    table.page.evaluate(RECORD_FLIGHTS)
    table.bid("Undo")
    expect(table.cards).to_have_count(5)
    assert "As" in table.page.evaluate("window.flights")
