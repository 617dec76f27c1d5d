"""A season's standings, from its nights' results."""

from fractions import Fraction

import msgspec
import pytest

from euchre.club.results import GUEST, Results, Showing, TableResult
from euchre.club.standings import Ranking, champions, standings

ANN, BOB, CY, DI = range(4)


def night(*totals, rounds=()):
    """Each of `totals` is a member and their points. Everybody makes one loner."""
    played = rounds or [0b11] * len(totals)
    showings = [
        Showing(member, 1, total, 1, bits)
        for (member, total), bits in zip(totals, played, strict=True)
    ]
    return Results.of(showings, [TableResult(1, (ANN, BOB, CY, GUEST), (9, 4))])


SEASON = [
    night((ANN, 10), (BOB, 12), (GUEST, 50), (GUEST, 40)),
    night((ANN, 11), (BOB, 12), (CY, 20)),
    night((ANN, 9)),
]


@pytest.mark.parametrize(
    ("ranking", "expected"),
    [
        (Ranking(), [(ANN, 1, 30), (BOB, 2, 24), (CY, 3, 20)]),
        (Ranking("best", best_nights=2), [(BOB, 1, 24), (ANN, 2, 21), (CY, 3, 20)]),
        (Ranking("average", least_nights=2), [(BOB, 1, 24), (ANN, 2, 30), (CY, None, 20)]),
    ],
)
def test_each_ranking_orders_the_members_and_no_guest(ranking, expected):
    table = standings(SEASON, ranking, members=[DI])
    assert [(row.member, row.place, row.total) for row in table] == [*expected, (DI, None, 0)]
    ann = next(row for row in table if row.member == ANN)
    assert (ann.nights, ann.loners, ann.average) == (3, 3, 10)


def test_thirds_and_sevenths_add_up_exactly_and_a_tie_is_shared():
    thirds = [night((ANN, Fraction(10, 3)), (CY, Fraction(22, 7)))] * 3
    table = standings([*thirds, night((BOB, 10))], Ranking())
    assert [(row.place, row.total) for row in table] == [(1, 10), (1, 10), (3, Fraction(66, 7))]
    assert [row.member for row in champions(table)] == [ANN, BOB]


def test_the_best_nights_of_a_duplicate_season_may_be_below_zero():
    nights = [night((ANN, total)) for total in (-5, -1, -3)]
    assert standings(nights, Ranking("best", best_nights=2), [BOB])[0][:3] == (ANN, 1, -4)


@pytest.mark.parametrize(
    ("rounds", "total", "loners"), [((0b001, 0b110), Fraction(31, 2), 2), ((0b011, 0b110), 9, 1)]
)
def test_two_entries_at_one_night_count_as_one_night(rounds, total, loners):
    results = night((ANN, Fraction(13, 2)), (BOB, 9), rounds=rounds).after_merging({BOB: ANN})
    [row] = standings([results], Ranking())
    assert (row.member, row.total, row.nights, row.loners) == (ANN, total, 1, loners)


def test_the_tables_are_stored_with_the_results_and_follow_a_merge():
    stored = msgspec.json.decode(msgspec.json.encode(SEASON[0]).decode(), type=Results)
    assert stored == SEASON[0]
    assert stored.tables({CY: DI}) == [(1, (ANN, BOB, DI, GUEST), (9, 4))]
