"""Checks that training on a processor and on a GPU both have to pass."""

import numpy as np

from euchre.engine import state as s
from euchre.engine.batch import apply_rows
from euchre.master.rollout import play_out
from euchre.master.scale import nets
from training.optimizer import Adam


def share_borne_out(states, gains, learner, rival, rivals_seats):
    """The share of the first side's gains that a play-out of the action scores again.

    Of two touching cards only one is played out, and a network may answer them differently.
    """
    assert not (states[:, s.TURN] % 2).any()
    rows, actions = np.nonzero(~np.isnan(gains))
    branches = np.ascontiguousarray(states[rows])
    apply_rows(branches, np.arange(len(rows)), np.ascontiguousarray(actions))
    points = np.array(nets("standard", 0))[play_out(branches, learner, rival, rivals_seats)]
    return (points == gains[rows, actions]).mean()


def recording_in(gradients):
    """An optimizer that adds every gradient that it is given to the list."""

    class Recorder(Adam):
        def direction(self, gradient):
            gradients.append(gradient)
            return gradient

    return Recorder
