"""Ratings, their checkpoints, and a member's record."""

from random import Random
from statistics import fmean

import pytest

from benchmarks import club_ratings as benchmark
from euchre.club import ratings
from euchre.club.career import outing, records
from euchre.club.checkpoints import START, carry_on, steps_of, still_right
from euchre.club.ratings import DRIFT, LUCK, SPREAD, Rating, rate_night, wins_in_100
from euchre.club.results import GUEST, Results, Showing, TableResult
from euchre.night.seating import COMPUTER

FOUR = (0, 1, 2, 3)


def night(*tables, duplicate=False):
    """Each table is its seats and its points, and all are of one round."""
    members = sorted({each for seats, _ in tables for each in seats})
    showings = [Showing(member, 1, 0, 0, 1) for member in members]
    return Results.of(showings, [TableResult(1, *each) for each in tables], duplicate=duplicate)


def after(points, before=None, seats=FOUR):
    return rate_night(before or {}, night((seats, points)), {})


def test_a_table_moves_a_rating_as_bayes_rule_does_for_its_margin():
    before = {0: Rating(0.02, 0.05), 1: Rating(-0.03, 0.07), 2: Rating(0.1, 0.03), 3: Rating()}
    variances = [before[each].sigma ** 2 + DRIFT**2 for each in FOUR]
    hands = (9 + 3) / ratings.POINTS_A_HAND
    total = sum(variances) + LUCK**2 / hands
    surprise = (9 - 3) / hands - (0.02 + 0.1 + 0.03)
    for member, new in after((9, 3), before).items():
        gain = variances[member] / total
        moved = gain * surprise * (-1) ** member
        assert new.mu - before[member].mu == pytest.approx(moved, rel=0.01)
        assert variances[member] - new.sigma**2 == pytest.approx(gain * variances[member], rel=0.01)


def test_a_result_counts_for_more_beside_a_weak_partner_or_against_strong_opponents():
    plain = after((8, 4))[0].mu
    assert after((8, 4), {2: Rating(-0.1)})[0].mu > plain > after((8, 4), {2: Rating(0.1)})[0].mu
    assert after((8, 4), {1: Rating(0.1)})[0].mu > plain > 0
    assert after((6, 6))[0].mu == pytest.approx(0)
    assert after((6, 6), {1: Rating(0.1)})[0].mu > 0.0005


def test_a_wild_score_is_capped_and_a_table_that_scored_nothing_is_left_out():
    assert after((8, 4))[0].mu < after((99, 0))[0].mu < SPREAD
    assert after((1, 0))[0].mu > 0
    assert after((0, 0)) == {}


def test_guests_computers_and_a_member_in_two_seats_are_not_rated():
    as_newcomers = after((8, 4))[0]._replace(usual_partner=None, lead=0)
    assert after((8, 4), seats=(0, GUEST, COMPUTER, GUEST)) == {0: as_newcomers}
    assert rate_night({}, night((FOUR, (8, 4))), {1: 0}).keys() == {2, 3}


def test_duplicate_is_rated_against_the_other_tables_that_held_the_cards():
    results = night((FOUR, (8, 4)), ((4, 5, 6, 7), (11, 1)), duplicate=True)
    rated = rate_night({}, results, {})
    assert rated[0].mu < 0 < rated[4].mu
    assert records([results], 0, {}) == {2: {"lost": 1}}


def test_two_who_always_play_together_stay_uncertain():
    couple = rate_night({}, night(*[((0, GUEST, 1, GUEST), (6, 6))] * 500), {})[0]
    assert couple.sigma < SPREAD / 2 < SPREAD / 2**0.5 < couple.doubt < SPREAD


def test_the_range_holds_the_truth_about_nine_times_in_ten():
    chance, members, tables = Random(1), [*range(200)], []
    skills = [chance.gauss(0, SPREAD) for _ in members]
    for _ in range(ratings.LEAST_GAMES):
        chance.shuffle(members)
        fours = [tuple(members[first : first + 4]) for first in range(0, 200, 4)]
        tables += [(seats, benchmark.play(seats, skills, chance)) for seats in fours]
    rated = rate_night({}, night(*tables), {})
    ranges = [rated[member].likely_range() for member in range(200)]
    held = [low < skill < high for skill, (low, high) in zip(skills, ranges, strict=True)]
    assert fmean(held) == pytest.approx(0.9, abs=0.05)
    assert benchmark.in_order([rated[member].mu for member in range(200)], skills) > 68


def test_the_scale_agrees_with_the_levels_matches():
    """Two Masters gain 0.159 a hand on two Sharps and win 63%. Two Gentles lose 0.417, and 86%."""
    assert wins_in_100(0) == 50
    assert wins_in_100(0.159) == pytest.approx(63, abs=4)
    assert wins_in_100(-0.417) == pytest.approx(14, abs=4)


def test_a_change_is_rated_from_a_checkpoint_not_long_before_it(monkeypatch):
    nights = [night((FOUR, (number % 9, 5))) for number in range(40)]
    kept = carry_on([START], steps_of(nights, {}))
    assert len(kept) < 9
    for back in range(1, 41):
        changed = [*nights]
        changed[-back] = night((FOUR, (12, 0)))
        steps = steps_of(changed, {})
        right = still_right(kept, steps)
        assert back <= 40 - right[-1].nights < 4 * back
        if back in (1, 7, 40):
            assert carry_on(right, steps[right[-1].nights :])[-1] == carry_on([START], steps)[-1]
    assert still_right(kept, steps_of(nights, {9: 0}))[-1].nights == 40
    assert still_right(kept, steps_of(nights, {1: 9})) == [START]
    monkeypatch.setattr(ratings, "EDITION", ratings.EDITION + 1)
    assert still_right(kept, steps_of(nights, {})) == [START]


def test_form_is_the_share_of_the_others_beaten():
    places = {0: 1, 1: 2, 2: 2, 3: 4, GUEST: 5}
    results = Results.of([Showing(each, place, 9, 0, 1) for each, place in places.items()], [])
    assert [outing(results, each, {}).beaten for each in FOUR] == [1, 0.625, 0.625, 0.25]
    assert outing(results, 7, {}) is None
    assert outing(results, 7, {3: 7}).place == 4
