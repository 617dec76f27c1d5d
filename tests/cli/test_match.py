import json
import sys

import pytest

from euchre.cli import main


@pytest.fixture
def match(monkeypatch, capsys):
    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["euchre", "match", *arguments.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


def test_json_has_the_promised_counts(match):
    status, out, err = match("beginner+sharp gentle --games 4 --seed 3 --json")
    result = json.loads(out)
    assert (status, err) == (0, "")
    assert result["games"] == sum(result["wins"]) == 4
    assert result["sides"] == ["beginner+sharp", "gentle"]
    assert sum(result["points"]) >= 40
    assert result["hands"] >= sum(result["calls"])
    assert result["loners"][1] == result["lone_marches"][1] == 0


def test_rules_are_read_as_people_type_them(match):
    rules = "--rule target=5 --rule stick-the-dealer=True --rule loner_lead=dealer"
    result = json.loads(match(f"Sharp steady --games 2 --json {rules} --rule no_trump=no")[1])
    assert result["rules"] == {"target": 5, "stick_the_dealer": True, "loner_lead": "dealer"}
    assert result["hands"] == sum(result["calls"])


def test_the_table_gives_each_sides_share_with_its_margin(match):
    status, out, _ = match("steady steady --games 20 --rule target=2")
    assert status == 0
    assert out.count("50.0% ± 0.0%") == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sharp steady --games 3", "must be even"),
        ("sharp steady --games 0", "must be even"),
        ("sharp steady --games 2000000", "1,000,000"),
        ("sharp steady --jobs 0", "jobs"),
        ("sharp shrap", "unknown level 'shrap'"),
        ("sharp+ steady", "is not a side"),
        ("sharp steady --rule stick=true", "unknown rule 'stick'"),
        ("sharp steady --rule no_trump", "KEY=VALUE"),
        ("sharp steady --rule no_trump=maybe", "true or false"),
        ("sharp steady --rule target=0", "whole number"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_it(match, arguments, cause):
    status, out, err = match(arguments)
    (line,) = err.splitlines()
    assert cause in line
    assert (status, out) == (1, "")
