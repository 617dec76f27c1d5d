"""The cut, the pairs and the seeding of the playoffs."""

from collections import Counter
from random import Random

import pytest

from euchre.night.bracket import cut, pair_up, seat_pairs, seed_order, still_fits

EIGHT = [(player,) for player in range(8)]


def places(*numbers):
    return {(player,): place for player, place in enumerate(numbers)}


def test_only_a_tie_that_straddles_the_cut_has_to_be_settled():
    assert cut(places(1, 1, 3, 3, 5, 5), 4) == (EIGHT[:4], [], 0)
    assert cut(places(6, 1, 2, 3, 3, 3), 4) == (EIGHT[1:3], EIGHT[3:6], 2)
    assert cut(places(1, 1, 1, 1, 1), 4) == ([], EIGHT[:5], 4)


def test_first_plays_with_last_unless_partners_are_fixed():
    assert pair_up(EIGHT) == ((0, 7), (1, 6), (2, 5), (3, 4))
    assert pair_up([(4, 5), (0, 1)]) == ((4, 5), (0, 1))


@pytest.mark.parametrize("entrants", [EIGHT, [(0, 1), (2, 3), (4, 5), (6, 7)]])
def test_a_draw_gives_any_partner_as_often_and_seeds_a_pair_by_its_better_player(entrants):
    chance = Random(1)
    draws = [pair_up(entrants, chance) for _ in range(1400)]
    for pairs in draws:
        assert sorted(player for pair in pairs for player in pair) == list(range(8))
        assert [min(pair) for pair in pairs] == sorted(better for better, _ in pairs)
    partners = Counter(pairs[0][1] for pairs in draws)
    assert all(160 < partners[player] < 240 for player in range(1, 8))


@pytest.mark.parametrize("count", [2, 4, 8])
def test_if_the_better_seed_always_wins_the_best_meet_last(count):
    left = seed_order(count)
    while len(left) > 1:
        games = list(zip(left[::2], left[1::2], strict=True))
        assert {sum(game) for game in games} == {len(left) + 1}
        left = [min(game) for game in games]
        assert sorted(left) == list(range(1, len(left) + 1))


def test_partners_sit_across_from_each_other():
    assert seat_pairs([(0, 7), (3, 4), (1, 6), (2, 5)]).tables == ((0, 3, 7, 4), (1, 2, 6, 5))


def test_a_bracket_is_outdated_only_by_a_change_among_or_into_its_players():
    assert still_fits([1, 2, 3, 3, 6, 3], 4)
    assert not still_fits([2, 1, 3, 4, 5, 6], 4)
    assert not still_fits([1, 2, 3, 5, 6, 4], 4)
