"""Surrogates narrow a match's margin, and cannot move its mean."""

import io
import sys
from collections import Counter
from dataclasses import replace
from itertools import product
from math import prod
from random import Random
from statistics import fmean, stdev
from types import SimpleNamespace

import pytest

from euchre.arena import Command, Match, Results, Team, luck, results
from euchre.arena import match as match_module
from euchre.arena.luck import FRESH_PAIRS, count_luck, usual_surrogates, without_search
from euchre.core import Rules
from euchre.core.shuffle import shuffled
from euchre.master import Master

SHARP, GENTLE, BEGINNER = map(Team.parse, ("sharp", "gentle", "beginner"))
POINTS = "net_points_per_hand"
DECKS, CHANCES = (b"0", b"2"), (0.75, 0.25)


class FirstLegal:
    def choose(self, view, rng):
        return SimpleNamespace(action=view.legal[0])


@pytest.fixture
def mean_correction(monkeypatch):
    """Gives the exact mean, and the mean size, of the correction in a world of two decks.

    It goes through all 256 matches of four pairs. Each pair draws one deck for itself, and one for
    the surrogates' fresh pair. The first deck comes up three times in four.
    """
    monkeypatch.setattr(match_module, "FRESH_PAIRS", 1)
    monkeypatch.setattr(luck, "FRESH_PAIRS", 1)
    passive = Team(FirstLegal(), FirstLegal())
    match = Match(BEGINNER, passive, hands=8, surrogates=(BEGINNER, passive))

    def tallies_with(own, fresh):
        def deck(cards, seed):
            is_fresh = int(seed.split()[1]) >= match_module.MAX_LENGTH
            return shuffled(cards, DECKS[fresh if is_fresh else own])

        monkeypatch.setattr(match_module, "shuffled", deck)
        return [tally for tally, _ in match.pairs()]

    def find(fresh_chances=CHANCES):
        tallies = {draw: tallies_with(*draw) for draw in product((0, 1), repeat=2)}
        mean = size = 0
        for draws in product(tallies, repeat=4):
            found = Results.of(tallies[draw][number] for number, draw in enumerate(draws))
            correction = found.corrected(POINTS).value - found.rate(POINTS).value
            chance = prod(CHANCES[own] * fresh_chances[fresh] for own, fresh in draws)
            mean, size = mean + chance * correction, size + chance * abs(correction)
        return mean, size

    return find


def test_the_correction_leaves_the_mean_exactly_as_it_was(mean_correction):
    mean, size = mean_correction()
    assert mean == pytest.approx(0, abs=1e-12)
    assert size > 0.02


def test_it_would_not_if_the_fresh_deals_were_drawn_otherwise(mean_correction):
    assert abs(mean_correction(fresh_chances=(0.5, 0.5))[0]) > 0.005


def test_nor_if_its_coefficient_were_fitted_on_the_pairs_it_corrects(mean_correction, monkeypatch):
    def on_itself(folds, *rest):
        return luck.corrections(folds[::-1], *rest)

    monkeypatch.setattr(results, "corrections", on_itself)
    assert abs(mean_correction()[0]) > 0.005


def test_luck_averages_zero_for_any_number_of_fresh_pairs():
    outcomes = [Counter({("points", 0): ours, ("wins", 1): ours % 2}) for ours in (0, 1, 4)]
    total = Counter()
    for same, *fresh in product(outcomes, repeat=4):
        total.update(count_luck(same, fresh))
    assert list(total.values()) == [0, 0]
    assert list(count_luck(outcomes[2], outcomes).values()) == [1, 7]


def test_the_fresh_deals_are_new_and_have_the_same_dealer_chairs_and_score(monkeypatch):
    played, play_out = [], match_module.play_out

    def watching(deal, bots, rngs):
        played.append((deal.deck, (deal.board.dealer, deal.score, *map(type, bots))))
        return play_out(deal, bots, rngs)

    monkeypatch.setattr(match_module, "play_out", watching)
    teams = Team.parse("beginner+steady"), Team.parse("gentle+random")
    match = Match(*teams, hands=12, score=(9, 6), surrogates=teams)
    assert len(list(match.pairs(start=5))) == 1
    decks, settings = zip(*played, strict=True)
    assert decks[:2] == decks[2:4]
    assert len(set(decks)) == 1 + FRESH_PAIRS
    assert settings == settings[:2] * (2 + FRESH_PAIRS)


def simulated(rng, likeness, pairs=40):
    """A match with a true lead of 0.25 a hand, whose surrogates have a lead of their own."""

    def tally(lead):
        return Counter({("hands", None): 2, ("points", 0): lead})

    def pair():
        own, *fresh = (tally(rng.randint(-2, 6)) for _ in range(1 + FRESH_PAIRS))
        suits = own["points", 0] - 2 if rng.random() < likeness else rng.randint(-4, 4)
        real = tally(suits + rng.randint(0, 1))
        real.update(count_luck(own, fresh))
        return real

    return Results.of(pair() for _ in range(pairs))


@pytest.mark.parametrize(("likeness", "narrowing"), [(1, 0.36), (0, 1)])
def test_the_margin_is_the_true_spread_with_good_surrogates_and_useless_ones(likeness, narrowing):
    matches = [simulated(Random(seed), likeness) for seed in range(200)]
    values, margins = zip(*(match.corrected(POINTS) for match in matches), strict=True)
    assert fmean(margins) == pytest.approx(1.96 * stdev(values), rel=0.12)
    plain = fmean(match.rate(POINTS).margin for match in matches)
    assert fmean(margins) / plain == pytest.approx(narrowing, abs=0.05)
    assert matches[0].corrected(POINTS, 1) == pytest.approx((-values[0], margins[0]))


def test_surrogates_narrow_both_rates_of_games_and_change_no_other_figure_or_record():
    plain = Match(BEGINNER, Team.parse("random"), 32, rules=Rules(target=1))
    files = io.StringIO(), io.StringIO()
    before = plain.play(records=files[0])
    after = replace(plain, surrogates=(plain.a, plain.b)).play(records=files[1])
    assert (after.summary(), files[1].getvalue()) == (before.summary(), files[0].getvalue())
    for name in luck.LUCK_IN:
        assert before.corrected(name) == before.rate(name)
        assert after.corrected(name).margin < 0.6 * before.rate(name).margin
    assert sum(after.corrected("win_share", team).value for team in (0, 1)) == pytest.approx(1)


FIRST_LEGAL = """
import json, sys
met = set()
for line in sys.stdin:
    assert line not in met
    met.add(line)
    print(json.dumps({"action": json.loads(line)["legal"][0]}), flush=True)
"""


def test_an_outside_bot_that_is_its_own_surrogate_never_meets_a_deal_twice(tmp_path):
    (script := tmp_path / "bot.py").write_text(FIRST_LEGAL)
    outsider = Team("steady", Command(f'"{sys.executable}" "{script}"'))
    match = Match(outsider, GENTLE, hands=4, surrogates=(outsider, GENTLE))
    assert all(tally[luck.luck_key("points")] for tally, _ in match.pairs())


def test_only_a_match_with_master_has_surrogates_unasked_and_they_do_not_search():
    master, outsider = Team.parse("master"), Team.parse("beginner+cmd:bot")
    assert usual_surrogates(master, outsider) == (master, Team("beginner", "sharp"))
    assert usual_surrogates(master, master) is None
    assert usual_surrogates(SHARP, outsider) is None
    assert without_search(Team("master", "gentle")) == (Master(budget=None), "gentle")
