import pytest

from euchre import Suit, parse_cards
from euchre.wording.cards import cards_in_words, hand_in_words


@pytest.mark.parametrize(
    ("cards", "trump", "words"),
    [
        ("Ah 9h Js Kd Kc", Suit.HEARTS, "two trumps"),
        (
            "Jh 9s Ts Ad Kc",
            Suit.HEARTS,
            "one trump (counting the right bower) and one off-suit ace",
        ),
        (
            "Jd Ah 9h As Ad",
            Suit.HEARTS,
            "three trumps (counting the left bower) and two off-suit aces",
        ),
        ("B Js Jc 9d Td", Suit.CLUBS, "three trumps (counting the Benny and both bowers)"),
        ("Ah Ks Kd Jh 9c", None, "one ace and two kings"),
    ],
)
def test_a_bidder_counts_trumps_with_the_left_bower_and_then_off_suit_aces(cards, trump, words):
    assert hand_in_words(parse_cards(cards), trump) == words


def test_two_cards_are_joined_without_a_comma():
    assert cards_in_words(parse_cards("9s B")) == "the nine of spades and the Benny"
