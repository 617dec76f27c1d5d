"""Deals in the engine, by the thousand."""

import numpy as np

from euchre.core import Rules
from euchre.engine import state as s
from euchre.engine.batch import apply_all, legal_all
from euchre.engine.cards import card_set

DECK = card_set(Rules().deck)
LONG_DECK = card_set(Rules(lowest_rank=7, benny=True).deck)


def step_at_random(chance, states):
    """Takes one legal action in each state. `chance` is a NumPy generator."""
    legal = legal_all(states)[:, None] >> np.arange(s.ACTIONS) & 1
    apply_all(states, (legal * (1 + chance.random(legal.shape))).argmax(axis=1))
