"""Master's machinery in the other games. Its networks are untrained here."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from euchre.bots.position import points_are_settled
from euchre.core import Action, Deal, Game, Phase, Rules, load_question
from euchre.core.scoring import Outcome
from euchre.engine import state as s
from euchre.engine.batch import pack_deal
from euchre.engine.games import endings
from euchre.engine.packing import action_number, needs_of, pack_view
from euchre.master import Budget, Master, network
from euchre.master.contrast import Contrast
from euchre.master.encodings import MOST_ACTIVE, encode, encoding_of
from euchre.master.estimates import Estimates, Kind, Question, Trials
from euchre.master.features import OUTPUTS
from euchre.master.inference import MOST_OPEN, action_values
from euchre.master.manners import proper_actions
from euchre.master.measures import Measure
from euchre.master.network import UnknownRuleError, network_for
from euchre.master.payoffs import payoffs
from euchre.master.prior import equivalent_actions
from euchre.master.race import turned
from euchre.master.rollout import distinct_actions
from euchre.master.scale import nets, unit
from euchre.master.search import search
from euchre.master.win_chance import chance_of_winning, chance_per_point
from tests.random_deals import OTHER_GAMES, random_course, random_rules
from training.deals import utilities
from training.learner import random_weights
from training.rounding import as_network
from training.runs import first_outcomes

TINY = Budget(rounds=1, play_outs=32, deals=32)
EACH_GAME = pytest.mark.parametrize("game", OTHER_GAMES)


@cache
def untrained(game):
    weights = random_weights((encoding_of(game).features, 64, OUTPUTS), np.random.default_rng(0))
    return as_network(weights, first_outcomes(game), game)


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    monkeypatch.setattr(network, "_shipped", untrained)
    network_for.cache_clear()
    yield
    network_for.cache_clear()


@cache
def positions(game):
    chance = Random(2)
    courses = (random_course(chance, random_rules(chance, game))[:-1] for _ in range(10))
    return [deal for course in courses for deal in course]


def view_of(game, hand, actions="", *, seat=0, score=None, upcard=None, **rules):
    """The last seat deals."""
    rules = {"game": game, **rules}
    question = {"rules": rules, "dealer": Rules(game=game).seating.last_seat, "seat": seat}
    question |= {"hand": hand, "upcard": upcard, "score": score and list(score)}
    return load_question(question | {"actions": [*filter(str.strip, actions.split(","))]})


@EACH_GAME
def test_compiled_on_the_whole_deal_it_says_what_plain_python_does_on_the_seats_view(game):
    deals = positions(game)[::3]
    states = np.array([pack_deal(deal) for deal in deals])
    needs = np.array([needs_of(deal.view()) for deal in deals])
    states[:, s.NEEDS : s.NEEDS + needs.shape[1]] = needs
    compiled = action_values(untrained(game), states, np.arange(len(deals))) * unit(game)
    for deal, values in zip(deals, compiled, strict=True):
        view, active = deal.view(), [0] * MOST_ACTIVE
        count = encode(pack_view(view), active, [0] * s.ACTIONS)
        assert 0 <= min(active[:count]) <= max(active[:count]) < encoding_of(game).features
        assert np.isfinite(values).sum() == len(view.legal) <= MOST_OPEN
        for action, advantage in untrained(game).advantages(view).items():
            assert values[action_number(action)] - values.max() == pytest.approx(
                advantage, abs=1e-4
            )


def test_play_outs_pass_over_the_cards_that_master_takes_for_equal_among_twins():
    deals = [deal for deal in positions("double_deck") if not points_are_settled(deal.board)]
    kinds = [len(set(equivalent_actions(deal.view()).values())) for deal in deals]
    assert kinds != [len(deal.legal) for deal in deals]
    legal = [sum(1 << action_number(action) for action in deal.legal) for deal in deals]
    found = [
        distinct_actions(pack_deal(deal), each) for deal, each in zip(deals, legal, strict=True)
    ]
    assert [each.bit_count() for each in found] == kinds


@pytest.mark.parametrize(("hearts", "touching"), [("Ah Kh 9s 9s", False), ("Ah Ah Kh Kh", True)])
def test_an_ace_and_a_king_touch_only_if_nobody_else_has_their_twins(hearts, touching):
    view = view_of("six_handed", f"{hearts} Jc Jc Js Qd", "bid alone, call c")
    ace, king = (equivalent_actions(view)[Action.parse(f"play {card}")] for card in ("Ah", "Kh"))
    assert (ace == king) == touching


@EACH_GAME
def test_in_every_phase_it_values_every_legal_action_and_takes_a_proper_one(game):
    by_phase = {(deal.board.phase, bool(deal.board.trick)): deal for deal in positions(game)[::-1]}
    for number, deal in enumerate(by_phase.values()):
        view = replace(deal.view(), score=None) if number % 2 else deal.view()
        choice = Master(TINY, values_always=True).choose(view, Random(0))
        assert set(choice.values) == set(view.legal)
        assert choice.values[choice.action] == max(map(choice.values.get, proper_actions(view)))
        least, most = (0, 1) if view.score else (min(nets(game, 0)), max(nets(game, 0)))
        assert all(least <= value <= most for value in choice.values.values())
    assert Phase.PLAY in {phase for phase, _ in by_phase}


def test_a_lone_hand_that_cannot_lose_is_worth_its_points_or_the_game():
    certain = "bid", "Jh Jd Ah Kh Qh Th", "bid alone"
    hearts = Action.parse("call h")
    found = search(view_of(*certain), TINY, seed=0)
    assert found.figure(Measure.POINTS, hearts).value == pytest.approx(12)
    assert found.figure(Measure.TRICKS, hearts).value == pytest.approx(6)
    late = search(view_of(*certain, score=(20, 31), target=32), TINY, seed=0)
    assert late.figure(Measure.CHANCE, hearts).value == pytest.approx(1)


def chances_of(view):
    game = view.board.rules.game
    chances = payoffs(view, untrained(game))[0]
    return {(each.makers, each.points): at for each, at in zip(endings(game), chances, strict=True)}


def test_when_both_reach_the_target_the_makers_win_and_a_fall_to_its_negative_loses():
    hand = "Jh Jd Ah Kh Qh Th"
    close = chances_of(view_of("bid", hand, score=(29, 31), target=32))
    assert (close[0, (3, 3)], close[1, (3, 3)]) == (1, 0)
    low = chances_of(view_of("bid", hand, score=(-7, -9)))
    assert (low[0, (-3, 4)], low[1, (4, -3)]) == (0, 1)


@pytest.mark.parametrize(("score", "welcome"), [((3, 3, 3), True), ((3, 3, 8), False)])
def test_a_euchre_is_unwelcome_in_cutthroat_when_it_gives_the_other_defender_the_game(
    score, welcome
):
    view = view_of("cutthroat", "Jh 9h As Kc 9d", "pass, order, discard", upcard="Qh", score=score)
    found = search(view, TINY, seed=0)
    stake = found.at_stake(Kind(False, Outcome.EUCHRED), Kind(False, Outcome.MADE))
    assert (stake > 0) == welcome


def test_for_points_cutthroat_counts_the_average_of_the_other_two():
    view = view_of("cutthroat", "Jh 9h As Kc 9d", upcard="Qh")
    assert set(Question.of(view, untrained("cutthroat"), view.legal).gains) == {
        *(0, 1, 3, -2),
        *(-0.5, -1.5),
    }


@pytest.mark.parametrize(
    ("rules", "score"),
    [
        (Rules(game="two_handed"), (3, 7)),
        (Rules(game="cutthroat"), (2, 5, 6)),
        (Rules(game="cutthroat", win_by_two=True), (10, 10, 8)),
        (Rules(game="cutthroat", hands=6), (0, 2, 1)),
        (Rules(game="bid", target=32), (4, 15)),
        (Rules(game="bid"), (8, -4)),
        (Rules(game="six_handed", target=32), (27, 22)),
    ],
    ids=str,
)
def test_the_chance_of_winning_is_near_that_in_simulated_games(rules, score):
    chance, every, sides, wins = Random(1), endings(rules.game), rules.seating.side_count, 0
    kinds = [ending.outcome for ending in every]
    guess = {Outcome.MADE: 0.65, Outcome.MARCH: 0.15, Outcome.EUCHRED: 0.2}
    shares = [guess.get(kind, 0) / kinds.count(kind) for kind in kinds]
    for _ in range(1000):
        game = Game(rules, 0, score)
        while not game.is_over:
            makers, _, points = turned(chance.choices(every, shares)[0], game.dealer)
            after = tuple(map(sum, zip(game.score, points, strict=True)))
            game = Game(rules, (game.dealer + 1) % sides, after, game.hands_played + 1, 0, makers)
        wins += chance_of_winning(game, 1)
    chances = [chance_of_winning(Game(rules, 0, score), side) for side in range(sides)]
    assert sum(chances) == pytest.approx(1)
    assert chances[1] == pytest.approx(wins / 1000, abs=0.06)


@EACH_GAME
def test_a_point_is_worth_less_of_the_game_at_a_high_target(game):
    near, far = (Deal.shuffle(0, rules=Rules(game=game, target=n)).view() for n in (10, 100))
    assert 0 < chance_per_point(far) < chance_per_point(near) < 0.2


def test_training_learns_the_gains_that_the_search_plays_for():
    table = utilities("cutthroat", untrained("cutthroat").outcomes)
    for dealer, seat in (0, 0), (1, 0), (2, 1):
        rules = Rules(game="cutthroat", target=12)
        view = Deal.shuffle(0, rules=rules, dealer=dealer, score=(3, 10, 8)).view(seat)
        gains = payoffs(view, untrained("cutthroat"))[1]
        assert table[9, 2, 4, dealer, seat] == pytest.approx(gains, abs=1e-5)


def test_the_last_to_speak_bids_no_more_than_it_must():
    view = view_of("bid", "Jh Jd Ah Kh Qh 9s", "bid 3, pass, pass", seat=3)
    assert [*map(str, proper_actions(view))] == ["pass", "bid 4", "bid alone"]


@pytest.mark.parametrize(
    ("game", "hand", "gifts", "calls"),
    [
        ("bid", "Jd Ah Kh Qh Th 9h", 2, "d"),
        ("six_handed", "Jd Jd Ah Ah Kh Kh Qh Qh", 1, "d"),
        ("six_handed", "Jd Jd Ah Ah Kh Kh Qh Qh", 2, "shdc"),
    ],
)
def test_alone_it_names_a_suit_whose_top_it_has_or_is_likely_to_be_given(game, hand, gifts, calls):
    view = view_of(game, hand, "bid alone", partner_cards=gifts)
    assert "".join(action.suit for action in proper_actions(view)) == calls


@pytest.mark.parametrize(("last", "leads"), [("9c", "Kh 9h"), ("9h", "Kh 9h As Ks 9s Ac Tc 9d")])
def test_as_maker_it_draws_until_both_copies_of_every_trump_are_gone(last, leads):
    cards = f"Jh Jd Ah Th Jh Jd Ah Th Kh Qh Qh {last}".split()
    actions = ",".join(["bid 6, pass, pass, pass, call h", *(f"play {card}" for card in cards)])
    view = view_of("double_deck", "Jh Jh Kh Kh 9h As As Ks 9s Ac Tc 9d", actions)
    assert {str(action.card) for action in proper_actions(view)} == set(leads.split())


@pytest.mark.parametrize(
    ("led", "hand", "cards"),
    [
        ("Js", "As 9s Ad Jd Qd 9h", "9s"),
        ("Js", "Jc As Ts Jd Qd 9h", "Ts"),
        ("Ks", "As Qs 9s Jd Qd 9h", "As 9s"),
    ],
)
def test_of_the_trumps_that_cannot_win_it_plays_only_the_lowest(led, hand, cards):
    view = view_of("bid", hand, f"bid 4, pass, pass, pass, call s, play {led}", seat=1)
    assert {str(action.card) for action in proper_actions(view)} == set(cards.split())


def test_with_no_right_bower_to_be_had_it_does_not_bid_alone():
    assert not any(bid.alone for bid in proper_actions(view_of("bid", "Ah Kh Qh Th 9h As")))


def test_a_game_with_no_network_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(network, "_shipped", lambda _: None)
    with pytest.raises(UnknownRuleError, match="no network for double deck"):
        network_for(Rules(game="double_deck"))


def contrast_of(view, runs):
    """Two actions, each with its play-outs as (how many, the makers, the points, our tricks)."""
    actions = [Action.parse(action) for action in runs]
    question = Question.of(view, untrained(view.board.rules.game), actions)
    kinds = [(each.makers, each.points) for each in endings(question.game)]
    trials = Trials.empty(2, 400)
    trials.weights[:] = 1
    for action, run in zip(actions, runs.values(), strict=True):
        row, (counts, makers, points, tricks) = question.rows[action], zip(*run, strict=True)
        numbers = [*map(kinds.index, zip(makers, points, strict=True))]
        trials.endings[row], trials.tricks[row] = np.repeat([numbers, tricks], counts, axis=1)
    return Contrast(view, Estimates(question._replace(prior=np.zeros(2)), trials), *actions)


@pytest.mark.parametrize(
    ("worse", "gain", "loss"),
    [
        (
            (400, 0, (3, 3), 3),
            "you take more tricks on average",
            "you take fewer tricks on average",
        ),
        ((400, 0, (-3, 4), 2), "you are set less often", "you are set more often"),
    ],
)
def test_after_an_auction_a_reason_tells_of_tricks_or_of_being_set(worse, gain, loss):
    view = view_of("bid", "Jh Ah 9h As Kc 9d", "bid 3, pass, pass, pass, call h")
    contrast = contrast_of(view, {"play Jh": [(400, 0, (4, 2), 4)], "play 9d": [worse]})
    assert contrast.reason().why.endswith(f"; {gain} than if you lead the nine of diamonds.")
    assert contrast.flaw().endswith(f", and {loss}.")


def test_a_bid_that_beats_a_pass_speaks_of_the_side():
    view = view_of("bid", "Jh Ah 9h As Kc 9d", "bid 3, pass", seat=2)
    made, failed = (0, (4, 2), 4), (0, (-3, 4), 2)
    runs = {"bid 4": [(300, *made), (100, 0, (-4, 4), 2)], "pass": [(200, *made), (200, *failed)]}
    assert "; your side is set less often than if you pass" in contrast_of(view, runs).reason().why


@pytest.mark.parametrize(("led", "is_said"), [("Ac", False), ("Tc", True)])
def test_after_an_auction_a_choice_between_losers_is_not_called_close(led, is_said):
    actions = f"bid 3, pass, pass, pass, call h, play {led}"
    view = view_of("bid", "Jh Ah 9h As Kc 9c", actions, seat=1)
    same = [(400, 0, (4, 2), 2)]
    reason = contrast_of(view, {"play 9c": same, "play Kc": same}).reason()
    assert ("close" in reason.why) == is_said


def test_a_defender_who_spares_the_maker_says_that_the_other_defender_would_score():
    actions = "pass, order, discard"
    view = view_of("cutthroat", "Jh 9h As Kc 9d", actions, upcard="Qh", score=(3, 3, 8))
    runs = {"play 9d": [(400, 1, (0, 1, 0), 1)], "play As": [(400, 1, (2, 0, 2), 2)]}
    assert "; the other defender scores less often than" in contrast_of(view, runs).reason().why
