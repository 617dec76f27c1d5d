import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre import (
    Deal,
    IllegalActionError,
    Rules,
    dump_question,
    dump_record,
    load_question,
    load_record,
)
from euchre.core import actions
from euchre.core.cards import SUITS

DECK = Rules().deck
ANY_RULES = st.builds(
    Rules,
    stick_the_dealer=st.booleans(),
    loner_lead=st.sampled_from(["maker", "dealer"]),
    farmers_hand=st.booleans(),
    defend_alone=st.booleans(),
    no_trump=st.booleans(),
)
EVERY_ACTION = [
    actions.PASS,
    actions.KEEP,
    actions.DEFEND_ALONE,
    actions.swap(*DECK[:2], DECK[6]),
    *(actions.order(alone=alone) for alone in (False, True)),
    *(actions.call(suit, alone=alone) for suit in (*SUITS, None) for alone in (False, True)),
    *(act(card) for act in (actions.play, actions.discard) for card in DECK),
]
LONGEST_HAND = 1 + 8 + 20


@st.composite
def courses(draw):
    """Every position of one deal, played at random. Half the deals hold a farmer's hand."""
    chance, rules = Random(draw(st.integers())), draw(ANY_RULES)
    deck = chance.sample(DECK, len(DECK))
    if chance.random() < 0.5:
        deck.sort(key=lambda card: card.rank > 10)
        deck[5:] = chance.sample(deck[5:], len(deck) - 5)
    hands = chance.sample([deck[start : start + 5] for start in range(0, 20, 5)], 4)
    course = [Deal.from_hands(hands, deck[20:], dealer=chance.randrange(4), rules=rules)]
    while course[-1].turn is not None and len(course) <= LONGEST_HAND:
        legal = course[-1].legal
        passing = actions.PASS in legal and chance.random() < 0.7
        course.append(course[-1].apply(actions.PASS if passing else chance.choice(legal)))
    return course


@given(courses())
def test_every_hand_ends_with_a_score_that_the_rules_allow(course):
    last = course[-1]
    assert sorted(last.points) in ([0, 0], [0, 1], [0, 2], [0, 4])
    assert sum(last.tricks) == (0 if last.points == (0, 0) else 5)
    assert all(position.points is None and position.legal for position in course[:-1])


@given(courses())
def test_cards_are_conserved(course):
    for position in course:
        board = position.board
        drawn = [card for hand in position.hands for card in hand.received]
        drawn += [board.upcard] * board.upcard_taken
        cards = [card for card in position.kitty if card not in drawn]
        cards += [card for hand in position.hands for card in hand.holding + hand.buried]
        cards += [play.card for play in board.played]
        assert sorted(cards) == sorted(DECK)


@settings(max_examples=30)
@given(courses())
def test_whatever_is_not_legal_is_refused_and_changes_nothing(course):
    for position in course:
        before = dump_record(position)
        for action in set(EVERY_ACTION) - set(position.legal):
            with pytest.raises(IllegalActionError):
                position.apply(action)
        assert position == load_record(before)


@given(courses())
def test_a_record_replays_to_the_same_deal(course):
    for position in course[::4] + course[-1:]:
        assert load_record(json.loads(json.dumps(dump_record(position)))) == position


@given(courses())
def test_a_question_replays_to_the_same_view(course):
    for position in course[:-1]:
        question = json.loads(json.dumps(dump_question(position.view())))
        assert load_question(question) == position.view()


@given(courses())
def test_a_view_names_no_card_that_its_seat_has_not_seen(course):
    for position in course:
        board = position.board
        for seat, hand in enumerate(position.hands):
            seen = {*hand.dealt, *hand.received, board.upcard, *(p.card for p in board.played)}
            seen |= set(board.shown.cards if board.shown else ())
            view = replace(position.view(seat), score=None)
            text = repr(view) + json.dumps(dump_question(view))
            assert [card for card in DECK if card not in seen and str(card) in text] == []
