"""A night with real cards, on the organiser's page, the players' phones and the big screen."""

from collections import defaultdict
from statistics import mean

from playwright.sync_api import expect

from tests.browser.test_organiser import NAMES, add_players, enter_score, press, view_of

LATECOMER = "Kit"
EVERYONE = [*NAMES, LATECOMER]
SLIDE_MS = 9_000


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_round(organiser, number):
    """Gives each table's names by seat, and the names of those who sit out."""
    press(organiser, f"Start round {number}")
    expect(organiser.locator("#headline")).to_contain_text("waiting for")
    begun = view_of(organiser)["rounds"][number - 1]
    tables = [[EVERYONE[player] for player in table["seats"]] for table in begun["tables"]]
    return tables, [EVERYONE[player] for player in begun["byes"]]


def expect_seats(phones, tables, byes):
    for name in phones.keys() & byes:
        expect(phones[name].locator("#status")).to_contain_text("You sit this round out")
    for number, seats in enumerate(tables, start=1):
        for name in phones.keys() & seats:
            now, seat = phones[name].locator("#status"), seats.index(name)
            expect(now).to_contain_text(f"Table {number}Your partner {seats[seat - 2]}")
            expect(now).to_contain_text(f"{seats[0]} deals first" if seat else "You deal first")


def type_result(phone, ours, theirs):
    for box, points in zip(phone.get_by_role("textbox").all(), (ours, theirs), strict=True):
        box.fill(str(points))
    tap(phone, "Save result")


def settle_nine_to_four(keeper, checker, loner):
    """One side enters 9 to 3, and the other puts it right."""
    tap(keeper, "Enter the result")
    tap(keeper, f"One more loner for {loner}")
    type_result(keeper, 9, "three")
    expect(keeper.get_by_role("dialog")).to_contain_text("as a whole number")
    type_result(keeper, 9, 3)
    expect(checker.locator(".result b")).to_have_text(["3", "9"])
    tap(checker, "That's wrong")
    expect(keeper.locator("#score")).to_contain_text("This result is disputed.")
    tap(checker, "Enter the right result")
    type_result(checker, 4, 9)
    expect(keeper.locator(".result b")).to_have_text(["9", "3", "9", "4"])
    tap(keeper, "Agree to this one")
    expect(checker.locator(".result b")).to_have_text(["4", "9"])


def mark_seven_to_two(phone, loner):
    """Four hands, with a slip that is undone, a loner and a renege."""

    def shows(ours, theirs):
        expect(phone.locator(".running-score")).to_have_text([str(ours), str(theirs)])

    tap(phone, "Keep score hand by hand")
    tap(phone, "+1 for us")
    shows(1, 0)
    tap(phone, "+1 for them")
    shows(1, 1)
    tap(phone, "Undo")
    shows(1, 0)
    tap(phone, "+4 for us")
    tap(phone, loner)
    shows(5, 0)
    phone.reload()
    tap(phone, "Renege")
    press(phone, loner)
    tap(phone, "2 points")
    shows(5, 2)
    tap(phone, "+1 for us")
    tap(phone, "Undo the last hand")
    shows(5, 2)
    tap(phone, "+2 for us")
    expect(phone.locator(".result b")).to_have_text(["7", "2"])


def test_ten_play_a_night_with_real_cards_as_one_leaves_and_one_arrives(
    start_server, open_page, axe_violations
):
    url = start_server().url
    organiser = open_page("about:blank")
    options = {"rounds": 3, "length": {"unit": "hands", "count": 4}}
    code = organiser.request.post(f"{url}/api/nights", data={"options": options}).json()["night"]
    organiser.goto(f"{url}/n/{code}/run")
    add_players(organiser, NAMES)
    screen = open_page(f"{url}/n/{code}/screen", 960, 540, touch=False)
    expect(screen.get_by_role("listitem")).to_have_count(10)
    scored, sat_out, partnerships, phones = defaultdict(list), [], [], {}

    def record(seats, points):
        partnerships.extend(frozenset(seats[side::2]) for side in (0, 1))
        for seat, name in enumerate(seats):
            scored[name].append(points[seat % 2])

    def organiser_enters(tables, number, points):
        enter_score(organiser, number, points)
        record(tables[number - 1], points)

    tables, byes = start_round(organiser, 1)
    sat_out += byes
    keeper, leaver, first_loner, _ = tables[0]
    for name in keeper, leaver:
        phones[name] = open_page(f"{url}/n/{code}")
        tap(phones[name], name)
        tap(phones[name], f"Yes, I am {name}")
    expect_seats(phones, tables, byes)
    expect(screen.locator(".table-plan").last).to_contain_text(f"Table 2{tables[1][2]}")
    assert not axe_violations(phones[keeper])
    settle_nine_to_four(phones[keeper], phones[leaver], first_loner)
    record(tables[0], (9, 4))
    expect(screen.locator("#sidebar")).to_contain_text(f"Tables still out2 Loners{first_loner} 1")
    assert not axe_violations(screen)
    organiser_enters(tables, 2, (3, 5))

    organiser.locator("summary", has_text="Players").click()
    organiser.locator("#players").get_by_text(leaver, exact=True).click()
    press(organiser, "Mark as away")
    expect(phones[leaver].locator("#status")).to_contain_text("You are marked as away")
    phones[LATECOMER] = open_page(f"{url}/n/{code}")
    phones[LATECOMER].get_by_label("Your name").fill(LATECOMER)
    tap(phones[LATECOMER], "Join")
    expect(phones[LATECOMER].locator("#status")).to_contain_text("when the next round starts")

    tables, byes = start_round(organiser, 2)
    sat_out += byes
    assert {*tables[0], *tables[1], *byes} == set(EVERYONE) - {leaver}
    expect_seats(phones, tables, byes)
    index, marker = next(
        (index, name) for index in (0, 1) for name in tables[index] if name in phones
    )
    mark_seven_to_two(phones[marker], loner=marker)
    record(tables[index], (2, 7) if tables[index].index(marker) % 2 else (7, 2))
    organiser_enters(tables, 2 - index, (1, 6))

    tables, byes = start_round(organiser, 3)
    sat_out += byes
    expect_seats(phones, tables, byes)
    organiser_enters(tables, 1, (8, 0))
    organiser_enters(tables, 2, (2, 3))
    press(organiser, "Finish the night")
    press(organiser, "Show the winners")

    assert len(set(partnerships)) == 12
    assert len(set(sat_out)) == 6
    totals = {name: sum(each) + mean(each) * sat_out.count(name) for name, each in scored.items()}
    for page in screen, phones[LATECOMER]:
        top_score, most_loners = page.locator(".prize").first, page.locator(".prize").last
        expect(top_score).to_contain_text(f" {max(totals.values()):g} points")
        for name in first_loner, marker:
            expect(most_loners).to_contain_text(name)
    phones[leaver].get_by_text("Everyone, round by round").click()
    rows = phones[leaver].locator("#more tbody tr")
    shown = rows.evaluate_all(
        "rows => rows.map(row => [row.cells[1].firstChild.data, +row.lastChild.textContent])"
    )
    assert dict(shown) == totals


def test_the_big_screen_shows_all_of_two_hundred_their_seats_by_itself(start_server, open_page):
    url = start_server().url
    screen = open_page("about:blank", 1920, 1080, touch=False)
    code = screen.request.post(f"{url}/api/nights", data={"options": {"rounds": 1}}).json()["night"]
    names = [f"Player number {number}" for number in range(1, 201)]
    for command in {"type": "add", "names": names}, {"type": "start round", "round": 1}:
        view = screen.request.post(f"{url}/api/nights/{code}", data=command).json()
    screen.clock.install(time=0)
    screen.clock.pause_at(3600)
    screen.goto(f"{url}/n/{code}/screen")

    shown = []
    for page in range(1, 10):
        expect(screen.locator("#page")).to_have_text(f"{page} of 9")
        shown += screen.get_by_role("listitem").all_text_contents()
        size, overflow = screen.locator("#slide").evaluate(
            """box => [parseFloat(getComputedStyle(box).fontSize),
                box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth]"""
        )
        assert size >= 1080 / 30
        assert overflow == 0
        screen.clock.fast_forward(SLIDE_MS)

    lines = {
        player: f"{table['number']} {names[player]} with {names[table['seats'][seat - 2]]}"
        for table in view["rounds"][0]["tables"]
        for seat, player in enumerate(table["seats"])
    }
    assert shown == [lines[player] for player in range(200)]


def test_namesakes_change_phones_and_keep_tables(start_server, open_page):
    url = start_server().url
    organiser = open_page("about:blank")
    options = {"rounds": 3}
    code = organiser.request.post(f"{url}/api/nights", data={"options": options}).json()["night"]

    def order(kind, **keys):
        assert organiser.request.post(f"{url}/api/nights/{code}", data={"type": kind, **keys}).ok

    order("add", names=["Pat", "Pat", "Ann", "Bob", "Cy", "Dee", "Ed", "Flo"])
    order("claim", player=1)
    phone = open_page(f"{url}/n/{code}")
    phone.get_by_label("Your name").fill("pat")
    tap(phone, "Join")
    expect(phone.get_by_role("dialog")).to_contain_text("Pat (2) is using another phone")
    order("release", player=1)
    tap(phone, "Yes, I am Pat (2)")
    expect(phone.get_by_text("You are Pat (2)")).to_be_visible()

    for player in 2, 3:
        order("keep table", player=player, keeps=True)
    organiser.goto(f"{url}/n/{code}/run")
    expect(organiser.locator("#step")).to_contain_text("Start round 1")
    expect(organiser.locator("#step")).not_to_contain_text("change tables")
    order("keep table", player=4, keeps=True)
    expect(organiser.locator("#step .note")).to_contain_text("Cy will have to change tables.")
