import pytest

from euchre import EuchreError, load_question, load_record
from tests.records import record

QUESTION = {
    "dealer": 3,
    "seat": 1,
    "hand": ["9h", "Ks", "Qs", "Td", "Tc"],
    "upcard": "Kh",
    "actions": ["order", "discard", "play Jh"],
}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"dealer": 4}, "dealer must be a seat from 0 to 3, not 4"),
        ({"dealer": True}, "dealer must be a seat"),
        ({"hands": [["Jh"]] * 4}, "seat 0 must be dealt 5 cards, not 1"),
        ({"hands": 7}, "hands must be a list"),
        ({"kitty": ["Kh", "9d", "Qd", "Jh"]}, "Jh appears more than once"),
        ({"kitty": ["Kh", "9d", "Qd", "7c"]}, "7c is not in the 24-card deck"),
        ({"kitty": ["Kh", "9d", "Qd", "Zz"]}, "kitty: 'Zz' is not a card"),
        ({"kitty": []}, "the kitty must have 4 cards, not 0"),
        ({"score": [1]}, "score must be two whole numbers"),
        ({"rules": []}, "rules must be a JSON object"),
        ({"actions": ["order", 3]}, r"action 2 \(3 by seat 3\): an action must be text"),
        ({"actions": ["order", "discard"]}, "action 2 .* Name the card to discard"),
        ({"actions": ["order", "discard Ah"]}, "action 2 .* do not hold the ace of hearts"),
        ({"actions": ["keep"]}, "action 1 .* round one"),
    ],
)
def test_a_malformed_record_says_what_is_wrong_and_where(change, message):
    with pytest.raises(EuchreError, match=message):
        load_record(record() | change)


def test_a_misspelt_optional_key_is_not_silently_ignored():
    misspelt = record(stick_the_dealer=True)
    misspelt["rule"] = misspelt.pop("rules")
    with pytest.raises(EuchreError, match="did you mean rules"):
        load_record(misspelt)
    assert load_record(record() | {"comment": "a good one"}).turn == 0


def test_a_question_needs_only_what_the_seat_saw():
    assert [str(action) for action in load_question(QUESTION).legal] == ["play 9h"]


def test_a_discard_that_the_seat_could_not_have_seen_is_dropped():
    told = QUESTION | {"actions": ["order", "discard 9s", "play Jh"]}
    assert load_question(told) == load_question(QUESTION)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ("order", "it is seat 3's turn, not seat 1's"),
        ("pass," * 7 + "pass", "the hand is over"),
        ("pass," * 8 + "pass", "action 9 .* hand is over"),
        ("pass," * 4 + "call h", "action 5 .* turned down"),
        ("play Jh", "action 1 .* round one"),
        ("order,discard,play Ks", "seat 1 had it"),
        ("order,discard,play Kh", "it is the up-card"),
        ("order,discard,play Jh,play Ks", "action 4 .* must follow"),
        ("order,discard,play Jh,play 9h,play Jh", "played already"),
        (
            "order,discard,play Jh,play 9h,play As,play Qh,play 9c,play Tc,play Ah",
            "failed to follow",
        ),
        ("swap", "needs shown"),
    ],
)
def test_an_impossible_question_is_refused(actions, message):
    with pytest.raises(EuchreError, match=message):
        load_question(QUESTION | {"actions": actions.split(",")})
