import json

import pytest

from euchre.core import PRESETS
from tests.cli.commands import run_here


@pytest.fixture
def match(capsys):
    return lambda arguments: run_here(f"match {arguments}", capsys)


def test_json_has_the_promised_counts(match):
    status, out, err = match("beginner+sharp gentle --games 4 --seed 3 --json")
    result = json.loads(out)
    assert (status, err) == (0, "")
    assert result["games"] == sum(result["wins"]) == 4
    assert result["sides"] == ["beginner+sharp", "gentle"]
    assert result["surrogates"] is result["corrected"] is None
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
        ("sharp steady --hands 3", "hands must be even"),
        ("sharp steady --hands 2 --games 2", "not both"),
        ("sharp steady --score 9-7", "only for single hands"),
        ("sharp steady --hands 2 --score 10-7", "from 0 to 9"),
        ("sharp steady --hands 2 --score nine", "is not a score"),
        ("sharp steady --surrogates sharp sharp", "must differ"),
        ("sharp steady --surrogates sharp shrap", "unknown level 'shrap'"),
        ("sharp steady --surrogates sharp gentle --no-surrogates", "not both"),
        ("sharp steady --timeout nan", "timeout"),
        ("sharp cmd:./no-such-bot", "cmd:./no-such-bot could not be started"),
        ("sharp shrap", "unknown level 'shrap'"),
        ("bot.py gentle", '"cmd:python bot.py"'),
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


def test_surrogates_add_corrected_rates_beside_the_plain_ones(match):
    arguments = "beginner steady --hands 20 --surrogates beginner steady"
    result = json.loads(match(f"{arguments} --json")[1])
    corrected, name = result["corrected"], "net_points_per_hand"
    assert (result["surrogates"], corrected["win_share"]) == (["beginner", "steady"], [None] * 2)
    assert corrected["margins"][name][0] < result["margins"][name][0]
    assert f"corrected for luck {corrected[name][0]:+.3f}" in " ".join(match(arguments)[1].split())


def test_records_never_replace_a_file(match, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert match("sharp steady --jobs 0 --records deals")[0] == 1
    assert match("sharp steady --hands 4 --records deals")[0] == 0
    status, _, err = match("sharp steady --hands 2 --records deals")
    assert (status, "already exists" in err) == (1, True)
    assert len((tmp_path / "deals").read_text().splitlines()) == 4


def test_a_terminal_gets_a_progress_bar_apart_from_the_results(match, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = match("sharp steady --hands 4 --json")
    assert "Playing hands" in err
    assert json.loads(out)["hands"] == 4


def test_a_match_that_stops_early_names_the_stronger_side(match):
    assert "sharp is stronger" in match("random sharp --hands 1000 --until-clear")[1]


def test_winning_every_game_of_a_short_match_is_not_certainty(match):
    out = match("sharp random --games 20")[1]
    assert "100.0% ± 30.8%" in out


def test_a_dash_sends_the_records_to_standard_output_alone(match, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, out, err = match("sharp steady --hands 4 --records -")
    assert [json.loads(line)["game"] for line in out.splitlines()] == [0, 1, 2, 3]
    assert "Net points a hand" in err
    assert not any(tmp_path.iterdir())


def test_a_preset_can_be_played_with_changes(match):
    _, out, _ = match("sharp gentle --games 2 --rules cornish --rule lowest_rank=7 --json")
    assert json.loads(out)["rules"] == PRESETS["Cornish"].to_dict() | {"lowest_rank": 7}
    assert "write --rules Ontario" in match("sharp gentle --rule ontario")[2]


def test_agreements_stay_with_their_team_when_the_sides_change_seats(match):
    late = "sharp sharp --hands 40 --score 9-6 --json"
    free, first, second = (
        json.loads(match(f"{late} {option}")[1])
        for option in ("", "--agreements Donate,trust-aces none", "--agreements none all")
    )
    assert (free["agreements"], first["agreements"]) == ([[], []], [["trust_aces", "donate"], []])
    assert first["euchred"][0] > free["euchred"][0]
    assert first["euchred"] == second["euchred"][::-1]
    assert first["margins"]["net_points_per_hand"][0] > 0


def test_an_unknown_agreement_is_refused_with_the_known_ones(match):
    status, _, err = match("sharp sharp --agreements signal none")
    assert (status, "lead_trump, trust_aces, donate" in err) == (1, True)


def test_after_an_auction_makers_are_set_and_not_euchred(match):
    _, out, _ = match("steady gentle --hands 20 --rule game=bid")
    assert "Set, of calls with a partner" in out
    assert "Euchred" not in out
