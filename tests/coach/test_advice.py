import io
import json
import re
import sys

import pytest

from euchre.bots import Choice, hint
from euchre.coach import grading
from euchre.coach.findings import Option
from euchre.coach.grading import rank_actions
from euchre.coach.position import read_position
from euchre.coach.position_parser import read_cards
from euchre.core import Deal, EuchreError, Rules, parse_cards
from euchre.core.actions import PASS
from euchre.master.estimates import Estimates
from tests.cli.commands import run_here

HAND = "Jh Jd Th As 9c"
ROUND_ONE = "pass, pass, pass, pass"


def third_seat(actions="", hand=HAND, upcard="9h", score=(0, 0), **rules):
    return read_position(hand, upcard, 2, 3, score, Rules(**rules), actions)


@pytest.fixture
def advise(capsys):
    return lambda *arguments: run_here(["advise", *arguments], capsys)


@pytest.mark.parametrize(
    "text",
    [
        "JH jd 10h A♠ 9c",
        "JH,JD, 10H;A♠\ufe0f,9♣\ufe0f",
        "JHJD10HAS9C",
        "HJ DJ H10 SA C9",
        "♥\ufe0fJ ♦J ♥10 ♠A ♣9",
        "\u201cJH, JD, 10H, AS & 9C\u201d",
        "J♥\u00a0J♦\t10 ♥ A-S 9c.",
        "Jack of hearts, jack of diamonds, ten of hearts, the ace of spades and 9 clubs",
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert read_cards(text) == parse_cards(HAND)


def test_a_suit_in_words_serves_every_rank_before_it():
    assert read_cards("J, 10 and 9 of hearts, ace king spades") == parse_cards("Jh Th 9h As Ks")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", "pass, pass"),
        ("turned down", f"{ROUND_ONE}, pass, pass"),
        ("dealer turned down the 9h", f"{ROUND_ONE}, pass, pass"),
        ("dealer turned hearts down", f"{ROUND_ONE}, pass, pass"),
        ("nobody called", f"{ROUND_ONE}, pass, pass"),
        ("it passed around", f"{ROUND_ONE}, pass, pass"),
        ("four passes", f"{ROUND_ONE}, pass, pass"),
        ("everyone passed to me", "pass, pass"),
        ("2nd seat ordered up his partner alone", "pass, order alone"),
        (
            "partner ordered up the dealer, Ks, right trumped with the A♥",
            "order, discard, play Ks, play Ah",
        ),
        ("p p p p p", f"{ROUND_ONE}, pass, pass"),
        ("order discard play Ks play Qs", "order, discard, play Ks, play Qs"),
        ("Partner ordered hearts. K♠ Q♠", "order, discard, play Ks, play Qs"),
        ("right calls hearts; Ks, Qs", "pass, order, discard, play Ks, play Qs"),
        (
            "dealer picked up the 9h, my partner led the K♠, Qs",
            "pass, pass, pass, order, discard, play Ks, play Qs",
        ),
        ("right calls clubs, Ks Qs", f"{ROUND_ONE}, pass, call c, play Ks, play Qs"),
        ("all pass, next, Ks Qs", f"{ROUND_ONE}, call d, play Ks, play Qs"),
        ("pass, order, alone", "pass, order alone"),
        ("I go alone, Ks, Qs", "pass, pass, order alone, discard, play Ks, play Qs"),
    ],
)
def test_what_goes_without_saying_is_filled_in(typed, meant):
    assert ", ".join(str(move.action) for move in third_seat(typed).history) == meant


def test_the_house_rules_steps_can_be_typed_or_left_out():
    junk = "9s Ts 9c Tc 9d"
    assert third_seat("", junk, farmers_hand=True).phase == "offer"
    assert third_seat("pass", junk, farmers_hand=True).phase == "order"
    swapped = third_seat("swap 9s Ts 9c for Ah Kh Qh", junk, farmers_hand=True)
    assert swapped.holding == parse_cards("Tc 9d Ah Kh Qh")
    shown = third_seat("left swaps showing 9s Ts Td Tc 9d", farmers_hand=True).board.shown
    assert shown == (3, parse_cards("9s Ts Td Tc 9d"))
    assert third_seat("dealer goes alone", defend_alone=True).phase == "defend"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"hand": "Jh Jd Th As"}, "give five cards, not 4: your hand as it was dealt"),
        ({"hand": "Jh Jd 2h As 9c"}, "'2h' is not a card"),
        ({"hand": "J Jd Th As 9c"}, "'j' is not a card"),
        ({"hand": "Jh Jh Th As 9c"}, "Jh appears more than once"),
        ({"upcard": "JH"}, "jack of hearts cannot be both dealt to you and the up-card"),
        ({"score": (10, 3)}, "from 0 to 9 in a game to 10"),
        ({"actions": "pass, dunno"}, "'dunno' is not something that happens"),
        ({"actions": "call c"}, "round one"),
        ({"actions": "order, Jh"}, "step 2 .play Jh.: your partner cannot play Jh: you had it"),
        ({"actions": "order, left leads Ks"}, "your partner had to act first"),
        ({"actions": "order"}, "your partner is next"),
        ({"actions": "partner orders alone"}, "your partner is playing alone"),
        ({"actions": "pass " * 8}, "the hand is over"),
        ({"actions": "pass " * 300}, "the limit is 1,000 characters"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(given, message):
    with pytest.raises(EuchreError, match=message):
        third_seat(**given)


def test_every_legal_action_is_ranked_and_the_hint_leads_unless_it_is_clearly_worse():
    deal = Deal.shuffle(1)
    while len(deal.actions) < 8:
        view = deal.view()
        options = {option.action: option for option in rank_actions(view)}
        assert sorted(options) == sorted(map(str, view.legal))
        costs = [option.cost for option in options.values()]
        assert costs == sorted(costs)
        assert costs[0] == 0
        hinted = str(hint(view).action)
        assert hinted == next(iter(options)) or not options[hinted].is_close
        deal = deal.apply(hinted)


def test_the_hint_leads_when_another_action_measures_better_only_by_the_noise(monkeypatch):
    view = third_seat()
    measured = {"pass": 0.0, "order": 0.04, "order alone": -1.0}
    monkeypatch.setattr(grading, "hint", lambda _view: Choice(PASS, ""))
    monkeypatch.setattr(grading, "_margin", lambda *_: 0.0)
    monkeypatch.setattr(
        Estimates, "advantage", lambda _, one, other: measured[str(one)] - measured[str(other)]
    )
    assert [option.action for option in rank_actions(view)] == ["pass", "order", "order alone"]
    measured["order"] = 0.06
    assert [option.action for option in rank_actions(view)] == ["order", "pass", "order alone"]


def test_a_hand_that_cannot_lose_a_trick_has_exact_figures():
    alone, *rest = rank_actions(read_position("Jh Jd Ah Kh Qh", "9h", 3, 3, None, Rules(), ""))
    assert (alone.action, alone.points, alone.march, alone.euchre) == ("order alone", 4, 1, 0)
    assert alone.chance is None
    assert rest[0].points == pytest.approx(2, abs=0.05)


def test_euchring_the_makers_is_not_counted_as_a_march():
    best = rank_actions(third_seat("right orders, Ks, Qs", "Jh Jd Ah Kh As"))[0]
    assert (best.points, best.march, best.euchre) == (2, 0, 1)


def test_the_command_takes_cards_as_words_or_as_one_and_the_score_from_your_side(advise):
    rest = ("--up", "9♥", "--seat", "dealer", "--score", "9-2", "--json")
    status, output, _ = advise("JH", "jd,", "AH", "K♥", "qh", *rest)
    assert (status, output) == advise("JH, jd, AH, K♥, qh", *rest)[:2]
    answer = json.loads(output)
    assert (answer["position"]["seat"], answer["position"]["score"]) == (3, [2, 9])
    assert answer["choices"][0]["chance"] == 1


def test_the_commands_table_shows_what_was_assumed_and_every_choice(advise):
    stuck = ("--seat", "4", "--after", "turned down", "--rules", "tournament")
    status, output, _ = advise("Js Jc As Ks Qs", "--up", "9h", *stuck)
    assert status == 0
    assert "Third seat passes. You pass, and the nine of hearts is turned down." in " ".join(
        output.split()
    )
    rows = [line.strip() for line in output.splitlines() if line.count("%") > 2]
    assert len(rows) == 6
    assert rows[0].startswith("Call spades, alone")


@pytest.mark.parametrize(
    ("option", "message"),
    [("--seat=0", "not a seat"), ("--rules=ours", "not a set of rules"), ("--score=9", "a score")],
)
def test_the_command_refuses_in_one_line(advise, option, message):
    status, output, error = advise(HAND, "--up", "9h", option)
    assert (status, output, error.count("\n")) == (1, "", 1)
    assert message in error


def test_a_narrow_terminal_without_unicode_still_gets_whole_rows(advise, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii"))
        assert advise("Jh Jd Ah Kh Qh", "--up", "9h")[0] == 0
    assert re.search(
        rb"Order up, alone\W+[\d.]+%\W+best\W+\+4\.00\W+100%\W+0%", terminal.buffer.getvalue()
    )


def test_the_commands_table_does_not_call_a_choice_best_above_a_higher_figure(advise, monkeypatch):
    ranked = [("order", 0.798, 0), ("pass", 0.811, 0), ("order alone", 0.797, 0.01)]
    options = [Option(action, 0, 0, chance, 0, 0, cost, 0.1, "") for action, chance, cost in ranked]
    monkeypatch.setattr(grading, "rank_actions", lambda *_: options)
    output = advise("Jd Qc Qd As 9s", "--up=Th", "--score=9-6", "--agreements=all")[1]
    assert re.search(r"(?s)79.8% +as agreed.*81.1% +1.3% better.*79.7% +about as good", output)
    assert "it breaks an agreement" in output


def test_the_example_in_the_help_is_a_hand_to_order_up(advise):
    example = re.search(r"as in: euchre advise (.*?)CARDS", advise("--help")[1], re.DOTALL)[1]
    choices = json.loads(advise(*example.split(), "--json")[1])["choices"]
    assert choices[0]["action"] == "order"


def test_with_no_up_card_it_points_to_the_games_that_have_none(advise):
    status, _, error = advise("Jh Jd Ah Kh Qh 9c")
    assert status
    assert "'--up'" in error
    assert "no card is turned up, give its --rules" in error
