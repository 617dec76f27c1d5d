from collections import Counter
from itertools import combinations

import pytest

from euchre.core import EuchreError
from euchre.night.seating import COMPUTER, Seating, even_round_counts, plan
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
    sizes = [size for size in range(4, 70) if whist_design(size)]
    assert {size for size in range(4, 33) if size % 4 < 2} <= set(sizes)
    for size in sizes:
        rounds = plan(range(size), size if size % 4 else size - 1)
        assert_everyone_has_one_place(rounds, range(size))
        assert set(met(rounds, "partners", range(size))) == {1}, size
        assert set(met(rounds, "opponents", range(size))) == {2}, size
        assert set(byes(rounds, range(size))) == {size % 4}, size


@pytest.mark.parametrize(
    ("size", "count", "opponent_spread"),
    [(6, 7, 3), (7, 7, 2), (8, 3, 1), (10, 11, 2), (14, 15, 2), (24, 8, 1), (199, 12, 1)],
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


def test_a_rotation_survives_being_planned_again():
    played = plan(range(12), 11)[:4]
    rounds = played + plan(range(12), 7, played, keep_table=[5])
    assert set(met(rounds, "opponents", range(12))) == {2}
    assert len(tables_of(5, rounds[3:])) == 1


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
    figures, repeats = (
        figures_of("schedule.py --rounds 3 --most 8"),
        "needless repeats of a partner",
    )
    assert figures["8 players, 3 rounds", repeats] == ("1 plan", "0")
    assert float(figures["8 players, 3 rounds, from a hat", repeats][1].split()[0]) >= 1
    assert figures["4 to 8 players, 3 rounds", f"worst {repeats}"] == ("5 plans", "0")
