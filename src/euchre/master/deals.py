"""Draws deals that fit a view, favouring those that explain the other seats' choices.

This is importance sampling: the engine draws every possible deal alike, and each is weighted by
the chance that the others would have bid and played as they did with those cards, the opponents in
the style that was drawn with the deal.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from euchre.core import View
from euchre.engine import rules
from euchre.engine import state as s
from euchre.engine.agreements import agreed
from euchre.engine.bits import count, lowest_index
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.engine.games import MOST_SEATS, seats_against
from euchre.engine.packing import agreement_bits, needs_of
from euchre.engine.sampler import NO_ACTION, Samples, sample_deals
from euchre.master.blending import Reals
from euchre.master.inference import Floats, action_values
from euchre.master.network import network_for
from euchre.master.styles import Style, own_style

RANDOM_SHARE = 0.02
"""The share of the others' choices that are taken to be random, or to forget an agreement."""
FAR_FETCHED = 0.15
"""Deals with less than this share of the typical weight are thinned out, to save their reading."""

_CARDS = np.r_[s.HANDS : s.HANDS + MOST_SEATS, s.BURIED : s.BURIED + MOST_SEATS]
"""The fields in which two deals that fit one view can differ to any effect."""


class WeightedDeals(NamedTuple):
    """Complete deals as they would stand now."""

    states: Ints
    weights: Reals
    """They add up to the effective sample size: how many independent deals would do as well."""
    styles: Ints
    """Which of the styles the opponents have in each."""


def likely_deals(
    view: View, styles: Sequence[Style], wanted: int, most_drawn: int, seeds: Random
) -> WeightedDeals:
    """At most `wanted` deals. Few fit well after a revealing choice, so then more are drawn."""
    batches, likelihoods, places, drawn, due = [], [], [], 0, min(most_drawn, 2 * wanted)
    while drawn < due:
        samples = _draw(view, due - drawn, seeds.getrandbits(63))
        for place, part in enumerate(_shared_among(samples, styles)):
            batches.append(part.states)
            likelihoods.append(likelihood_of(part, view, styles[place]))
            places.append(np.full(len(part.states), place))
        shares, drawn = _truncated_shares(np.concatenate(likelihoods)), due
        # A batch has a cost of its own, so a small shortfall is let pass.
        if (shortfall := wanted * float(shares @ shares)) > 1.3:
            due = min(most_drawn, ceil(drawn * shortfall))
    return _resampled(np.concatenate(batches), np.concatenate(places), shares, wanted)


def _shared_among(samples: Samples, styles: Sequence[Style]) -> Iterator[Samples]:
    """Each style's share of the deals, until they run out."""
    start, size = 0, len(samples.states)
    for share in accumulate(style.share for style in styles):
        if start < size:
            end = max(start + 1, round(share * size))
            yield Samples(*(rows[start:end] for rows in samples))
            start = end


def _draw(view: View, how_many: int, seed: int) -> Samples:
    samples, needs = sample_deals(view, how_many, seed), needs_of(view)
    for states in (samples.starts, samples.states):
        states[:, s.NEEDS : s.NEEDS + len(needs)] = needs
        # A seat does not know what its opponents have agreed.
        if view.agreements:
            states[:, s.AGREEMENTS + view.board.seating.side_of(view.seat)] = agreement_bits(view)
    return samples


def _truncated_shares(likelihood: Reals) -> Reals:
    """Capped so that one very likely deal cannot outweigh all the rest."""
    capped = np.minimum(likelihood, likelihood.mean() * np.sqrt(len(likelihood)))
    shares: Reals = capped / capped.sum()
    return shares


def _resampled(states: Ints, styles: Ints, shares: Reals, wanted: int) -> WeightedDeals:
    """Systematic resampling, which loses less than independent picks would."""
    states, styles, shares = states[shares > 0], styles[shares > 0], shares[shares > 0]
    # Late in a hand the same deal is drawn many times, and once is enough to play it out.
    keys = np.ascontiguousarray(np.c_[states[:, _CARDS], styles])
    cards = keys.view(np.dtype((np.void, keys[0].nbytes)))
    _, firsts, same = np.unique(cards.ravel(), return_index=True, return_inverse=True)
    due = np.bincount(same, shares) * wanted
    picks = np.diff(np.floor(due.cumsum() + 0.5), prepend=0)
    # Drawing the deals adds to the error, and so does rounding each to a whole number of picks.
    size = 1 / (shares @ shares + (due % 1) @ (1 - due % 1) / wanted**2)
    picked = firsts[picks > 0]
    return WeightedDeals(states[picked], picks[picks > 0] * size / wanted, styles[picked])


def likelihood_of(samples: Samples, view: View, theirs: Style) -> Reals:
    """For each deal, an unbiased estimate of the chance that the others would choose so."""
    starts, actions = samples.starts, samples.actions
    states, likelihood = np.empty_like(starts), np.ones(len(starts))
    ours = own_style(network_for(view.board.rules))
    opponents = seats_against(view.board.rules.game, view.board.seating.side_of(view.seat))
    # A call says most about a hand, so it is read first and leaves fewer deals to read further.
    is_call = (actions[0] >= s.ORDER) & (actions[0] <= s.DEFEND)
    for step in np.argsort(~is_call, kind="stable").tolist():
        choosing = _choosers(starts, actions, step, view.seat, likelihood, states)
        opposed = (opponents >> states[choosing, s.TURN] & 1).astype(bool)
        for style, rows in ((ours, choosing[~opposed]), (theirs, choosing[opposed])):
            if len(rows):
                values = action_values(style.network, states, rows)
                _weigh(states, actions, step, rows, values, style.temperatures, likelihood)
    return likelihood


@entry_point
def _choosers(
    starts: Ints, actions: Ints, step: int, seat: int, likelihood: Reals, states: Ints
) -> Ints:
    """Replays the deals up to this step, and returns those in which another seat has a choice."""
    rows, n = np.empty(len(states), np.int64), 0
    for row in range(len(states)):
        if likelihood[row] and actions[row, step] != NO_ACTION:
            state = states[row]
            rules.copy(starts[row], state)
            for earlier in range(step):
                rules.apply(state, actions[row, earlier])
            if state[s.TURN] != seat and count(rules.legal(state)) > 1:
                rows[n] = row
                n += 1
    return rows[:n]


@entry_point
def _weigh(
    states: Ints,
    actions: Ints,
    step: int,
    rows: Ints,
    values: Floats,
    temperatures: tuple[float, float],
    likelihood: Reals,
) -> None:
    for_bids, for_cards = temperatures
    for index, row in enumerate(rows):
        action = actions[row, step]
        temperature = for_cards if action < s.PASS else for_bids
        likelihood[row] *= _chance_of(action, states[row], values[index], temperature)
    _thin_out(likelihood)


@kernel
def _chance_of(action: int, state: Ints, values: Floats, temperature: float) -> float:
    at_random, choices = RANDOM_SHARE / count(rules.legal(state)), agreed(state)
    if not choices >> action & 1:
        return at_random
    odds_against = 0.0
    while choices:
        odds_against += np.exp((values[lowest_index(choices)] - values[action]) / temperature)
        choices &= choices - 1
    return at_random + (1 - RANDOM_SHARE) / odds_against


@kernel
def _thin_out(likelihood: Reals) -> None:
    """Russian roulette: one of several far-fetched deals goes on, with the weight of them all."""
    total = squares = 0.0
    for weight in likelihood:
        total += weight
        squares += weight * weight
    least = FAR_FETCHED * squares / total
    owed = least / 2
    for row in range(len(likelihood)):
        if likelihood[row] < least:
            owed += likelihood[row]
            likelihood[row] = least if owed >= least else 0.0
            owed -= likelihood[row]
