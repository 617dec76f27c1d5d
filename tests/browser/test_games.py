"""Whole games, from the first visit to Play again."""

from playwright.sync_api import expect

from tests.browser.positions import record
from tests.browser.table_page import TablePage

# Says how many sources each sound has started.
PLAY_SOUNDS = """async (names) => {
    const { src } = document.querySelector("script[src$='table/main.js']");
    const { sounds } = await import(new URL("state.js", src));
    let started = 0;
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
        prototype.start = () => started++;
        prototype.stop = () => {};
    }
    return names.map((name) => {
        started = 0;
        sounds.play(name);
        return started;
    });
}"""
SOUNDS = ["deal", "card", "sweep", "bid", "turn", "win", "lose", "refuse"]


def test_a_first_visit_deals_a_hand_and_a_whole_game_is_played_by_touch(start_server, open_page):
    table = TablePage(open_page(start_server().url, audible=True))
    expect(table.cards).to_have_count(5)
    expect(table.page.locator(".seat.east")).to_contain_text("Chet Dealer")
    expect(table.button("Order up")).to_be_enabled()

    table.play_until("Play again", table.move_by_touch)

    us, them = table.score()
    assert max(us, them) >= 10
    winners = "You and Hollis" if us > them else "Opal and Chet"
    expect(table.breakdown).to_contain_text(f"{winners} win, {max(us, them)}")
    table.tap("Play again")
    expect(table.sign).to_have_accessible_name("Score: us 0, them 0")
    expect(table.cards).to_have_count(5)
    assert 0 not in table.page.evaluate(PLAY_SOUNDS, SOUNDS)


def test_a_whole_game_is_played_by_keyboard_and_the_focus_is_never_lost(sit_at):
    table = sit_at(record(target=5), width=1280, height=800, touch=False, reduced_motion="reduce")
    table.page.keyboard.press("ArrowRight")

    def move_with_focus(move):
        assert table.page.evaluate("document.activeElement.tagName") == "BUTTON"
        table.move_by_keys(move)

    table.play_until("Play again", move_with_focus)

    assert max(table.score()) >= 5
    expect(table.button("Play again")).to_be_focused()
    table.page.keyboard.press("Enter")
    expect(table.sign).to_have_accessible_name("Score: us 0, them 0")
