"""Small networks that imitate the scripted levels, which are too slow to play millions of hands.

python -m training.imitation
"""

from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from euchre.bots import make_bot
from euchre.cli.signals import stopping_on_signals
from euchre.core import Deal
from euchre.engine import state as s
from euchre.engine.packing import action_number, pack_view
from euchre.master.features import FEATURES, OUTPUTS
from euchre.master.network import Network
from training.all_actions import fit
from training.deals import random_rules
from training.experience import Examples
from training.learner import Learner, random_weights
from training.optimizer import Adam
from training.rounding import as_network, save
from training.tables import RIVALS

LEVELS = ("beginner", "steady", "sharp")
HANDS = 16_000
EPOCHS = 10
WIDTHS = (FEATURES, 128, 64, OUTPUTS)


def record_choices(level: str, rng: np.random.Generator) -> Examples:
    """The level's own choice gains a point, and any other nothing."""
    bot, luck, states, gains = make_bot(level), Random(level), [], []
    for number in range(HANDS):
        deal = Deal.shuffle(f"{level} {number}", rules=random_rules(rng), score=None)
        while deal.turn is not None:
            view = deal.view()
            legal = view.legal
            choice = bot.choose(view, luck).action if len(legal) > 1 else legal[0]
            if len(legal) > 1:
                states.append(pack_view(view))
                gains.append(np.full(s.ACTIONS, np.nan, np.float32))
                for action in legal:
                    gains[-1][action_number(action, view.hand.dealt)] = action == choice
            # A random move now and then shows the level in positions that it would avoid.
            deal = deal.apply(luck.choice(legal) if luck.random() < 0.04 else choice)
    return Examples(np.array(states), np.array(gains))


def imitate(level: str) -> Network:
    rng = np.random.default_rng(0)
    examples = record_choices(level, rng)
    learner = Learner(random_weights(WIDTHS, rng), Adam)
    for epoch in range(EPOCHS):
        fit(learner, examples, 512, 6e-3 * (1 - epoch / EPOCHS), rng)
    return as_network(learner.weights, outcomes=())


def main() -> None:
    for level in LEVELS:
        save(imitate(level), RIVALS / f"{level}.msgpack")


if __name__ == "__main__":
    with stopping_on_signals(), threadpool_limits(1):
        main()
