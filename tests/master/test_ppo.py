"""PPO is the baseline for our way of training, so it must be right. It runs here uncompiled."""

import numpy as np
import pytest

from euchre.engine import state as s
from training import ppo


def steps_of(turns, gains, chances=None):
    """In each, action 1 was taken out of actions 0, 1 and 3."""
    states = np.zeros((len(turns), s.SIZE), np.int64)
    states[:, s.TURN] = turns
    ones = np.ones(len(turns), np.int64)
    return ppo.Steps(states, 0b1011 * ones, ones, chances, np.array(gains))


def test_an_advantage_passes_back_to_a_partner_and_against_an_opponent_but_not_to_another_hand():
    steps = steps_of([0, 1, 3, 2], [np.nan, np.nan, 2, -1])
    advantages = ppo._advantages.py_func(steps, np.array([0.5, 0.25, 1, 0]))
    second = 1 + ppo.LAMBDA * 1 - 0.25
    assert advantages == pytest.approx([-(0.25 + ppo.LAMBDA * second) - 0.5, second, 1, -1])


@pytest.mark.parametrize("advantage", [1.5, -1.5])
@pytest.mark.parametrize("ratio", [0.6, 1.1, 1.4])
def test_the_slope_is_that_of_the_clipped_objective(advantage, ratio, monkeypatch):
    monkeypatch.setattr(ppo, "_members", lambda _: np.array([0, 1, 3]))

    def chances(outputs):
        odds = np.exp(outputs[0, [0, 1, 3]] / ppo.TEMPERATURE)
        return odds / odds.sum()

    outputs = np.array([[0.1, 0.2, 0.9, -0.1]])
    before = chances(outputs)[1] / ratio

    def loss(outputs):
        now = chances(outputs)
        ratios = np.array([now[1] / before, np.clip(now[1] / before, 1 - ppo.CLIP, 1 + ppo.CLIP)])
        return -min(ratios * advantage) + ppo.ENTROPY * (now * np.log(now)).sum()

    steps = steps_of([0], [0], [before])
    [slope] = ppo._slope.py_func(outputs, np.arange(4)[None], steps, [advantage])
    rises = [(loss(outputs + 1e-6 * nudge) - loss(outputs)) / 1e-6 for nudge in np.eye(4)]
    # The slope is by logit, and a logit is an output over the temperature.
    assert slope / ppo.TEMPERATURE == pytest.approx(rises, abs=1e-4)
