"""Practice on the real table page: the guided hand, the daily deal and trying a hand again."""

import re

from playwright.sync_api import expect

from tests.browser.layout import faults_on_every_screen
from tests.browser.table_page import TablePage

PHONES = [(320, 568), (667, 375), (375, 667)]


def faults_on_phones(page):
    return faults_on_every_screen(page, PHONES, text_sizes=[""])


def post(page, server, path, **body):
    return page.request.post(f"{server.url}/{path}", data=body).json()


def practise(page, server, **wanted):
    page.goto(f"{server.url}/practice/{post(page, server, 'api/practice', **wanted)['table']}")
    return TablePage(page)


def test_a_newcomer_is_offered_the_guided_hand_and_is_led_through_it(
    start_server, open_page, axe_violations
):
    page = open_page(start_server().url, reduced_motion="reduce")
    table, offer = TablePage(page), page.get_by_role("button", name="Try a guided hand")
    expect(offer).to_be_visible()
    own_cards = table.card_names()
    assert faults_on_phones(page) + axe_violations(page) == []

    offer.tap()
    expect(page.locator("#prompt")).to_contain_text("Welcome!")
    expect(page.locator("#contract")).to_have_text("Bidding First hand")
    assert faults_on_phones(page) + axe_violations(page) == []
    table.bid("Order up")
    for lesson, card in [
        ("right bower", "Jack of hearts"),
        ("left bower", "Jack of diamonds"),
        ("three of the five", "Nine of clubs"),
        ("follow suit", "Ten of spades"),
        ("Trump beats", "Queen of hearts"),
    ]:
        expect(page.locator("#prompt")).to_contain_text(lesson)
        expect(table.button(card)).to_have_class(re.compile("hinted"))
        assert faults_on_phones(page) == []
        table.play(card)
    expect(table.breakdown).to_contain_text("The first side to 10 wins.")
    expect(page.get_by_role("link", name="Lessons")).to_have_attribute("href", "learn")
    assert faults_on_phones(page) + axe_violations(page) == []

    page.get_by_role("link", name="Play a real game").tap()
    expect(table.button("Pass")).to_be_visible()
    assert table.card_names() == own_cards
    assert page.request.get(f"{page.url}api/player").json()["preferences"]["guide_offered"]
    page.goto(f"{page.url}learn")
    expect(page.get_by_role("button", name="Play it again")).to_be_visible()
    expect(page.get_by_text("New to euchre?")).to_have_count(0)


def test_the_offer_goes_for_good_when_dismissed_or_at_the_first_move(start_server, open_page):
    server = start_server()
    for answer in ("Dismiss", "Pass"):
        page = open_page(server.url, reduced_motion="reduce")
        table, offer = TablePage(page), page.locator("#offer-guide")
        expect(offer).to_be_visible()
        with page.expect_response("**/api/player/preferences"):
            table.bid(answer)
        expect(offer).to_have_count(0)
        page.reload(wait_until="networkidle")
        expect(table.sign).to_be_visible()
        expect(offer).to_have_count(0)


def test_one_line_offers_larger_cards_and_a_slower_game_once(start_server, open_page):
    page = open_page(start_server().url, reduced_motion="reduce")
    table, offer = TablePage(page), page.locator("#offer-comfort")
    expect(offer).to_be_visible()
    expect(table.button("Pass")).to_be_enabled()
    cards, width = table.card_names(), table.cards.first.bounding_box()["width"]
    table.bid("Larger cards, slower game")
    expect(table.status).to_contain_text("Settings can change both")
    assert table.cards.first.bounding_box()["width"] > width

    page.reload(wait_until="networkidle")
    expect(page.locator("#offer-guide")).to_be_visible()
    expect(offer).to_have_count(0)
    assert table.card_names() == cards
    table.tap("Settings")
    for name in ["Larger cards", "Relaxed"]:
        expect(table.dialog.get_by_label(name)).to_be_checked()


def test_the_daily_deal_is_played_once_and_compared_with_master(
    start_server, open_page, axe_violations
):
    server = start_server()
    page = open_page(f"{server.url}/how-to-play", reduced_motion="reduce")
    table = practise(page, server, daily=True)
    table.await_turn()
    assert faults_on_phones(page) == []
    for absent in ("Hint", "Undo", "Play with friends"):
        expect(table.button(absent)).to_have_count(0)
    table.tap("Menu")
    expect(table.dialog.get_by_role("link", name="Back to your game")).to_be_visible()
    expect(table.button("(Check the deals|New game)")).to_have_count(0)
    page.keyboard.press("Escape")
    table.play_until("Review this hand", table.move_by_touch)
    account = table.breakdown.text_content()
    assert page.request.get(f"{server.url}/api/daily").json()["result"]["say"] in account
    assert faults_on_phones(page) + axe_violations(page) == []

    expect(practise(page, server, daily=True).breakdown).to_have_text(account)
    table.bid("Review this hand")
    page.wait_for_url("**/review/*")


def test_a_reviewed_hand_is_tried_again_from_another_seat(start_server, open_page):
    server = start_server()
    page = open_page(f"{server.url}/how-to-play", reduced_motion="reduce")
    table = practise(page, server, guided=True)
    table.bid("Order up")
    for card in ("Jack of hearts", "Jack of diamonds", "Nine", "Ten", "Queen"):
        table.play(card)
    expect(table.breakdown).to_be_visible()
    code = page.url.rsplit("/", 1)[1]
    review = post(page, server, f"api/tables/{code}/reviews", game=None)["review"]

    practise(page, server, review=review, deal=0, action=11, seat=1)
    expect(table.cards).to_have_count(3)
    opals_cards = ["Ace of spades", "King of diamonds", "Ace of clubs"]
    assert sorted(table.card_names()) == sorted(opals_cards)
    table.play_until("Try again", table.move_by_touch)
    expect(table.breakdown).to_contain_text("The same result as before.")
    assert faults_on_phones(page) == []

    table.bid("Try again")
    expect(table.cards).to_have_count(3)
    table.tap("Menu")
    page.get_by_role("link", name="Back to the review").tap()
    page.wait_for_url(f"**/review/{review}#hand=1&step=12&seat=1")
