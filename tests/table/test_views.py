"""The parts of a message that the transcripts leave out."""

import json
from random import Random

import msgspec

from euchre.core import Deal, Rules
from euchre.core.shuffle import fingerprint
from euchre.table import events, messages
from euchre.table.kinds import FixedDeal, NightPlace
from euchre.table.night import Guest, close, open_night_table
from euchre.table.views.catalogue import catalogue
from tests.records import POOR, deal, played_out
from tests.table.offline import OfflineTable, table_with


def dealt(position, *people, **setup):
    table = table_with(*people, **setup)
    table.deal(position)
    return table


def order_of_cards(table):
    suits = table.view("Ann")["hand"]["order"]
    return [(suit["suit"], suit["trump"], " ".join(suit["cards"])) for suit in suits]


def test_the_sign_ranks_the_cards_for_the_upcards_suit_then_plainly_then_for_trump():
    table = dealt(deal(benny=True))
    assert order_of_cards(table) == [
        ("h", True, "B Jh Jd Ah Kh Qh Th 9h"),
        ("s", False, "As Ks Qs Js Ts 9s"),
        ("d", False, "Ad Kd Qd Td 9d"),
        ("c", False, "Ac Kc Qc Jc Tc 9c"),
    ]
    table.act(*["pass"] * 4)
    assert order_of_cards(table) == [
        (suit, False, " ".join(rank + suit for rank in "AKQJT9")) for suit in "shdc"
    ]
    table.act("call c")
    assert order_of_cards(table)[0] == ("c", True, "B Jc Js Ac Kc Qc Tc 9c")


def test_the_benny_comes_first_in_a_hand_before_there_is_a_trump():
    hands = ("Jh Jd B As 9c", "9h Ks Qs Td Tc", "Th Ts Ad Kd Kc", "Qh Js 9s Ac Qc")
    cards = dealt(deal(hands=hands, benny=True)).view("Ann")["cards"]
    assert [card["card"] for card in cards] == ["B", "As", "Jh", "9c", "Jd"]


def test_a_deal_shows_its_packets_its_kitty_and_whose_turn_it_is():
    hand = dealt(deal(dealer=1, lowest_rank=8)).view("Ann")["hand"]
    assert hand["packets"] == [[2, 3], [3, 2], [0, 3], [1, 2], [2, 2], [3, 3], [0, 2], [1, 3]]
    assert (hand["kitty"], hand["turn"]) == (7, 2)


def test_an_event_says_which_cards_moved_and_how_many_each_seat_has_left():
    table = dealt(deal(partners_best=True))
    table.act("order alone", "discard 9s", "give Ad", "discard 9c", "play Ks", "play Js", "play As")
    told = [
        (
            *(each["event"][key] for key in ("seat", "verb", "card", "trick_won")),
            *(tuple(move.values()) for move in each["event"]["moves"]),
            [seat["cards"] for seat in each["view"]["seats"]],
        )
        for each in table.messages["Ann"][1:]
    ]
    assert told == [
        (0, "order", None, False, ("upcard", 3, 1), [5, 5, 5, 6]),
        (3, "discard", None, False, (3, "discards", 1), [5, 5, 5, 5]),
        (2, "give", None, False, (2, 0, 1), [6, 5, 4, 5]),
        (0, "discard", "9c", False, (0, "discards", 1), [5, 5, 4, 5]),
        (1, "play", "Ks", False, (1, "trick", 1), [5, 4, 4, 5]),
        (3, "play", "Js", False, (3, "trick", 1), [5, 4, 4, 4]),
        (0, "play", "As", True, (0, "trick", 1), [4, 4, 4, 4]),
    ]


def test_a_swap_moves_three_cards_each_way():
    table = dealt(deal(**POOR), {"Bo": 1})
    table.send("Bo", "act", action="swap 9s Ts 9h")
    table.wait()
    swap = table.messages["Bo"][-2]["event"]
    assert [tuple(move.values()) for move in swap["moves"]] == [(1, "kitty", 3), ("kitty", 1, 3)]
    assert swap["card"] is None
    assert not table.messages["Bo"][-2]["view"]["prompt"].startswith("You will swap")


def test_a_card_that_can_be_chosen_carries_its_action():
    table = dealt(deal("pass, pass, pass, order", dealer=0))
    assert table.view("Ann")["cards"][0]["action"] == "discard Jh"
    table.act("discard 9c", "play Ks", "play Ts", "play Js")
    assert [card["action"] for card in table.view("Ann")["cards"]] == [*[None] * 4, "play As"]


def test_a_redeal_keeps_the_hands_number_but_uses_up_a_shuffle():
    table = dealt(deal(**POOR))
    table.wait()
    table.act("redeal")
    table.send("Ann", "next")
    view = table.view("Ann")
    assert (view["game"]["hand"], view["fair"]["current"]["hand"]) == (1, 2)


def test_the_settings_and_the_sign_show_what_was_chosen():
    chosen = {"level": "gentle", "partner_level": "sharp", "speed": "fast", "turn_seconds": 30}
    rules = Rules(hands=4, lowest_rank=8, loner_lead="dealer")
    view = dealt(Deal.shuffle(1, rules=rules), rules=rules.to_dict(), **chosen).view("Ann")
    assert view["setup"].items() >= chosen.items()
    assert view["timing"] == {"deal": 800, "card": 200, "rest": 1000, "sweep": 280}
    assert view["game"]["rule_names"] == [
        "Game of 4 hands",
        "Dealer's left leads to a loner",
        "28 cards",
    ]


def test_a_change_of_rules_before_the_first_move_is_told():
    table = dealt(deal())
    table.send("Ann", "configure", setup={"rules": {"target": 5, "stick_the_dealer": True}})
    assert table.last_heard("Ann") == "The rules are now: Game to 5, Stick the dealer."


def test_a_turn_is_counted_down_from_the_end_of_the_deal_and_then_taken_for_the_person():
    table = dealt(deal(), {"Bo": 1}, turn_seconds=15)
    assert table.view("Bo")["timer"] == {"for": "turn", "total": 15, "left": 16.3}
    table.now = 10.04
    assert table.view("Bo")["timer"]["left"] == 6.3
    table.now = 20
    assert table.view("Bo")["timer"]["left"] == 0
    table.add([events.Acted(0, "pass", by_person=False)])
    assert table.last_heard("Bo") == "Ann ran out of time. Ann passes."


def test_a_view_shows_the_commitments_to_this_game_and_the_next():
    table = table_with({"Bo": 1}, ["Wes"])
    first = fingerprint(table.table.commitment.secret)
    table.send("Ann", "contribute", fingerprint=first, value="ab" * 32)
    assert table.view("Ann")["fair"] == {
        "next": {"game": 1, "fingerprint": first, "contributed": True, "value": "ab" * 32},
        "current": None,
        "revealed": 0,
    }
    table.deal(deal(score=(9, 0)))
    current = {"game": 1, "fingerprint": first, "hand": 1, "dealt": ["9h", "Ks", "Qs", "Td", "Tc"]}
    coming = {"game": 2, "fingerprint": fingerprint("6f" * 32), "contributed": False, "value": None}
    assert table.view("Bo")["fair"] == {"next": coming, "current": current, "revealed": 0}
    assert table.view("Wes")["fair"]["current"] == current | {"dealt": None}
    table.act(*map(str, played_out(deal("order")).actions))
    assert table.view("Bo")["fair"] == {"next": coming, "current": current, "revealed": 1}


def abilities(table, player):
    return {name for name, allowed in table.view(player)["can"].items() if allowed}


def test_what_each_browser_can_do_changes_as_a_game_goes_on():
    table = table_with({"Bo": 1}, ["Wes"], hints=True, undo=True)
    host = {"contribute", "new_game", "configure"}
    assert abilities(table, "Ann") == host | {"sit", "arrange"}
    assert abilities(table, "Bo") == {"contribute", "sit"}
    assert abilities(table, "Wes") == {"join"}
    table.deal(deal("pass"))
    assert abilities(table, "Ann") == host | {"undo", "put_aside"}
    assert abilities(table, "Bo") == {"contribute", "hint", "put_aside"}
    table.act(*["pass"] * 7)
    assert abilities(table, "Bo") == {"contribute", "sit", "next", "put_aside"}
    table.deal(played_out(deal("order", score=(9, 0))))
    assert abilities(table, "Wes") == {"join", "review"}


def test_seats_cannot_be_arranged_at_a_solo_table_even_between_hands():
    assert not {"sit", "arrange"} & abilities(dealt(deal("pass," * 8)), "Ann")


def test_an_undo_names_its_seat():
    table = dealt(deal("pass, pass"), {"Bo": 1}, undo=True)
    table.send("Bo", "undo")
    undone = {"kind": "undone", "say": "Bo takes that move back.", "seat": 1}
    assert table.messages["Ann"][-1]["event"] == undone


def test_no_cards_are_noted_as_dealt_while_the_benny_is_turned_up():
    assert dealt(deal(upcard="B", benny=True)).view("Ann")["fair"]["current"]["dealt"] is None


def test_a_seat_with_no_natural_trump_left_to_call_is_told_to_pass():
    hands = ("Qh Jh 9h Ah Th", "9s Ks Qc Td Tc", "Js Ts Ad Kd Kc", "Qs Jd Ac As 9c")
    view = dealt(deal("pass," * 4, hands=hands, natural_trump=True)).view("Ann")
    assert view["prompt"] == "You hold no other suit, so under natural trump you must pass."


PLACE = {"night": "N", "title": "Friday", "round": 2, "table": 3}


def night_table(*deals):
    place, guests = NightPlace(**PLACE), {0: Guest("Ann", "Ann")}
    return OfflineTable(["Ann"], open_night_table(place, guests, Rules(hands=1), deals, Random(0)))


def test_a_duplicate_table_shows_its_place_and_has_no_host_and_no_review():
    table = night_table(FixedDeal.of(deal()))
    view = table.view("Ann")
    night = PLACE | {"sealed": True, "duplicate": True, "time_called": False, "playoff": None}
    assert (view["night"], view["host"], view["fair"]) == (night, None, None)
    table.act(*["pass"] * 8)
    assert table.view("Ann")["game"]["over"]
    assert abilities(table, "Ann") == set()


def test_a_watcher_cannot_join_a_nights_table():
    assert abilities(night_table(), "Wes") == set()


def test_closing_a_nights_table_is_told_as_the_organisers_doing():
    table = night_table()
    table.add(close(table.table))
    assert table.last_heard("Ann") == "The organiser has closed this table."


def test_the_catalogue_lists_what_settings_offers():
    offered = json.loads(msgspec.json.encode(catalogue()))
    msgspec.convert(offered, messages.Catalogue)
    assert offered["targets"] == [5, 7, 10, 11, 15]
    assert [deck["name"] for deck in offered["decks"]] == ["24 cards", "28 cards", "32 cards"]
    switches = {rule["key"]: (rule["off"], rule["on"]) for rule in offered["house_rules"]}
    assert (switches["loner_lead"], switches["benny"]) == (("maker", "dealer"), (False, True))
    assert not {"target", "hands", "lowest_rank"} & switches.keys()
    assert offered["refused_mixes"][0] == {
        "keys": ["farmers_hand", "going_under"],
        "why": "Farmer's hand and going under do not mix: "
        "going under already covers a farmer's hand.",
    }
