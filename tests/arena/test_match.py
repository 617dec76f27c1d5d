from collections import Counter

import pytest

from euchre.arena import Match, Results, Team
from euchre.arena import match as match_module
from euchre.core import EuchreError, Rules

SHARP, STEADY, GENTLE = map(Team.parse, ("sharp", "steady", "gentle"))
SHORT = Rules(target=3)


@pytest.fixture
def deals_played(monkeypatch):
    """Each deal that a match starts, with the kinds of bot in its seats."""
    played, play_out = [], match_module.play_out

    def watching(deal, bots, chances):
        played.append((play_out(deal, bots, chances), [type(bot).__name__ for bot in bots]))
        return played[-1][0]

    monkeypatch.setattr(match_module, "play_out", watching)
    return played


def test_both_games_of_a_pair_have_the_same_cards_with_the_sides_swapped(deals_played):
    Match(SHARP, STEADY, 2, rules=Rules(target=1, stick_the_dealer=True)).play()
    (first, first_seats), (second, second_seats) = deals_played
    assert [hand.dealt for hand in first.hands] == [hand.dealt for hand in second.hands]
    assert (first.kitty, first.board.dealer) == (second.kitty, second.board.dealer)
    assert (first_seats, second_seats) == (["Sharp", "Steady"] * 2, ["Steady", "Sharp"] * 2)


def test_each_player_starts_equally_often_in_each_place_from_the_dealer(deals_played):
    rules = Rules(target=1, stick_the_dealer=True)
    Match(Team.parse("beginner+sharp"), Team.parse("gentle+steady"), 16, rules=rules).play()
    places = Counter(
        (name, (seat - deal.board.dealer) % 4)
        for deal, seats in deals_played
        for seat, name in enumerate(seats)
    )
    assert list(places.values()) == [4] * 16


def test_the_totals_are_those_of_the_deals_played(deals_played):
    totals = Match(SHARP, GENTLE, 20).play().to_dict()
    sharp_points = [deal.points[seats.index("Sharp")] for deal, seats in deals_played]
    assert totals["hands"] == len(deals_played)
    assert totals["points"][0] == sum(sharp_points)
    assert totals["lone_marches"] == [sharp_points.count(4), 0]
    assert totals["loners"] == [sum(deal.board.alone for deal, _ in deals_played), 0]
    assert sum(totals["wins"]) == totals["games"] == 20
    assert totals["wins"][0] > totals["wins"][1]


def test_a_level_wins_exactly_half_its_games_against_itself():
    assert Match(GENTLE, GENTLE, 20, rules=SHORT).play().total("wins", 0) == (10, 0)


def test_the_results_depend_on_the_seed_and_not_on_the_jobs():
    match = Match(GENTLE, STEADY, 24, seed=5, rules=SHORT)
    assert match.play(jobs=2) == match.play()
    assert match.play() != Match(GENTLE, STEADY, 24, seed=6, rules=SHORT).play()


def test_a_longer_match_begins_with_the_shorter_one():
    short, long = (Match(GENTLE, STEADY, games, rules=SHORT).play() for games in (4, 8))
    assert long.pairs[:2] == short.pairs


def test_the_margin_is_taken_over_pairs():
    results = Results([Counter({("wins", 0): wins}) for wins in [2, 0] * 50])
    # A hundred independent coin tosses, each worth two games.
    assert results.per_game("wins", 0) == pytest.approx((0.5, 1.96 * 0.5 / 99**0.5), abs=1e-4)


def test_a_very_short_match_claims_no_margin():
    assert Results([Counter({("wins", 0): 2})] * 3).total("wins", 0) == (6, None)


@pytest.mark.parametrize("text", ["", "sharp+", "+sharp", "sharp+sharp+sharp", "sharp+shrap"])
def test_a_side_is_one_known_level_or_two(text):
    with pytest.raises(EuchreError):
        Team.parse(text)
