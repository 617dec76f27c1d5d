import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from euchre import dump_question
from euchre.arena import Match, Team
from euchre.core import parse_cards
from euchre.engine import state as s
from euchre.engine.cards import card_set
from euchre.master import FULL_BUDGET, Master
from euchre.master.deals import likely_deals
from euchre.master.network import network_for
from tests.bots.positions import random_positions, view_of


def values(view):
    choice = Master(values_always=True).choose(view, Random(0))
    return {str(action): value for action, value in choice.values.items()}


def test_under_every_rule_it_values_every_legal_action_and_takes_the_best():
    master = Master(FULL_BUDGET.scaled(0.05), values_always=True)
    rare = [deal for deal in random_positions() if deal.view().phase in ("offer", "defend", "give")]
    rare += [deal for deal in random_positions() if deal.board.blind]
    for deal in random_positions()[::40] + rare[::6]:
        view = deal.view()
        choice = master.choose(view, Random(0))
        assert set(choice.values) == set(view.legal)
        assert choice.values[choice.action] == max(choice.values.values())
        least, most = (-4, 4) if view.score is None else (0, 1)
        assert all(least <= value <= most for value in choice.values.values())


def test_a_certain_loner_is_worth_four_points_or_the_game():
    certain = ("Jh Jd Ah Kh Qh", "9s", "pass," * 4)
    for_points = values(view_of(*certain, score=None))
    assert for_points["call h alone"] == pytest.approx(4, abs=0.05)
    assert for_points["call h"] == pytest.approx(2, abs=0.3)
    assert values(view_of(*certain, score=(9, 6)))["call h alone"] == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("target", [2, 15, 1000])
def test_a_lead_is_worth_more_than_a_deficit_for_any_target(target):
    ahead, behind = (
        values(view_of("Jh 9h As Kc 9d", "Qh", score=score, target=target))["pass"]
        for score in [(0, target - 1), (target - 1, 0)]
    )
    assert 0 <= behind < ahead <= 1


def test_a_game_to_one_is_valued_as_nine_all_is_in_a_game_to_ten():
    position = ("Jh 9h As Kc 9d", "Qh")
    to_one = values(view_of(*position, target=1))
    assert to_one == values(view_of(*position, score=(9, 9)))
    assert to_one != pytest.approx(values(view_of(*position)), abs=0.02)


def test_a_partner_who_called_is_thought_likely_to_hold_the_bowers():
    view = view_of("9s Ts Qd Kc 9c", "Qh", "pass, pass, order, discard")
    states, weights = likely_deals(view, network_for(view.board.rules), 500, 2000, Random(0))
    holds_right = (states[:, s.HANDS : s.HANDS + 4] & card_set(parse_cards("Jh"))) != 0
    # With nothing read into the bids, each of the other seats would have it 5 times in 18.
    assert np.average(holds_right[:, 3], weights=weights) > 0.5


def test_the_network_alone_beats_sharp():
    master = Master(budget=None)
    results = Match(Team(master, master), Team.parse("sharp"), hands=1200, score=None).play()
    lead = results.rate("net_points_per_hand")
    assert lead.value - lead.margin > 0


def test_the_command_gives_the_same_values_for_the_same_seed():
    question = json.dumps(dump_question(view_of("Jh 9h As Kc 9d", "Qh")))
    forced = json.dumps(
        dump_question(view_of("Jh 9h As Kc 9d", "Qh", "order, discard, play Ac", seat=2))
    )
    Master.warm_up()
    run = subprocess.run(
        [sys.executable, "-m", "euchre", "bot", "master", "--seed", "3"],
        input=f"{question}\n{forced}\n{question}\n",
        capture_output=True,
        text=True,
        check=True,
    )
    first, only, again = map(json.loads, run.stdout.splitlines())
    assert first == again
    assert list(first["values"]) == ["pass", "order", "order alone"]
    assert list(only["values"]) == ["play Kc"]
