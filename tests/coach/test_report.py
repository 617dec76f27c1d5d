"""What `euchre review` prints, from findings that were written by hand."""

import re
from dataclasses import replace

import msgspec
import pytest

from euchre.coach.report import report
from euchre.coach.report_json import report_json
from euchre.core.transcript import PlayedDeal
from tests.records import POOR, deal, played_out
from tests.review_samples import FINDINGS, FLAW, GAME, HINDSIGHT, PATCHY, REASON


def test_only_an_error_is_reported_with_its_trick_its_cost_and_the_reason():
    lines = [re.sub(r"± [\d.]+%", "± margin", line) for line in report(GAME, FINDINGS, [0])]
    at = lines.index("Deal 2: Chet turned up Kh.")
    assert lines[at + 1 : at + 6] == [
        "  You ordered up hearts and made it. Score 10-6.",
        "  Mistake (You, trick 3): playing the ace of hearts cost 4.0% (± margin) in the chance "
        "of winning, compared with playing the ace of spades.",
        f"    {FLAW} Instead, lead the ace of spades: {REASON}.",
        f"    Hindsight: {HINDSIGHT}",
        "",
    ]
    assert "  Chance of winning: 70% 85% 100%" in lines


def test_a_seat_whose_cards_are_unknown_is_said_not_to_be_graded():
    review = msgspec.structs.replace(FINDINGS[0], decisions=())
    lines = list(report(replace(GAME, deals=(PATCHY,)), [review], [0, 3]))
    assert [line for line in lines if "Not graded" in line] == [
        "  Not graded (Chet): every move, since some cards are not recorded."
    ]


@pytest.mark.parametrize(
    ("position", "told"),
    [
        (deal("pass"), "The record stops in the bidding."),
        (deal("pass," * 8), "Everyone passed."),
        (deal("pass," * 5 + "call s alone"), "Opal called spades alone, but the record stops"),
        (played_out(deal("pass," * 4 + "call c")), "You called clubs and were euchred."),
        (deal("redeal", **POOR), "You showed an ace and no face"),
    ],
)
def test_a_deal_is_told_in_one_line(position, told):
    assert told in "".join(report(replace(GAME, deals=(PlayedDeal(position),)), [], []))


def test_json_has_findings_and_summaries_only_after_an_analysis():
    bare, whole = (msgspec.to_builtins(report_json(GAME, each, [1, 2])) for each in ([], FINDINGS))
    assert "seats" not in bare
    for replayed, analysed, review in zip(bare["deals"], whole["deals"], FINDINGS, strict=True):
        assert "decisions" not in replayed
        assert analysed == replayed | msgspec.to_builtins(review)
    assert [(each["seat"], each["chances"][-1]) for each in whole["seats"]] == [(1, 0), (2, 1)]
