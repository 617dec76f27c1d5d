"""The bowers that a fair shuffle gives."""

from itertools import combinations
from statistics import fmean, pvariance

import pytest

from euchre.core import Deal, Rules, parse_cards
from euchre.server.history.stats import bowers_dealt, usual_range


@pytest.mark.parametrize(("upcard", "bowers"), [("9h", "Jh Jd"), ("Jh", "Jd"), ("Jd", "Jh")])
def test_the_expected_bowers_are_the_mean_over_every_possible_hand(upcard, bowers):
    (up,), wanted = parse_cards(upcard), set(parse_cards(bowers))
    rest = sorted((card for card in Rules().deck if card != up), key=lambda c: c not in wanted)
    counts = [len(wanted.intersection(hand)) for hand in combinations(rest, 5)]
    deal = Deal.from_hands([rest[at : at + 5] for at in (0, 5, 10, 15)], [up, *rest[20:]])
    assert bowers_dealt(deal, 0) == pytest.approx((len(wanted), fmean(counts), pvariance(counts)))


def test_about_19_histories_in_20_fall_in_the_usual_range():
    inside, histories = 0, 200
    for history in range(histories):
        hands = [bowers_dealt(Deal.shuffle(f"{history} {hand}"), 0) for hand in range(24)]
        held, expected, variance = map(sum, zip(*hands, strict=True))
        low, high = usual_range(expected, variance)
        inside += low <= held <= high
    assert 0.92 <= inside / histories <= 0.99
