from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from euchre.bots.agreements import agreed_actions, asked_by
from euchre.core import Rules
from euchre.core.agreements import Agreement
from euchre.engine import state as s
from euchre.engine.agreements import agreed
from euchre.engine.batch import pack_deal
from euchre.engine.packing import action_number, agreement_bits, needs_of
from tests.random_deals import random_course, random_rules


@pytest.mark.parametrize("house_rules", [False, True])
def test_the_engine_keeps_the_agreements_as_the_players_do(house_rules):
    rng, binding = Random(0), Counter()
    for _ in range(400):
        course = random_course(rng, random_rules(rng) if house_rules else Rules())
        score = rng.choice([(9, 6), (7, 9), (6, 9), (9, 7), (9, 8), (5, 9), (10, 9), None])
        agreements = frozenset(each for each in Agreement if rng.random() < 0.8)
        for deal in course[:-1]:
            view = replace(deal.view(), score=score, agreements=agreements)
            state = pack_deal(deal)
            state[s.NEEDS : s.NEEDS + 2] = needs_of(view)
            state[s.AGREEMENTS + view.seat % 2] = agreement_bits(view)
            numbers = [action_number(action, view.hand.dealt) for action in agreed_actions(view)]
            assert agreed(state) == sum(1 << number for number in numbers)
            binding.update(each for each in agreements if asked_by(each, view))
    assert set(binding) == set(Agreement)
