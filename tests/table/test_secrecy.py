"""Two deals that differ only in what a browser may not know send it the very same messages."""

import pytest

from euchre.table import events
from tests.records import FARMER, POOR, deal
from tests.table.offline import table_with

GUESTS = {"Bo": 1, "Cy": 2, "Di": 3}
NO_FARMER = ("Jh Jd Ah As Qc", "9h 9s Ts Td Kc", "Th Ks Ad Kd Tc", "Qh Js Qs Ac Qd")
"""Seats 0 and 3 hold what they do in FARMER."""


def who_can_tell(*courses):
    """Each course is a deal and what people then send. Gives the browsers that see a difference."""
    first, second = (sent_in(*course) for course in courses)
    return [player for player in first if first[player] != second[player]]


def sent_in(position, *answers):
    table = table_with(GUESTS, ["Wes"])
    table.deal(position)
    table.now += 1
    for player, action in answers:
        table.send(player, "act", action=action)
    # A page may be reloaded at any time.
    views = {player: table.view(player) for player in table.players}
    if table.table.play.offering:
        table.wait()
        if (turn := table.table.deal.turn) is not None:
            table.add([events.Acted(turn, "pass", by_person=False)])
    return {player: (table.messages[player], views[player]) for player in table.players}


def test_a_hand_is_known_only_to_its_seat():
    assert who_can_tell([deal("order", **FARMER)], [deal("order", hands=NO_FARMER)]) == ["Bo", "Cy"]


def test_a_discard_is_known_only_to_the_dealer():
    assert who_can_tell([deal("order, discard 9s")], [deal("order, discard Kh")]) == ["Di"]


def test_a_gift_is_known_only_to_the_two_partners():
    gifts = ([deal(f"order alone, discard 9s, give {c}", partners_best=True)] for c in ("Ad", "Th"))
    assert who_can_tell(*gifts) == ["Ann", "Cy"]


def test_which_three_cards_a_farmer_swaps_is_known_only_to_the_farmer():
    farmer = deal(**FARMER, farmers_hand=True)
    swaps = ([farmer, ("Bo", f"swap {three}")] for three in ("9s 9h Td", "Ts Td Tc"))
    assert who_can_tell(*swaps) == ["Bo"]


@pytest.mark.parametrize("answers", [[], [("Bo", "keep")]], ids=["silence", "keep"])
def test_a_declined_offer_looks_like_no_offer(answers):
    offered = [deal(**FARMER, farmers_hand=True), *answers]
    assert who_can_tell(offered, [deal(hands=NO_FARMER, farmers_hand=True)]) == ["Bo", "Cy"]


def test_the_pause_for_offers_has_no_turn_marker():
    table = table_with(GUESTS)
    table.deal(deal(**FARMER, farmers_hand=True))
    assert [table.view(player)["hand"]["turn"] for player in table.players] == [None] * 4


def test_an_offer_that_runs_out_sends_even_its_own_seat_nothing_more():
    table = table_with(GUESTS)
    table.deal(deal(**FARMER, farmers_hand=True))
    table.messages.clear()
    table.wait()
    assert [message["event"]["kind"] for message in table.messages["Bo"]] == ["bidding opened"]


def test_alone_a_person_is_sent_a_view_for_their_own_declined_offer_and_for_no_other():
    table = table_with()
    table.deal(deal(**POOR))
    table.wait()
    table.messages.clear()
    table.act("keep")
    assert [message["type"] for message in table.messages.pop("Ann")] == ["view"]
    table.wait()
    table.act("keep")
    table.messages.clear()
    table.act("keep")  # Opal's offer.
    assert table.messages == {}


def test_a_swap_that_a_redeal_forestalls_is_known_only_to_its_seat():
    redeal = [deal(**POOR), ("Ann", "redeal")]
    assert who_can_tell(redeal, [*redeal, ("Bo", "swap 9s Ts 9h")]) == ["Bo"]


def test_under_a_turned_up_benny_nobody_can_tell_one_deal_from_another():
    hands = FARMER["hands"], NO_FARMER
    assert who_can_tell(*([deal(hands=each, upcard="B", benny=True)] for each in hands)) == []


def test_whoever_takes_a_seat_after_the_deal_sees_none_of_its_cards():
    table = table_with({"Bo": 1}, ["Cy"])
    table.deal(deal("pass," * 8))
    table.send("Bo", "sit", seat=2)
    table.send("Cy", "join", name="Cy", seat=1)
    for player in "Bo", "Cy":
        view = table.view(player)
        assert (view["cards"], view["fair"]["current"]["dealt"]) == ([], None)
