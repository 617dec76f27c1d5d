"""The trumps that a seat could make, each with the hand that it would then play."""

from typing import NamedTuple

from euchre.bots.choice import Choice
from euchre.bots.strength import best_discard, strength, trumps_in
from euchre.bots.words import because, hand_in_words, trump_in_words
from euchre.core import Action, Card, Phase, Suit, Verb, View
from euchre.core.actions import PASS, order


class Bid(NamedTuple):
    action: Action
    """The order or call with a partner, which a Canadian loner rules out."""
    trump: Suit | None
    cards: tuple[Card, ...]
    """For the dealer in round one, the hand after the pick-up and the discard."""
    strength: int

    @property
    def trump_count(self) -> int:
        return len(trumps_in(self.cards, self.trump))

    @property
    def alone(self) -> Action:
        return self.action._replace(alone=True)


def open_bids(view: View) -> list[Bid]:
    """Every trump that the seat may make now, from the strongest."""
    bids = [_bid(view, action._replace(alone=False)) for action in view.legal if action.alone]
    return sorted(bids, key=lambda bid: -bid.strength)


def next_suit(view: View) -> Suit | None:
    suit = view.board.upcard.suit
    return suit.next if suit else None


def must_go_alone(view: View) -> bool:
    legal = view.legal
    return order(alone=True) in legal and order() not in legal


def without_a_suit(view: View) -> str | None:
    """Why the seat has no suit to weigh, if a house rule has left it none."""
    board = view.board
    if board.blind:
        return "the Benny is turned up, so you must call before you see your cards"
    if not board.rules.natural_trump or any(bid.trump for bid in open_bids(view)):
        return None
    if board.phase is Phase.ORDER:
        return (
            f"making {trump_in_words(board.upcard.suit)} trump takes a card printed with that suit"
        )
    return "you hold no card printed with a suit that is still open"


def _bid(view: View, action: Action) -> Bid:
    upcard, cards = view.board.upcard, view.holding
    trump = upcard.suit if action.verb is Verb.ORDER else action.suit
    if _picks_up(view):
        six = (*cards, upcard)
        discarded = best_discard(six, trump)
        cards = tuple(card for card in six if card != discarded)
    return Bid(action, trump, cards, strength(cards, trump))


def _picks_up(view: View) -> bool:
    return view.board.phase is Phase.ORDER and view.seat == view.board.dealer


def holding_in_words(view: View, bid: Bid) -> str:
    """As in "you have three trumps (counting the right bower)"."""
    have = "you would have" if _picks_up(view) else "you have"
    return f"{have} {hand_in_words(bid.cards, bid.trump)}"


def decline(view: View, bids: list[Bid], remark: str) -> Choice:
    """Passes, or names the best suit for a dealer who is stuck."""
    best = next(bid for bid in bids if bid.trump)
    holding = holding_in_words(view, best)
    if PASS not in view.legal:
        reason = f"the dealer must call, and this is your best suit, where {holding}"
        return because(view, best.action, reason)
    suit = trump_in_words(best.trump)
    where = f"in {suit}" if view.board.phase is Phase.ORDER else f"in your best suit, {suit},"
    return because(view, PASS, f"{where} {holding}, {remark}")
