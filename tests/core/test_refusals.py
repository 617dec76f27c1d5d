"""A refused action has a reason for programs, and a sentence that tells a player what to do."""

import pytest

from euchre.core import Action, Verb
from tests.records import FARMER, POOR, deal

PLAYING = "order, discard 9s"


@pytest.mark.parametrize(
    ("position", "action", "reason", "sentence"),
    [
        (deal("order"), "pass", "wrong phase", "The dealer must discard a card first."),
        (
            deal("order alone, discard 9s, give Ad, discard 9c", partners_best=True),
            "pass",
            "wrong phase",
            "The bidding is over: play a card.",
        ),
        (
            deal("pass," * 7, stick_the_dealer=True),
            "pass",
            "dealer stuck",
            "The dealer is stuck, and must name a suit.",
        ),
        (
            deal("pass," * 4),
            "call h",
            "suit turned down",
            "Hearts were turned down, so they cannot be trump.",
        ),
        (deal("pass," * 4), "call nt", "no trump off", "These rules do not allow no trump."),
        (deal(PLAYING), "play Ks", "card not held", "You do not hold the king of spades."),
        (
            deal(f"{PLAYING}, play Jh"),
            "play Ks",
            "must follow",
            "Trump was led (hearts), so you must follow with a heart.",
        ),
        (
            deal("pass," * 4 + "call nt, play Jd", no_trump=True),
            "play Ks",
            "must follow",
            "Diamonds were led, so you must follow with a diamond.",
        ),
        (
            deal("order, discard Ts, play Ac", dealer=2),
            "play Jd",
            "must follow",
            "Clubs were led, so you must follow with a club.",
        ),
        (deal(**POOR), "pass", "wrong phase", "First ask for a redeal or keep your hand."),
        (deal("keep", **POOR), "pass", "wrong phase", "First swap three cards or keep your hand."),
        (
            deal(**FARMER, farmers_hand=True),
            "pass",
            "wrong phase",
            "First swap three cards or keep your farmer's hand.",
        ),
        (
            deal("keep, keep", **POOR),
            "swap 9s 9h Kd",
            "card too high",
            "The king of diamonds is above a ten, so it cannot be swapped.",
        ),
        (deal("keep", **POOR), "swap", "wrong card count", "Name the three cards to swap."),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_a_refusal_says_what_the_rules_want_instead(position, action, reason, sentence):
    refusal = position.view().refusal(Action.parse(action))
    assert (refusal.reason, str(refusal)) == (reason, sentence)


def test_a_seat_cannot_act_out_of_turn():
    refusal = deal().view(1).refusal(Action.parse("pass"))
    assert (refusal.reason, str(refusal)) == ("not your turn", "It is not your turn.")


def test_a_play_with_no_card_is_asked_for_one():
    view = deal(f"{PLAYING}, play Jh").view()
    assert str(view.refusal(Action(Verb.PLAY))) == "Name the card to play."
