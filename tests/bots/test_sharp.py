"""Sharp agrees with what How to play teaches, and avoids what players dislike in a partner."""

from random import Random

import pytest

from euchre.bots import make_bot
from euchre.bots.memory import Memory
from euchre.core import Card, Suit
from tests.bots.positions import view_of

TURNED_DOWN = "pass, pass, pass, pass,"


def choice(view):
    return make_bot("sharp").choose(view, Random(0))


def chosen(*position, **options):
    return str(choice(view_of(*position, **options)).action)


@pytest.mark.parametrize("seat", [1, 2, 3])
@pytest.mark.parametrize("upcard", ["Qh", "Jh"])
def test_three_trumps_with_the_left_bower_and_an_ace_are_a_call(seat, upcard):
    assert chosen("Jd Th 9h As 9c", upcard, "pass," * (seat - 1), seat=seat) == "order"


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_two_small_trumps_are_not_a_call(seat):
    assert chosen("Th 9h As Ac Ad", "Qh", "pass," * (seat - 1), seat=seat) == "pass"


def test_the_up_card_helps_the_dealers_side():
    assert chosen("Ah Kh 9h 9s Tc", "Qh") == "pass"
    assert chosen("Ah Kh 9h 9s Tc", "Qh", "pass", seat=2) == "order"


def test_a_jack_is_not_given_to_the_opponents_lightly():
    assert chosen("Ah Kh Th As 9s", "Qh") == "order"
    advice = choice(view_of("Ah Kh Th As 9s", "Jh"))
    assert str(advice.action) == "pass"
    assert "their dealer would get the right bower" in advice.why


def test_the_dealers_left_calls_next_on_less_than_another_suit():
    advice = choice(view_of("Jd Kd Td 9s Tc", "9h", TURNED_DOWN))
    assert str(advice.action) == "call d"
    assert '"next"' in advice.why
    assert chosen("Jh Ad Ks 9s Tc", "9h", TURNED_DOWN) == "call d"
    assert chosen("Jh Ad Ks 9s Tc", "9c", TURNED_DOWN) == "pass"


@pytest.mark.parametrize(
    ("score", "action"),
    [(None, "order alone"), ((9, 7), "order alone"), ((0, 8), "order"), ((0, 9), "order")],
)
def test_a_side_that_needs_two_points_or_fewer_keeps_its_partner(score, action):
    assert chosen("Jh Jd Ah Kh As", "9h", score=score) == action


@pytest.mark.parametrize(
    ("hand", "score", "action"),
    [
        ("9s Ts Qd Kc 9c", (6, 9), "order"),
        ("9s Ts Qd Kc 9c", (7, 9), "order"),
        ("9s Ts Qd Kc 9c", (8, 9), "pass"),
        ("9s Ts Qd Kc 9c", (5, 9), "pass"),
        ("9s Ts Qd Kc 9c", (0, 0), "pass"),
        ("Jd 9h Qd Kc 9c", (6, 9), "pass"),
    ],
)
def test_one_point_from_home_with_no_sure_trick_it_blocks_a_loner(hand, score, action):
    assert chosen(hand, "Jh", score=score) == action


def test_the_dealer_discards_a_lone_low_card():
    assert chosen("Jh Ah As 9s Qc", "9h", "order", seat=0) == "discard Qc"


def test_the_maker_leads_trump_early():
    advice = choice(view_of("Jh Ah Th As 9c", "9h", "order, discard"))
    assert advice.why == (
        "Lead the jack of hearts, the right bower: they cannot beat it, and it draws their trumps."
    )


def test_trump_is_led_to_a_partners_call():
    assert chosen("Ts Ad Kd Ac 9c", "9h", TURNED_DOWN + "pass, pass, call s") == "play Ts"


def test_the_second_bower_follows_the_first_when_its_partner_made_trump():
    actions = "pass, pass, order, discard, play Jh, play 9h, play Qh, play Th"
    assert chosen("Jh Jd Td Qs Kc", "Th", actions) == "play Jd"


def test_a_defender_leads_an_off_suit_ace_and_otherwise_avoids_trump():
    assert chosen("Jh Th As 9s 9c", "9h", "pass, order, discard") == "play As"
    assert chosen("Jh Th Ks 9s 9c", "9h", "pass, order, discard") == "play 9c"


def test_last_to_play_under_its_partners_ace_it_keeps_its_trump():
    actions = "order, discard Qc, play 9s, play As, play Ts"
    assert chosen("Jh Th Kd 9c Qc", "9h", actions, seat=0) == "play 9c"


def test_a_partners_card_is_covered_only_if_an_opponent_could_still_beat_it():
    assert chosen("As Ts Kd 9c Qc", "9h", "order, discard, play Qs, play 9s", seat=3) == "play As"
    assert chosen("As Ts Kd 9c Qc", "9h", "order, discard, play Ks, play 9s", seat=3) == "play Ts"
    assert chosen("Ah Th Kd 9c Qc", "9h", "order, discard, play As, play 9s", seat=3) == "play 9c"


def test_the_last_player_wins_as_cheaply_as_it_can():
    actions = "order, discard 9c, play Ts, play 9s, play Js"
    assert chosen("As Qs Kd 9c Qc", "9h", actions, seat=0) == "play Qs"


def test_a_lone_maker_trumps_high_enough_not_to_be_overtrumped():
    actions = TURNED_DOWN + "pass, call s alone, play Ac"
    assert chosen("Js Jc As Ks Ts", "9h", actions, seat=2, loner_lead="dealer") == "play Ks"


def test_alone_with_three_tricks_it_leads_the_last_trump_before_a_low_card():
    actions = (
        "order alone, discard, play Jh, play 9h, play Th, play Jd, play Qh, play 9s,"
        "play Ah, play 9d, play Ts"
    )
    assert chosen("Jh Jd Ah Kh 9c", "Th", actions, loner_lead="dealer") == "play Kh"


def test_trump_is_not_led_once_both_opponents_have_shown_out():
    actions = TURNED_DOWN + "call s, play Js, play 9d, play 9s, play 9c"
    assert chosen("Js Jc As Qd Tc", "9h", actions) in ("play Qd", "play Tc")


def test_a_suit_that_an_opponent_will_trump_is_not_led_again():
    actions = "pass, order, discard, play As, play 9d, play 9s, play Ts"
    assert chosen("As Ks Qd Td 9c", "9h", actions) == "play 9c"


def test_it_blocks_a_loner_only_when_it_needs_one_point():
    assert chosen("9s Ts Qd Kc 9c", "Jh", score=(6, 9)) == "order"
    assert chosen("9s Ts Qd Kc 9c", "Jh", score=(6, 8)) == "pass"


def test_it_knows_that_only_the_dealer_can_hold_the_up_card():
    memory, upcard = Memory(view_of("9s Ts Qd Kc 9c", "Ah", "order, discard")), Card.parse("Ah")
    assert [seat for seat in (0, 2, 3) if upcard in memory.may_hold(seat, Suit.HEARTS)] == [0]
