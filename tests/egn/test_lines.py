"""A file's alternative lines, and the comments on them."""

import pytest

from euchre import egn
from euchre.coach.report import report
from euchre.coach.report_json import report_json
from euchre.egn import lines
from tests.egn.games import SHARED, another_line, load, one_deal, outside_records


def read(*others, hands=True):
    file = one_deal(hands=hands)
    file["deals"][0]["alternativeLines"] = list(others)
    return load(file)


@pytest.mark.parametrize("hands", [True, False])
@pytest.mark.parametrize(
    ("line", "replaces", "actions"),
    [
        (another_line(1, tricks=[["As", "Ks"]]), 2, ["play As", "play Ks"]),
        (another_line(6, tricks=[["Tc", "Kd", "Kh"], ["As"]]), 7, ["play Tc", "play Kd"]),
        (another_line(0, calls=["Pass"] * 4 + ["d"]), 0, ["pass"] * 4 + ["call d"]),
    ],
)
def test_a_line_goes_on_from_its_branch_with_its_comment_on_its_first_move(
    line, replaces, actions, hands
):
    [[found]] = egn.lines_of(read(line, hands=hands))
    own = list(map(str, found.played.deal.actions[found.start :]))
    assert (found.replaces, own[: len(actions)]) == (replaces, actions)
    assert found.played.comments == ((found.start, "Why not?"),)


def test_a_line_that_cannot_be_replayed_keeps_its_comment_and_spoils_nothing(monkeypatch):
    monkeypatch.setattr(lines, "MAX_REPLAYED", 2)
    impossible, empty = another_line(1, tricks=[["Ks"]]), another_line(999, tricks=[])
    [found] = egn.lines_of(read(impossible, empty, another_line(1, tricks=[["As"]])))
    assert [(line.played, line.comments) for line in found] == [(None, ("Why not?",))] * 3
    assert [line.fault for line in found] == [
        "It fails at trick 1, Ks: It belongs to seat 1, not to seat 0.",
        "It has no move of its own.",
        "Only a file's first 2 lines are replayed.",
    ]


def test_the_command_gives_each_line_with_its_comments():
    document = read(another_line(1, tricks=[["As", "Ks"]]))
    given = document.transcript, [], [], egn.lines_of(document)
    text = "\n".join(report(*given))
    assert "Another line, from trick 1, playing the ace of spades: " in text
    assert "\n    Tricks: As Ks\n    Comment: Why not?" in text
    assert report_json(*given).deals[0].lines[0].actions == ["play As", "play Ks"]


@outside_records
def test_an_annotated_record_has_all_of_its_lines_played_to_the_end():
    document = egn.load((SHARED / "records" / "Quite the Hustle Annotated.egn").read_bytes())
    found = [line for others in egn.lines_of(document) for line in others]
    first_moves = [str(line.played.deal.actions[line.start]) for line in found]
    assert first_moves == ["play Ad", "play Jh", "order", "play 9h", "order"]
    assert all(line.played.deal.points and len(line.comments) == 1 for line in found)
