"""How people's comings and goings are shown and told, to themselves and to the others."""

import pytest

from euchre.table import events
from tests.records import deal
from tests.table.offline import table_with


def heard(table, *players):
    return [table.last_heard(player) for player in players]


def goes_missing(table, player):
    table.players.remove(player)
    table.add([])
    table.add([events.WentMissing(table.table.member_for(player).id)])


def test_a_seat_shows_a_person_or_a_computer_player():
    view = table_with({"Bo": 1}).view("Bo")
    idle = {"away": False, "stand_in": False, "ready": False}
    idle |= {"cards": 0, "out": False, "tricks": 0, "bid": None}
    assert view["seats"][1:3] == [
        {"name": "Bo", "side": 1, "computer": False, "portrait": None, "member": 1, **idle},
        {
            "name": "Hollis",
            "side": 0,
            "computer": True,
            "portrait": "hollis",
            "member": None,
            **idle,
        },
    ]
    assert (view["me"], view["you"], view["host"], view["solo"]) == (1, 1, 0, False)
    assert (view["game"], view["hand"], view["prompt"]) == (None, None, "")
    assert [member["seat"] for member in view["members"]] == [0, 1]


def test_joining_sitting_and_standing_are_told():
    table = table_with(watchers=["Bo"])
    table.send("Bo", "join", name="Bo")
    assert table.messages["Ann"][0]["event"] == {"kind": "joined", "say": "Bo joins the table."}
    assert table.last_heard("Ann") == ""  # A page that opens is no news.
    table.send("Bo", "sit", seat=None)
    assert heard(table, "Ann", "Bo") == ["Bo stands up.", "You stand up."]
    table.send("Ann", "move", member=1, seat=0)
    assert heard(table, "Ann", "Bo") == [
        "Bo takes a seat. You stand up.",
        "You take a seat. Ann stands up.",
    ]


def test_a_seat_that_is_asked_for_during_a_hand_is_reserved():
    table = table_with({"Bo": 1})
    table.send("Bo", "sit", seat=None)
    table.deal(deal())
    table.send("Bo", "sit", seat=2)
    assert table.last_heard("Ann") == "Bo will play from the next hand."
    assert table.view("Ann")["members"][1]["reserved"] == 2


def test_the_hosts_decisions_are_told():
    table = table_with({"Bo": 1, "Cy": 2})
    table.deal(deal())
    table.send("Ann", "remove", member=2)
    assert heard(table, "Bo", "Cy") == [
        "The host has removed Cy from the table.",
        "The host has removed you from the table. You can still watch.",
    ]
    table.send("Ann", "abandon")
    assert table.last_heard("Bo") == "The host has ended the game."
    table.send("Ann", "make_host", member=1)
    assert heard(table, "Ann", "Bo") == ["Bo is now the host.", "You are now the host."]


@pytest.mark.parametrize(
    ("setup", "told"),
    [
        ({"hints": True}, "Game to 10, hints on, undo off"),
        ({"rules": {"benny": True}, "undo": True}, "Game to 10, The Benny, hints off, undo on"),
        (
            {"rules": {"benny": True, "lowest_rank": 7}, "turn_seconds": 30},
            "Game to 10, 2 house rules, hints off, undo off, 30 seconds a turn",
        ),
    ],
)
def test_new_settings_are_told_in_brief_and_only_among_friends(setup, told):
    friends, solo = table_with({"Bo": 1}), table_with()
    for table in friends, solo:
        table.send("Ann", "configure", setup=setup)
    assert (friends.last_heard("Bo"), solo.last_heard("Ann")) == (f"New settings: {told}.", "")


def test_a_phrase_is_shown_at_its_speakers_seat():
    table = table_with({"Bo": 3})
    table.send("Bo", "say", phrase="oops")
    assert table.messages["Ann"][-1]["event"] == {
        "kind": "said",
        "say": "Bo: Oops!",
        "member": 1,
        "seat": 3,
        "text": "Oops!",
        "emote": "🙈",
    }


def test_a_computer_player_stands_in_until_a_person_is_back():
    table = table_with({"Bo": 1})
    table.deal(deal())
    goes_missing(table, "Bo")
    assert table.last_heard("Ann") == "Bo is away, so a computer player stands in."
    assert [table.view("Ann")["seats"][1][key] for key in ("away", "stand_in")] == [True, True]
    table.players.append("Bo")
    table.add([])
    assert table.last_heard("Ann") == "Bo is back."


def test_nobody_stands_in_before_a_game_or_for_somebody_with_no_seat():
    table = table_with({"Bo": 1, "Cy": 2})
    goes_missing(table, "Bo")
    assert table.last_heard("Ann") == ""
    table.send("Cy", "sit", seat=None)
    table.deal(deal())
    goes_missing(table, "Cy")
    assert table.last_heard("Ann") == ""


@pytest.mark.parametrize(
    ("agree", "told"),
    [
        (True, ["Welcome back, Bo.", "Another browser has taken Bo's place."]),
        (False, ["The host did not agree.", ""]),
    ],
)
def test_only_the_host_and_the_claimant_learn_of_a_claim_until_it_is_granted(agree, told):
    table = table_with({"Bo": 1, "Cy": 2}, ["Phone"])
    goes_missing(table, "Bo")
    table.send("Phone", "claim", member=1)
    assert heard(table, "Phone", "Cy") == ["The host has been asked whether you are Bo.", ""]
    [claim] = table.view("Ann")["claims"]
    assert (claim["member"], claim["mine"]) == (1, False)
    assert table.view("Phone")["claims"] == [claim | {"mine": True}]
    assert table.view("Cy")["claims"] == []
    table.messages.clear()
    table.send("Ann", "grant", claim=claim["id"], agree=agree)
    assert [table.messages[each][0]["event"]["say"] for each in ("Phone", "Cy")] == told


def test_a_result_names_those_who_were_dealt_the_hand_whoever_sits_there_since():
    table = table_with({"Bo": 1}, ["Cy"])
    table.deal(deal("pass," * 8))
    table.send("Bo", "sit", seat=None)
    table.send("Cy", "join", name="Cy", seat=1)
    assert [table.view(each)["hand"]["result"]["names"][1] for each in ("Bo", "Cy")] == [
        "You",
        "Bo",
    ]
