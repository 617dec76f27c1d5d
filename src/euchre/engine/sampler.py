"""Draws complete deals that agree with a seat's view.

A *world* is the four hands as dealt, the three cards under the up-card, the cards of any swap and
the dealer's discard. Every world that gives the view is equally likely: nothing is read into
what the other seats chose to do, beyond that the rules allowed it.
"""

from typing import Any, NamedTuple

import numpy as np

from euchre.core import Action, EuchreError, Phase, Verb, View
from euchre.core.actions import FACE_DOWN
from euchre.engine import rules
from euchre.engine.bits import highest, lowest_index
from euchre.engine.chance import next_bits, seed_from, start_stream
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.engine.evidence import DISCARDED, KITTY, SWAPPED, Evidence, evidence_in
from euchre.engine.placing import Table, place, tabulate
from euchre.packed import state as s
from euchre.packed.numbers import action_number, rule_bits
from euchre.packed.tables import NUMBER_OF, card_set

NO_ACTION = -1
_UNSEEN_DISCARD, _UNSEEN_SWAP = -2, -3


class Samples(NamedTuple):
    """One row for each deal drawn."""

    starts: Ints
    """The state before any action."""
    actions: Ints
    """What leads from the start to the view. Unseen `keep`s vary, so a row may end in NO_ACTION."""
    states: Ints
    """The state now."""


class _Course(NamedTuple):
    """What happened in every world."""

    rule_bits: int
    dealer: int
    upcard: int
    swapper: int
    shown: int
    last_offered: int
    """The seat at which the offers stop, to swap or to think. Any before it kept their hands."""
    actions: Ints
    """All but the `keep`s."""


def sample_deals(view: View, count: int, seed: int) -> Samples:
    """Independent draws. With the same seed, a smaller count gives the first of the same rows."""
    if count < 0:
        raise EuchreError(f"the number of deals to draw must be 0 or more, not {count}")
    evidence = evidence_in(view)
    table = tabulate(evidence.unplaced, evidence.sizes, evidence.allowed)
    if not table[0][-1, -1]:
        raise EuchreError(
            "no deal agrees with this position: the unseen cards cannot fill the other hands, "
            "given the suits that those seats failed to follow and the cards that were shown"
        )
    # Plain tuples, because Numba takes far longer to find the type of a named one.
    return Samples(*_draw(tuple(evidence), table, tuple(_course_of(view)), count, seed_from(seed)))


def _course_of(view: View) -> _Course:
    board = view.board
    swapper, shown = board.shown or (s.NOBODY, ())
    actions = [_number(act, view) for _, act in view.history if act.verb is not Verb.KEEP]
    return _Course(
        rule_bits(board.rules),
        board.dealer,
        NUMBER_OF[board.upcard],
        swapper,
        card_set(shown),
        view.seat if view.phase is Phase.OFFER else swapper,
        np.array(actions, np.int64),
    )


def _number(action: Action, view: View) -> int:
    if action.cards or action.verb not in FACE_DOWN:
        return action_number(action, view.hand.dealt)
    return _UNSEEN_SWAP if action.verb is Verb.SWAP else _UNSEEN_DISCARD


@entry_point
def _draw(
    evidence_fields: tuple[Any, ...],
    table: Table,
    course_fields: tuple[Any, ...],
    count: int,
    seed: int,
) -> tuple[Ints, Ints, Ints]:
    evidence, course = Evidence(*evidence_fields), _Course(*course_fields)
    most_keeps = 4 if course.rule_bits & s.FARMERS_HAND else 0
    starts, states = np.empty((count, s.SIZE), np.int64), np.empty((count, s.SIZE), np.int64)
    actions = np.full((count, len(course.actions) + most_keeps), NO_ACTION, np.int64)
    placed, stream = np.empty(KITTY + 1, np.int64), np.empty(1, np.int64)
    for row in range(count):
        start_stream(stream, seed, row)
        for where in range(len(placed)):
            placed[where] = evidence.known[where] if where < 4 else 0
        number = _any_below(stream, table[0][-1, -1])
        place(placed, number, evidence.unplaced, evidence.allowed, table)
        _deal_again(starts[row], placed, course, stream)
        for field in range(s.SIZE):
            states[row, field] = starts[row, field]
        _play_again(states[row], actions[row], placed, course)
    return starts, actions, states


@kernel
def _any_below(stream: Ints, bound: int) -> int:
    """Exactly uniform, for bounds too large for `chance.below`."""
    while True:
        number = next_bits(stream) & (2 * highest(bound) - 1)
        if number < bound:
            return number


@kernel
def _deal_again(state: Ints, placed: Ints, course: _Course, stream: Ints) -> None:
    """Takes each card back from where it is now to where it was dealt."""
    for seat in range(4):
        discard = placed[DISCARDED] if seat == course.dealer else 0
        state[s.HANDS + seat] = (placed[seat] | discard) & ~(1 << course.upcard)
    if course.swapper == s.NOBODY:
        under_upcard = rules.draw(stream, placed[KITTY], 3)
    else:
        under_upcard = state[s.HANDS + course.swapper] & ~course.shown
        state[s.HANDS + course.swapper] = course.shown
    rules.start(state, course.rule_bits, course.dealer, course.upcard, under_upcard)


@kernel
def _play_again(state: Ints, actions: Ints, placed: Ints, course: _Course) -> None:
    taken = 0
    while state[s.PHASE] == s.OFFER and state[s.TURN] != course.last_offered:
        rules.apply(state, s.KEEP)
        actions[taken] = s.KEEP
        taken += 1
    for action in course.actions:
        if action == _UNSEEN_DISCARD:
            action = lowest_index(placed[DISCARDED])
        elif action == _UNSEEN_SWAP:
            action = s.SWAP
            while rules.swapped_cards(course.shown, action) != placed[SWAPPED]:
                action += 1
        rules.apply(state, action)
        actions[taken] = action
        taken += 1
