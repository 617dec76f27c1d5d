"""The commands of docs/public.md: their options, and their JSON and CSV output."""

import csv
import json
import os
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.release.samples import OUTSIDE_BOT, QUESTION, RECORD
from tests.release.shapes import PYTHON, checked

STORED = Path(__file__).parent / "stored"

OPTIONS = {
    "": "--db --pace --lan --share --public-url --keep-days",
    "serve": "--host --port --db --pace --lan --share --public-url --keep-days",
    "referee": "",
    "bot": "--seed",
    "solve": "--random --seed --jobs --json",
    "match": "--games --hands --score --seed --rules --rule --jobs --until-clear --timeout "
    "--records --json",
    "review": "--seat --json --egn --no-analysis --seed",
    "advise": "--up --seat --after --score --rules --rule --seed --json",
    "bench": "--rounds --json",
    "verify": "--json",
    "backup": "--db",
    "night schedule": "--players --rounds --names --keep-table --fixed-partners --json --csv",
}


def euchre(words, *arguments, lines=(), status=0):
    """The command's standard output. Each of `lines` goes to its standard input as JSON."""
    run = subprocess.run(
        [PYTHON, "-m", "euchre", *words.split(), *map(str, arguments)],
        input="".join(json.dumps(line) + "\n" for line in lines),
        env=os.environ | {"COLUMNS": "200", "TERM": "dumb"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert run.returncode == status, run.stderr
    return run.stdout


def json_lines(output):
    return [json.loads(line) for line in output.splitlines()]


def output_of(kind, *arguments, **options):
    return checked(f"euchre {kind}", json.loads(euchre(*arguments, **options)))


@pytest.mark.parametrize("command", OPTIONS)
def test_a_command_offers_its_options(command):
    offered = re.findall(r"^\W*?(--[a-z-]+)", euchre(f"{command} --help"), re.MULTILINE)
    assert set(offered) >= {"--help", *OPTIONS[command].split()}


def test_the_referee_answers_each_line_and_goes_on_after_a_bad_one():
    thrown_in = RECORD | {"actions": ["pass"] * 8}
    ruling, error, over = json_lines(euchre("referee", lines=[RECORD, {}, thrown_in], status=1))
    expected = {"turn": 2, "legal": ["play Ts"], "tricks": [0, 0], "points": None}
    assert ruling.items() >= expected.items()
    assert error["error"].startswith("line 2")
    assert over.items() >= (expected | {"turn": None, "legal": [], "points": [0, 0]}).items()


@pytest.mark.parametrize("level", ["random", "beginner", "gentle", "steady", "sharp"])
def test_a_bot_answers_a_question(level):
    assert output_of("bot", f"bot {level} --seed 1", lines=[QUESTION])["action"] == "play Ts"


def test_master_adds_the_value_of_each_legal_action():
    answer = output_of("bot master", "bot master --seed 1", lines=[QUESTION])
    assert list(answer["values"]) == [answer["action"]] == ["play Ts"]


def test_the_solver_solves_a_record_or_random_deals():
    assert json.loads(euchre("solve", lines=[RECORD]))["tricks"] == {"play Ts": 0}
    tricks = output_of("solve", "solve --random 50 --seed 1 --jobs 2 --json")["tricks"]
    assert (len(tricks), sum(tricks)) == (6, 50)


def test_a_match_gives_its_figures_and_its_records(tmp_path):
    options = "--games 20 --seed 1 --rules Classic --rule target=3 --jobs 2 --json --records"
    figures = output_of("match", f"match beginner+sharp steady {options}", tmp_path / "deals")
    assert (figures["games"], sum(figures["wins"]), figures["seed"]) == (20, 20, 1)
    assert figures["rules"].items() >= {"target": 3, "loner_lead": "dealer"}.items()
    records = json_lines((tmp_path / "deals").read_text(encoding="utf-8"))
    assert len(checked("euchre match --records", records)) == figures["hands"]


def test_the_manuals_outside_bot_plays_a_match(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(OUTSIDE_BOT)
    options = "--hands 4 --score 9-7 --until-clear --timeout 60 --json"
    figures = output_of("match --hands", f"match {options}", f'cmd:"{PYTHON}" "{bot}"', "gentle")
    assert (figures["hands"], figures["score"]) == (4, [9, 7])


def test_advice_ranks_the_choices():
    options = "--up Qh --seat dealer --score 8-9 --rules tournament --rule no_trump=true --seed 1"
    command = f"advise 9s,Ts,Jc,Ad,Kd {options} --json --after"
    advice = output_of("advise", command, "turned down")
    assert (advice["position"]["seat"], advice["position"]["phase"]) == (3, "call")
    assert {choice["action"] for choice in advice["choices"]} == set(advice["position"]["legal"])


def test_a_file_that_the_release_wrote_is_replayed_graded_and_written_again():
    game = STORED / "game.egn"
    replayed = output_of("review --no-analysis", "review --no-analysis --json", game)
    assert replayed["score"] == [5, 4]
    graded = output_of("review", "review --seat 1 --seed 1 --json", game)
    assert (graded["score"], len(graded["seats"])) == (replayed["score"], 1)
    written = output_of("review --egn", "review --no-analysis --egn", game)
    assert written["deals"] == json.loads(game.read_bytes())["deals"]


def test_a_proof_that_the_release_wrote_is_verified_and_a_forgery_is_not():
    proof = json.loads((STORED / "proof.json").read_bytes())
    verdict = output_of("verify", "verify --json", STORED / "proof.json")
    assert (verdict["ok"], verdict["faults"], verdict["deals"]) == (True, [], proof["deals"])
    forgery = proof | {"secret": "0" * 64}
    verdict = output_of("verify", "verify --json -", lines=[forgery], status=1)
    assert (verdict["ok"], verdict["faults"][0]["kind"]) == (False, "secret")


def test_a_backup_is_made_while_a_server_runs(server, browser, tmp_path):
    code = browser.host("Nan").code
    euchre("backup --db", server.db, tmp_path / "copy.db")
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert any(code in statement for statement in copy.iterdump())


def test_a_schedule_is_written_as_json_and_as_csv(tmp_path):
    chart = output_of("night schedule", "night schedule --players 6 --fixed-partners --json")
    [table], byes = chart["rounds"][0]["tables"], chart["rounds"][0]["byes"]
    assert sorted(table + byes) == [0, 1, 2, 3, 4, 5]
    names = ["Ann", "Bob", "Cy", "Di", "Ed"]
    (tmp_path / "names").write_text("\n".join(names))
    command = "night schedule --rounds 2 --keep-table Ann --names", tmp_path / "names"
    assert output_of("night schedule --names", *command, "--json")["names"] == names
    rows = list(csv.DictReader(euchre(*command, "--csv").lstrip("\ufeff").splitlines()))
    assert [(row["Round"], row["Table"]) for row in rows[:2]] == [("1", "1"), ("1", "Bye")]
    seats = "Player", "Partner", "Opponent", "Opponent's partner"
    assert sorted([*(rows[0][seat] for seat in seats), rows[1]["Player"]]) == names


def test_the_benchmark_gives_its_figures():
    assert output_of("bench", "bench --rounds 1 --json")["nodes"] > 0
