"""Deals to learn from, under a mixture of house rules, scores and agreements."""

from contextlib import suppress

import numpy as np

from euchre.core import EuchreError, Rules
from euchre.engine import state as s
from euchre.engine.batch import deal_all
from euchre.engine.cards import card_set
from euchre.engine.compiling import Ints
from euchre.engine.packing import AGREEMENT_BITS, DEAL_RULES, rule_bits
from euchre.master.features import MOST_NEEDED
from euchre.master.inference import Floats
from euchre.master.payoffs import POINTS, as_points
from euchre.master.win_chance import chances_after

COMMON_RULES = {"stick_the_dealer": 0.6, "loner_lead": 0.5}
"""The share of hands under each of the rules that most tables have a view on."""
SHARE_WITH_RARE_RULES = 0.35
RARE_RULE = 0.22
"""The share of those hands in which each other house rule is in force."""
SHARE_FOR_POINTS = 0.3
"""The share of hands that are played with no score."""
SHARE_WITH_AGREEMENTS = 0.2
"""The share of sides that have agreements. Half of them have all, as a person does at first."""

_HANDS_TO_A_MIX = 32


def random_rules(rng: np.random.Generator) -> Rules:
    """Draws again if it has drawn rules that cannot be used together."""
    rare = RARE_RULE * (rng.random() < SHARE_WITH_RARE_RULES)
    while True:
        drawn = [key for key in DEAL_RULES if rng.random() < COMMON_RULES.get(key, rare)]
        with suppress(EuchreError):
            return Rules.from_dict(
                {key: DEAL_RULES[key][int(rng.integers(1, len(DEAL_RULES[key])))] for key in drawn}
            )


def deal(rules: Rules, seed: int, count: int) -> Ints:
    return deal_all(card_set(rules.deck), rule_bits(rules), seed, 0, count)


def deal_mixed(count: int, rng: np.random.Generator) -> Ints:
    seeds = rng.integers(1 << 62, size=count // _HANDS_TO_A_MIX).tolist()
    states = np.concatenate([deal(random_rules(rng), n, _HANDS_TO_A_MIX) for n in seeds])
    by_side = (len(states), 2)
    # Late scores come up more often, since that is where the score changes the play.
    needs = 1 + (MOST_NEEDED * rng.random(by_side) ** 1.4).astype(np.int64)
    states[:, s.NEEDS : s.NEEDS + 2] = needs * (rng.random((len(states), 1)) > SHARE_FOR_POINTS)
    every = sum(AGREEMENT_BITS.values())
    agreements = np.where(rng.random(by_side) < 0.5, every, rng.integers(1, every, by_side))
    agreements *= rng.random(by_side) < SHARE_WITH_AGREEMENTS
    states[:, s.AGREEMENTS : s.AGREEMENTS + 2] = agreements
    return states


def utilities(outcomes: tuple[float, ...]) -> Floats:
    """Side 0's gain as points, indexed by the two needs, the dealing side and its net points."""
    table = np.tile(POINTS.astype(np.float32), (MOST_NEEDED + 1, MOST_NEEDED + 1, 2, 1))
    for ours, theirs, dealing in np.ndindex(MOST_NEEDED, MOST_NEEDED, 2):
        chances = chances_after(outcomes, ours + 1, theirs + 1, we_deal=dealing == 0)
        table[ours + 1, theirs + 1, dealing] = as_points(np.array(chances))
    return table
