from fractions import Fraction

from euchre.night.standings import BYE, Result, Winners, standings, winners


def won(points, loners=0):
    return Result(points, 1, loners)


def lost(points, loners=0):
    return Result(points, -1, loners)


def places(table):
    return [(row.place, *row.players, row.parted_by) for row in table]


def test_a_bye_scores_the_players_own_average_and_an_absence_nothing():
    lines = {0: [won(10), BYE, lost(5), lost(5), None], 1: [BYE, None, None, None, None]}
    assert [row.total for row in standings(lines, "average", [])] == [Fraction(80, 3), 0]
    assert [row.total for row in standings(lines, 6, [])] == [26, 6]


def test_tie_breaks_apply_in_order_and_those_still_level_share_a_place():
    lines = {0: [lost(8, 2)], 1: [won(8)], 2: [won(8)], 3: [won(9)], 4: [lost(8)]}
    assert places(standings(lines, 0, ["wins", "loners"])) == [
        (1, 3, None),
        (2, 1, "wins"),
        (2, 2, "wins"),
        (4, 0, "loners"),
        (5, 4, "loners"),
    ]
    assert places(standings(lines, 0, ["loners"]))[1] == (2, 0, "loners")
    assert [row.place for row in standings(lines, 0, [])] == [1, 2, 2, 2, 2]


def test_partners_share_a_row_unless_one_came_later():
    lines = {0: [won(8, 1)], 1: [won(8, 1)], 2: [lost(3)], 3: [None]}
    table = standings(lines, 0, [], pairs=[(0, 1), (2, 3)])
    assert [(row.players, row.loners) for row in table] == [((0, 1), 2), ((2,), 0), ((3,), 0)]


def test_no_prize_goes_to_somebody_who_did_not_play_or_made_no_loner():
    lines = {0: [lost(-2)], 1: [None], 2: [lost(-2)]}
    assert winners(standings(lines, 0, []), lines) == Winners([0, 2], [])


def test_a_tie_can_be_broken_by_the_difference_or_by_the_best_round():
    lines = {0: [Result(5, 4, 0), Result(5, 0, 0)], 1: [Result(9, 1, 0), Result(1, 2, 0)]}
    for tie_break, first in ("difference", 0), ("best round", 1), ("wins", 1):
        assert places(standings(lines, 0, [tie_break]))[0] == (1, first, tie_break)
        assert standings(lines, 0, [tie_break])[1].place == 2


def test_the_prize_for_loners_is_shared_by_those_who_made_the_most():
    lines = {0: [won(8, 1), lost(4, 1)], 1: [won(9, 1), won(9)], 2: [lost(8, 2), None]}
    assert winners(standings(lines, 0, []), lines) == Winners([1], [0, 2])
