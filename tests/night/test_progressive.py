from random import Random

import pytest

from euchre.core import EuchreError
from euchre.night.seating import COMPUTER, Seating, move_up, winning_side
from tests.night.test_seating import assert_everyone_has_one_place, byes, partnerships, spread

FIRST = Seating(((0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 10, 11)), ())
EVENS_WIN = (0, 0, 0)


def fours(round_):
    return [set(table) for table in round_.tables]


def night(players, rounds, **options):
    rng, played = Random(len(players)), []
    for _ in range(rounds):
        winners = [rng.randrange(2) for _ in played[-1].tables] if played else []
        played.append(move_up(players, played, winners, **options))
    return played


def test_winners_move_up_and_the_head_tables_losers_go_to_the_last():
    second = move_up(range(12), [FIRST], (0, 1, 0))
    assert fours(second) == [{0, 2, 5, 7}, {4, 6, 8, 10}, {9, 11, 1, 3}]
    assert not partnerships([second]) & partnerships([FIRST])


def test_fixed_partners_move_together():
    pairs = list(FIRST.partners())
    second = move_up(range(12), [FIRST], (0, 1, 0), pairs=pairs)
    assert fours(second) == [{0, 2, 5, 7}, {4, 6, 8, 10}, {9, 11, 1, 3}]
    assert partnerships([second]) == partnerships([FIRST])


def test_one_table_takes_its_partners_in_turn():
    assert len(partnerships(night(range(4), 3))) == 6


def test_a_tie_goes_to_loners_and_then_to_a_fair_lot():
    assert [winning_side(margin, (0, 2, 0, 0), "") for margin in (1, -1, 0)] == [0, 1, 1]
    lots = [winning_side(0, (1, 0, 0, 1), str(lot)) for lot in range(100)]
    assert 35 < sum(lots) < 65
    assert lots == [winning_side(0, (0, 0, 0, 0), str(lot)) for lot in range(100)]


def test_a_loser_at_the_last_table_gives_way_to_whoever_sat_out():
    first = Seating(FIRST.tables, (12,))
    second = move_up(range(13), [first], EVENS_WIN)
    assert fours(second)[:2] == [{0, 2, 4, 6}, {5, 7, 8, 10}]
    assert fours(second)[2] == {9, 11, 1, 3, 12} - set(second.byes)


@pytest.mark.parametrize("size", [5, 6, 7, 10, 15])
def test_byes_go_by_turns_and_partners_always_change(size):
    players = range(size)
    rounds = night(players, 15)
    assert_everyone_has_one_place(rounds, players)
    for stop in range(1, 15):
        assert spread(byes(rounds[:stop], players)) <= 1
        assert not partnerships([rounds[stop - 1]]) & partnerships([rounds[stop]])


def test_fixed_partners_sit_out_by_turns():
    pairs = [(first, first + 1) for first in range(0, 10, 2)]
    rounds = night(range(10), 10, pairs=pairs)
    assert set(byes(rounds, range(10))) == {2}
    assert partnerships(rounds) == set(map(frozenset, pairs))


def test_a_latecomer_takes_a_leavers_place():
    second = move_up([*range(8), *range(9, 13)], [FIRST], EVENS_WIN)
    assert fours(second) == [{0, 2, 4, 6}, {5, 7, 12, 10}, {9, 11, 1, 3}]


def test_the_last_table_is_added_and_taken_away():
    more = fours(move_up(range(16), [FIRST], EVENS_WIN))
    assert [four - {12, 13, 14, 15} for four in more] == [
        {0, 2, 4, 6},
        {5, 7, 8, 10},
        {9, 11},
        {1, 3},
    ]
    fewer = move_up([0, 1, 2, 4, 6, 8, 9, 10], [FIRST], EVENS_WIN)
    assert fours(fewer) == [{0, 2, 4, 6}, {8, 10, 1, 9}]


def test_a_keeper_who_wins_stays_and_a_loser_moves_instead():
    head, middle, last = fours(move_up(range(12), [FIRST], EVENS_WIN, keep_table=[8]))
    assert head == {0, 2, 4, 6}
    assert {5, 7, 10} < middle
    assert 8 in last


def test_a_keeper_who_loses_at_the_head_sends_no_winner_down():
    head, middle, last = fours(move_up(range(12), [FIRST], EVENS_WIN, keep_table=[1]))
    assert {0, 2, 1} < head
    assert {4, 6, 8, 10} < head | middle
    assert {9, 11, 3} < last


def test_keepers_are_given_the_last_tables_and_come_back_to_them():
    rounds = night(range(13), 14, keep_table=[3])
    assert all(3 in each.tables[2] or 3 in each.byes for each in rounds)
    assert byes(rounds, [3]) == [1]


def test_computer_players_move_as_people_do():
    first = Seating(((0, 1, 2, 3), (4, COMPUTER, 5, COMPUTER)), ())
    second = move_up(range(6), [first], (0, 1), fill=True)
    assert [sorted(table) for table in second.tables] == [[-1, -1, 0, 2], [1, 3, 4, 5]]
    assert frozenset((0, 2)) not in partnerships([second])


@pytest.mark.parametrize("size", range(1, 8))
@pytest.mark.parametrize("fixed", [False, True])
def test_online_nobody_sits_out(size, fixed):
    pairs = [(first, first + 1) for first in range(0, size - 1, 2)] if fixed else None
    rounds = night(range(size), 5, pairs=pairs, fill=True)
    assert_everyone_has_one_place(rounds, range(size))
    assert not any(each.byes for each in rounds)


def test_a_round_without_its_results_cannot_be_moved_on_from():
    with pytest.raises(EuchreError, match="every table needs a result"):
        move_up(range(12), [FIRST], (0, 1))
