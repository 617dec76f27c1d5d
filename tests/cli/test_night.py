import csv
import io
import json

import pytest

from tests.cli.commands import run_here


@pytest.fixture
def schedule(capsys):
    return lambda arguments: run_here(f"night schedule {arguments}", capsys)


def test_json_and_csv_give_the_same_seating(schedule):
    rounds = json.loads(schedule("--players 5 --rounds 5 --json")[1])["rounds"]
    rows = list(csv.reader(io.StringIO(schedule("--players 5 --csv")[1])))[1:]
    assert len(rounds) == 5
    for each, table, bye in zip(rounds, rows[::2], rows[1::2], strict=True):
        p, r, q, s = (int(cell) - 1 for cell in table[2:])
        assert each == {"tables": [[p, q, r, s]], "byes": [int(bye[2]) - 1]}


def test_the_chart_uses_the_names(schedule, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Pat\nAnn\nPat\nBob")))
    _, chart, _ = schedule("--names - --fixed-partners --keep-table pat")
    assert chart.splitlines() == [
        "Round 1",
        "  Table 1      Pat & Ann  v  Pat (2) & Bob",
        "",
        "Nobody sits out.",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "say who is playing"),
        ("--players 3", "4 to 200 players"),
        ("--players 8 --rounds 0", "1 to 200 rounds"),
        ("--players 9 --fixed-partners", "even number"),
        ("--players 8 --keep-table 9", "not one of the players, 1 to 8"),
        ("--players 5 --keep-table 1 --keep-table 2", "only 1 can keep a table"),
        ("--names no-such-list.csv", "cannot read"),
    ],
)
def test_a_refusal_names_its_cause(schedule, arguments, cause):
    status, out, err = schedule(arguments)
    assert (status, out, cause in err) == (1, "", True)
