"""The coach under any mix of house rules."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from euchre.coach.grading import rank_actions
from euchre.coach.hindsight import hindsight, solved_tricks
from euchre.coach.position import read_position
from euchre.coach.position_parser import read_cards
from euchre.coach.report import report
from euchre.coach.review import review_deal
from euchre.core import EuchreError, Rules, Verb, parse_cards
from euchre.core.transcript import PlayedDeal, Transcript
from euchre.server.history.stats import bowers_dealt, game_stats
from euchre.server.learn.puzzles import Puzzle
from euchre.server.learn.views import exercise_view
from euchre.server.reviews.records import OwnHand, read_transcript, write_transcript
from euchre.server.reviews.views import review_view
from tests.random_deals import random_course, random_rules
from tests.records import deal as recorded

RARE = {
    "redeal": lambda deal: deal.board.redealt,
    "gift": lambda deal: deal.board.card_given,
    "under": lambda deal: deal.board.rules.going_under and Verb.SWAP in verbs_of(deal),
    "blind": lambda deal: deal.board.upcard.suit is None,
}


def verbs_of(deal):
    return [action.verb for action in deal.actions]


def courses(count=200):
    return (random_course(chance := Random(seed), random_rules(chance)) for seed in range(count))


@cache
def course_with(kind):
    return next(course for course in courses() if RARE[kind](course[-1]))


def spoken(before, after, seat):
    """The action between two positions as the seat would type it, if it would."""
    action, actor = after.actions[-1], before.turn
    who = ("I", "left", "partner", "right")[(actor - seat) % 4]
    if action.verb is Verb.SWAP:
        cards = after.hands[seat].received if actor == seat else after.board.shown.cards
        return f"{action} for {words(cards)}" if actor == seat else f"{who} swaps {words(cards)}"
    if actor != seat and action.verb is Verb.GIVE and after.board.maker == seat:
        return f"partner gave me the {action.card.name}"
    is_unseen = actor != seat and action.verb in (Verb.KEEP, Verb.DISCARD, Verb.GIVE)
    return "" if is_unseen else f"{who} {action}"


def words(cards):
    return " ".join(map(str, cards))


def test_typed_steps_give_the_view_that_the_seat_had():
    for course in courses(40):
        for at, deal in enumerate(course[:-1][:12]):
            seat, board = deal.turn, deal.board
            steps = ", ".join(spoken(*pair, seat) for pair in pairwise(course[: at + 1]))
            cards = words(deal.hands[seat].dealt), str(board.upcard)
            told = read_position(*cards, seat, board.dealer, (0, 0), board.rules, steps)
            assert told == deal.view(), steps


@pytest.mark.parametrize(
    "text", ["B 7h 8s", "benny, seven of hearts, 8♠", "the Joker 7H8S", "b7h8s"]
)
def test_the_benny_and_low_cards_are_read_as_typed(text):
    assert read_cards(text) == parse_cards("B 7h 8s")


def first_seat(steps, hand="9s Ts 9c Jh Ah", upcard="9h", score=(0, 0), **rules):
    return read_position(hand, upcard, 0, 3, score, Rules(**rules), steps)


def test_what_goes_without_saying_is_filled_in():
    given = first_seat("alone, partner passes me the Jd", partners_best=True, defend_alone=True)
    assert (given.phase, given.holding[-1:]) == ("discard", parse_cards("Jd"))
    assert first_seat("partner orders alone", partners_best=True).phase == "give"
    under = first_seat("I went under with 9s Ts 9c for Kh Qh As", going_under=True)
    assert under.holding == parse_cards("Jh Ah Kh Qh As")
    assert first_seat("left orders, Qd", canadian_loner=True).board.alone
    assert first_seat("dealer calls clubs", upcard="joker", benny=True).phase == "play"
    assert first_seat("", score=(12, 11), win_by_two=True).legal
    assert not read_position("", "B", 3, 3, (0, 0), Rules(benny=True), "").holding


@pytest.mark.parametrize(
    ("steps", "options", "cause"),
    [
        ("alone", {"partners_best": True}, "which card you were given"),
        ("next", {"upcard": "B", "benny": True}, "no suit is next"),
        ("", {"upcard": "B"}, "no Benny"),
        ("", {"score": (12, 10), "win_by_two": True}, "within one"),
        ("left asked for a redeal", {"ace_no_face": True}, "ask about the new cards"),
    ],
)
def test_a_refusal_names_its_cause(steps, options, cause):
    with pytest.raises(EuchreError, match=cause):
        first_seat(steps, **options)


@pytest.mark.parametrize(
    ("kind", "said"),
    [("redeal", "new deal"), ("gift", " gives "), ("under", " swaps "), ("blind", "Benny")],
)
def test_a_rare_deal_is_stored_reviewed_shown_and_set_as_a_puzzle(kind, said):
    course = course_with(kind)
    deal = course[-1]
    game = read_transcript(write_transcript(Transcript(deal.board.rules, (PlayedDeal(deal),))))
    rare = next((d for d in course[:-1] if d.legal[-1].verb in (Verb.GIVE, Verb.REDEAL)), course[0])
    review = review_deal(game.deals[0], [rare.turn])
    hand = review_view("r", game, rare.turn, [review], None).hands[0]
    assert said in " ".join(frame.say for frame in hand.frames)
    assert len(rare.actions) + 1 in [decision.step for decision in hand.decisions]
    for decision in review.decisions:
        view = Puzzle.of(game.deals[0], decision).view
        asked = exercise_view("path", view)
        answers = [f"{asked.verb} {card.card}" for card in asked.position.cards]
        assert decision.best.action in answers + [bid.action for bid in asked.bids]
    assert "Final score" in "".join(report(game, [review], [rare.turn]))
    assert game_stats(game, [OwnHand(0, 0, frozenset())], "sharp").hands == 1
    assert {option.action for option in rank_actions(rare.view())} == set(map(str, rare.legal))


def test_hindsight_lets_the_maker_choose_the_discard_after_a_gift():
    giving = next(deal for deal in course_with("gift") if deal.board.phase == "give")
    assert " after giving the " in hindsight(giving, giving.legal[0], giving.legal[1])

    hands = ("Jh Jd Ah Kh 9c", "9h Ks Qs Td Tc", "Th Ts Ad Kd Kc", "As Js 9s Ac Qc")
    steps = "order alone, discard 9s, give Th"
    given = recorded(steps, hands=hands, upcard="Qh", partners_best=True)
    assert solved_tricks(given.apply("discard Jh"), 0) == 4
    assert (solved_tricks(given, 0), solved_tricks(given, 1)) == (5, 0)


def test_a_turned_up_benny_has_no_bowers_to_count():
    assert bowers_dealt(course_with("blind")[-1], 0) == (0, 0, 0)
