"""The format's own games and schema."""

import json

import pytest
from jsonschema import Draft7Validator

from euchre import egn
from euchre.core import EuchreError
from tests.egn.games import SHARED, any_rules, load, outside_records, random_game, without_hands

SCORES = {
    "VWEC Finals": (8, 10),
    "Quite the Hustle Annotated": (10, 7),
    "Six Points in Two Hands": (10, 9),
    "MotE W5 G1": (10, 3),
    "MotE W5 G2": (8, 10),
    "Custom Scenario": (0, 1),
}


def read(name):
    return (SHARED / "records" / f"{name}.egn").read_bytes()


def valid(text):
    file = json.loads(text)
    Draft7Validator(json.loads((SHARED / "schema-1.4.json").read_bytes())).validate(file)
    return file


@outside_records
@pytest.mark.parametrize(("name", "score"), SCORES.items())
def test_a_record_gives_its_score_and_survives_a_round_trip(name, score):
    document, original = egn.load(read(name)), json.loads(read(name))
    assert document.transcript.score == score
    written = valid(egn.dump(document))
    assert written["metadata"] == original["metadata"]
    if original["version"] == "1.4":
        assert written == original
    assert load(written).transcript == document.transcript
    assert load(valid(egn.dump(document.transcript))).transcript == document.transcript


@outside_records
def test_the_impossible_record_is_refused_at_its_first_fault():
    with pytest.raises(EuchreError, match=r"^Deal 1, trick 1, Qd: Seat 2 holds 9c"):
        egn.load(read("test"))


@outside_records
@pytest.mark.parametrize("seed", range(12))
def test_our_own_games_pass_the_schema(seed):
    game = random_game(any_rules(seed), seed)
    bare = load(without_hands(valid(egn.dump(game)))).transcript
    assert valid(egn.dump(bare))["metadata"]["finalScore"] == list(game.score)
