"""Each action in words, for a hint, a button, a report and a review."""

import pytest

from euchre import Action
from euchre.wording.actions import (
    doing,
    instruction,
    label,
    short_instruction,
    tell_declined,
    tell_openly,
)
from euchre.wording.grammar import Voice
from tests.records import POOR, deal

NAMES = dict(enumerate(["Ann", "Bo", "Cy", "Di"]))
ROUND_TWO = "pass," * 4
LONER = "order alone, discard 9s"


@pytest.mark.parametrize(
    ("position", "action", "words"),
    [
        (deal(), "pass", "Pass | Pass | Pass | passing"),
        (deal(), "order", "Order up the king of hearts | Order up | Order up | ordering up"),
        (
            deal("pass, pass, pass"),
            "order alone",
            "Pick up the king of hearts and go alone | Pick it up, alone | Pick it up alone | "
            "ordering up alone",
        ),
        (deal(ROUND_TWO), "call c", "Call clubs | Call clubs | Clubs | calling clubs"),
        (
            deal(ROUND_TWO, no_trump=True),
            "call nt alone",
            "Call no trump and go alone | Call no trump, alone | No trump alone | "
            "calling no trump alone",
        ),
        (
            deal("order"),
            "discard 9s",
            "Discard the nine of spades | Discard 9s | Discard the nine of spades | "
            "discarding the nine of spades",
        ),
        (
            deal(LONER, defend_alone=True),
            "defend alone",
            "Defend alone | Defend alone | Defend alone | defending alone",
        ),
        (
            deal(LONER, partners_best=True),
            "give Ad",
            "Give your partner the ace of diamonds | Give Ad | Give the ace of diamonds | "
            "giving the ace of diamonds",
        ),
        (
            deal("order, discard 9s"),
            "play Jd",
            "Lead the jack of diamonds, the left bower | Play Jd | Play the jack of diamonds | "
            "playing the jack of diamonds",
        ),
        (
            deal(**POOR),
            "redeal",
            "Ask for a redeal | Redeal | Ask for a redeal | asking for a redeal",
        ),
        (deal(**POOR), "keep", "Keep your hand | Keep | Keep | keeping the hand"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_an_action_is_an_instruction_a_short_one_a_label_and_a_deed(position, action, words):
    view, action = position.view(), Action.parse(action)
    assert [
        instruction(view, action),
        short_instruction(view, action),
        label(view.board, view.seat, action),
        doing(action),
    ] == words.split(" | ")


def test_only_the_first_card_of_a_trick_is_led():
    view = deal("order, discard 9s, play Jh").view()
    assert instruction(view, Action.parse("play 9h")) == "Play the nine of hearts"


def test_a_swap_lists_its_three_cards():
    view = deal("keep", **POOR).view()
    assert instruction(view, Action.parse("swap 8h 8d 9c")) == (
        "Swap the eight of hearts, the eight of diamonds and the nine of clubs"
    )


@pytest.mark.parametrize(
    ("actions", "seat", "listener", "known", "told"),
    [
        ("pass", 0, 1, False, "Ann passes."),
        (LONER, 3, 0, True, "Di discards the nine of spades."),
        (LONER, 3, 3, False, "You discard, but the record does not say what."),
        (f"{LONER}, give Ad", 2, 0, True, "Cy gives you the ace of diamonds."),
        (
            f"{LONER}, give Ad",
            2,
            1,
            False,
            "Cy gives Ann a card, but the record does not say what.",
        ),
    ],
)
def test_a_review_names_a_face_down_card_only_if_it_is_known(actions, seat, listener, known, told):
    position, voice = deal(actions, partners_best=True), Voice(NAMES, listener)
    assert tell_openly(position.board, seat, position.actions[-1], voice, known=known) == told


def test_a_review_says_which_offer_was_declined():
    assert tell_declined(0, Voice(NAMES, 0), redeal=True) == "You decline a new deal."
    assert tell_declined(1, Voice(NAMES, 0), redeal=False) == "Bo declines to swap."
