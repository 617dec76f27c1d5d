"""Master's benchmark runs, and its opponents are what it says. Its figures are not judged here."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from benchmarks.rivals import late_scores, spiel_deals
from benchmarks.rivals.solving import Solving
from euchre.bots import make_bot
from euchre.core import Card, Deal, EuchreError, Rules, parse_cards

BENCHMARK = Path(__file__).parents[1] / "benchmarks" / "master.py"
HANDS = ["Jh Jd Ah Kh 9c", "9s Ts Js Qs Ks", "9d Td Qd Kd Ad", "As Tc Jc Qc Kc"]
UPCARD = spiel_deals.CARD[Card.parse("9h")]


def deal_after(actions, rules=spiel_deals.RULES, dealer=3):
    """The up-card is the nine of hearts."""
    deal = Deal.from_hands(
        [parse_cards(hand) for hand in HANDS],
        parse_cards("9h Th Qh Ac"),
        dealer=dealer,
        rules=rules,
    )
    for action in actions.split(", "):
        deal = deal.apply(action)
    return deal


def histories_after_the_deal(actions):
    deal = deal_after(actions)
    return [world.history[22:] for world in spiel_deals.worlds(deal.view(deal.turn), 50, seed=0)]


def test_each_chosen_row_is_printed_with_its_sample_margin_and_target():
    options = "--policy --scale 0.008 --rows solver with-steady camp score time ladder"
    finished = subprocess.run(
        [sys.executable, BENCHMARK, *options.split()], capture_output=True, text=True
    )
    assert (finished.returncode, finished.stderr) == (0, "")
    lines = [line[2:].split(" | ") for line in finished.stdout.splitlines()]
    rows = {title: cells for title, *cells in lines}
    sample, _, measured, target, *_ = rows["Against a solver of 60 deals"]
    assert (sample, target) == ("44 hands", "at least 0.07")
    assert " ± " in measured
    assert {"To the score, against for points", "Time for a decision", "Gentle"} <= set(rows)
    assert "Against two beginners" not in rows


def test_the_solving_player_trumps_low_to_keep_a_march_alive_rather_than_throw_a_loser():
    deal = deal_after("pass, order, discard 9d, play As", dealer=2)
    assert str(Solving().choose(deal.view(0), Random(0)).action) == "play Kh"


def test_a_player_that_ignores_the_score_gains_nothing_by_being_told_it():
    beginner = make_bot("beginner")
    chances = [late_scores.play_pair(beginner, spiel_deals.RULES, 0, pair) for pair in range(8)]
    assert chances == pytest.approx([0.5] * 8)


def test_open_spiel_hears_of_a_loner_after_a_discard_that_it_must_guess():
    histories = histories_after_the_deal("order alone, discard As")
    assert {(bid, declared) for bid, _, declared in histories} == {(27, spiel_deals.ALONE)}
    discards = {discard for _, discard, _ in histories}
    assert len(discards) > 5
    assert UPCARD not in discards


def test_open_spiel_is_dealt_a_discarded_upcard_once_the_dealer_has_shown_out_of_trumps():
    histories = histories_after_the_deal("order, discard 9h, play Jh, play 9s, play 9d, play Tc")
    assert {history[1] for history in histories} == {UPCARD}


def test_open_spiel_refuses_rules_that_it_does_not_play():
    with pytest.raises(EuchreError, match="Tournament rules only"):
        next(spiel_deals.worlds(deal_after("pass", Rules()).view(1), 1, seed=0))
