"""Chi-squared tests on fixed seeds. A known mistake is run through each, and must fail it."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from euchre.core import Rules
from euchre.core.shuffle import _below, shuffled


def swapping_with_any(items, seed):
    """The classic mistake: every card changes places with one from the whole deck."""
    result, chance = list(items), Random(seed)
    for place in range(len(result)):
        other = chance.randrange(len(result))
        result[place], result[other] = result[other], result[place]
    return result


def looks_uniform(statistic, freedom):
    """Within 3.3 deviations either way, by Wilson and Hilferty: 999 fair trials in 1,000 pass."""
    variance = 2 / (9 * freedom)
    return abs((statistic / freedom) ** (1 / 3) - (1 - variance)) < 3.3 * variance**0.5


def chi_squared(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


with_control = pytest.mark.parametrize(
    ("shuffle", "fair"), [(shuffled, True), (swapping_with_any, False)]
)


@with_control
def test_every_card_is_as_likely_in_every_position(shuffle, fair):
    deck = Rules().deck
    counts = Counter(cell for n in range(12_000) for cell in enumerate(shuffle(deck, b"s:%d" % n)))
    cells = [(position, card) for position in range(24) for card in deck]
    # Each shuffle fills every row and column once, which inflates the statistic by 24/23.
    assert looks_uniform(chi_squared(counts, cells) * 23 / 24, 23 * 23) is fair


@with_control
def test_every_order_of_a_small_deck_is_as_likely(shuffle, fair):
    counts = Counter(tuple(shuffle(range(5), b"s:%d" % n)) for n in range(12_000))
    assert looks_uniform(chi_squared(counts, list(permutations(range(5)))), 119) is fair


@pytest.mark.parametrize("bound", range(2, 25))
def test_the_bytes_that_are_used_favour_no_place(bound):
    stream = iter(range(255, -1, -1))
    picks = Counter(_below(bound, stream) for _ in range(256 - 256 % bound))
    assert picks == dict.fromkeys(range(bound), 256 // bound)
    assert next(stream, None) is None
