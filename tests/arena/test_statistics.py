import pickle
from collections import Counter
from random import Random
from statistics import stdev

import pytest

from euchre.arena import Results
from euchre.arena.sequential import SequentialTest


def verdicts(leads, weights, runs, pairs=500):
    rng, found = Random(1), Counter()
    for _ in range(runs):
        test = SequentialTest(max(map(abs, leads)))
        looks = map(test.add, rng.choices(leads, weights, k=pairs))
        found[next((side for side in looks if side is not None), None)] += 1
    return found


@pytest.mark.parametrize(("leads", "weights"), [((2, -2), (1, 1)), ((1, -8), (8, 1))])
def test_looking_after_every_pair_rarely_finds_a_winner_between_equals(leads, weights):
    found = verdicts(leads, weights, runs=300)
    assert 0 < found[0] + found[1] <= 0.05 * 300


def test_the_sequential_test_finds_a_side_that_wins_six_games_in_ten():
    assert verdicts((2, 0, -2), (5, 70, 25), runs=50) == {1: 50}


def test_the_margin_of_a_ratio_is_that_of_its_residuals_over_pairs():
    rng = Random(2)
    pairs = [(rng.randint(10, 30), rng.randint(5, 24), rng.randint(5, 20)) for _ in range(50)]
    results = Results.of(
        Counter({("hands", None): n, ("points", 0): a, ("points", 1): b}) for n, a, b in pairs
    )
    hands = sum(n for n, _, _ in pairs)
    ratio = sum(a - b for _, a, b in pairs) / hands
    margin = 1.96 * stdev(a - b - ratio * n for n, a, b in pairs) * 50**0.5 / hands
    assert results.rate("net_points_per_hand") == pytest.approx((ratio, margin), rel=1e-4)


def test_results_do_not_grow_with_the_match():
    tally = Counter({("wins", 0): 1, ("wins", 1): 1})
    short, long = (len(pickle.dumps(Results.of([tally] * n))) for n in (600, 9000))
    assert short == long


def test_pairs_that_all_agree_do_not_claim_certainty():
    sweeps = Results.of([Counter({("wins", 0): 2, ("hands", None): 10, ("points", 0): 20})] * 10)
    assert sweeps.rate("win_share", 0) == pytest.approx((1, 0.3085), abs=1e-4)
    assert sweeps.rate("win_share", 1) == pytest.approx((0, 0.3085), abs=1e-4)
    assert sweeps.total("wins", 0) == pytest.approx((20, 6.17), abs=0.01)
    assert sweeps.total("loners", 0) == (0, None)
    assert sweeps.rate("net_points_per_hand") == (2, None)


def test_split_pairs_are_exact_only_between_teams_known_to_play_alike():
    splits = Results.of([Counter({("wins", 0): 1, ("wins", 1): 1})] * 10)
    assert splits.rate("win_share") == pytest.approx((0.5, 0.1542), abs=1e-4)
    splits.mirrored = True
    assert splits.rate("win_share") == (0.5, 0)


def test_a_tie_is_half_a_win():
    results = Results.of([Counter({("wins", 0): 1, ("ties", None): 1})])
    assert [results.rate("win_share", team).value for team in (0, 1)] == [0.75, 0.25]


def test_the_summary_gives_each_figure_apart_from_its_margin():
    pairs = [Counter({("wins", 0): wins, ("wins", 1): 2 - wins}) for wins in [2, 2, 2, 0] * 25]
    summary = Results.of(pairs).summary()
    assert (summary.wins, summary.win_share) == ([150, 50], [0.75, 0.25])
    assert summary.margins["wins"] == [17.1, 17.1]
    assert summary.margins["win_share"] == pytest.approx([0.0853, 0.0853], abs=1e-4)
