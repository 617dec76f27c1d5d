"""The parts of a decision: equivalent actions, the weighting of deals, payoffs and the blend."""

from random import Random

import numpy as np
import pytest

from euchre.bots.position import points_are_settled
from euchre.core import Action, Deal
from euchre.engine import state as s
from euchre.engine.sampler import sample_deals
from euchre.master import Master
from euchre.master.blending import blend
from euchre.master.deals import likelihood_of, likely_deals
from euchre.master.network import network_for
from euchre.master.payoffs import payoffs
from euchre.master.prior import equivalent_actions
from euchre.master.tie_breaks import break_tie
from tests.bots.positions import random_positions, view_of
from tests.master.test_styles import styles_for

HAND = ("Jh 9h As Kc 9d", "Qh")
PASS, ORDER, ALONE = map(Action.parse, ("pass", "order", "order alone"))


def network_of(view):
    return network_for(view.board.rules)


@pytest.mark.parametrize(
    ("plays", "touching"),
    [
        ("play Qs, play 9s", False),
        ("play Ts, play 9s", False),
        ("play Ac, play Qs, play 9c, play Tc, play Ts, play 9s", True),
    ],
    ids=["the queen on the table", "the queen unseen", "the queen in an earlier trick"],
)
def test_a_king_and_a_jack_are_equivalent_once_the_queen_is_out_of_the_way(plays, touching):
    view = view_of("Ks Js 9c Td 9d", "9h", f"order, discard, {plays}", seat=3)
    assert len(view.legal) == 2
    assert len(set(equivalent_actions(view).values())) == (1 if touching else 2)


def test_the_points_are_settled_by_a_euchre_or_once_a_made_hand_cannot_be_a_march():
    met = set()
    for board in (deal.board for deal in random_positions() if deal.board.maker is not None):
        makers = board.maker % 2
        if points_are_settled(board):
            met.add((board.tricks[makers], board.tricks[1 - makers]))
    assert met == {(0, 3), (1, 3), (0, 4), (3, 1)}


def test_of_equal_gifts_a_partner_gets_the_highest():
    view = view_of(*HAND, "order alone, discard", seat=3, partners_best=True)
    assert str(break_tie(view, view.legal)) == "give Jh"


def test_only_the_other_seats_choices_weigh_a_deal():
    maker, other = map(Deal.shuffle(1).apply("order").view, (0, 1))
    samples, (style, *_) = sample_deals(maker, 50, seed=0), styles_for(maker)
    assert (likelihood_of(samples, maker, style) == 1).all()
    assert (likelihood_of(samples, other, style) < 1).all()


def test_the_deals_that_are_played_out_carry_the_score():
    view = view_of(*HAND, score=(9, 6))
    states, *_ = likely_deals(view, styles_for(view), 8, 32, Random(0))
    assert {tuple(needs) for needs in states[:, s.NEEDS : s.NEEDS + 2].tolist()} == {(1, 4)}


@pytest.mark.parametrize(("dealer", "we_deal_next"), [(0, True), (3, False)])
def test_at_nine_all_a_throw_in_favours_the_side_that_deals_next(dealer, we_deal_next):
    view = Deal.shuffle(1, dealer=dealer, score=(9, 9)).view(1)
    chances, _ = payoffs(view, network_of(view))
    assert (chances[0] > 0.5) == we_deal_next


@pytest.mark.parametrize(("seat", "chance"), [(0, 1), (1, 0)])
def test_in_a_game_that_is_already_won_no_hand_changes_the_chance(seat, chance):
    view = Deal.shuffle(1, score=(10, 3)).view(seat)
    assert set(payoffs(view, network_of(view))[0]) == {chance}


@pytest.mark.parametrize(("seat", "we_deal"), [(2, True), (1, False)])
def test_at_nine_all_a_redeal_favours_the_side_that_keeps_the_deal(seat, we_deal):
    view = view_of("Ah Td 9c 9s Ts", "Kd", seat=seat, score=(9, 9), ace_no_face=True)
    values = Master(values_always=True).choose(view, Random(0)).values
    assert (values[Action.parse("redeal")] > 0.5) == we_deal


def blended_lead(leads, prior):
    """Of the second action over the first, and its standard error."""
    leads = np.array([[0] * len(leads), leads], float)
    values, covariance = blend(leads, np.ones_like(leads), np.array([0, prior]), 0.1)
    return values[1] - values[0], np.sqrt([-1, 1] @ covariance @ [-1, 1])


def test_an_action_that_the_prior_rules_out_is_not_chosen_on_a_few_lucky_deals():
    assert blended_lead([4, 0] * 4, prior=-1)[0] < 0
    assert blended_lead([4, 0] * 400, prior=-1)[0] > 1.5


@pytest.mark.parametrize(("deals", "lead", "error"), [(10_000, 0.5, 0.02), (4, -0.1, 0.2)])
def test_a_large_search_overrules_the_prior_and_a_small_one_hardly_moves_it(deals, lead, error):
    found = blended_lead([2.5, -1.5] * (deals // 2), prior=-0.1)
    assert found == pytest.approx((lead, error), abs=0.03)
