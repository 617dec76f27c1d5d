"""Deals to learn from, under a mixture of house rules, scores and agreements."""

from contextlib import suppress
from functools import cache
from itertools import product

import numpy as np

from euchre.core import PRESETS, EuchreError, Rules
from euchre.core.games import GAMES, GameKey
from euchre.core.seats import BySide
from euchre.engine import state as s
from euchre.engine.batch import deal_all
from euchre.engine.cards import card_set
from euchre.engine.compiling import Ints
from euchre.engine.games import MOST_SIDES, endings
from euchre.engine.packing import AGREEMENT_BITS, RULE_BITS, deal_rules, flag_name, rule_bits
from euchre.master.encodings import encoding_of
from euchre.master.inference import Floats
from euchre.master.payoffs import as_points
from euchre.master.race import turned
from euchre.master.scale import nets, unit
from euchre.master.win_chance import chances_by_ending

COMMON_RULES = {"stick_the_dealer": 0.6, "loner_lead": 0.5}
"""The share of hands under each of the rules that most tables have a view on."""
AUCTION_RULES = {
    "stick_the_dealer": 0.7,
    "no_trump": 0.8,
    "low_no_trump": 0.6,
    "partner_cards": 0.6,
}
"""The same for the games with an auction."""
SHARE_WITH_RARE_RULES = 0.35
RARE_RULE = 0.22
"""The share of those hands in which each other house rule is in force."""
SHARE_FOR_POINTS = 0.3
"""The share of hands that are played with no score."""
SHARE_WITH_AGREEMENTS = 0.2
"""The share of sides that have agreements. Half of them have all, as a person does at first."""

_HANDS_TO_A_MIX = 32


def usual_rules(game: GameKey) -> Rules:
    """Those of the game's first preset."""
    return next(rules for rules in PRESETS.values() if rules.game == game)


def random_rules(game: GameKey, rng: np.random.Generator) -> Rules:
    """Draws again if it has drawn rules that cannot be used together."""
    rare, values = RARE_RULE * (rng.random() < SHARE_WITH_RARE_RULES), deal_rules(game)
    common = AUCTION_RULES if GAMES[game].has_auction else COMMON_RULES
    while True:
        keys = [key for key in values if rng.random() < common.get(key, rare)]
        drawn = {key: values[key][int(rng.integers(1, len(values[key])))] for key in keys}
        with suppress(EuchreError):
            return Rules.from_dict({"game": game, **drawn})


def random_score(rules: Rules, rng: np.random.Generator) -> BySide | None:
    """None is a hand that is played for points."""
    if rng.random() < SHARE_FOR_POINTS:
        return None
    return tuple(rng.integers(rules.target, size=rules.seating.side_count).tolist())


def deal(rules: Rules, seed: int, count: int) -> Ints:
    return deal_all(card_set(rules.deck), rule_bits(rules), seed, 0, count)


@cache
def deck_under(bits: int) -> int:
    """The set of cards that is dealt under a state's rules."""
    game = list(GAMES)[bits >> s.GAME_SHIFT]
    in_force = {
        key: value
        for key, values in deal_rules(game).items()
        for value in values[1:]
        if bits & RULE_BITS[flag_name(key, value)]
    }
    return card_set(Rules.from_dict({"game": game, **in_force}).deck)


def deal_mixed(game: GameKey, count: int, rng: np.random.Generator) -> Ints:
    seeds = rng.integers(1 << 62, size=count // _HANDS_TO_A_MIX).tolist()
    states = np.concatenate([deal(random_rules(game, rng), n, _HANDS_TO_A_MIX) for n in seeds])
    sides = GAMES[game].seating.side_count
    by_side = (len(states), sides)
    # Late scores come up more often, since that is where the score changes the play.
    needs = 1 + (encoding_of(game).most_needed * rng.random(by_side) ** 1.4).astype(np.int64)
    needs *= rng.random((len(states), 1)) > SHARE_FOR_POINTS
    states[:, s.NEEDS : s.NEEDS + sides] = needs
    if GAMES[game].has_agreements:
        every = sum(AGREEMENT_BITS.values())
        agreements = np.where(rng.random(by_side) < 0.5, every, rng.integers(1, every, by_side))
        agreements *= rng.random(by_side) < SHARE_WITH_AGREEMENTS
        states[:, s.AGREEMENTS : s.AGREEMENTS + sides] = agreements
    return states


def utilities(game: GameKey, outcomes: tuple[float, ...]) -> Floats:
    """What each ending gains, in the game's `unit`s of points.

    It is indexed by the three sides' needs, the dealing side, the side that gains and the ending.
    """
    rules = Rules(game=game, target=encoding_of(game).most_needed)
    sides = rules.seating.sides
    needs = np.array(list(product(range(1, rules.target + 1), repeat=len(sides))))
    places = tuple(np.pad(needs, [(0, 0), (0, MOST_SIDES - len(sides))]).T)
    shape = *(place.max() + 1 for place in places), len(sides), len(sides), len(endings(game))
    table = np.empty(shape, np.float32)
    table[:] = [nets(game, side) for side in sides]
    scores = [tuple(score) for score in (rules.target - needs).tolist()]
    for side in sides:
        chances = [chances_by_ending(rules, outcomes, score, 0, side) for score in scores]
        gains = as_points(np.array(chances).T, game, side).T
        # When another side deals, all is the same with the sides counted from that one.
        for by in sides:
            order = [endings(game).index(turned(ending, -by)) for ending in endings(game)]
            moved = (*np.roll(needs, by, axis=1).T, *places[len(sides) :])
            table[(*moved, by, (side + by) % len(sides))] = gains[:, order]
    table /= unit(game)
    return table
