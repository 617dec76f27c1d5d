"""Who is named for a seat and for a hand, as people come and go."""

from tests.server.coaching import Coaching, FakeCoach, player
from tests.server.world import game_over, hand_over


def names(page):
    return [seat["name"] for seat in page.view["seats"]]


async def test_a_computer_player_gives_its_name_up_to_a_person(world):
    [host] = await world.friends("Chet")
    for name, seat in ("opal", 2), ("Pearl", None):
        await (await world.visit(name, host.code)).ask("join", name=name, seat=seat)
        if name == "opal":
            assert names(host) == ["Chet", "Pearl", "opal", "Clem"]
    await host.ask("move", member=2, seat=None)
    assert names(host) == ["Chet", "Pearl 2", "opal", "Clem"]


async def test_watchers_are_told_when_nobody_is_there_to_play(world):
    [ann] = await world.friends("Ann")
    watcher = await world.visit("eve", ann.code)
    await ann.ask("new_game")
    await ann.ask("sit", seat=None)
    paused = "The game is paused until somebody takes a seat."
    assert [ann.view["prompt"], watcher.view["prompt"]] == [paused, paused]
    await ann.ask("sit", seat=0)
    assert "paused" not in watcher.view["prompt"]
    await ann.close()
    assert watcher.view["prompt"] == "The game is paused until a player is back."


async def test_the_maker_keeps_her_name_and_a_computer_player_is_named_for_its_own_hand(world):
    pages = await world.friends("Ann", "Bob", "Cy", "Di", "Ed")
    ann, *_, ed = pages
    await ann.ask("new_game")
    while (first := ann.view["hand"]["turn"]) in (0, 3):
        await ann.ask("new_game")
    await pages[first].act("order")
    for leaving in pages[first], pages[first + 1]:
        await ann.ask("remove", member=leaving.me)
    await ed.ask("sit", seat=first)
    await world.play_on(pages, hand_over)
    assert names(ann)[first] == "Ed"
    assert ed.view["played_by"][first : first + 2] == [pages[first].player, names(ann)[first + 1]]
    assert pages[first].view["played_by"][first] == "You"
    assert "You" not in pages[first + 1].view["played_by"]


async def test_a_removed_player_is_named_for_her_hand_and_not_for_the_game(world):
    site = Coaching(world, FakeCoach())
    code = await world.tables.open_friends("Ann", "Ann")
    ann, zoe = [await world.visit(each, code) for each in ("Ann", player("zoe"))]
    await zoe.ask("join", name="Zoë", seat=1)
    await ann.configure(rules={"hands": 2, "stick_the_dealer": True})
    await ann.ask("new_game")
    await world.play_on([ann, zoe], lambda view: view["hand"]["last_trick"])
    await ann.ask("remove", member=zoe.me)
    await world.play_on([ann], game_over)

    hers, restored = site.browser("zoe"), site.browser("elsewhere")
    history = await hers.history()
    assert ([game["left_early"] for game in history["games"]], history["levels"]) == ([True], [])
    download = (await hers.get("history/all.zip")).content
    (await restored.post("history/restore", content=download)).raise_for_status()
    for browser in hers, restored:
        [game] = (await browser.history())["games"]
        review = (await browser.post(f"history/{game['id']}/review")).json()["review"]
        shown = await browser.read(review, until=lambda shown: shown["summary"])
        assert [hand["players"][1] for hand in shown["hands"]] == ["Zoë", "Opal"]
        assert shown["headline"].startswith("Opal and Chet")
        assert shown["summary"]["record"].startswith("Zoë and Opal")
        told = [" ".join(frame["say"] for frame in hand["frames"]) for hand in shown["hands"]]
        assert [("Zoë" in each, "Opal" in each) for each in told] == [(True, False), (False, True)]
        file = await browser.get(f"reviews/{review}/game.egn")
        assert file.text.count("Zoë played this hand in Opal's seat.") == 1
