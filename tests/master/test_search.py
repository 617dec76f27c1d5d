import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from euchre import dump_question
from euchre.arena import Match, Team
from euchre.core import Action, parse_cards
from euchre.engine import state as s
from euchre.engine.cards import card_set
from euchre.engine.sampler import Samples, sample_deals
from euchre.master import FULL_BUDGET, Budget, Master
from euchre.master.deals import likelihood_of, likely_deals
from euchre.master.estimates import Trials
from euchre.master.measures import Measure
from euchre.master.scale import nets
from euchre.master.search import search
from tests.bots.positions import random_positions, view_of
from tests.master.test_styles import styles_for

ONE_ROUND = Budget(rounds=1, play_outs=600, deals=200)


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
    states, weights, _ = likely_deals(view, styles_for(view), 500, 2000, Random(0))
    holds_right = (states[:, s.HANDS : s.HANDS + 4] & card_set(parse_cards("Jh"))) != 0
    # With nothing read into the bids, each of the other seats would have it 5 times in 18.
    assert np.average(holds_right[:, 3], weights=weights) > 0.5


def test_the_ways_in_which_the_hands_end_account_for_all_of_them_and_their_points():
    view = view_of("Jh 9h As Kc 9d", "Qh", score=None)
    found = search(view, ONE_ROUND, seed=0)
    for action in view.legal:
        share = {measure: found.figure(measure, action).value for measure in Measure}
        called = share[Measure.OUR_CALL] + share[Measure.THEIR_CALL]
        assert called + share[Measure.THROWN_IN] == pytest.approx(1)
        calls = share[Measure.OUR_CALL] - share[Measure.THEIR_CALL]
        marches = share[Measure.OUR_MARCH] - share[Measure.THEIR_MARCH]
        loners = share[Measure.OUR_LONER] - share[Measure.THEIR_LONER]
        euchres = share[Measure.THEY_ARE_EUCHRED] - share[Measure.WE_ARE_EUCHRED]
        assert share[Measure.POINTS] == pytest.approx(calls + marches + 2 * loners + 3 * euchres)
    passing, ordering, alone = view.legal
    assert found.figure(Measure.OUR_CALL, ordering).value == pytest.approx(1)
    assert found.figure(Measure.OUR_LONER, ordering).value == 0
    assert found.change(Measure.THEIR_CALL, alone, passing).value < -0.1


def test_margins_are_as_wide_as_seeds_differ_and_pairing_narrows_them():
    view = view_of("Jh 9h As Kc 9d", "Qh", "pass, order, discard", score=None)
    cards = [Action.parse("play Kc"), Action.parse("play 9d")]
    searches = [search(view, Budget(1, 128, 256), seed, cards) for seed in range(40)]
    changes = np.array([found.change(Measure.POINTS, *cards) for found in searches])
    figures = np.array([found.figure(Measure.POINTS, cards[0]) for found in searches])
    for values, margins in (changes.T, figures.T):
        assert 0.6 < 1.96 * values.std() / margins.mean() < 1.4
    assert changes[:, 1].mean() < np.sqrt(2) * figures[:, 1].mean()


def test_later_rounds_go_only_to_actions_that_could_still_be_best(monkeypatch):
    view, rounds = view_of("Jh 9h As Kc 9d", "Qh", score=None), []
    passing, ordering, alone = view.legal
    close = {passing: 0.0, ordering: 0.0, alone: -4.0}
    points = nets("standard", view.seat % 2)

    def try_actions(view, styles, deals, actions, rows):
        rounds.append({actions[row] for row in rows})
        trials = Trials.empty(len(actions), 100)
        trials.weights[rows] = 1
        trials.endings[:] = [[points.index(close[each])] for each in actions]
        trials.endings[actions.index(passing)] = [points.index(-1), points.index(1)] * 50
        return trials

    monkeypatch.setattr("euchre.master.estimates.prior_values", lambda *_: close)
    monkeypatch.setattr("euchre.master.search.try_actions", try_actions)
    search(view, Budget(3, 32, 32), seed=0)
    assert rounds == [set(view.legal), {passing, ordering}, {passing, ordering}]
    close[ordering] = -4.0
    search(view, Budget(3, 32, 32), seed=0)
    assert len(rounds) == 4


def test_more_deals_are_drawn_after_a_revealing_bid():
    view = view_of("9s Ts Qd Kc 9c", "Qh", "pass, pass, pass, order alone, discard")
    few, many = (
        likely_deals(view, styles_for(view), 100, most, Random(0)).weights.sum()
        for most in (200, 4000)
    )
    assert 1.5 * few < many <= 200


def test_thinning_out_far_fetched_deals_keeps_the_weight_that_they_had():
    view = view_of("9s Ts Qd Kc 9c", "Qh", "pass, pass, order, discard")
    samples, style = sample_deals(view, 1500, seed=0), styles_for(view)[0]
    thinned = likelihood_of(samples, view, style)
    # A deal that is read by itself is never thinned out.
    alone = (Samples(*(rows[n : n + 1] for rows in samples)) for n in range(len(thinned)))
    whole = np.concatenate([likelihood_of(each, view, style) for each in alone])
    assert whole.all()
    assert np.mean(thinned == 0) > 0.3
    assert thinned.sum() == pytest.approx(whole.sum(), rel=0.05)


def test_the_network_alone_beats_sharp():
    master = Master(budget=None)
    results = Match(Team(master, master), Team.parse("sharp"), hands=600, score=None).play()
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
