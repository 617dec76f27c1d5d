"""`experience`, with all of the hands asking the networks for a decision at once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from euchre.engine import rules
from euchre.engine import state as s
from euchre.engine.rng import start_stream
from euchre.master.inference import Floats
from training.deals import deck_under
from training.experience import Examples, decide, reaches_a_decision, record
from training.gpu.dense import Dense
from training.gpu.device import Array, Device, each
from training.rounding import unpacked
from training.tables import Table

_LEARNER = 0
_PART = 1 << 19
"""The most states that a network is shown at once, since each takes a few kilobytes."""


class _Hands(NamedTuple):
    """Each array has a column for each hand."""

    states: Array
    players: Array
    """For each seat, the number of its network."""
    looseness: Array
    streams: Array


class _Decisions(NamedTuple):
    hands: Array
    states: Array
    choices: Array
    """As `decide` leaves them."""


class Lockstep:
    def __init__(self, tables: Sequence[Table], device: Device) -> None:
        """The tables have one learner."""
        seated = {network.key: network for t in tables for network in (t.learner, t.rival)}
        self._numbers = {key: number for number, key in enumerate(seated)}
        self._networks = [
            Dense([device.xp.asarray(matrix) for matrix in unpacked(network)], device)
            for network in seated.values()
        ]
        self._tables, self._xp, self._run = tables, device.xp, device.run

    def gather(self, repeats: int, utility: Floats, seed: int) -> Examples:
        """The tables' deals give the rules and the score, and each is dealt afresh many times."""
        xp, hands = self._xp, self._deal(repeats, seed)
        trail = [
            _Decisions(columns, hands.states.take(columns, 1), self._act(hands, columns, network))
            for columns, network in self._turns(hands)
        ]
        decisions = _Decisions(*(xp.concatenate(part, -1) for part in zip(*trail, strict=True)))
        endings = self._play_out_each(decisions, hands)
        # As in `experience`, the action that was taken leads to the next decision's best.
        results, stop = self._endings(hands), len(endings)
        for columns, _, (taken, best, _) in reversed(trail):
            rows = xp.arange(stop - len(columns), stop)
            endings[rows, taken] = results[columns]
            results[columns] = endings[rows, best]
            stop -= len(columns)
        tried, seats = decisions.choices[2], decisions.states[s.TURN]
        is_learner = hands.players[seats, decisions.hands] == _LEARNER
        kept = xp.flatnonzero((tried & tried - 1 != 0) & is_learner)
        states, gains = decisions.states.take(kept, 1), xp.empty((s.ACTIONS, len(kept)), np.float32)
        self._run(_record, states, tried[kept], endings[kept], xp.asarray(utility), gains)
        return Examples(states, gains)

    def _deal(self, repeats: int, seed: int) -> _Hands:
        xp, tables = self._xp, self._tables
        deals, players = np.concatenate([table.deals for table in tables]), []
        for table in tables:
            is_rival = table.rivals_seats >> np.arange(table.looseness.shape[1]) & 1
            players += [is_rival * self._numbers[table.rival.key]] * len(table.deals)
        decks = [deck_under(bits) for bits in deals[:, s.RULES].tolist()]
        looseness = np.concatenate([table.looseness for table in tables])
        copies = xp.arange(len(deals) * repeats) // repeats
        *columns, all_decks = (
            xp.asarray(np.ascontiguousarray(np.transpose(rows))).take(copies, -1)
            for rows in (deals, players, looseness, decks)
        )
        hands = _Hands._make([*columns, xp.empty((1, len(copies)), np.int64)])
        self._run(_deal, hands.states, all_decks, hands.streams, seed)
        return hands

    def _turns(self, hands: _Hands) -> Iterator[tuple[Array, Dense]]:
        """Until all are settled, gives hands that wait on one network, and the caller acts."""
        waiting = self._xp.arange(hands.states.shape[1])
        while len(waiting):
            asked = self._xp.empty(len(waiting), np.int8)
            self._run(_ask, hands.states, waiting, hands.players, hands.streams, asked)
            groups = [waiting[asked == number] for number in range(len(self._networks))]
            waiting = waiting[asked != s.NOBODY]
            for group, network in zip(groups, self._networks, strict=True):
                for start in range(0, len(group), _PART):
                    yield group[start : start + _PART], network

    def _act(self, hands: _Hands, columns: Array, network: Dense) -> Array:
        _, sums, output_of = network.forward(hands.states, columns)
        values = self._xp.empty(output_of.shape, np.float32)
        choices = self._xp.empty((3, len(columns)), np.int64)
        self._run(_act, *hands, columns, sums, network.last_biases, output_of, values, choices)
        return choices

    def _play_out_each(self, decisions: _Decisions, hands: _Hands) -> Array:
        """A row for each decision, with the ending of every action to try but the one taken."""
        xp, (taken, _, tried) = self._xp, decisions.choices
        others = tried ^ xp.left_shift(1, taken)
        rows, actions = xp.nonzero((others[:, None] >> xp.arange(s.ACTIONS) & 1).astype(bool))
        players, streams = (
            a.take(decisions.hands[rows], 1) for a in (hands.players, hands.streams)
        )
        branches = _Hands(decisions.states.take(rows, 1), players, xp.zeros(players.shape), streams)
        self._run(_apply, branches.states, xp.ascontiguousarray(actions))
        for columns, network in self._turns(branches):
            self._act(branches, columns, network)
        endings = xp.zeros((len(taken), s.ACTIONS), np.int16)
        endings[rows, actions] = self._endings(branches)
        return endings

    def _endings(self, hands: _Hands) -> Array:
        endings = self._xp.empty(hands.states.shape[1], np.int16)
        self._run(_end, hands.states, endings)
        return endings


def _deal(states: Array, decks: Array, streams: Array, seed: int) -> None:
    for n in each(len(decks)):
        state, stream = states[:, n], streams[:, n]
        needs = state[s.NEEDS], state[s.NEEDS + 1], state[s.NEEDS + 2]
        agreements = state[s.AGREEMENTS], state[s.AGREEMENTS + 1]
        start_stream(stream, seed, n)
        rules.deal(state, stream, decks[n], state[s.RULES], state[s.DEALER])
        state[s.NEEDS], state[s.NEEDS + 1], state[s.NEEDS + 2] = needs
        state[s.AGREEMENTS], state[s.AGREEMENTS + 1] = agreements


def _ask(states: Array, columns: Array, players: Array, streams: Array, asked: Array) -> None:
    for n in each(len(columns)):
        hand = columns[n]
        goes_on = reaches_a_decision(states[:, hand], streams[:, hand])
        asked[n] = players[states[s.TURN, hand], hand] if goes_on else s.NOBODY


def _act(
    states: Array,
    players: Array,
    looseness: Array,
    streams: Array,
    columns: Array,
    sums: Array,
    biases: Array,
    output_of: Array,
    values: Array,
    choices: Array,
) -> None:
    for n in each(len(columns)):
        hand = columns[n]
        state, stream, seat = states[:, hand], streams[:, hand], states[s.TURN, hand]
        legal = rules.legal(state)
        for action in range(s.ACTIONS):
            if legal >> action & 1:
                output = output_of[action, n]
                values[action, n] = np.float32(sums[n, output]) + biases[output]
        is_rival = bool(players[seat, hand] != _LEARNER)
        decide(state, values[:, n], looseness[seat, hand], is_rival, choices[:, n], stream)


def _apply(states: Array, actions: Array) -> None:
    for n in each(len(actions)):
        rules.apply(states[:, n], actions[n])


def _end(states: Array, endings: Array) -> None:
    for n in each(len(endings)):
        endings[n] = rules.ending(states[:, n])


def _record(states: Array, tried: Array, endings: Array, utility: Array, gains: Array) -> None:
    for n in each(len(tried)):
        record(states[:, n], tried[n], endings[n], utility, gains[:, n])
