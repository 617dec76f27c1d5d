"""Takes every picture in docs/images: `python -m tools.screenshots`."""

import tempfile
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tools.chromium import launch_chromium
from tools.processes import exit_on_signals

# The tests' helpers have no annotations, so they are imported where mypy does not follow.
Server = import_module("tests.serving").Server
free_port = import_module("tests.serving").free_port
seed_solo_table = import_module("tests.tables").seed_solo_table
organising = import_module("tests.browser.test_organiser")
press = organising.press

IMAGES = Path(__file__).parents[1] / "docs" / "images"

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

PHONE: ViewportSize = {"width": 375, "height": 667}
LAPTOP: ViewportSize = {"width": 1280, "height": 800}
TELEVISION: ViewportSize = {"width": 960, "height": 540}

CLUB = [
    *("Dot", "Chuck", "Pat", "Lou", "Stan", "Agnes", "Walt", "Irene", "Clyde"),
    *("Harold", "Norma", "Eugene", "Lorraine", "Margaret", "Ruth", "Virgil", "Bea", "Otto"),
]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cookie = seed_solo_table(Path(folder, "euchre.db"), [POSITION])
        port = free_port()
        # A public address, so that the invitation has no notice about loopback.
        address = f"http://sugarbush.test:{port}"
        server = Server(Path(folder), port=port, arguments=["--public-url", address])
        try:
            with sync_playwright() as playwright, launch_chromium(playwright) as browser:
                photograph_solo(browser, server.url, cookie)
                photograph_friends(browser, address)
                photograph_night(browser, address)
                photograph_club(browser, server.url)
        finally:
            server.kill()


def photograph_solo(browser: Browser, url: str, cookie: str) -> None:
    page = new_visitor(browser)
    page.context.add_cookies([{"name": "euchre_player", "value": cookie, "url": url}])
    page.goto(url)
    page.get_by_role("button", name="Jack of hearts").wait_for()
    photograph(page, "table.png")


def photograph_friends(browser: Browser, url: str) -> None:
    host = new_visitor(browser)
    host.goto(url)
    host.get_by_role("button", name="Play with friends").click()
    link = join(host, "Grandma")
    for name in ["Dad", "Auntie"]:
        guest = new_visitor(browser)
        guest.goto(link)
        join(guest, name)
    host.get_by_role("button", name="Arrange Auntie").wait_for()
    photograph(host, "friends.png")


def photograph_night(browser: Browser, url: str) -> None:
    organiser = new_visitor(browser, PHONE)
    organiser.goto(f"{url}/night")
    organiser.get_by_label("Name of the night").fill("Grange Hall Friday Euchre")
    press(organiser, "Create the night")
    organising.add_players(organiser, CLUB)
    press(organiser, "Start round 1")
    link = organiser.url.partition("/run")[0]

    screen = new_visitor(browser, TELEVISION)
    screen.goto(f"{link}/screen")
    name = screen.locator(".chair b").first.inner_text()
    photograph(screen, "night-screen.png")

    player = new_visitor(browser, PHONE)
    player.goto(link)
    press(player, name)
    press(player, f"Yes, I am {name}")
    press(organiser, f"Yes to {name}")
    player.get_by_text("Your partner").wait_for()
    photograph(player, "night-player.png")

    organising.enter_score(organiser, 1, (9, 4))
    organising.enter_score(organiser, 3, (6, 7))
    photograph(organiser, "night-organiser.png")


def photograph_club(browser: Browser, url: str) -> None:
    organiser, luck = new_visitor(browser), Random(0)

    def post(path: str, **body: object) -> Any:
        return organiser.request.post(
            f"{url}/api/{path}", data=body, fail_on_status_code=True
        ).json()

    club = post("clubs", name="Grange Hall Euchre")["club"]
    post(f"clubs/{club}", type="add", names=CLUB[:12])
    first = {"day": str(date.today() + timedelta(3)), "hour": "19:00", "place": "Grange Hall"}
    series = {"first": first, "repeat": "weekly"}
    post(f"clubs/{club}", type="set dates", series=series, zone="America/Detroit")
    for _ in range(7):
        night = f"nights/{post('nights', club=club, options={'rounds': 8})['night']}"
        for number in range(1, 9):
            post(night, type="start round", round=number)
            for table in 1, 2, 3:
                score = {"points": [ours := luck.randint(2, 11), luck.randint(12, 15) - ours]}
                post(night, type="enter", round=number, table=table, revision=0, score=score)
        post(night, type="finish")

    member = new_visitor(browser)
    member.goto(f"{url}/c/{club}")
    member.get_by_role("link", name=CLUB[0]).first.wait_for()
    photograph(member, "club.png")


def new_visitor(browser: Browser, size: ViewportSize = LAPTOP) -> Page:
    return browser.new_page(viewport=size)


def join(page: Page, name: str) -> str:
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("button", name="Join").click()
    return page.get_by_role("textbox", name="Invite link").input_value()


def photograph(page: Page, name: str) -> None:
    """Closes the page afterwards."""
    page.wait_for_load_state("networkidle")
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.screenshot(path=IMAGES / name, animations="disabled")
    page.close()


if __name__ == "__main__":
    exit_on_signals()
    main()
