"""The engine's rules, held to `core`."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from euchre.core import Verb
from euchre.core.cards import SUITS
from euchre.engine import state as s
from euchre.engine.batch import (
    apply_rows,
    deal_all,
    legal_all,
    pack_deal,
    play_random_hands,
    points_all,
)
from euchre.engine.cards import TRUMPS, card_set
from euchre.engine.packing import action_number, phase_number
from euchre.engine.rules import DEFENDING_ALONE
from tests.engine.deals import DECK, LONG_DECK, step_at_random
from tests.random_deals import random_action, random_deal, random_rules


def number_of(deal, action):
    return action_number(action, deal.hands[deal.turn].dealt)


def as_core_has_it(deal):
    board = deal.board
    return {
        "phase": s.OVER if deal.turn is None else phase_number(deal.view()),
        "turn": s.NOBODY if deal.turn is None else deal.turn,
        "legal": sum(1 << number_of(deal, action) for action in deal.legal),
        "hands": [card_set(hand.holding) for hand in deal.hands],
        "buried": [card_set(hand.buried) for hand in deal.hands],
        "played": [card_set(p.card for p in board.played if p.seat == seat) for seat in range(4)],
        "trump": TRUMPS.index(board.trump),
        "sitting out": sum(1 << seat for seat in board.sitting_out),
        "voids": sum(1 << 4 * seat + SUITS.index(suit) for seat, suit in board.voids),
        "tricks": list(deal.tricks),
        "points": deal.points and deal.points[0] - deal.points[1],
    }


def as_the_engine_has_it(states):
    state = states[0].tolist()
    return {
        "phase": state[s.PHASE],
        "turn": state[s.TURN],
        "legal": legal_all(states)[0],
        "hands": state[s.HANDS : s.HANDS + 4],
        "buried": state[s.BURIED : s.BURIED + 4],
        "played": state[s.PLAYED : s.PLAYED + 4],
        "trump": state[s.TRUMP],
        "sitting out": state[s.SITTING_OUT],
        "voids": state[s.VOIDS],
        "tricks": state[s.TRICKS : s.TRICKS + 2],
        "points": points_all(states)[0] if state[s.PHASE] == s.OVER else None,
    }


def test_the_engine_agrees_with_core_at_every_step_under_random_mixes_of_rules():
    chance, verbs, points = Random(0), set(), set()
    for _ in range(1000):
        deal = random_deal(chance, random_rules(chance))
        states = pack_deal(deal)[None]
        assert as_the_engine_has_it(states) == as_core_has_it(deal), deal
        while deal.turn is not None:
            action = random_action(chance, deal)
            apply_rows(states, np.arange(1), np.array([number_of(deal, action)]))
            deal = deal.apply(action)
            assert as_the_engine_has_it(states) == as_core_has_it(deal), deal
        assert pack_deal(deal).tolist() == states[0].tolist()
        verbs |= {action.verb for action in deal.actions}
        points.add(points_all(states)[0])
    assert (verbs, points) == (set(Verb), {-4, -2, -1, 0, 1, 2, 4})


@pytest.mark.parametrize("deck", [DECK, LONG_DECK], ids=["24 cards", "33 cards"])
def test_a_deal_gives_each_card_to_one_place_and_to_each_place_fairly(deck):
    states = deal_all(deck, 0, 4, 0, 20_000)
    places = np.column_stack(
        [states[:, s.HANDS : s.HANDS + 4], 1 << states[:, s.UPCARD], states[:, s.UNDER_UPCARD]]
    )
    sizes = np.array([5, 5, 5, 5, 1, 3])
    assert (np.bitwise_count(places) == sizes).all()
    assert (np.bitwise_count(np.bitwise_or.reduce(places, axis=1) & deck) == sizes.sum()).all()
    expected = len(states) * sizes / deck.bit_count()
    for card in (card for card in range(s.CARDS) if deck >> card & 1):
        assert (abs((places >> card & 1).sum(axis=0) - expected) < 4.5 * expected**0.5).all()


def test_a_deal_depends_only_on_its_seed_and_number():
    assert (deal_all(DECK, 0, 7, 0, 10)[6:] == deal_all(DECK, 0, 7, 6, 4)).all()
    assert (deal_all(DECK, 0, 7, 0, 10) != deal_all(DECK, 0, 8, 0, 10)).any(axis=1).all()


def test_random_hands_score_as_hands_played_step_by_step_do():
    hands, chance = 10_000, np.random.default_rng(5)
    states = deal_all(DECK, DEFENDING_ALONE, 5, 0, hands)
    while (states[:, s.PHASE] != s.OVER).any():
        step_at_random(chance, states)
    stepped = Counter(points_all(states).tolist())
    tally = play_random_hands(DECK, DEFENDING_ALONE, 6, 0, hands)
    assert tally.sum() == hands
    for points, count in enumerate(tally, start=-4):
        assert abs(count - stepped[points]) <= 4 * (count + stepped[points]) ** 0.5
