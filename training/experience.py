"""Plays hands, and finds what each choice in them would have been worth."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine.batch import deal_all
from euchre.engine.compiling import Ints
from euchre.engine.glance import facts_of
from euchre.engine.rollout import apply_rows, play_out, to_next_choice, worth_by_seat
from euchre.packed import state as s
from euchre.packed.numbers import deck_of
from euchre.policy.chances import MOST_POINTS, POINTS, as_points, chances_after
from euchre.policy.features import MOST_NEEDED
from euchre.policy.frames import OUTPUT, OUTPUTS
from euchre.policy.network import Floats, Network

RULE_SHARES = {
    s.STICK_THE_DEALER: 0.55,
    s.DEALERS_LEFT_LEADS: 0.5,
    s.FARMERS_HAND: 0.15,
    s.DEFENDING_ALONE: 0.15,
    s.NO_TRUMP_CALLS: 0.15,
}
FURTHER_SHARES = RULE_SHARES | {
    s.DEFENDING_ALONE: 0.25,
    s.CANADIAN_LONER: 0.3,
    s.NATURAL_TRUMP: 0.15,
    s.GOING_UNDER: 0.2,
    s.ACE_NO_FACE: 0.15,
    s.PARTNERS_BEST: 0.2,
    s.EIGHTS: 0.15,
    s.SEVENS: 0.2,
    s.WITH_BENNY: 0.3,
}
SHARE_FOR_POINTS = 0.25
"""Of hands, those played with no score."""
TEMPERATURES = (0.02, 0.05, 0.15)
"""How loosely a hand is played, in points. People are not exact, so nor is what Master meets."""
SLIP = 0.01
PLAUSIBLE = 0.25
"""An action thought this many points worse than the best is tried about a third of the time."""
LEAST_TRIED = 0.03
BID_WEIGHT = 0.35
"""A bid's result is far noisier than a card's, and would otherwise drown it."""
CARD_FOCUS, BID_FOCUS = 0.06, 0.15

_DECK = deck_of(0)
_HANDS_TO_A_MIX = 16


class Solved(Enum):
    """The decisions whose branches the solver finishes: quickly, but as if all cards were open."""

    ALL = auto()
    EARLY_CARDS = auto()
    NONE = auto()


class Lessons(NamedTuple):
    """A row for each decision."""

    facts: NDArray[np.int16]
    targets: Floats
    """By output: what the action brought in this deal."""
    weights: Floats
    """By output: 0 for an action that was not tried."""
    focus: Floats
    """The difference in points within which the decision counts as close."""

    def pick(self, rows: Ints) -> "Lessons":
        return Lessons(self.facts[rows], self.targets[rows], self.weights[rows], self.focus[rows])


def _any_rules(shares: Mapping[int, float], chance: np.random.Generator) -> int:
    bits = sum(bit for bit, share in shares.items() if chance.random() < share)
    for rule, ruled_out in ((s.GOING_UNDER, s.FARMERS_HAND), (s.WITH_BENNY, s.NO_TRUMP_CALLS)):
        bits &= ~ruled_out if bits & rule else -1
    return bits | s.EIGHTS if bits & s.SEVENS else bits


def deal_hands(
    count: int, chance: np.random.Generator, shares: Mapping[int, float] = RULE_SHARES
) -> Ints:
    """Under a mixture of house rules and scores."""
    batches = []
    for _ in range(count // _HANDS_TO_A_MIX):
        bits, seed = _any_rules(shares, chance), int(chance.integers(1 << 62))
        batches.append(deal_all(deck_of(bits), bits, seed, 0, _HANDS_TO_A_MIX))
    states = np.concatenate(batches)
    # Late scores come up more often, since that is where the score changes the play.
    needs = 1 + (MOST_NEEDED * chance.random((len(states), 2)) ** 1.4).astype(np.int64)
    states[:, s.NEEDS : s.NEEDS + 2] = needs * (chance.random((len(states), 1)) > SHARE_FOR_POINTS)
    return states


def utilities(outcomes: tuple[float, ...]) -> Floats:
    """By side 0's need, side 1's, the dealing side and side 0's net points: its gain, as points."""
    table = np.tile(POINTS.astype(np.float32), (MOST_NEEDED + 1, MOST_NEEDED + 1, 2, 1))
    for ours, theirs, dealing in np.ndindex(MOST_NEEDED, MOST_NEEDED, 2):
        chances = chances_after(outcomes, ours + 1, theirs + 1, we_deal=dealing == 0)
        table[ours + 1, theirs + 1, dealing] = as_points(chances)
    return table


def gather(
    states: Ints,
    learner: Network,
    players: Sequence[Network],
    utility: Floats,
    solved: Solved,
    chance: np.random.Generator,
) -> Lessons:
    """Every plausible action at each of the learner's decisions is played out on the same cards."""
    decisions, worth = _play(states, players, chance)
    own = np.array([player is learner for player in players])[decisions[:, s.TURN]]
    shortfall = worth - worth.max(1, keepdims=True)
    share = np.maximum(np.exp(shortfall / PLAUSIBLE), LEAST_TRIED) * np.isfinite(worth)
    tried = chance.random(worth.shape, np.float32) < share
    useful = own & (tried.sum(1) > 1)
    decisions, tried = decisions[useful], tried[useful]

    rows, actions = np.nonzero(tried)
    before, branches = decisions[rows], decisions[rows]
    apply_rows(branches, np.arange(len(rows)), np.ascontiguousarray(actions))
    points, open_cards = np.empty(len(rows), np.int64), _is_solved(before, solved)
    points[open_cards] = play_out(branches[open_cards], players, open_from_trick=0)
    points[~open_cards] = play_out(branches[~open_cards], players)
    needs, dealing = before[:, s.NEEDS : s.NEEDS + 2].T, before[:, s.DEALER] & 1
    gains = utility[*needs, dealing, points + MOST_POINTS] * (1 - 2 * (before[:, s.TURN] & 1))

    facts, frames = facts_of(decisions, np.arange(len(decisions)))
    phases = before[:, s.PHASE]
    outputs = OUTPUT[frames[rows], (phases == s.DISCARD).astype(int), actions]
    targets, weights = np.zeros((2, len(decisions), OUTPUTS), np.float32)
    targets[rows, outputs] = gains
    is_card = np.isin(decisions[:, s.PHASE], (s.PLAY, s.DISCARD))
    weights[rows, outputs] = np.where(is_card[rows], 1, BID_WEIGHT)
    focus = np.where(is_card, CARD_FOCUS, BID_FOCUS).astype(np.float32)
    return Lessons(facts, targets, weights, focus)


def _is_solved(decisions: Ints, solved: Solved) -> NDArray[np.bool_]:
    if solved is not Solved.EARLY_CARDS:
        return np.full(len(decisions), solved is Solved.ALL)
    is_card = np.isin(decisions[:, s.PHASE], (s.PLAY, s.DISCARD))
    is_early = decisions[:, s.TRICKS] + decisions[:, s.TRICKS + 1] < 2
    # A loner lives on the defenders' guesses, and with open cards nobody guesses.
    chosen: NDArray[np.bool_] = is_card & is_early & (decisions[:, s.ALONE] == 0)
    return chosen


def _play(
    states: Ints, players: Sequence[Network], chance: np.random.Generator
) -> tuple[Ints, Floats]:
    """Each position in which there was a choice, with the player's opinion of every action."""
    decisions, opinions = [], []
    temperatures = chance.choice(TEMPERATURES, (len(states), 4))
    rows = np.arange(len(states))
    while len(rows := to_next_choice(states, rows)):
        worth = worth_by_seat(players, states, rows)
        decisions.append(states[rows])
        opinions.append(worth)
        heat = temperatures[rows, states[rows, s.TURN]]
        heat[chance.random(len(rows)) < SLIP] = 1
        gumbel = -np.log(chance.standard_exponential(worth.shape, np.float32) + 1e-9)
        apply_rows(states, rows, (worth + heat[:, None] * gumbel).argmax(1))
    return np.concatenate(decisions), np.concatenate(opinions)


def measure_outcomes(network: Network, hands: int = 20_000) -> tuple[float, ...]:
    """How often the dealer's side nets each number of points, under the standard rules."""
    states = deal_all(_DECK, 0, 0, 0, hands)
    for_dealer = play_out(states, [network] * 4) * (1 - 2 * (states[:, s.DEALER] & 1))
    return tuple(np.bincount(for_dealer + MOST_POINTS, minlength=len(POINTS)) / hands)


def tournament_deals(count: int = 10_000) -> Ints:
    return deal_all(_DECK, s.STICK_THE_DEALER | s.DEALERS_LEFT_LEADS, 1, 0, count)


def lead_over(network: Network, rival: Network, states: Ints) -> tuple[float, float]:
    """Net points a hand on these deals, played from both sides, and the 95% margin."""
    net = (
        play_out(states.copy(), [network, rival] * 2)
        - play_out(states.copy(), [rival, network] * 2)
    ) / 2
    return float(net.mean()), float(1.96 * net.std() / len(states) ** 0.5)
