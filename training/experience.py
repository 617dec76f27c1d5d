"""Plays hands, and finds what each choice in them would have been worth."""

from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine import rules
from euchre.engine import state as s
from euchre.engine.agreements import agreed
from euchre.engine.bits import lowest_index
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.engine.game_arrays import SIDE_OF
from euchre.engine.rng import one_of, uniform
from euchre.master.inference import Floats, Scratch, evaluate, own_scratch
from euchre.master.rollout import distinct_actions, finish, lowest_equal
from training.tables import Table

RANDOM_SHARE = 0.01
"""The share of a loose seat's choices that are all but random."""
LONE_SHARE = 0.01
"""The share of its bids in an auction that are alone whatever it holds. Otherwise it would never
learn to give, discard and play alone, and so would never find a hand that is worth it."""
PLAUSIBLE = 0.25
"""An action thought this many `unit`s worse than the best is tried about a third of the time."""
LEAST_TRIED = 0.08

MOST_DECISIONS = 64


class Examples(NamedTuple):
    """Training examples, with a row for each decision."""

    states: Ints
    gains: Floats
    """For each action, what it gained in this deal, or NaN if it was not tried."""


def gather(table: Table, utility: Floats, rng: np.random.Generator) -> Examples:
    """Every plausible action at each of the learner's decisions is played out on the same cards."""
    return Examples(*_gather(table, utility, own_scratch(), rng.integers(1 << 62, size=1)))


@entry_point
def _gather(
    table: Table,
    utility: Floats,
    scratch: Scratch,
    stream: Ints,
) -> tuple[Ints, Floats]:
    states = np.empty((MOST_DECISIONS * len(table.deals), s.SIZE), np.int64)
    gains, found = np.empty((len(states), s.ACTIONS), np.float32), 0
    trail, choices = (
        np.empty((MOST_DECISIONS, s.SIZE), np.int64),
        np.empty((MOST_DECISIONS, 3), np.int64),
    )
    endings, branch = np.empty(s.ACTIONS, np.int64), np.empty(s.SIZE, np.int64)
    for number, state in enumerate(table.deals):
        steps = _play(state, table, table.looseness[number], trail, choices, scratch, stream)
        # Going backwards, the action that was taken needs no play-out: it leads to the next
        # decision, where the best action has just been played out.
        result = rules.ending(state)
        for step in range(steps - 1, -1, -1):
            before, (taken, best, tried) = trail[step], choices[step]
            endings[taken] = result
            _play_out_each(before, tried ^ 1 << taken, table, endings, branch, scratch)
            result = endings[best]
            if tried & tried - 1 and not table.rivals_seats >> before[s.TURN] & 1:
                rules.copy(before, states[found])
                record(before, tried, endings, utility, gains[found])
                found += 1
    return states[:found], gains[:found]


@kernel
def _play(
    state: Ints,
    table: Table,
    looseness: NDArray[np.float64],
    trail: Ints,
    choices: Ints,
    scratch: Scratch,
    stream: Ints,
) -> int:
    """Plays a hand, and returns the number of its decisions.

    Each one's state goes in `trail`, and what `decide` makes of it in `choices`.
    """
    steps = 0
    while reaches_a_decision(state, stream):
        seat = state[s.TURN]
        is_rival = bool(table.rivals_seats >> seat & 1)
        evaluate(table.rival if is_rival else table.learner, state, rules.legal(state), scratch)
        rules.copy(state, trail[steps])
        decide(state, scratch.values, looseness[seat], is_rival, choices[steps], stream)
        steps += 1
    return steps


@kernel
def reaches_a_decision(state: Ints, stream: Ints) -> bool:
    """Plays on while all of a seat's actions end the same, or until the hand is settled."""
    while not rules.is_settled(state):
        distinct = distinct_actions(state, rules.legal(state))
        if distinct & distinct - 1:
            return True
        rules.apply(state, one_of(stream, agreed(state)))
    return False


@kernel
def decide(
    state: Ints, values: Floats, looseness: float, is_rival: bool, choice: Ints, stream: Ints
) -> None:
    """Acts. In `choice` go the action taken, the one thought best, and the set of those to try."""
    legal, allowed = rules.legal(state), agreed(state)
    slips = looseness > 0 and uniform(stream) < RANDOM_SHARE
    action = draw(allowed, values, 1.0 if slips else looseness, stream)
    if state[s.PHASE] == s.AUCTION and looseness > 0 and uniform(stream) < LONE_SHARE:
        action = s.BID_ALONE
    favourite = draw(allowed, values, 0.0, stream)
    taken, best = lowest_equal(state, legal, action), lowest_equal(state, legal, favourite)
    distinct = distinct_actions(state, legal)
    tried = 0 if is_rival else _plausible(distinct, values, values[favourite], stream)
    choice[0], choice[1], choice[2] = taken, best, tried | 1 << taken | 1 << best
    rules.apply(state, action)


@kernel
def draw(actions: int, values: Floats, temperature: float, stream: Ints) -> int:
    """One of a set of actions, by the softmax of their values. At no temperature it is the best."""
    best, highest = lowest_index(actions), -np.inf
    while actions:
        action = lowest_index(actions)
        value = values[action] - temperature * log(-log(uniform(stream)))
        if value > highest:
            best, highest = action, value
        actions &= actions - 1
    return best


@kernel
def _plausible(actions: int, values: Floats, best: float, stream: Ints) -> int:
    tried = 0
    while actions:
        action = lowest_index(actions)
        share = max(exp((values[action] - best) / PLAUSIBLE), LEAST_TRIED)
        tried |= int(uniform(stream) < share) << action
        actions &= actions - 1
    return tried


@kernel
def _play_out_each(
    state: Ints, actions: int, table: Table, endings: Ints, branch: Ints, scratch: Scratch
) -> None:
    while actions:
        action = lowest_index(actions)
        rules.copy(state, branch)
        rules.apply(branch, action)
        endings[action] = finish(branch, table.learner, table.rival, table.rivals_seats, scratch)
        actions &= actions - 1


@kernel
def record(state: Ints, tried: int, endings: Ints, utility: Floats, gains: Floats) -> None:
    """Touching cards get one gain, so that the choice between them cannot become a signal."""
    legal = rest = rules.legal(state)
    for action in range(s.ACTIONS):
        gains[action] = np.nan
    while rest:
        action = lowest_index(rest)
        equal = lowest_equal(state, legal, action)
        if tried >> equal & 1:
            gains[action] = gain_of(state, endings[equal], utility)
        rest &= rest - 1


@kernel
def gain_of(state: Ints, ending: int, utility: Floats) -> float:
    """What an ending of the hand is worth to the seat to act."""
    sides, needs = SIDE_OF[state[s.GAME]], state[s.NEEDS :]
    dealing, acting = sides[state[s.DEALER]], sides[state[s.TURN]]
    return float(utility[needs[0], needs[1], needs[2], dealing, acting, ending])
