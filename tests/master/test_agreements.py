"""Master keeps its side's agreements, and reads its partner by them."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from euchre.bots.agreements import agreed_actions
from euchre.core import parse_cards
from euchre.core.actions import PASS
from euchre.core.agreements import ALL_AGREEMENTS
from euchre.engine import state as s
from euchre.engine.cards import card_set
from euchre.engine.sampler import sample_deals
from euchre.master import FULL_BUDGET, Master
from euchre.master.deals import likelihood_of, likely_deals
from euchre.master.estimates import Estimates
from euchre.master.evaluation import Evaluation
from euchre.master.tie_breaks import best_action
from tests.bots.positions import random_positions, view_of
from tests.master.test_styles import styles_for


def agreeing(view):
    return replace(view, agreements=ALL_AGREEMENTS)


@cache
def bound_views():
    views = (agreeing(deal.view()) for deal in random_positions())
    return [view for view in views if agreed_actions(view) != view.legal]


def share_holding(view, seat, cards):
    states, weights, _ = likely_deals(view, styles_for(view), 400, 2000, Random(0))
    holds = states[:, s.HANDS + seat] & card_set(parse_cards(cards)) != 0
    return np.average(holds, weights=weights)


@pytest.mark.parametrize("budget", [None, FULL_BUDGET.scaled(0)], ids=["network", "search"])
def test_it_keeps_them_wherever_they_speak_and_still_values_every_action(budget):
    views = bound_views()
    assert len(views) > 50
    for view in views[::3]:
        choice = Master(budget, values_always=True).choose(view, Random(0))
        assert choice.action in agreed_actions(view)
        assert budget is None or np.isfinite([choice.values[each] for each in view.legal]).all()


def test_no_tie_break_leads_it_to_break_one():
    for view in bound_views():
        level = Evaluation(dict.fromkeys(view.legal, 0), dict.fromkeys(view.legal, 1))
        assert best_action(view, level) in agreed_actions(view)


def test_an_action_that_breaks_one_keeps_its_value_when_that_is_the_higher(monkeypatch):
    monkeypatch.setattr(Estimates, "chance", lambda _, action: 0.9 if action == PASS else 0.7)
    view = agreeing(view_of("9c Tc Qd Ks 9s", "9h", score=(6, 9)))
    choice = Master(FULL_BUDGET.scaled(0), values_always=True).choose(view, Random(0))
    assert (str(choice.action), choice.values[choice.action]) == ("order", 0.7)
    assert choice.values[PASS] == 0.9


def test_third_seat_takes_its_partners_pass_at_nine_six_for_a_sure_trick():
    view = view_of("9c Tc Qd Ks 9s", "Jh", "pass, pass", seat=3, score=(6, 9))
    # Under the right bower, a sure trick needs the left bower or the ace, or else four trumps.
    assert share_holding(agreeing(view), 1, "Jd Ah") > 0.9


def test_a_partner_who_led_a_plain_card_to_its_call_is_thought_to_have_no_trump():
    view = view_of("Jh Jd Ah 9s Tc", "9h", "pass, pass, order, discard, play As, play Ts", seat=3)
    assert share_holding(agreeing(view), 1, "Kh Qh Th") < 0.1


def test_a_partner_who_has_plainly_broken_one_leaves_every_deal_possible():
    actions = "pass, pass, order, discard, play As, play Ts, play 9s, play Ks, play Th, play Qh"
    view = agreeing(view_of("Jh Ah 9d 9s Tc", "9h", actions, seat=3))
    samples = sample_deals(view, 20, seed=0)
    samples.starts[:, s.AGREEMENTS + 1] = -1
    assert 0 < likelihood_of(samples, view, styles_for(view)[0]).max() < 0.01
    assert np.isfinite(
        list(Master(values_always=True).choose(view, Random(0)).values.values())
    ).all()


def test_the_deals_that_are_played_out_bind_its_own_side_and_not_the_other():
    view = agreeing(view_of("9c Tc Qd Ks 9s", "9h"))
    states, *_ = likely_deals(view, styles_for(view), 8, 8, Random(0))
    assert states[:, s.AGREEMENTS + 1].all()
    assert not states[:, s.AGREEMENTS].any()
