import pytest

from euchre import Deal, EuchreError, dump_question, dump_record, load_question, load_record
from tests.records import POOR, deal, record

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
        ({"hands": record()["hands"][:3]}, "there must be 4 hands, not 3"),
        ({"hands": 7}, "hands must be a list"),
        ({"kitty": ["Kh", "9d", "Qd", "Jh"]}, "Jh appears more than once"),
        ({"kitty": ["Kh", "9d", "Qd", "7c"]}, "7c is not in the 24-card deck"),
        ({"kitty": ["Kh", "9d", "Qd", "Zz"]}, "kitty: 'Zz' is not a card"),
        ({"kitty": []}, "the kitty must have 4 cards, not 0"),
        ({"score": [1]}, "score must be two whole numbers"),
        ({"score": [0, -1]}, "score must be two whole numbers"),
        ({"score": [0.5, 1]}, "score must be two whole numbers"),
        ({"score": [1, True]}, "score must be two whole numbers"),
        ({"actions": ["pass"] * 9}, r"action 9 \('pass'\): The hand is over"),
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


def test_a_record_names_the_keys_that_it_lacks():
    with pytest.raises(EuchreError, match="a record lacks hands, kitty"):
        load_record({"dealer": 3, "actions": []})


def test_a_deal_that_is_made_in_python_checks_its_dealer():
    with pytest.raises(EuchreError, match="a seat from 0 to 3, not 4"):
        Deal.from_hands([hand.dealt for hand in deal().hands], deal().kitty, dealer=4)


@pytest.mark.parametrize(("key", "typed"), [("rules", "rule"), ("score", "scores")])
def test_a_misspelt_optional_key_is_not_silently_ignored(key, typed):
    misspelt = record(stick_the_dealer=True)
    misspelt[typed] = misspelt.pop(key)
    with pytest.raises(EuchreError, match=f"did you mean {key}"):
        load_record(misspelt)
    assert load_record(record() | {"comment": "a good one", "ruler": "Ann"}).turn == 0


@pytest.mark.parametrize("key", ["rules", "score", "shown", "received"])
def test_each_optional_key_of_a_question_is_checked_for_misspelling(key):
    with pytest.raises(EuchreError, match=f"did you mean {key}"):
        load_question(QUESTION | {key.title(): None})


def test_a_question_is_for_one_of_the_four_seats():
    with pytest.raises(EuchreError, match="seat must be a seat from 0 to 3, not 4"):
        load_question(QUESTION | {"seat": 4})


def test_the_upcard_is_not_among_the_cards_that_came_face_down():
    question = dump_question(deal("order").view())
    assert (question["holding"][-1], "received" in question) == ("Kh", False)


@pytest.mark.parametrize("score", [[3, 7], None])
def test_a_record_and_a_question_are_written_as_they_were_read(score):
    written = record("order, discard 9s", stick_the_dealer=True) | {"score": score}
    assert dump_record(load_record(written)) == written
    assert dump_question(load_question(QUESTION | {"score": score}))["score"] == score


def test_a_score_that_is_left_out_is_nothing_all():
    unscored = {key: value for key, value in record().items() if key != "score"}
    assert load_record(unscored).score == load_question(QUESTION).score == (0, 0)


def test_a_question_tells_a_bot_all_that_follows_from_the_actions():
    assert dump_question(deal("order, discard 9s, play Jh").view()) == QUESTION | {
        "rules": {},
        "score": [0, 0],
        "legal": ["play 9h"],
        "phase": "play",
        "holding": QUESTION["hand"],
        "trump": "h",
        "maker": 0,
        "alone": False,
        "trick": [{"seat": 0, "card": "Jh"}],
        "tricks": [0, 0],
        "history": [
            {"seat": 0, "action": "order"},
            {"seat": 3, "action": "discard"},
            {"seat": 0, "action": "play Jh"},
        ],
    }


def test_a_seats_history_has_its_own_declined_offers_and_face_down_cards_and_nobody_elses():
    position = deal("keep, keep, swap 9s Ts 9h, order, discard Ac", **POOR)
    assert [
        ", ".join(f"{seat} {action}" for seat, action in position.view(viewer).history)
        for viewer in range(4)
    ] == [
        "0 keep, 0 keep, 1 swap, 0 order, 3 discard",
        "1 swap 9s Ts 9h, 0 order, 3 discard",
        "1 swap, 0 order, 3 discard",
        "1 swap, 0 order, 3 discard Ac",
    ]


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
