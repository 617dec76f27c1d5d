"""Draws complete deals that agree with a seat's view.

A *world* is the four hands as dealt, the three cards under the up-card, and every card put face
down. Every world that gives the view is equally likely: nothing is read into what the other seats
chose to do, beyond that the rules allowed it.
"""

from typing import Any, NamedTuple

import numpy as np

from euchre.core import Action, EuchreError, Phase, Verb, View
from euchre.core.offers import SWAPPED as CARDS_SWAPPED
from euchre.core.seats import partner_of
from euchre.engine import bits, rules
from euchre.engine.chance import next_bits, one_of, seed_from, start_stream
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.engine.evidence import DISCARDED, KITTY, MAKERS_DISCARD, SWAPPED, Evidence, evidence_in
from euchre.engine.legality import legal
from euchre.engine.placing import Table, place, tabulate
from euchre.packed import state as s
from euchre.packed.numbers import action_number, rule_bits
from euchre.packed.seen import phase_number
from euchre.packed.tables import NUMBER_OF, card_set

NO_ACTION = -1
MOST_TRIES = 20_000
"""At one deal. Only natural trump and a partner's card ever make it take more than one."""

_UNSEEN_DISCARD, _UNSEEN_SWAP, _UNSEEN_GIFT = -2, -3, -4
_UNSEEN = {Verb.DISCARD: _UNSEEN_DISCARD, Verb.SWAP: _UNSEEN_SWAP, Verb.GIVE: _UNSEEN_GIFT}
_MOST_KEEPS = 8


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
    drawn: int
    """In a swap by the seat itself."""
    giver: int
    last_offer: int
    last_offered: int
    """The phase and seat at which offers stop, to swap or to think. Any before was declined."""
    actions: Ints
    """All but the `keep`s."""


def sample_deals(view: View, count: int, seed: int) -> Samples:
    """Independent draws. With the same seed, a smaller count gives the first of the same rows."""
    if count < 0:
        raise EuchreError(f"the number of deals to draw must be 0 or more, not {count}")
    if view.board.redealt:
        raise EuchreError("the cards have been dealt again")
    evidence, course = evidence_in(view), _course_of(view)
    table = tabulate(evidence.unplaced, evidence.sizes, evidence.allowed)
    if not table[0][-1, -1]:
        raise EuchreError(
            "no deal agrees with this position: the unseen cards cannot fill the other hands, "
            "given the suits that those seats failed to follow and the cards that were shown"
        )
    # Plain tuples, because Numba takes far longer to find the type of a named one.
    samples = Samples(*_draw(tuple(evidence), table, tuple(course), count, seed_from(seed)))
    if len(samples.states) < count:
        raise EuchreError(
            "no deal agrees with this position: the maker cannot have held the cards that its "
            "call and its play need"
        )
    return samples


def _course_of(view: View) -> _Course:
    board = view.board
    swapper, shown = board.shown or (s.NOBODY, ())
    actions = [_number(act, view) for _, act in view.history if act.verb is not Verb.KEEP]
    thinking = view.phase is Phase.OFFER
    return _Course(
        rule_bits(board.rules),
        board.dealer,
        NUMBER_OF[board.upcard],
        swapper,
        card_set(shown),
        card_set(view.hand.received[:CARDS_SWAPPED]) if swapper == view.seat else 0,
        partner_of(board.maker) if board.maker is not None and board.card_given else s.NOBODY,
        phase_number(view) if thinking else s.OFFER,
        view.seat if thinking else swapper,
        np.array(actions, np.int64),
    )


def _number(action: Action, view: View) -> int:
    if action.verb in _UNSEEN and not action.cards:
        return _UNSEEN[action.verb]
    return action_number(action, view.hand.dealt)


@entry_point
def _draw(
    evidence_fields: tuple[Any, ...],
    table: Table,
    course_fields: tuple[Any, ...],
    count: int,
    seed: int,
) -> tuple[Ints, Ints, Ints]:
    """Stops short if it cannot find a deal."""
    evidence, course = Evidence(*evidence_fields), _Course(*course_fields)
    has_offers = course.rule_bits & (s.FARMERS_HAND | s.GOING_UNDER | s.ACE_NO_FACE)
    starts, states = np.empty((count, s.SIZE), np.int64), np.empty((count, s.SIZE), np.int64)
    actions = np.empty((count, len(course.actions) + (_MOST_KEEPS if has_offers else 0)), np.int64)
    placed, stream = np.empty(KITTY + 1, np.int64), np.empty(1, np.int64)
    for row in range(count):
        start_stream(stream, seed, row)
        for _ in range(MOST_TRIES):
            for where in range(len(placed)):
                placed[where] = evidence.known[where] if where < 4 else 0
            number = _any_below(stream, table[0][-1, -1])
            place(placed, number, evidence.unplaced, evidence.allowed, table)
            gift = evidence.gift or _any_gift(placed, course, stream)
            if _deal_again(starts[row], placed, gift, course, stream):
                for field in range(s.SIZE):
                    states[row, field] = starts[row, field]
                if _play_again(states[row], actions[row], placed, gift, course):
                    break
        else:
            return starts[:row], actions[:row], states[:row]
    return starts, actions, states


@kernel
def _any_below(stream: Ints, bound: int) -> int:
    """Exactly uniform, for bounds too large for `chance.below`."""
    while True:
        number = next_bits(stream) & (2 * bits.highest(bound) - 1)
        if number < bound:
            return number


@kernel
def _any_gift(placed: Ints, course: _Course, stream: Ints) -> int:
    if course.giver == s.NOBODY:
        return 0
    return 1 << one_of(stream, placed[course.giver ^ 2] | placed[MAKERS_DISCARD])


@kernel
def _deal_again(state: Ints, placed: Ints, gift: int, course: _Course, stream: Ints) -> bool:
    """Takes each card back from where it is now to where it was dealt, if that can be done."""
    if gift == 1 << course.upcard:
        return False
    for seat in range(4):
        hand = placed[seat] | (placed[DISCARDED] if seat == course.dealer else 0)
        if gift and seat == course.giver ^ 2:
            hand = (hand | placed[MAKERS_DISCARD]) & ~gift
        state[s.HANDS + seat] = (hand | (gift if seat == course.giver else 0)) & ~(
            1 << course.upcard
        )
    if course.swapper == s.NOBODY:
        under_upcard = rules.draw(stream, placed[KITTY], 3)
    else:
        hand = state[s.HANDS + course.swapper]
        under_upcard = course.drawn or hand & ~course.shown
        if course.rule_bits & s.GOING_UNDER:
            under_upcard = rules.draw(stream, under_upcard, 3)
        if bits.count(under_upcard) != 3:
            return False
        state[s.HANDS + course.swapper] = hand & ~under_upcard | course.shown
    rules.start(state, course.rule_bits, course.dealer, course.upcard, under_upcard)
    return True


@kernel
def _play_again(state: Ints, actions: Ints, placed: Ints, gift: int, course: _Course) -> bool:
    """False if a seat could not have bid as it did."""
    taken = 0
    while state[s.PHASE] in (s.OFFER, s.REDEAL_OFFER):
        if state[s.PHASE] == course.last_offer and state[s.TURN] == course.last_offered:
            break
        rules.apply(state, s.KEEP)
        actions[taken] = s.KEEP
        taken += 1
    for action in course.actions:
        if action < 0:
            action = _unseen_action(state, action, placed, gift)
        elif action >= s.PASS and not legal(state) >> action & 1:
            return False
        rules.apply(state, action)
        actions[taken] = action
        taken += 1
    for rest in range(taken, len(actions)):
        actions[rest] = NO_ACTION
    return True


@kernel
def _unseen_action(state: Ints, kind: int, placed: Ints, gift: int) -> int:
    if kind == _UNSEEN_GIFT:
        return bits.lowest_index(gift)
    if kind == _UNSEEN_DISCARD:
        return bits.lowest_index(placed[MAKERS_DISCARD if state[s.CARD_GIVEN] else DISCARDED])
    hand, choices = state[s.HANDS + state[s.TURN]], legal(state) ^ 1 << s.KEEP
    while rules.swapped_cards(hand, bits.lowest_index(choices)) != placed[SWAPPED]:
        choices &= choices - 1
    return bits.lowest_index(choices)
