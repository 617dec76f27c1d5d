from euchre import dump_question, parse_cards
from tests.records import FARMER, deal, legal, played_out

SEVEN_PASSES = "pass," * 7


def test_a_stuck_dealer_may_not_pass():
    assert "pass" in legal(deal(SEVEN_PASSES))
    assert "pass" in legal(deal("pass," * 6, stick_the_dealer=True))
    assert "pass" not in legal(deal(SEVEN_PASSES, stick_the_dealer=True))


def test_no_trump_has_no_bowers():
    assert "call nt" not in legal(deal(no_trump=True))
    position = deal("pass," * 4 + "call nt, play Jd", no_trump=True)
    assert legal(position) == ["play Td"]
    assert position.apply("play Td").apply("play Kd").apply("play Qh").turn == 2


def test_a_farmers_hand_is_offered_before_the_bidding():
    assert deal(**FARMER).turn == 0
    position = deal(**FARMER, farmers_hand=True)
    assert (position.turn, len(position.legal)) == (1, 11)
    assert position.apply("keep").turn == 0


def test_a_swap_shows_the_hand_and_draws_the_cards_under_the_upcard():
    position = deal("swap Td 9h 9s", **FARMER, farmers_hand=True)
    assert set(position.hands[1].holding) == set(parse_cards("Ts Tc 9d 9c Jc"))
    question = dump_question(position.view())
    assert question["actions"] == ["swap"]
    assert question["shown"] == {"seat": 1, "cards": ["9h", "9s", "Ts", "Td", "Tc"]}
    assert "received" not in question
    assert dump_question(position.apply("pass").view())["received"] == ["9d", "9c", "Jc"]


def test_nobody_else_learns_of_a_declined_offer():
    without = ("Jh Jd Ah As Qc", "9h 9s Ts Td Kc", "Th Ks Ad Kd Tc", "Qh Js Qs Ac Qd")
    declined = deal("keep", **FARMER, farmers_hand=True)
    assert declined.view(0) == deal(hands=without, farmers_hand=True).view(0)


def test_lone_defence_is_offered_after_the_discard_from_the_makers_left():
    position = deal("order alone", defend_alone=True)
    assert position.legal[0].verb == "discard"
    position = position.apply("discard 9s")
    assert (position.turn, legal(position)) == (1, ["pass", "defend alone"])
    assert position.apply("pass").turn == 3
    assert position.apply("pass").apply("pass").legal[0].verb == "play"


def test_lone_defence_is_not_offered_against_a_partnership():
    assert deal("order, discard 9s", defend_alone=True).legal[0].verb == "play"


def test_a_lone_defenders_partner_is_not_asked_and_does_not_lead():
    first = deal("order alone, discard 9s, defend alone", defend_alone=True)
    assert (first.turn, first.legal[0].verb) == (1, "play")
    assert deal("order alone, discard 9s, pass, defend alone", defend_alone=True).turn == 3


def test_a_lone_defender_who_takes_three_tricks_scores_four():
    position = deal(
        "pass, order alone, pass, defend alone, play Jh, play 9h, play Jd, play Tc, "
        "play Ah, play Td, play 9c, play Qs, play As, play Ks",
        defend_alone=True,
    )
    assert position.points == (4, 0)


def test_a_lone_defender_changes_no_other_score():
    position = played_out(deal("order alone, discard 9s, defend alone", defend_alone=True))
    assert (position.tricks, position.points) == ((4, 1), (1, 0))
