from collections import Counter
from itertools import combinations

import pytest

from benchmarks.schedule import faults, longest_stay
from euchre.core import EuchreError
from euchre.night.seating import (
    COMPUTER,
    Partnership,
    Seating,
    even_round_counts,
    fitting_rounds,
    plan,
)
from euchre.night.seating.whist import whist_design
from tests.test_saved_benchmarks import figures_of


def met(rounds, role, players):
    """How often each two of `players` were partners, or opponents. Read from the chairs."""
    chairs = [(0, 2), (1, 3)] if role == "partners" else [(0, 1), (1, 2), (2, 3), (3, 0)]
    counts = Counter(
        frozenset((table[a], table[b]))
        for each in rounds
        for table in each.tables
        for a, b in chairs
    )
    return [counts[frozenset(pair)] for pair in combinations(players, 2)]


def spread(counts):
    return max(counts) - min(counts)


def byes(rounds, players):
    return [sum(player in each.byes for each in rounds) for player in players]


def tables_of(player, rounds):
    return {n for each in rounds for n, table in enumerate(each.tables) if player in table}


def assert_everyone_has_one_place(rounds, players):
    for each in rounds:
        assert sorted(p for p in (*each.seated, *each.byes) if p != COMPUTER) == sorted(players)


def test_every_design_is_a_whist_design():
    sizes = [size for size in range(4, 42) if whist_design(size)]
    assert {size for size in range(4, 33) if size % 4 < 2} <= set(sizes)
    for size in sizes:
        rounds = plan(range(size), size if size % 4 else size - 1)
        assert_everyone_has_one_place(rounds, range(size))
        assert set(met(rounds, "partners", range(size))) == {1}, size
        assert set(met(rounds, "opponents", range(size))) == {2}, size
        assert set(byes(rounds, range(size))) == {size % 4}, size


@pytest.mark.parametrize(
    ("size", "count", "opponent_spread"),
    [(6, 7, 3), (7, 7, 2), (8, 3, 1), (10, 11, 2), (14, 12, 2), (24, 8, 1), (199, 12, 1)],
)
def test_a_night_is_fair(size, count, opponent_spread):
    players = range(size)
    rounds = plan(players, count)
    assert_everyone_has_one_place(rounds, players)
    assert {len(each.tables) for each in rounds} == {size // 4}
    assert max(met(rounds, "partners", players)) == 1
    assert spread(met(rounds, "opponents", players)) <= opponent_spread
    assert all(spread(byes(rounds[:stop], players)) <= 1 for stop in range(count + 1))


def test_partners_repeat_only_once_they_have_run_out():
    rounds = plan(range(6), 9)
    assert max(met(rounds[:7], "partners", range(6))) == 1
    assert set(met(rounds, "partners", range(6))) == {1, 2}


def test_the_plan_depends_only_on_who_is_there():
    assert plan([3, 9, 1, 20, 7, 8], 3) == plan([1, 3, 7, 8, 9, 20], 3)


@pytest.mark.parametrize(("size", "begun"), [(12, 1), (12, 2), (12, 4), (13, 2), (32, 2)])
def test_a_rotation_survives_being_planned_again(size, begun):
    count = size if size % 4 else size - 1
    played = plan(range(size), count, seed=begun)[:begun]
    rounds = played + plan(range(size), count - begun, played, keep_table=[5])
    assert set(met(rounds, "opponents", range(size))) == {2}
    assert len(tables_of(5, rounds[begun:])) == 1
    assert longest_stay_of(set(range(size)) - {5}, rounds) <= 3


def longest_stay_of(players, rounds):
    tables = [[[p for p in table if p in players] for table in each.tables] for each in rounds]
    return longest_stay([Seating(each, ()) for each in tables])


def partnerships(rounds):
    return {frozenset(pair) for each in rounds for pair in each.partners()}


def recalled(rounds, nights_ago):
    return [Partnership(*pair, nights_ago) for pair in partnerships(rounds)]


@pytest.mark.parametrize("pairs", [None, [(n, n + 7) for n in range(7)]], ids=["changing", "fixed"])
def test_each_seed_is_another_draw_and_just_as_fair(pairs):
    draws = [tuple(plan(range(14), 12, pairs=pairs, seed=seed)) for seed in (0, 1, 2, -3, 1)]
    assert len(set(draws)) == 4
    assert len({faults(14, rounds) for rounds in draws}) == 1


@pytest.mark.parametrize(
    ("size", "count", "sharing"),
    [(10, 10, {2, 3}), (11, 11, {2, 3}), (15, 15, {2, 3}), (6, 6, {2, 3}), (14, 12, {2, 3})],
)
def test_tables_are_shared_evenly(size, count, sharing):
    players = range(size)
    rounds = plan(players, count, seed=size)
    both = zip(met(rounds, "partners", players), met(rounds, "opponents", players), strict=True)
    assert set(map(sum, both)) == sharing
    assert max(met(rounds, "partners", players)) == 1
    assert all(spread(byes(rounds[:stop], players)) <= 1 for stop in range(count + 1))


def test_even_sharing_survives_being_planned_again():
    played = plan(range(10), 10, seed=4)[:3]
    assert faults(10, played + plan(range(10), 7, played))[:4] == (0, 0, 1, 1)


@pytest.mark.parametrize(("size", "count"), [(12, 11), (12, 30), (16, 15), (20, 19), (80, 6)])
def test_nobody_stays_at_a_table(size, count):
    assert longest_stay(plan(range(size), count)) <= 3


@pytest.mark.parametrize(("teams", "keepers"), [(6, 0), (6, 2), (7, 2), (8, 3), (9, 1)])
def test_fixed_partners_keep_moving_around_those_who_keep_a_table(teams, keepers):
    players, kept = range(2 * teams), range(0, 2 * keepers, 2)
    pairs = [(first, first + 1) for first in players[::2]]
    played = plan(players, 2 * teams, keep_table=kept, pairs=pairs)[: teams + 1]
    rounds = played + plan(players, 2 * teams, played, keep_table=kept, pairs=pairs)
    assert longest_stay_of(players[2 * keepers :], rounds) <= 3
    assert all(spread(byes(rounds[:stop], players)) <= 1 for stop in range(len(rounds)))


def test_a_stay_counts_the_rounds_that_were_played():
    played = plan(range(12), 3, keep_table=[0])
    for seed in range(5):
        assert 0 not in plan(range(12), 1, played, seed=seed)[0].tables[0]


def test_recent_partners_are_avoided_also_after_a_latecomer():
    last_week = plan(range(40), 4, seed=1)
    recent = recalled(last_week, 1)
    assert partnerships(plan(range(40), 4, seed=2)) & partnerships(last_week)
    played = plan(range(39), 4, seed=2, recent=recent)[:1]
    tonight = played + plan(range(40), 3, played, seed=2, recent=recent)
    assert not partnerships(tonight) & partnerships(last_week)


def test_the_latest_partners_are_avoided_most():
    weeks = [[each] for each in plan(range(4), 3)]
    recent = [each for ago, week in enumerate(weeks, 1) for each in recalled(week, ago)]
    assert partnerships(plan(range(4), 1, recent=recent)) == partnerships(weeks[2])
    assert partnerships(plan(range(4), 2, recent=recent)) == partnerships(weeks[1] + weeks[2])


def test_avoiding_recent_partners_costs_no_fairness():
    last_week = plan(range(10), 5, seed=1)
    plain = plan(range(10), 5, seed=1)
    tonight = plan(range(10), 5, seed=1, recent=[*recalled(last_week, 1), Partnership(0, 99, 1)])
    assert len(partnerships(tonight) & partnerships(last_week)) <= 4
    pairs = zip(faults(10, tonight)[:4], faults(10, plain), strict=False)
    assert all(ours <= theirs for ours, theirs in pairs)


def test_the_number_of_rounds_fits_the_players():
    assert [fitting_rounds(size) for size in range(3, 15)] == [8, 3, 5, 6, 7, 7, 9, 8, 8, 8, 8, 7]
    assert [fitting_rounds(size, fixed=True) for size in (6, 8, 10, 20)] == [3, 3, 5, 8]
    assert fitting_rounds(8, rotates=False) == 8


def test_one_leaves_and_one_arrives():
    played = plan(range(10), 7)[:3]
    present = [*range(1, 10), 10]
    rest = plan(present, 4, played)
    assert_everyone_has_one_place(rest, present)
    assert max(met(played + rest, "partners", range(11))) == 1
    assert spread(byes(played + rest, present)) <= 1
    assert 10 not in rest[0].byes


def test_a_latecomer_has_no_byes_to_catch_up_on():
    played = plan(range(5), 10)
    assert byes(plan(range(6), 3, played), range(6)) == [1] * 6


def test_several_players_keep_their_tables():
    played = plan(range(14), 6, keep_table=[2, 7, 11])[:3]
    rounds = played + plan(range(13), 3, played, keep_table=[2, 7, 11])
    assert [tables_of(player, rounds) for player in (2, 7, 11)] == [{0}, {1}, {2}]
    assert max(met(rounds, "partners", range(14))) == 1


def test_a_night_goes_on_with_more_keepers_than_tables():
    rounds = plan(range(8), 2, keep_table=range(8))
    assert_everyone_has_one_place(rounds, range(8))
    assert [tables_of(player, rounds) for player in (0, 1)] == [{0}, {1}]


@pytest.mark.parametrize("teams", [2, 3, 6, 7, 20, 21])
def test_fixed_partners_play_a_round_robin(teams):
    players = range(2 * teams)
    pairs = [(team, team + teams) for team in range(teams)]
    rounds = plan(players, teams - 1 + teams % 2, pairs=pairs)
    assert_everyone_has_one_place(rounds, players)
    assert {tuple(sorted(pair)) for each in rounds for pair in each.partners()} == set(pairs)
    assert set(met(rounds, "opponents", range(teams))) == {1}
    assert set(byes(rounds, players)) == {teams % 2}


def test_a_fixed_partner_left_alone_sits_out_or_gets_a_computer():
    pairs = [(0, 1), (2, 3), (4, 5), (6, 7)]
    played = plan(range(8), 1, pairs=pairs)
    assert all(6 in each.byes for each in plan(range(7), 2, played, pairs=pairs))
    filled = plan(range(7), 2, played, pairs=pairs, fill=True)
    assert all({6, COMPUTER} in map(set, each.partners()) for each in filled)
    assert set(met(played + filled, "opponents", (0, 2, 4, 6))) == {1}


@pytest.mark.parametrize("size", [1, 2, 3, 5, 6, 7])
def test_computers_complete_the_last_table_and_are_shared_out(size):
    played = plan(range(size), 2, fill=True)
    rounds = played + plan(range(size), 1, played, fill=True)
    assert_everyone_has_one_place(rounds, range(size))
    assert {each.tables[-1].count(COMPUTER) for each in rounds} == {-size % 4}
    assert not any(each.byes for each in rounds)
    pairs = [pair for each in rounds for pair in each.partners() if COMPUTER in pair]
    assert spread([sum(player in pair for pair in pairs) for player in range(size)]) <= 1


def test_too_few_sit_out_and_too_many_are_refused():
    assert plan([4, 2, 9], 1) == [Seating((), (2, 4, 9))]
    with pytest.raises(EuchreError, match="up to 200 players"):
        plan(range(201), 1)
    with pytest.raises(EuchreError, match="two fixed partners"):
        plan(range(4), 1, pairs=[(0, 1), (1, 2)])


def test_the_round_counts_that_make_byes_even():
    assert even_round_counts(8, 3) == [1, 2, 3]
    assert even_round_counts(10, 12) == [5, 10]
    assert even_round_counts(11, 12) == [11]
    assert even_round_counts(15, 12) == [5, 10]


def test_the_schedule_benchmark_judges_every_size():
    figures = figures_of("schedule.py --rounds 3 --least 7 --most 8 --seeds 2 --release=")
    repeats = "needless repeats of a partner"
    assert figures["8 players, 3 rounds", repeats] == ("2 seeds", "0")
    assert float(figures["8 players, 3 rounds, from a hat", repeats][1].split()[0]) >= 1
    assert figures["This version", f"worst {repeats}"] == ("7 to 8 players, 3 rounds", "0")
