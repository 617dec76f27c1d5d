"""A history's statistics, and the bowers that a fair shuffle gives."""

from itertools import combinations
from statistics import fmean, pvariance

import pytest

from euchre.core import Deal, Rules, parse_cards
from euchre.core.transcript import PlayedDeal, Transcript
from euchre.server.history.queries import ListedGame
from euchre.server.history.stats import GameStats, bowers_dealt, game_stats, usual_range
from euchre.server.history.views import statistics_view
from euchre.server.reviews.records import OwnHand
from tests.records import deal, played_out

UNBEATABLE = ("Jh Jd Ah Kh Qh", "9s Ts 9c Tc 9d", "Qs Ks Qc Td As", "Ac Kc Ad Kd Qd")
"""Seat 0 takes every trick in hearts."""


@pytest.mark.parametrize(("upcard", "bowers"), [("9h", "Jh Jd"), ("Jh", "Jd"), ("Jd", "Jh")])
def test_the_expected_bowers_are_the_mean_over_every_possible_hand(upcard, bowers):
    (up,), wanted = parse_cards(upcard), set(parse_cards(bowers))
    rest = sorted((card for card in Rules().deck if card != up), key=lambda c: c not in wanted)
    counts = [len(wanted.intersection(hand)) for hand in combinations(rest, 5)]
    deal = Deal.from_hands([rest[at : at + 5] for at in (0, 5, 10, 15)], [up, *rest[20:]])
    assert bowers_dealt(deal, 0) == pytest.approx((len(wanted), fmean(counts), pvariance(counts)))


def test_about_19_histories_in_20_fall_in_the_usual_range():
    inside, histories = 0, 200
    for history in range(histories):
        hands = [bowers_dealt(Deal.shuffle(f"{history} {hand}"), 0) for hand in range(24)]
        held, expected, variance = map(sum, zip(*hands, strict=True))
        low, high = usual_range(expected, variance)
        inside += low <= held <= high
    assert 0.92 <= inside / histories <= 0.99


@pytest.mark.parametrize(
    ("bowers", "verdict"), [(33, "cold"), (34, "ordinary"), (46, "ordinary"), (47, "kind")]
)
def test_luck_is_remarked_on_only_outside_the_usual_range(bowers, verdict):
    stats = GameStats(
        level="sharp",
        won=True,
        score=(10, 0),
        partner="Hollis",
        opponents=("Opal", "Chet"),
        bowers=bowers,
        bowers_expected=40,
        bowers_variance=9,
    )
    shown = statistics_view([ListedGame("id", 0, stats, 0, 0, 0, "source")]).bowers
    assert (shown.low, shown.high) == (34, 46)
    assert verdict in shown.say


@pytest.mark.parametrize(
    ("hands", "call", "counts"),
    [
        (UNBEATABLE, "order", (0, 1, 0, 0)),
        (UNBEATABLE, "order alone", (0, 1, 1, 1)),
        ((UNBEATABLE[1], UNBEATABLE[0], *UNBEATABLE[2:]), "order alone", (1, 0, 1, 0)),
    ],
)
def test_a_call_is_counted_by_how_it_ended_and_only_for_its_maker(hands, call, counts):
    game = Transcript(Rules(), (PlayedDeal(played_out(deal(call, hands=hands, upcard="9h"))),))
    maker, partner = (game_stats(game, [OwnHand(0, seat, frozenset())], "sharp") for seat in (0, 2))
    assert (maker.euchred, maker.marches, maker.loners, maker.lone_marches) == counts
    assert (maker.calls, partner.calls) == (1, 0)
