"""The board by itself, drawn from a configuration, with any number of seats."""

from itertools import combinations, product

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.layout import SCREENS, use_font
from tests.browser.table_page import names

NAMES = ["You", "Opal", "Hollis", "Chet", "Maple", "Ruth"]
DOUBLE_DECK = [rank + suit for suit in "shdc" for rank in "AKQJT9" for _ in range(2)]

# For each number of seats: the cards in a hand, and the edge of each seat, clockwise.
GAMES = {
    2: (5, ["south", "north"]),
    3: (5, ["south", "west", "east"]),
    4: (12, ["south", "west", "north", "east"]),
    6: (8, ["south", "west", "west", "north", "east", "east"]),
}

# Adds a board to the page, with a hand below it if the configuration has one.
DRAW = """async (config) => {
    const { board } = await import("./static/board/board.js");
    const [root, hand] = [0, 1].map(() => document.body.appendChild(document.createElement("div")));
    root.style.height = "30rem";
    window.removeBoard = () => [root, hand].map((part) => part.remove());
    window.taps = [];
    window.ownHand = { element: hand, onTap: (card) => window.taps.push(card) };
    window.drawn = board(root, { ...config, hand: config.hand && { ...ownHand, ...config.hand } });
}"""

BOXES = "(all) => all.map((one) => [one.ariaLabel ?? one.innerText, one.getBoundingClientRect()])"

# The cards whose corner index is under another card, a name or a bubble, or is off the screen.
HIDDEN_INDICES = """() => {
    const cards = [...document.querySelectorAll("[data-card]")];
    for (const card of cards) card.style.pointerEvents = "auto";
    const isHidden = (card) => {
        const { x, y, width, height } = card.querySelector(".art-index").getBoundingClientRect();
        return !card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    return cards.filter(isHidden).map((card) => card.ariaLabel ?? card.textContent);
}"""


@pytest.fixture
def page(start_server, open_page):
    """An empty phone screen that has the board's styles."""
    page = open_page(f"{start_server().url}/advice", height=640, reduced_motion="reduce")
    page.get_by_text("Step 1").wait_for()
    page.evaluate(
        """() => {
            document.body.replaceChildren(document.querySelector("h1"));
            document.querySelector("h1").className = "sr-only";
            document.body.style.cssText = "--text: 1rem; --card: 56px; padding: 0";
        }"""
    )
    use_font(page, "DejaVu Sans")
    return page


def hands(count):
    size, _ = GAMES[count]
    return [
        [{"card": card} for card in DOUBLE_DECK[seat * size : (seat + 1) * size]]
        for seat in range(count)
    ]


def trick(count):
    return [{"seat": seat, "card": f"{rank}c"} for seat, rank in enumerate("AKQJT9"[:count])]


def overlapping(locator, others=None):
    """The pairs of these elements that lie on each other, or on one of the `others`."""
    boxes = locator.evaluate_all(BOXES)
    pairs = [*combinations(boxes, 2), *product(boxes, others.evaluate_all(BOXES) if others else [])]
    return [
        (one, other)
        for (one, a), (other, b) in pairs
        if min(a["right"], b["right"]) - max(a["left"], b["left"]) > 4
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 4
    ]


def test_any_number_of_seats_go_clockwise_with_their_cards_towards_them_and_readable(page):
    for count in GAMES:
        for check in check_seats_and_trick, check_open_board:
            check(page, count)
            page.evaluate("removeBoard()")


def check_seats_and_trick(page, count):
    size, edges = GAMES[count]
    bottom = count - 1
    seats = [{"name": name, "cards": size, "dealer": name == "Opal"} for name in NAMES[:count]]
    hand = {"cards": hands(count)[0]}
    page.evaluate(DRAW, {"seats": seats, "bottom": bottom, "trick": trick(count), "hand": hand})

    clockwise = [NAMES[(bottom + steps) % count] for steps in range(count)]
    expect(page.locator(".seat .name")).to_have_text(clockwise)
    for seat, name, edge in zip(page.locator(".seat").all(), clockwise, edges, strict=True):
        expect(seat).to_contain_class(edge)
        expect(page.get_by_role("img", name=f"{name}:")).to_contain_class(edge)
    assert overlapping(page.locator(".plate, .portrait:visible")) == []
    assert page.evaluate(HIDDEN_INDICES) == []


def check_open_board(page, count):
    seats = [{"name": NAMES[seat], "cards": cards} for seat, cards in enumerate(hands(count))]
    page.evaluate(DRAW, {"seats": seats, "trick": trick(count)})
    for name in NAMES[:count]:
        expect(page.get_by_role("group", name=name).get_by_role("img")).to_have_count(
            GAMES[count][0]
        )
    assert overlapping(page.locator(".seat .card-row")) == []
    assert page.evaluate(HIDDEN_INDICES) == []


def test_twins_have_a_button_each_and_one_stays_when_the_other_is_played(page):
    cards = hands(4)[0]
    page.evaluate(DRAW, {"seats": [{"name": "You"}], "hand": {"cards": cards}})
    aces = page.get_by_role("button", name="Ace of spades")
    expect(aces).to_have_count(2)
    aces.first.focus()
    page.keyboard.press("Enter")
    assert page.evaluate("window.taps") == ["As"]

    page.evaluate(
        "(cards) => drawn.update({ ...drawn.config, hand: { ...ownHand, cards } })", cards[1:]
    )
    buttons = page.get_by_role("button")
    assert names(buttons)[:3] == ["Ace of spades", "King of spades", "King of spades"]
    expect(buttons).to_have_count(11)


def test_boards_on_one_page_are_independent(page):
    page.evaluate(DRAW, {"seats": [{"name": name} for name in NAMES[:2]], "trick": trick(2)})
    page.evaluate(DRAW, {"seats": [{"name": name} for name in NAMES[:3]], "trick": trick(3)})
    page.evaluate("drawn.update({ seats: [...drawn.config.seats, { name: 'Chet' }] })")
    first, second = page.locator(".board").all()
    expect(first.locator(".name")).to_have_text(NAMES[:2])
    expect(first.get_by_role("img")).to_have_count(2)
    expect(second.locator(".name")).to_have_text(NAMES[:4])
    expect(second.get_by_role("img")).to_have_count(0)


def test_a_position_on_the_advice_page_is_clear_on_every_screen(start_server, open_page):
    url, page = start_server().url, open_page("about:blank")
    page.route("**/api/advice?*", lambda _: None)  # Master's answer is slow, and is not needed.
    parts = page.locator(":is(.plate, .portrait, .bubble):visible, .facts, .hand")
    for actions in [
        "pass,pass,pass,pass,pass,pass",
        "pass,pass,order alone",
        "pass,pass,pass,order,discard As,play Ks,play Qs,play Ts",
        "pass,pass,pass,order,discard As,play Ks,play Qs,play Ts,play 9h,play Jh,play Th",
    ]:
        page.goto(f"{url}/advice?hand=Jh,Jd,Ah,Kh,As&up=9h&dealer=you&actions={actions}")
        expect(page.locator(".seat")).to_have_count(4)
        use_font(page, "DejaVu Sans")
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            # The cards of a trick may touch each other, but nothing else.
            found = overlapping(parts, page.locator(".board .card"))
            assert found == [], (actions, width, height)


def test_a_phone_shows_your_cards_and_what_is_said_of_them(start_server, open_page):
    url, page = start_server().url, open_page("about:blank")
    for width, height in [(375, 667), (667, 375)]:
        page.set_viewport_size({"width": width, "height": height})
        check_advice_and_lesson(page, url)


def check_advice_and_lesson(page, url):
    page.goto(f"{url}/advice?hand=Jh,Ah,Th,As,9c&up=9h&dealer=right")
    points = page.locator(".points").first
    points.wait_for(timeout=120_000)
    use_font(page, "DejaVu Sans")
    expect(page.locator(".hand")).to_be_in_viewport(ratio=1)
    expect(points).to_be_in_viewport(ratio=1)

    page.goto(f"{url}/learn#bowers/2")
    page.locator(".question").wait_for()
    use_font(page, "DejaVu Sans")
    expect(page.locator(".hand")).to_be_in_viewport(ratio=1)
    expect(page.locator(".question")).to_be_in_viewport(ratio=1)


def test_six_seats_with_three_lines_each_stay_apart_on_the_table_page(sit_at):
    page = sit_at(positions.FIRST_BID, reduced_motion="reduce").page
    others = [{"name": name, "roles": ["Computer"], "dealer": True} for name in NAMES[1:]]
    page.evaluate(
        """async (seats) => {
            const { board } = await import("./static/board/board.js");
            document.querySelector(".seats").remove();
            board(document.querySelector("#table"), { seats });
        }""",
        [{"name": "You"}, *others],
    )
    use_font(page, "DejaVu Sans")
    for width, height in [(375, 667), (667, 375), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        assert overlapping(page.locator(".seat .plate, .portrait:visible")) == [], width
