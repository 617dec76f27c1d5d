"""Exact tricks with all the cards open.

The search only ever asks whether the leader's side can take so many tricks, which is alpha-beta
with a null window. A seat that sits out has an empty hand, and plays a card of 0.
"""

from collections.abc import Callable

import numpy as np

from euchre.engine import rules
from euchre.engine.bits import count
from euchre.engine.bounds import cashed_tricks, trump_tricks
from euchre.engine.chance import below, start_stream
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.engine.lanes import TRUMP_LANE, at_or_below, distinct, suits_of, to_lanes
from euchre.engine.ordering import next_card, next_lead, promising_leads
from euchre.packed import state as s

Search = Callable[[int, int, int, int, int, int, Ints], bool]
"""The four hands from the leader's, the tricks needed, the cards already on the table (which are
in the hands too), and a counter of the cards tried."""


@kernel
def _last_trick(a: int, b: int, c: int, d: int, needed: int, _table: int, _nodes: Ints) -> bool:
    counting = suits_of(a) | TRUMP_LANE
    return needed <= int((a | c) & counting > (b | d) & counting)


def _searching(tricks: int, deeper: Search) -> Search:
    """One function for each depth stands in for recursion, which Numba cannot cache safely."""

    @kernel
    def after_trick(a: int, b: int, c: int, d: int, won: int, needed: int, nodes: Ints) -> bool:
        """`won` is the winner's place from the leader, whose side needed so many before it."""
        if won & 2:
            a, b, c, d = c, d, a, b
        needed -= 1
        if won & 1:
            a, b, c, d = b, c, d, a
            needed = tricks - 1 - needed
        if needed <= trump_tricks(a, c, b | d):
            answer = True
        elif needed > tricks - 1 - trump_tricks(b, d, a | c):
            answer = False
        else:
            answer = needed <= cashed_tricks(a, b, c, d) or deeper(a, b, c, d, needed, 0, nodes)
        return answer != bool(won & 1)

    @kernel
    def can_take(a: int, b: int, c: int, d: int, needed: int, table: int, nodes: Ints) -> bool:
        live = a | b | c | d
        ours_keep, theirs_keep = ~at_or_below(b | d), ~at_or_below(a | c)
        winners, for_partner = promising_leads(a, b, c, d)
        leads = a & table or distinct(a, live)
        all_b = b & table or distinct(b, live)
        all_c = c & table or distinct(c, live)
        all_d = d & table or distinct(d, live)
        tried = 0
        succeeds = False
        while leads and not succeeds:
            first = next_lead(leads, winners, for_partner)
            leads ^= first
            led = suits_of(first)
            counting = led | TRUMP_LANE
            seconds, can_c, can_d = all_b & led or all_b, all_c & led or all_c, all_d & led or all_d
            while True:
                second = next_card(
                    seconds, counting, can_d & counting, first | can_c & counting, theirs_keep
                )
                seconds ^= second
                thirds = can_c
                while True:
                    third = next_card(
                        thirds, counting, first, (second | can_d) & counting, ours_keep
                    )
                    thirds ^= third
                    ours = first | third & counting
                    fourths = can_d
                    while True:
                        fourth = next_card(fourths, counting, second & counting, ours, theirs_keep)
                        fourths ^= fourth
                        tried += 1
                        if ours > (second | fourth) & counting:
                            won = 2 * (third & counting > first)
                        else:
                            won = 1 + 2 * (fourth & counting > second & counting)
                        succeeds = after_trick(
                            a ^ first, b ^ second, c ^ third, d ^ fourth, won, needed, nodes
                        )
                        if not (succeeds and fourths):
                            break
                    if succeeds or not thirds:
                        break
                if not (succeeds and seconds):
                    break
        nodes[0] += tried
        return succeeds

    return can_take


_two_tricks = _searching(2, _last_trick)
_three_tricks = _searching(3, _two_tricks)
_four_tricks = _searching(4, _three_tricks)
_five_tricks = _searching(5, _four_tricks)


@kernel
def _leaders_tricks(a: int, b: int, c: int, d: int, table: int, nodes: Ints) -> int:
    tricks = count(a)
    least, most = trump_tricks(a, c, b | d), tricks - trump_tricks(b, d, a | c)
    if not table:
        least = max(least, cashed_tricks(a, b, c, d))
    while least < most:
        needed = (least + most + 1) // 2
        if tricks == 5:
            taken = _five_tricks(a, b, c, d, needed, table, nodes)
        elif tricks == 4:
            taken = _four_tricks(a, b, c, d, needed, table, nodes)
        elif tricks == 3:
            taken = _three_tricks(a, b, c, d, needed, table, nodes)
        elif tricks == 2:
            taken = _two_tricks(a, b, c, d, needed, table, nodes)
        else:
            taken = _last_trick(a, b, c, d, needed, table, nodes)
        if taken:
            least = needed
        else:
            most = needed - 1
    return least


@kernel
def _hand(state: Ints, step: int) -> int:
    seat = (state[s.LEADER] + step) & 3
    if state[s.SITTING_OUT] >> seat & 1:
        return 0
    return to_lanes(state[s.HANDS + seat] | state[s.ON_TABLE + seat], state[s.TRUMP])


@kernel
def final_tricks(state: Ints, side: int, nodes: Ints) -> int:
    """The tricks that a side ends with, from any point in the play."""
    won = int(state[s.TRICKS + side])
    if state[s.PHASE] == s.OVER:
        return won
    table = 0
    for seat in range(4):
        table |= to_lanes(state[s.ON_TABLE + seat], state[s.TRUMP])
    a, b, c, d = _hand(state, 0), _hand(state, 1), _hand(state, 2), _hand(state, 3)
    taken = _leaders_tricks(a, b, c, d, table, nodes)
    return won + (taken if state[s.LEADER] & 1 == side else count(a) - taken)


@entry_point
def solve_all(states: Ints, sides: Ints) -> tuple[Ints, int]:
    """`final_tricks` for each state and its side, and the number of tricks tried in all."""
    tricks, nodes = np.empty(len(states), np.int64), np.zeros(1, np.int64)
    for row in range(len(states)):
        tricks[row] = final_tricks(states[row], sides[row], nodes)
    return tricks, nodes[0]


@entry_point
def opening_leads(deck: int, seed: int, first: int, deals: int) -> Ints:
    """The seed's deals from number `first` on, each with a random trump and seat 0 to lead."""
    states, stream = np.empty((deals, s.SIZE), np.int64), np.empty(1, np.int64)
    for row in range(deals):
        state = states[row]
        start_stream(stream, seed, first + row)
        rules.deal(state, stream, deck, 0, 3)
        state[s.TRUMP] = below(stream, 4)
        state[s.PHASE] = s.PLAY
        state[s.MAKER] = state[s.LEADER] = state[s.TURN] = 0
    return states
