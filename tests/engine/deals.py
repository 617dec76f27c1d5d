"""Seeded deals for the engine's tests: on `core`, and in the engine by the thousand."""

from itertools import product

import numpy as np

from euchre.core import Deal, Rules, actions
from euchre.core.cards import ALL_CARDS
from euchre.engine.batch import apply_all, legal_all
from euchre.packed import state as s
from euchre.packed.tables import card_set

DECK = card_set(Rules().deck)
LONG_DECK = card_set(ALL_CARDS)

_SWITCHES = ("stick_the_dealer", "farmers_hand", "defend_alone", "no_trump")
EVERY_RULE_MIX = [
    Rules(loner_lead=lead, **dict(zip(_SWITCHES, switches, strict=True)))
    for lead in ("maker", "dealer")
    for switches in product((False, True), repeat=len(_SWITCHES))
]


def random_deal(chance, rules):
    """Half the deals hold a farmer's hand, which is otherwise too rare to be tested."""
    deck = chance.sample(rules.deck, len(rules.deck))
    if chance.random() < 0.5:
        deck.sort(key=lambda card: card.rank > 10)
        deck[5:] = chance.sample(deck[5:], len(deck) - 5)
    hands = chance.sample([deck[start : start + 5] for start in range(0, 20, 5)], 4)
    return Deal.from_hands(hands, deck[20:], dealer=chance.randrange(4), rules=rules)


def random_action(chance, deal):
    """Passes often enough for the second round, and a throw-in, to come up."""
    legal = deal.legal
    passing = actions.PASS in legal and chance.random() < 0.7
    return actions.PASS if passing else chance.choice(legal)


def step_at_random(chance, states):
    """Takes one legal action in each state. `chance` is a NumPy generator."""
    legal = legal_all(states)[:, None] >> np.arange(s.ACTIONS) & 1
    apply_all(states, (legal * (1 + chance.random(legal.shape))).argmax(axis=1))
