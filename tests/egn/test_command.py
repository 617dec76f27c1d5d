import json
import os
import subprocess
import sys

import pytest

from euchre.core import Action
from euchre.wording.actions import doing
from tests.cli.commands import run_here
from tests.egn.games import one_deal


def review(file, *options, name="-", **environment):
    run = subprocess.run(
        [sys.executable, "-m", "euchre", "review", name, *options],
        input=json.dumps(file).encode(),
        capture_output=True,
        check=False,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
    )
    return run.returncode, run.stdout.decode(), run.stderr.decode()


def test_json_has_the_score_and_no_stand_in():
    file = one_deal(hands=False)
    status, output, errors = review(file, "--json", "--no-analysis")
    report = json.loads(output)
    assert (status, errors, report["score"]) == (0, "", file["metadata"]["finalScore"])
    (deal,) = report["deals"]
    assert deal["kitty"] == ["Kh", None, None, None]
    assert deal["actions"][:2] == ["order", "discard"]


def test_a_name_cannot_act_on_the_terminal_or_fail_to_print():
    file = one_deal()
    file["metadata"]["players"][0] = "Zoë\x1b[2J"
    status, output, _ = review(file, "--no-analysis", PYTHONIOENCODING="ascii")
    assert status == 0
    assert "Zo? [2J ordered up hearts" in output


def test_the_chosen_seat_alone_is_graded_in_the_report_and_in_annotated_egn(tmp_path, capfd):
    file, path = one_deal(", ".join(["pass"] * 8)), tmp_path / "game.egn"
    file["metadata"]["players"][0] = "South"
    path.write_text(json.dumps(file))
    _, output, _ = run_here(["review", path, "--seat=south"], capfd)
    assert "(South, the bidding): passing cost" in output
    assert "(seat 1)" not in output
    _, output, _ = run_here(["review", path, "--seat=0", "--egn"], capfd)
    comments = json.loads(output)["deals"][0]["phases"][0]["callAnnotations"]
    assert set(comments) <= {"0", "4"}
    assert comments["4"][0].startswith("[?")


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("order alone", "ordering up alone"),
        ("call c", "calling clubs"),
        ("call nt alone", "calling no trump alone"),
        ("play Td", "playing the ten of diamonds"),
    ],
)
def test_a_choice_is_told_in_words(action, words):
    assert doing(Action.parse(action)) == words


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [("-", ["--seat", "4"], "0 (Seat 0)"), ("none.egn", [], "cannot read none.egn")],
)
def test_a_failure_is_one_line(name, options, message):
    status, output, errors = review(one_deal(), *options, name=name)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert message in errors
