"""Tables of friends, from the link to the rematch. Guests come over plain HTTP, under a prefix."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends_page import FriendsPage, play_until
from tests.browser.layout import faults_on_every_screen
from tests.browser.table_page import names
from tests.serving import free_port

LONG_NAME = "Great-Aunt Wilhelmina"

# These deals are random, so how bids and cards lie is left to test_layout, which fixes them.
BY_CHANCE = re.compile(r"(: | on )(bubble|card|tally) |overflows: message")


@pytest.fixture
def site(start_server):
    port = free_port()
    url = f"http://camp.test:{port}/club"
    start_server(port=port, arguments=["--public-url", url])
    return f"{url}/"


@pytest.fixture
def visit(open_page):
    return lambda url: FriendsPage(open_page(url, reduced_motion="reduce"))


@pytest.fixture
def gather(site, visit):
    """`gather("Nan", "Ed")` gives the link and their pages. The first guest partners the host."""

    def join_all(host_name, *guest_names):
        host = visit(site)
        host.press("Play with friends")
        link = host.join(host_name)
        guests = [visit(link) for _ in guest_names]
        for guest, name in zip(guests, guest_names, strict=True):
            assert guest.join(name) == link
        return link, host, *guests

    return join_all


def start(host, *guests):
    host.press("Start game")
    for player in (host, *guests):
        expect(player.sign).to_be_visible()


def test_four_people_finish_a_game_and_one_who_returns_finds_the_rematch(site, gather):
    link, *players = gather("Nan", "Ed", "Flo", "Gus")
    nan, ed, flo, gus = players
    assert re.fullmatch(rf"{site}t/\w{{6}}", link)
    nan.choose("5")
    expect(gus.page.locator(".setup-summary")).to_contain_text("Game to5")
    expect(gus.button("Start game")).to_have_count(0)
    nan.shorten_game(hands=2)
    start(*players)
    for player, partner in zip(players, ["Ed", "Nan", "Gus", "Flo"], strict=True):
        expect(player.cards).to_have_count(5)
        expect(player.seat("north")).to_contain_text(partner)
    assert len({card for player in players for card in player.card_names()}) == 20

    play_until(players, lambda: nan.shows("#breakdown button:text-is('Play again')"))
    us, them = nan.score()
    assert us + them >= 2
    expect(flo.sign).to_have_accessible_name(f"Score: us {them}, them {us}")
    expect(flo.page.locator("#readiness")).to_contain_text(f"Ed {int(us > them)}")
    expect(ed.button("Play again")).to_have_count(0)

    gus.page.goto("about:blank")
    nan.press("Play again")
    expect(ed.sign).to_have_accessible_name("Score: us 0, them 0")
    expect(flo.seat("north")).to_contain_text("Away")
    gus.page.goto(link)
    expect(gus.sign).to_have_accessible_name("Score: us 0, them 0")
    expect(gus.cards).to_have_count(5)
    expect(gus.seat("north")).to_contain_text("Flo")
    expect(flo.seat("north")).not_to_contain_text("Away")


def test_three_friends_and_three_computer_players_play_a_hand_of_six_handed(gather):
    _, *players = gather("Nan", "Ed", "Flo")
    nan, ed, flo = players
    nan.press("Change the rules")
    nan.dialog.get_by_role("radio", name="Six").check()
    nan.press("Close")
    expect(flo.page.locator(".seat")).to_have_count(6)
    nan.shorten_game(hands=1, game="six_handed", stick_the_dealer=True)
    start(*players)
    for player in players:
        expect(player.cards).to_have_count(8)
    expect(nan.page.locator(".seat", has_text="Partner")).to_contain_text(["Ed"])

    play_until(players, lambda: nan.shows("#breakdown button:text-is('Play again')"))
    expect(ed.breakdown).to_be_visible()
    expect(flo.breakdown).to_be_visible()
    assert nan.score() == ed.score() == flo.score()[::-1] != (0, 0)


ASK_FOR_A_SEAT_LINK = """() => new Promise((resolve) => {
    const address = location.href.replace("http", "ws").replace("/t/", "/api/tables/");
    const socket = new WebSocket(`${address}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "link" }));
    socket.onmessage = ({ data }) => JSON.parse(data).token && resolve(JSON.parse(data).token);
})"""


def test_a_seat_survives_a_reload_help_a_private_link_and_a_change_of_browser(gather, visit):
    link, nan, ed = gather("Nan", "Ed")
    start(nan, ed)
    ed.stops_at = "#camp:has(.trick .card) #hand .playable"
    play_until([nan, ed], lambda: ed.shows(ed.stops_at))
    hand, trick = ed.card_names(), names(ed.trick)
    expect(ed.page).to_have_title(re.compile("^Your turn"))
    expect(nan.page).not_to_have_title(re.compile("^Your turn"))

    def has_the_seat(player):
        expect(player.playable.first).to_be_visible()
        return (player.card_names(), names(player.trick)) == (hand, trick)

    ed.reload()
    assert has_the_seat(ed)
    with ed.page.expect_websocket() as opened:
        ed.page.get_by_role("link", name="Help").click()
    assert opened.value.url.endswith("?wait"), "Reading Help would restart a deserted game."
    expect(ed.page.locator("#call-back")).to_contain_text("It is your turn.")
    expect(ed.page).to_have_title(re.compile("^Your turn"))
    expect(nan.seat("north")).not_to_contain_text("Away")
    ed.page.get_by_role("link", name="Go back and play").click()
    assert has_the_seat(ed)

    ed.press("Menu", "Move to another device")
    tablet = visit(ed.page.get_by_role("textbox", name="Private link").input_value())
    tablet.press("Go to my seat")
    assert has_the_seat(tablet)
    assert tablet.page.url == link

    seat_link = f"{link}#seat={ed.page.evaluate(ASK_FOR_A_SEAT_LINK)}"
    laptop = visit(seat_link)
    assert has_the_seat(laptop)
    assert laptop.page.url == link
    laptop.page.close()

    stranger = visit(link)
    ed.page.goto("about:blank")
    tablet.page.close()
    stranger.press("I am Ed")
    nan.press("Refuse")
    expect(stranger.status).to_contain_text("did not agree")
    stranger.press("I am Ed")
    nan.press("Agree")
    expect(stranger.page.locator("#waiting")).to_contain_text("went to another browser")
    expect(stranger.cards).to_have_count(0)

    ed.page.goto(link)
    expect(ed.page.locator("#claims")).to_contain_text("Someone had your seat")
    expect(stranger.watching).to_contain_text("Is this you?")
    expect(stranger.cards).to_have_count(0)
    ed.press("Yes, it is me")
    stranger.press("I am Ed")
    expect(stranger.cards).to_have_count(len(ed.card_names()))
    ed.press("Menu", "Browsers with my seat")
    ed.dialog.get_by_role("button", name="Remove").last.click()
    ed.press("Remove it")
    expect(stranger.status).to_contain_text("Ed has removed this browser")
    expect(stranger.cards).to_have_count(0)


def test_a_watcher_comes_by_a_copied_link_sees_no_hand_and_can_take_a_seat(site, gather, visit):
    link, nan = gather("Nan")
    assert nan.page.evaluate("navigator.clipboard") is None
    nan.press("Copy")
    start(nan)
    watcher = visit(site)
    watcher.press("Play with friends")
    expect(watcher.page.get_by_role("button", name="Join")).to_have_accessible_name("Join")
    code = watcher.page.get_by_role("textbox", name="Table code")
    code.press("ControlOrMeta+v")
    expect(code).to_have_value(link)
    watcher.press("Find table", "Just watch")
    expect(watcher.sign).to_have_text(re.compile(r"Nan\W+\d+\W+Opal\W+\d+"))
    expect(watcher.seat("south")).to_contain_text("Nan")
    expect(watcher.seat("north")).to_contain_text("Computer")
    expect(watcher.page.locator("#hand .card, #choices button")).to_have_count(0)

    # A loner can end a hand without Nan, and between hands a newcomer is seated at once.
    nan.stops_at = "#hand .playable"
    play_until([nan], lambda: nan.shows(nan.stops_at))
    nan.stops_at = None
    watcher.press("I want to play")
    watcher.join("Ed")
    expect(watcher.watching).to_contain_text(re.compile("You take Hollis.s seat"))
    play_until([nan, watcher], lambda: watcher.cards.count())
    expect(nan.seat("north")).to_contain_text("Ed")

    nan.stops_at = watcher.stops_at = "#breakdown:not([hidden])"
    play_until([nan, watcher], lambda: watcher.shows(watcher.stops_at))
    watcher.press("Menu", "Leave my seat", "Leave my seat")
    expect(watcher.button("Take .* seat")).to_be_visible()
    expect(watcher.breakdown.get_by_role("columnheader").first).to_have_text(re.compile("Nan.*You"))
    nan.press("Menu", "Abandon this game", "Abandon it")
    expect(watcher.seats).to_be_visible()


def test_a_code_or_a_players_name_typed_as_a_name_is_noticed(
    site, gather, visit, axe_violations, page_errors
):
    link, nan = gather("Nan")
    phone = visit(site)
    phone.press("Play with friends")
    phone.name.fill("kmx 4rt")
    phone.press("Join")
    expect(phone.dialog).to_contain_text("That looks like a table")
    assert "404" in page_errors.pop()
    assert axe_violations(phone.page) == []
    phone.name.fill(link[-6:].lower())
    phone.press("Join")
    expect(phone.page).to_have_url(link)

    def is_asked():
        phone.name.fill(" nan")
        phone.page.keyboard.press("Enter")
        expect(phone.button("I am")).to_be_focused()

    is_asked()
    assert axe_violations(phone.page) == []
    phone.page.get_by_role("button", name="No", exact=True).click()
    expect(phone.page.locator("#lobby")).to_contain_text("Add to your name")
    is_asked()
    phone.press("I am")
    nan.press("Yes, it is me")
    expect(phone.button("Start game")).to_be_visible()
    expect(nan.page.locator("#lobby .roster .name")).to_have_text(["Nan"])


def test_talk_disturbs_no_lifted_card_or_typing_and_sends_no_move_twice(gather, visit):
    link, nan, ed = gather("Nan", "Ed")
    moves = []

    def hold_back_cards(socket):
        server = socket.connect_to_server()

        def to_server(text):
            if json.loads(text).get("action", "").startswith("play"):
                moves.append(text)
            else:
                server.send(text)

        socket.on_message(to_server)

    nan.page.route_web_socket("**/socket*", hold_back_cards)
    nan.page.reload()
    typist = visit(link)
    typist.name.press_sequentially("Pau")
    nan.choose("Allow hints")
    start(nan, ed, typist)
    typist.page.keyboard.type("lath")
    expect(typist.name).to_have_value("Paulath")

    play_until([nan, ed], lambda: moves)
    nan.reload()
    moves.clear()
    nan.press("Hint")
    expect(nan.hand.locator(".hinted")).to_have_count(1)
    card = nan.playable.first.element_handle()
    card.click()
    ed.press("Say", "Well played")
    expect(nan.seat("north")).to_contain_text("Well played!")
    expect(nan.hand.locator("[aria-pressed=true]:focus")).to_have_count(1)
    expect(nan.hand.locator(".hinted")).to_have_count(1)

    card.click()
    ed.page.close()
    expect(nan.seat("north")).to_contain_text("Away")
    card.click(force=True)
    expect(nan.playable).to_have_count(0)
    assert len(moves) == 1


def test_names_in_any_script_stay_text_and_the_host_arranges_people(gather):
    markup = "<img src=x onerror=a()>"
    _, nan, guest, family = gather("محمد", markup, "👩‍👩‍👧 祖母")
    expect(nan.page.locator(".roster .name")).to_have_text(["محمد", markup, "👩‍👩‍👧 祖母"])
    expect(nan.page.locator(".roster .initial")).to_have_text(["م", "<", "👩‍👩‍👧"])

    family.press("Sit here Chet")
    expect(nan.seats.locator(".east")).to_contain_text("👩‍👩‍👧 祖母")
    nan.press(f"Arrange {markup}", "Change places with Opal")
    expect(family.seats.locator(".west .name")).to_have_text(markup)
    nan.press("Arrange 👩‍👩‍👧", "Remove", "Remove")
    expect(family.status).to_contain_text("removed you")
    nan.press(f"Arrange {markup}", "Make host", "Make host")
    start(guest, nan)
    expect(nan.seat("west")).to_contain_text(markup)
    expect(nan.page.locator("img[src=x]")).to_have_count(0)


def test_the_friends_screens_fit_every_screen_and_pass_axe(site, gather, visit, axe_violations):
    faults = []

    def inspect(state, player):
        found = faults_on_every_screen(player.page) + axe_violations(player.page)
        faults.extend(f"{state}, {fault}" for fault in found if not BY_CHANCE.search(fault))

    link, nan, guest = gather("Nan", LONG_NAME)
    inspect("seats", nan)
    visitor = visit(link)
    expect(visitor.name).to_be_visible()
    inspect("invitation", visitor)

    start(nan, guest, visitor)
    guest.page.close()
    visitor.press("I am")
    expect(nan.button("Agree")).to_be_visible()
    inspect("claiming", visitor)
    inspect("claim", nan)
    nan.press("Menu", "People and invitation")
    inspect("people", nan)

    visitor.page.goto(f"{site}t/ZZZZZZ")
    expect(visitor.page.get_by_role("heading", name="no such table")).to_be_visible()
    inspect("no table", visitor)
    assert not faults, "\n".join(faults)


def test_the_host_chooses_a_game_and_the_lobby_has_its_seats_and_sides(gather, axe_violations):
    _, nan, _, flo = gather("Nan", LONG_NAME, "Flo")
    chairs, faults = flo.page.locator(".chair"), []
    expect(flo.button("Change the game")).to_have_count(0)
    for players, name, sides in [("Six", "six-handed", "010101"), ("Three", "cutthroat", "012")]:
        nan.press("Change the game")
        nan.dialog.get_by_label(players, exact=True).check()
        nan.press(f"Choose {name}")
        expect(chairs).to_have_class([re.compile(f"side-{side}") for side in sides])
        expect(flo.page.locator(".setup-summary")).to_contain_text(name.capitalize())
        faults += faults_on_every_screen(flo.page) + axe_violations(flo.page)
    assert not faults, "\n".join(faults)

    nan.press("Change the game")
    nan.dialog.get_by_label("Two", exact=True).check()
    expect(nan.dialog).to_contain_text("1 person would have no seat")
    nan.press("Choose two-handed")
    expect(chairs).to_have_count(2)
    expect(nan.seats).not_to_contain_text(re.compile("partner|Computer"))
