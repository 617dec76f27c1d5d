"""Small networks that imitate the scripted levels, which are too slow to play millions of hands.

python -m training.imitation [--game KEY] [--levels NAME ...] [--cards N]
"""

import argparse
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from euchre.bots import make_bot
from euchre.cli.signals import stopping_on_signals
from euchre.core import Deal
from euchre.core.games import GAMES, GameKey
from euchre.engine import state as s
from euchre.engine.packing import action_number, pack_view
from euchre.master.encodings import encoding_of
from euchre.master.features import OUTPUTS
from euchre.master.network import Network
from euchre.master.styles import IMITATED
from training.all_actions import fit
from training.deals import random_rules, random_score
from training.experience import Examples
from training.learner import Learner, random_weights
from training.optimizer import Adam
from training.rounding import as_network, save
from training.tables import RIVALS

CARDS = 640_000
"""How many cards are dealt to the level's hands in all."""
EPOCHS = 10
LAYERS = 128, 64


def record_choices(level: str, game: GameKey, cards: int, rng: np.random.Generator) -> Examples:
    """The level's own choice gains a point, and any other nothing."""
    bot, luck, states, gains = make_bot(level), Random(level), [], []
    for number in range(cards // (GAMES[game].hand_size * GAMES[game].seating.seat_count)):
        rules = random_rules(game, rng)
        deal = Deal.shuffle(f"{level} {number}", rules=rules, score=random_score(rules, rng))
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


def imitate(level: str, game: GameKey, cards: int) -> Network:
    rng = np.random.default_rng(0)
    examples = record_choices(level, game, cards, rng)
    learner = Learner(random_weights((encoding_of(game).features, *LAYERS, OUTPUTS), rng), Adam)
    for epoch in range(EPOCHS):
        fit(learner, examples, 512, 6e-3 * (1 - epoch / EPOCHS), rng)
    return as_network(learner.weights, (), game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=GAMES, default="standard")
    parser.add_argument("--levels", nargs="+", choices=IMITATED, default=IMITATED)
    parser.add_argument("--cards", type=int, default=CARDS, help="dealt to each level, in all")
    options = parser.parse_args()
    (folder := RIVALS / options.game).mkdir(exist_ok=True)
    for level in options.levels:
        save(imitate(level, options.game, options.cards), folder / f"{level}.msgpack")


if __name__ == "__main__":
    with stopping_on_signals(), threadpool_limits(1):
        main()
