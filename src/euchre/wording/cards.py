"""Cards, trumps and hands, as a player would say them."""

from collections.abc import Sequence
from functools import cache

from euchre.core import Card, Rank, Suit
from euchre.core.cards import BENNY
from euchre.core.ranking import bower, left_bower, right_bower, suit_of
from euchre.wording.grammar import count_in_words, listed


@cache
def card_in_words(card: Card, trump: Suit | None) -> str:
    """As in "the jack of hearts, the right bower"."""
    which = bower(card, trump)
    return f"the {card.name}, the {which} bower" if which else f"the {card.name}"


def cards_in_words(cards: Sequence[Card]) -> str:
    return listed([f"the {card.name}" for card in cards])


def trump_in_words(trump: Suit | None) -> str:
    return trump.word if trump else "no trump"


def hand_in_words(cards: Sequence[Card], trump: Suit | None) -> str:
    """What a bidder counts: "three trumps (counting the left bower) and one off-suit ace"."""
    aces = sum(card.rank is Rank.ACE and card.suit is not trump for card in cards)
    if trump is None:
        kings = sum(card.rank is Rank.KING for card in cards)
        return f"{count_in_words(aces, 'ace')} and {count_in_words(kings, 'king')}"
    trumps = count_in_words(sum(suit_of(card, trump) is trump for card in cards), "trump")
    tops = ["the Benny"] if BENNY in cards else []
    match right_bower(trump) in cards, left_bower(trump) in cards:
        case True, True:
            tops.append("both bowers")
        case True, False:
            tops.append("the right bower")
        case False, True:
            tops.append("the left bower")
    if tops:
        trumps += f" (counting {' and '.join(tops)})"
    return f"{trumps} and {count_in_words(aces, 'off-suit ace')}" if aces else trumps
