"""Bids, cards and hands as a player would say them."""

from collections.abc import Sequence
from functools import cache

from euchre.bots.choice import Choice
from euchre.core import Action, Card, Rank, Suit, Verb, View
from euchre.core.cards import BENNY
from euchre.core.ranking import left_bower, right_bower, suit_of

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def because(view: View, action: Action, reason: str) -> Choice:
    """A choice whose sentence is the action in words, a colon and the reason."""
    return Choice(action, f"{command(view, action)}: {reason}.")


def command(view: View, action: Action) -> str:
    """The action as an instruction: "Lead the jack of hearts, the right bower"."""
    board = view.board
    alone = " and go alone" if action.alone else ""
    match action.verb:
        case Verb.PLAY:
            return f"{'Play' if board.trick else 'Lead'} {card_in_words(action.card, board.trump)}"
        case Verb.PASS:
            return "Pass"
        case Verb.ORDER:
            verb = "Pick up" if view.seat == board.dealer else "Order up"
            return f"{verb} the {board.upcard.name}{alone}"
        case Verb.CALL:
            return f"Call {trump_in_words(action.suit)}{alone}"
        case Verb.DISCARD:
            return f"Discard {card_in_words(action.card, board.trump)}"
        case Verb.DEFEND:
            return "Defend alone"
        case Verb.SWAP:
            return f"Swap {listed([f'the {card.name}' for card in action.cards])}"
        case Verb.GIVE:
            return f"Give your partner {card_in_words(action.card, board.trump)}"
        case Verb.REDEAL:
            return "Ask for a redeal"
        case Verb.KEEP:
            return "Keep your hand"


@cache
def card_in_words(card: Card, trump: Suit | None) -> str:
    if trump and card.rank is Rank.JACK and suit_of(card, trump) is trump:
        return f"the {card.name}, the {'right' if card.suit is trump else 'left'} bower"
    return f"the {card.name}"


def trump_in_words(trump: Suit | None) -> str:
    return trump.word if trump else "no trump"


def hand_in_words(cards: Sequence[Card], trump: Suit | None) -> str:
    """What a bidder counts: "three trumps (counting the left bower) and one off-suit ace"."""
    aces = sum(card.rank is Rank.ACE and card.suit is not trump for card in cards)
    if trump is None:
        kings = sum(card.rank is Rank.KING for card in cards)
        return f"{counted(aces, 'ace')} and {counted(kings, 'king')}"
    trumps = counted(sum(suit_of(card, trump) is trump for card in cards), "trump")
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
    return f"{trumps} and {counted(aces, 'off-suit ace')}" if aces else trumps


def counted(number: int, noun: str) -> str:
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}"
