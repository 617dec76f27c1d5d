"""Adding a list's couples to a night."""

from tests.server.nights import Hall

NAMES = ["Ed", "Ann", "", "Fay", "Bob"]


async def test_names_are_added_with_their_pairs(world):
    hall = await Hall(world.tables).open(2, partners="fixed")
    for pairs in [[1, 1]], [[1, 2]], [[1, 5]], [[0, 1], [1, 3]]:
        assert "A pair is two of the names" in await hall.refusal("add", names=NAMES, pairs=pairs)
    players = (await hall.do("add", names=NAMES, pairs=[[1, 4]]))["players"]
    partners = {each["name"]: each["partner"] for each in players}
    assert (players[partners["Ann"]]["name"], players[partners["Bob"]]["name"]) == ("Bob", "Ann")


async def test_there_are_no_pairs_where_partners_change(world):
    hall = await Hall(world.tables).open(2)
    assert "Partners change" in await hall.refusal("add", names=NAMES, pairs=[[0, 1]])
