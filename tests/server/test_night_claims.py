"""Where claims are confirmed, nobody becomes a listed player just by knowing the link."""

from tests.server.nights import ORGANISER, Hall


async def confirming_hall(world):
    hall = await Hall(world.tables).open(0, confirm_claims=True)
    await hall.do("add", names=["Ann", "Bob", "Cy", "Di"])
    return hall


async def ask(hall, browser, player):
    view = await hall.do("claim", by=browser, player=player)
    assert view["you"]["player"] is None
    [waiting] = view["asks"]
    return waiting["id"]


async def player_of(hall, browser):
    return (await hall.view(browser))["you"]["player"]


async def test_a_claim_waits_for_a_yes_which_ends_its_rivals(world):
    hall = await confirming_hall(world)
    ann, stranger, bob = [await ask(hall, *each) for each in [("a", 0), ("s", 0), ("b", 1)]]
    assert await ask(hall, "a", 0) == ann
    assert "Only the organiser" in await hall.refusal("answer", by="s", asks=[stranger], yes=True)
    assert "same name" in await hall.refusal("answer", asks=[ann, stranger], yes=True)
    view = await hall.do("answer", asks=[ann], yes=True)
    assert view["asks"] == [{"id": bob, "claimed": 1}]
    await hall.do("answer", asks=[stranger], yes=True)
    assert (await hall.do("answer", asks=[bob], yes=False))["asks"] == []
    assert [await player_of(hall, each) for each in "asb"] == [0, None, None]


async def test_a_yes_moves_a_player_to_a_new_phone(world):
    hall = await confirming_hall(world)
    for phone in "old", "new":
        await hall.do("answer", asks=[await ask(hall, phone, 0)], yes=True)
    assert [await player_of(hall, each) for each in ("old", "new")] == [None, 0]


async def test_strangers_cannot_fill_the_list_or_shut_the_owner_out(world):
    hall = await confirming_hall(world)
    for number in range(10):
        await ask(hall, f"stranger {number}", 0)
    own = await ask(hall, "ann", 0)
    waiting = [each["id"] for each in (await hall.view())["asks"]]
    assert (len(waiting), waiting[-1]) == (3, own)
    assert (await hall.do("remove", player=0))["asks"] == []


async def test_the_organiser_asks_nobody(world):
    hall = await confirming_hall(world)
    await hall.do("claim", player=2)
    assert await player_of(hall, ORGANISER) == 2
