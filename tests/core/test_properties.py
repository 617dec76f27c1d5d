import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from euchre import (
    IllegalActionError,
    dump_question,
    dump_record,
    load_question,
    load_record,
)
from euchre.core import actions
from euchre.core.cards import ALL_CARDS, SUITS
from tests.random_deals import random_course, random_rules

EVERY_ACTION = [
    actions.PASS,
    actions.KEEP,
    actions.REDEAL,
    actions.DEFEND_ALONE,
    *(actions.order(alone=alone) for alone in (False, True)),
    *(actions.call(suit, alone=alone) for suit in (*SUITS, None) for alone in (False, True)),
    *(act(card) for act in (actions.play, actions.discard, actions.give) for card in ALL_CARDS),
]


@pytest.fixture(scope="module", params=range(30))
def course(request):
    """Every position of one deal, played at random under random rules."""
    chance = Random(request.param)
    return random_course(chance, random_rules(chance))


def test_every_hand_ends_with_a_score_that_the_rules_allow(course):
    last = course[-1]
    assert sorted(last.points) in ([0, 0], [0, 1], [0, 2], [0, 4])
    assert sum(last.tricks) == (0 if last.points == (0, 0) else 5)
    assert all(position.points is None and position.legal for position in course[:-1])


def test_cards_are_conserved(course):
    for position in course:
        board = position.board
        drawn = [card for hand in position.hands for card in hand.received]
        drawn += [board.upcard] * board.upcard_taken
        cards = [card for card in position.kitty if card not in drawn]
        cards += [card for hand in position.hands for card in hand.holding + hand.buried]
        cards += [play.card for play in board.played]
        assert Counter(cards) == Counter(board.rules.deck)


def test_whatever_is_not_legal_is_refused_and_changes_nothing(course):
    for position in course:
        before = dump_record(position)
        swaps = [actions.swap(*hand.holding[:3]) for hand in position.hands]
        for action in {*EVERY_ACTION, *swaps} - set(position.legal):
            with pytest.raises(IllegalActionError):
                position.apply(action)
        assert position == load_record(before)


def test_a_record_replays_to_the_same_deal(course):
    for position in course[::4] + course[-1:]:
        assert load_record(json.loads(json.dumps(dump_record(position)))) == position


def test_a_question_replays_to_the_same_view(course):
    for position in course[:-1]:
        question = json.loads(json.dumps(dump_question(position.view())))
        assert load_question(question) == position.view()


def test_a_view_names_no_card_that_its_seat_has_not_seen(course):
    for position in course:
        board = position.board
        for seat, hand in enumerate(position.hands):
            own = () if board.blind else hand.dealt
            seen = {*own, *hand.received, board.upcard, *(p.card for p in board.played)}
            seen |= set(board.shown.cards if board.shown else ())
            view = replace(position.view(seat), score=None)
            text = repr(view) + json.dumps(dump_question(view))
            named = set(re.findall(r"\b(?:[789TJQKA][shdc]|B)\b", text))
            assert named <= set(map(str, seen))
            assert named >= set(map(str, own))
