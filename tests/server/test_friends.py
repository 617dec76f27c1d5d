import json
from random import Random

import pytest

from euchre.events import RefusedError
from euchre.server.codes import new_code, read_code, spoken
from euchre.table.names import clean_name
from tests.server.world import game_over, hand_over, mid_trick


def seating(page):
    return [seat["name"] for seat in page.view["seats"]]


async def test_a_visitor_watches_until_they_join_and_the_first_guest_partners_the_host(world):
    [ann] = await world.friends("Ann")
    bob = await world.visit("bob", ann.code)
    assert (bob.me, bob.view["you"], bob.view["can"]["join"]) == (None, None, True)
    assert seating(ann) == ["Ann", "Opal", "Hollis", "Chet"]
    await bob.ask("join", name="Bob")
    await bob.ask("join", name="Bob")
    assert seating(ann) == ["Ann", "Opal", "Bob", "Chet"]
    assert len(ann.view["members"]) == 2


async def test_players_pick_free_seats_and_the_host_can_make_two_change_places(world):
    ann, bob = await world.friends("Ann", "Bob")
    assert await bob.ask("sit", seat=0) == "seat taken"
    await bob.ask("sit", seat=3)
    await ann.ask("move", member=bob.me, seat=0)
    assert seating(ann) == ["Bob", "Opal", "Hollis", "Ann"]


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("new_game", {}),
        ("abandon", {}),
        ("configure", {"setup": {"hints": True}}),
        ("move", {"member": 0, "seat": 2}),
        ("remove", {"member": 0}),
        ("grant", {"claim": 1, "agree": True}),
        ("make_host", {"member": 1}),
    ],
)
async def test_only_the_host_arranges_the_table(world, kind, keys):
    ann, bob = await world.friends("Ann", "Bob")
    watcher, before = await world.visit("eve", ann.code), ann.number
    assert await bob.ask(kind, **keys) == "not host"
    assert await watcher.ask(kind, **keys) == "not joined"
    assert ann.number == before


async def test_four_people_play_a_game_and_its_rematches_with_a_tally(world):
    pages = await world.friends("Ann", "Bob", "Cy", "Di", rules={"target": 2})
    ann, partners, wins = pages[0], [], 0
    for _ in range(3):
        await ann.ask("new_game", partners="new")
        partners.append(seating(ann)[2])
        await world.play_on(pages, game_over)
        wins += ann.view["game"]["winner"] == 0
    assert sorted(partners) == ["Bob", "Cy", "Di"]
    members = ann.view["members"]
    assert [member["games"] for member in members] == [3] * 4
    assert (members[0]["wins"], sum(member["wins"] for member in members)) == (wins, 6)

    await world.clock.advance(13 * 3600)
    await ann.ask("new_game")
    assert [member["games"] for member in ann.view["members"]] == [0] * 4


async def test_the_first_dealer_is_drawn(world):
    [ann] = await world.friends("Ann")
    dealers = set()
    for _ in range(20):
        await ann.ask("new_game")
        dealers.add(ann.view["hand"]["dealer"])
    assert dealers == {0, 1, 2, 3}


async def test_a_start_that_is_sent_twice_starts_one_game(world):
    [ann] = await world.friends("Ann")
    start = json.dumps({"type": "new_game", "at": ann.number})
    assert [await ann.say(start), await ann.say(start)] == [None, "stale"]


async def test_a_latecomer_takes_over_a_computers_seat_only_between_hands(world):
    [ann] = await world.friends("Ann")
    await ann.ask("new_game")
    bob = await world.visit("bob", ann.code)
    await bob.ask("join", name="Bob", seat=1)
    assert (bob.view["you"], bob.cards, bob.view["members"][1]["reserved"]) == (None, [], 1)
    assert await ann.ask("move", member=bob.me, seat=1) == "mid hand"
    await world.play_on([ann, bob], lambda view: view["fair"]["current"]["hand"] == 2)
    assert (bob.view["you"], len(bob.cards)) == (1, 5)


async def test_changing_seats_after_a_hand_shows_none_of_its_cards_and_ends_undo(world):
    pages = await world.friends("Ann", "Bob", "Cy", "Di", undo=True)
    ann, bob = pages[:2]
    await ann.ask("new_game")
    for _ in range(8):
        await next(page for page in pages if page.view["legal"]).act("pass")
    assert any(page.view["can"]["undo"] for page in pages)
    await ann.ask("move", member=bob.me, seat=0)
    assert (bob.cards, bob.view["fair"]["current"]["dealt"]) == ([], None)
    assert not any(page.view["can"]["undo"] for page in pages)


async def test_a_removed_player_is_replaced_and_sits_again_only_if_the_host_says_so(world):
    ann, bob = await world.friends("Ann", "Bob")
    await ann.ask("new_game")
    await ann.ask("remove", member=bob.me)
    assert (bob.cards, ann.view["seats"][1]["computer"]) == ([], True)
    assert await bob.ask("sit", seat=1) == "removed"
    await world.play_on([ann], hand_over)
    await ann.ask("move", member=bob.me, seat=1)
    assert bob.view["you"] == 1


async def test_a_fifth_person_joins_without_a_seat(world):
    *_, eve = await world.friends("Ann", "Bob", "Cy", "Di", "Eve")
    assert (eve.me, eve.view["you"], eve.view["can"]["sit"]) == (4, None, False)


async def test_hints_and_undo_are_off_until_the_host_allows_them_for_all_to_see(world):
    pages = await world.friends("Ann", "Bob", "Cy", "Di")
    await pages[0].ask("new_game")
    mover = next(page for page in pages if page.view["legal"])
    assert await mover.ask("hint") == "no hint"
    await mover.act("pass")
    assert await mover.ask("undo") == "no undo"
    await pages[0].configure(hints=True, undo=True)
    assert all(page.view["setup"]["hints"] and page.view["setup"]["undo"] for page in pages)
    assert [await mover.ask("undo"), await mover.ask("hint")] == [None, None]
    assert sum(m["type"] == "hint" for page in pages for m in page.messages) == 1


async def test_a_phrase_reaches_everyone_and_makes_no_move_stale(world):
    pages = await world.friends("Ann", "Bob", "Cy", "Di")
    await pages[0].ask("new_game")
    mover = next(page for page in pages if page.view["legal"])
    move = json.dumps({"type": "act", "at": mover.number, "action": "pass"})
    assert await pages[1].ask("say", phrase="hello") is None
    assert pages[0].events[-1]["say"] == "Bob: Hello, everyone!"
    assert await pages[1].ask("say", phrase="oops") == "too soon"
    assert await pages[2].ask("say", phrase="lead hearts") == "malformed"
    assert await mover.say(move) is None


async def test_next_waits_for_everyone_but_not_for_ever(world):
    ann, bob = await world.friends("Ann", "Bob")
    await ann.ask("new_game")
    await world.play_on([ann, bob], hand_over)
    await world.clock.advance(600)
    await ann.ask("next")
    assert bob.view["timer"] == {"for": "next", "total": 15, "left": 15}
    await world.clock.advance(14)
    assert hand_over(ann.view)
    await world.clock.advance(1)
    assert not hand_over(ann.view)

    await world.play_on([ann, bob], hand_over)
    await ann.ask("next")
    await bob.ask("next")
    assert not hand_over(ann.view)


async def test_a_menu_holds_nobody_up_at_a_friends_table(world):
    [ann] = await world.friends("Ann")
    await ann.ask("hold", held=True)
    await ann.ask("new_game")
    await world.play_on([ann], hand_over)
    assert sum(ann.view["hand"]["tricks"]) == 5


async def test_rules_changed_in_mid_game_wait_for_the_next_even_if_no_person_has_moved(world):
    [ann] = await world.friends("Ann", turn_seconds=15)
    await ann.ask("new_game")
    while max(ann.view["game"]["score"]) == 0:
        await world.clock.advance(5)
    assert await ann.configure(rules={"target": 1}) is None
    assert ann.view["game"]["rules"]["target"] == 10


async def test_abandoning_goes_back_to_choosing_seats_and_survives_a_restart(world):
    ann, bob = await world.friends("Ann", "Bob")
    await ann.ask("new_game")
    await world.play_on([ann, bob], mid_trick)
    await ann.ask("abandon")
    world.restart()
    again = await world.visit("Bob", ann.code)
    assert (again.view["hand"], again.view["you"], again.view["fair"]["revealed"]) == (None, 1, 1)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mary\t Ann ", "Mary Ann"),
        ("<b>&amp;", "<b>&amp;"),
        ("Zoe\u0308", "Zoë"),
        ("奶奶", "奶奶"),
        ("علی\u200cقلی", "علی\u200cقلی"),
        ("evil\u202e\x00\ud800", "evil"),
        ("ann", "ann 2"),
        ("Opal", "Opal"),
    ],
)
def test_a_name_in_any_script_stays_text_and_is_told_apart(typed, name):
    assert clean_name(typed, ["Ann"]) == name


@pytest.mark.parametrize("typed", ["", " \n", "\u200b\u200d", "\u3164", "x" * 25])
def test_a_name_that_is_invisible_or_too_long_is_refused(typed):
    with pytest.raises(RefusedError, match="name"):
        clean_name(typed)


def test_a_code_is_read_as_it_is_typed_or_pasted():
    code = new_code(Random(1))
    link = f"Come and play! https://t.example/t/euchre/t/{code}?utm=chat#seat=x"
    for typed in (code, spoken(code).lower(), "-".join(code), link):
        assert read_code(typed) == code
    assert [read_code(typed) for typed in ("", code[:5], code + "C")] == [None] * 3


async def test_the_breakdown_does_not_credit_a_latecomer_with_the_computers_play(world):
    [ann] = await world.friends("Ann")
    await ann.ask("new_game")
    bob = await world.visit("bob", ann.code)
    await bob.ask("join", name="Bob")
    await world.play_on([ann], hand_over)
    assert seating(ann)[2] == "Bob"
    assert ann.view["hand"]["result"]["names"] == ["You", "Opal", "Hollis", "Chet"]
    assert "You" not in bob.view["hand"]["result"]["why"]
