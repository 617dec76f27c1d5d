"""Takes the README's picture of the table: `python -m tools.screenshots`."""

import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.chromium import launch_chromium

# The tests' helpers have no annotations, so they are imported where mypy does not follow.
Server = import_module("tests.serving").Server
seed_solo_table = import_module("tests.tables").seed_solo_table

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "table.png"

# Opal has led trump, and the player, last to play, can beat Chet's ace with either bower.
POSITION = {
    "score": [6, 4],
    "dealer": 0,
    "hands": [
        ["Jh", "Jd", "Qc", "As", "9c"],
        ["Qh", "Ks", "Qs", "Td", "Tc"],
        ["Th", "Ts", "Ad", "Kd", "Kc"],
        ["Ah", "Js", "9s", "Ac", "9h"],
    ],
    "kitty": ["Kh", "9d", "Qd", "Jc"],
    "actions": ["pass", "pass", "pass", "order", "discard 9c", "play Qh", "play Th", "play Ah"],
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cookie = seed_solo_table(Path(folder, "euchre.db"), [POSITION])
        server = Server(Path(folder))
        try:
            photograph(server.url, cookie)
        finally:
            server.kill()


def photograph(url: str, cookie: str) -> None:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        context = browser.new_context(viewport={"width": 1280, "height": 800})
        context.add_cookies([{"name": "euchre_player", "value": cookie, "url": url}])
        page = context.new_page()
        page.goto(url)
        page.get_by_role("button", name="Jack of hearts").wait_for()
        page.wait_for_load_state("networkidle")
        page.screenshot(path=PICTURE, animations="disabled")


if __name__ == "__main__":
    main()
