"""Small networks that imitate the scripted levels, which are too slow to play millions of hands."""

from itertools import product
from random import Random

import numpy as np

from euchre.bots import make_bot
from euchre.core import Deal, Phase, Rules
from euchre.packed.numbers import action_number
from euchre.packed.seen import seen_state
from euchre.policy.features import FEATURES, MOST_FACTS, encode
from euchre.policy.frames import OUTPUT, OUTPUTS
from euchre.policy.network import Network
from training.experience import Lessons
from training.learner import Learner

LEVELS = ("beginner", "steady", "sharp")
HANDS = 4000
STEPS = 2500

_RULES = [
    Rules(stick_the_dealer=stick, loner_lead=lead, **dict.fromkeys(extras, True))  # type: ignore[arg-type]
    for stick, lead, extras in product(
        (False, True),
        ("maker", "dealer"),
        ((), (), (), ("no_trump", "defend_alone", "farmers_hand")),
    )
]


def understudy(level: str, chance: np.random.Generator) -> Network:
    lessons = _watch(level)
    learner = Learner((FEATURES, 128, 96, OUTPUTS), chance)
    for step in range(STEPS):
        rows = chance.integers(len(lessons.facts), size=256)
        learner.study(lessons.pick(rows), 4e-3 * (1 - step / STEPS), 0.05)
    return learner.average


def _watch(level: str) -> Lessons:
    """The level's own choice is worth a point more than any other."""
    bot, chance, rows = make_bot(level), Random(level), []
    for number in range(HANDS):
        deal = Deal.shuffle(f"{level} {number}", rules=chance.choice(_RULES), score=None)
        while deal.turn is not None:
            view = deal.view()
            legal = view.legal
            choice = bot.choose(view, chance).action if len(legal) > 1 else legal[0]
            if len(legal) > 1:
                facts, (targets, weights) = [0] * MOST_FACTS, np.zeros((2, OUTPUTS), np.float32)
                output = OUTPUT[encode(seen_state(view), facts), int(view.phase is Phase.DISCARD)]
                weights[[output[action_number(a, view.hand.dealt)] for a in legal]] = 1
                targets[output[action_number(choice, view.hand.dealt)]] = 1
                rows.append((np.array(facts, np.int16), targets, weights, np.float32(10)))
            # A slip now and then shows the level in positions that it would not get itself into.
            deal = deal.apply(chance.choice(legal) if chance.random() < 0.04 else choice)
    return Lessons(*map(np.stack, zip(*rows, strict=True)))
