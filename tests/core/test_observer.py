"""A question under house rules is refused if its seat can tell that it is impossible."""

import pytest

from euchre import EuchreError, dump_question, load_question
from tests.records import FARMER, HANDS, POOR, deal

BO_SWAPS = "swap 9s 9h Td"
"""Seat 1 of FARMER keeps Ts and Tc, and draws 9d 9c Jc."""
SHOWN = ["9h", "9s", "Ts", "Td", "Tc"]


def question(position, seat, *more_actions, **changes):
    """What the seat knows of the position, with further actions that nothing has checked."""
    known = dump_question(position.view(seat))
    return known | {"actions": [*known["actions"], *more_actions]} | changes


def farmer(actions="", **details):
    return deal(actions, **FARMER, farmers_hand=True, **details)


def refusal(asked):
    with pytest.raises(EuchreError) as caught:
        load_question(asked)
    return str(caught.value)


@pytest.mark.parametrize(
    ("shown", "why"),
    [
        ({"seat": 0, "cards": SHOWN}, "seat 0 has no farmer's hand to swap"),
        ({"seat": 1, "cards": SHOWN[:3]}, "seat 1 has no farmer's hand to swap"),
        ({"seat": 1, "cards": [*SHOWN, "Ks"]}, "seat 1 has no farmer's hand to swap"),
        ({"seat": 1, "cards": ["9h", *SHOWN[:4]]}, "9h appears more than once"),
    ],
)
def test_another_seat_swaps_only_by_showing_five_low_cards(shown, why):
    assert refusal(question(farmer(BO_SWAPS), 0, shown=shown)).endswith(why)


def test_another_seat_goes_under_by_showing_just_three_low_cards():
    position = deal("keep, keep, swap 9s Ts 9h", **POOR)
    shown = {"seat": 1, "cards": ["9s", "Ts", "9h", "8s"]}
    assert refusal(question(position, 0, shown=shown)).endswith("has no three low cards to swap")


def test_there_is_one_swap_in_a_deal_and_none_without_the_rule():
    assert "action 2" in refusal(question(farmer(BO_SWAPS), 0, "swap"))
    assert "action 1" in refusal(question(farmer(BO_SWAPS), 0, rules={}))


@pytest.mark.parametrize(
    ("dealer", "actions", "is_early"),
    [
        (3, ["keep", "swap"], True),  # Its own offer of a swap comes first.
        (0, ["swap"], True),  # So does any offer of a redeal.
        (0, ["keep", "swap", "pass", "pass", "pass"], False),
    ],
)
def test_another_seat_cannot_swap_ahead_of_this_seats_offer(dealer, actions, is_early):
    shown = {"seat": 1, "cards": ["9s", "Ts", "9h"]}
    asked = question(deal(**POOR, dealer=dealer), 0, *actions, shown=shown)
    if is_early:
        assert refusal(asked).endswith("seat 0 must answer its own offer first")
    else:
        assert load_question(asked).board.shown.seat == 1


@pytest.mark.parametrize(
    ("received", "why"),
    [
        ("9d 9c", "received must list the three cards drawn in the swap"),
        ("9d 9c Jc Ac", "received must list the three cards drawn in the swap"),
        ("9d 9c Kh", "Kh appears more than once"),
    ],
)
def test_a_swap_draws_three_cards_that_the_seat_has_not_seen(received, why):
    assert refusal(question(farmer(f"{BO_SWAPS}, pass"), 1, received=received)).endswith(why)


@pytest.mark.parametrize("received", ["", "Ad Kd"])
def test_a_partner_gives_one_card(received):
    position = deal("order alone, discard 9s, give Ad", partners_best=True)
    assert refusal(question(position, 0, received=received)).endswith("that the partner gave")


def test_a_seat_can_draw_three_cards_and_then_be_given_a_fourth():
    position = farmer(f"{BO_SWAPS}, pass, order alone, give Qh", partners_best=True)
    assert question(position, 1)["received"] == ["9d", "9c", "Jc", "Qh"]
    assert load_question(question(position, 1)) == position.view()


@pytest.mark.parametrize(
    ("position", "seat", "card", "why"),
    [
        (deal("order, discard 9s"), 3, "7c", "seat 0 cannot play 7c: it is not in the deck"),
        (deal("order, discard 9s"), 3, "9s", "seat 0 cannot play 9s: seat 3 had it"),
        (
            deal("pass," * 4 + "call c, play 9c, play Tc, play Kc"),
            0,
            "Kh",
            "seat 3 cannot play Kh: it is the up-card",
        ),
        (
            farmer(f"{BO_SWAPS}, order, discard Qd"),
            2,
            "Ts",
            "seat 0 cannot play Ts: seat 1 showed it",
        ),
        (
            deal("keep, keep, swap 9s Ts 9h, order, discard Ac, play As", **POOR),
            2,
            "9s",
            "seat 1 cannot play 9s: seat 1 swapped it",
        ),
        (
            farmer(
                f"{BO_SWAPS}, order, discard Qd, play As, play Ts, play Ks, play Js, "
                "play Qc, play Tc, play Kc, play Ac, play Qh, play Jh"
            ),
            2,
            "9h",
            "seat 1 cannot play 9h: only two of the cards that it showed stayed in its hand",
        ),
    ],
    ids=lambda value: value[-16:] if isinstance(value, str) else "",
)
def test_another_seat_cannot_play_a_card_that_is_known_to_lie_elsewhere(position, seat, card, why):
    assert refusal(question(position, seat, f"play {card}")).endswith(why)


def test_one_card_of_a_shown_hand_may_reach_the_lone_maker_as_a_gift():
    bids = f"{BO_SWAPS}, pass, pass, pass, order alone, discard Qd"
    position = farmer(f"{bids}, give Ts, discard Qs, play As, play Ks", partners_best=True)
    assert load_question(question(position, 0, "play Ts")) == position.apply("play Ts").view()
    later = position.apply("play Ts").apply("play Qc").apply("play Kc")
    assert refusal(question(later, 0, "play Tc")).endswith("seat 1 showed it")
    defender = farmer(f"{bids}, give Ts, discard Qs, play As", partners_best=True)
    assert refusal(question(defender, 0, "play Ts")).endswith("seat 1 showed it")
    no_gift = farmer(f"{bids}, play As, play Ks")
    assert refusal(question(no_gift, 0, "play Ts")).endswith("seat 1 showed it")


@pytest.mark.parametrize(
    ("upcard", "hand", "actions", "why"),
    [
        ("Kh", "", [], "hand must have the 5 cards dealt, not 0"),
        ("B", "Qh Js", [], "hand must have the 5 cards dealt, not 2"),
        ("B", "", ["call d"], "hand must have the 5 cards dealt, not 0"),
        ("Qh", HANDS[3], [], "Qh appears more than once"),
    ],
)
def test_a_hand_is_five_cards_unless_the_benny_still_hides_it(upcard, hand, actions, why):
    asked = question(deal(benny=True), 3, *actions, upcard=upcard, hand=hand)
    assert refusal(asked) == why


def test_the_seats_in_a_refusal_can_be_given_names():
    with pytest.raises(EuchreError) as caught:
        load_question(question(deal("order, discard 9s"), 1, "play Ks"))
    told = "action 3 ('play Ks'): {} cannot play Ks: {} had it"
    assert str(caught.value) == told.format("seat 0", "seat 1")
    assert caught.value.describe(["Ann", "Bo"].__getitem__) == told.format("Ann", "Bo")


def test_a_seats_own_swap_must_name_its_cards():
    for shown in None, {"seat": 1, "cards": SHOWN}:
        asked = question(farmer(), 1, "swap", shown=shown)
        assert refusal(asked).endswith("Name the three cards to swap.")
