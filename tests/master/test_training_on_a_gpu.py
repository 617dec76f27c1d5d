"""The GPU's code is held to the processor's, with NumPy and plain loops standing in for a GPU."""

from itertools import count

import numpy as np
import pytest

from euchre.core import Rules
from euchre.core.games import GAMES
from euchre.engine import state as s
from euchre.engine.cards import card_set
from euchre.engine.packing import rule_bits
from euchre.master.features import FEATURES, OUTPUTS
from euchre.master.inference import pack
from euchre.master.network import network_for
from tests.master.learning import recording_in, share_borne_out
from training import all_actions, tables
from training.__main__ import resume
from training.deals import deck_under, random_rules, utilities
from training.experience import Examples, gather
from training.gpu import method
from training.gpu.device import Device
from training.gpu.lockstep import Lockstep
from training.learner import Learner, random_weights
from training.measure import lead_over, tournament_deals
from training.optimizer import Adam
from training.rounding import as_network

NETWORK = network_for(Rules())
UTILITY = utilities("standard", NETWORK.outcomes)


def rectify(layer, biases):
    np.maximum(layer + biases, 0, out=layer)


STAND_IN = Device(np, np.float32, lambda function, *arguments: function(*arguments), rectify)


def test_in_lockstep_each_gain_is_what_a_play_out_of_that_action_scores():
    rival, rng = tables.load_rivals()["beginner"], np.random.default_rng(0)
    table = tables.against(rival)(pack(NETWORK), rng)
    table.looseness[:] = 0.3
    states, gains = (array.T for array in Lockstep([table], STAND_IN).gather(2, UTILITY, 0))
    assert len(np.unique(states[:, s.UNDER_UPCARD])) > 1.5 * len(table.deals)
    assert share_borne_out(states, gains, NETWORK, rival, table.rivals_seats) > 0.98


def test_a_run_on_the_device_learns(monkeypatch, tmp_path):
    minute_a_round = count(0, 60).__next__
    monkeypatch.setattr(
        method, "GPU", method.GPU._replace(tables=2, repeats=2, clock=minute_a_round)
    )
    monkeypatch.setattr(method, "BATCH", 100)
    monkeypatch.setattr(method, "Soap", Adam)  # SOAP's first steps would take most of the time.
    monkeypatch.setattr("training.__main__.cuda", lambda: STAND_IN)
    start = as_network(
        random_weights((FEATURES, 64, OUTPUTS), np.random.default_rng(0)), NETWORK.outcomes
    )
    run, _, _ = resume(tmp_path, 100, start=start, gpu=True)
    trained = run.train(tables.among([start]), 1)
    assert run.hands == 4 * tables.HANDS_TO_A_TABLE
    lead, margin = lead_over(trained, start, tournament_deals(2000))
    assert lead - margin > 0.5


@pytest.mark.parametrize("game", ["standard", "cutthroat", "bid"])
def test_a_deal_that_is_dealt_afresh_keeps_its_rules_score_and_agreements(game):
    network = network_for(Rules(game=game))
    table = tables.among([], game)(pack(network), np.random.default_rng(0))
    states, _ = Lockstep([table], STAND_IN).gather(3, utilities(game, network.outcomes), 0)
    terms = [s.RULES, s.DEALER, *range(s.NEEDS, s.NEEDS + 3), s.AGREEMENTS, s.AGREEMENTS + 1]
    assert set(map(tuple, states.T[:, terms])) == set(map(tuple, table.deals[:, terms]))


@pytest.mark.parametrize("game", GAMES)
def test_the_deck_is_found_from_the_rules_bits(game):
    rng = np.random.default_rng(0)
    for rules in (random_rules(game, rng) for _ in range(100)):
        assert deck_under(rule_bits(rules)) == card_set(rules.deck)


def test_dense_matrices_give_the_gradient_that_sparse_ones_do():
    rng, expected = np.random.default_rng(0), []
    examples = gather(tables.among([])(pack(NETWORK), rng), UTILITY, rng)
    weights = random_weights((FEATURES, 64, 64, OUTPUTS), rng)
    all_actions.fit(Learner(weights, recording_in(expected)), examples, 10_000, 0, rng)
    dense = method.AllActions(weights, STAND_IN)
    found = dense.gradients(Examples(*(np.ascontiguousarray(array.T) for array in examples)))
    # Rounding can put a unit on either side of zero.
    for gradient, wanted in zip(found, expected, strict=True):
        assert np.abs(gradient - wanted).max() < 0.01 * np.abs(wanted).max()
