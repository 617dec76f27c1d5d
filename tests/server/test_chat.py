"""Typed chat is the host's to allow, is for members alone, and is bounded in every way."""

import json

from euchre.server.tables.live import TABLE
from euchre.table.chat import LINES_KEPT, LONGEST_LINE
from tests.server.test_lasting_table import Family
from tests.server.world import game_over


async def chatting(world):
    family = Family(world)
    ann, _ = await family.open("Ann", Bob=1)
    await ann.configure(chat=True)
    return family


async def lines_for(family, name):
    answer = await family.request(name, "GET", f"tables/{family.code}/chat")
    if answer.is_error:
        return answer.status_code
    return [f"{line['name']}: {line['text']}" for line in answer.json()["lines"]]


async def stored(family):
    return repr(await family.world.tables.context.log.read(TABLE, family.code))


async def test_there_is_no_chat_until_the_host_allows_it(world):
    ann, bob = await world.friends("Ann", "Bob")
    assert await bob.ask("chat", text="Hello") == "no chat"
    assert await bob.configure(chat=True) == "not host"
    await ann.configure(chat=True)
    assert await bob.ask("chat", text="Hello") is None
    said = ann.events[-1]
    assert (said["kind"], said["member"], said["text"]) == ("chatted", bob.me, "Hello")
    solo = await world.solo()
    await solo.configure(chat=True)
    assert await solo.ask("chat", text="Hello") == "solo"


async def test_a_line_is_one_line_of_visible_text_of_bounded_length_and_rate(world):
    family = await chatting(world)
    ann, bob = family.pages.values()
    for text in " \u200b\n", "x" * (LONGEST_LINE + 1):
        assert await bob.ask("chat", text=text) == "bad text"
    assert await bob.ask("chat", text="<i>Hi</i>\r\n\u202eAnn:\0 👨‍👩‍👧") is None
    assert ann.events[-1]["text"] == "<i>Hi</i> Ann: 👨‍👩‍👧"
    assert await bob.ask("chat", text="Again") == await bob.ask("say", phrase="oops") == "too soon"
    await world.clock.advance(2)
    assert await bob.ask("chat", text="🍁" * LONGEST_LINE) is None


async def test_a_stranger_or_somebody_removed_neither_reads_nor_writes(world):
    family = await chatting(world)
    ann, bob = family.pages.values()
    eve = await family.come("Eve")
    await ann.ask("remove", member=bob.me)
    await ann.ask("chat", text="The key is under the mat")
    assert "mat" not in json.dumps([page.events[-1] for page in (bob, eve)])
    assert bob.number == eve.number == ann.number
    assert [await lines_for(family, name) for name in ("Bob", "Eve")] == [403, 403]
    assert await bob.ask("chat", text="Hi") == "removed"
    assert await eve.ask("chat", text="Hi") == "not joined"


async def test_only_the_latest_lines_are_stored_and_the_game_is_still_proved(world):
    family = await chatting(world)
    ann, bob = family.pages.values()
    await ann.ask("new_game")
    for number in range(LINES_KEPT + 3):
        assert await bob.ask("chat", text=f"line {number}.") is None
        await world.clock.advance(2)
    await world.play_on([ann, bob], game_over)
    await ann.ask("new_game")
    assert await lines_for(family, "Ann") == [f"Bob: line {n}." for n in range(3, LINES_KEPT + 3)]
    assert (await stored(family)).count("line ") == LINES_KEPT
    assert (await ann.live.proof(1))["game"] == 1


async def test_deleting_everything_takes_a_players_own_lines_out_of_the_log(world):
    family = await chatting(world)
    for page, text in zip(family.pages.values(), ("Stays", "Goes"), strict=True):
        await page.ask("chat", text=text)
    (await family.request("Bob", "DELETE", "history")).raise_for_status()
    assert await lines_for(family, "Ann") == ["Ann: Stays"]
    assert "Goes" not in await stored(family)
