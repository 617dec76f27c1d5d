"""A view during play, read the way a player reads the table."""

from collections.abc import Iterable
from functools import cache

from euchre.bots.choice import Choice, because
from euchre.bots.terms import Terms, top_rank
from euchre.core import Board, Card, Suit, View
from euchre.core.actions import play
from euchre.core.cards import ALL_CARDS, deck_order
from euchre.core.ranking import Trump, beats, height, suit_of


def points_are_settled(board: Board) -> bool:
    """Whether the hand scores the same whichever side takes the tricks that remain."""
    if (contract := board.contract) is None:
        return False
    left, score_hand = board.rules.hand_size - sum(board.tricks), board.rules.variant.score_hand
    endings = (
        tuple(taken + left * (side == taker) for side, taken in enumerate(board.tricks))
        for taker in board.seating.sides
    )
    return len({score_hand(contract, tricks) for tricks in endings}) == 1


def cheapest_first(cards: Iterable[Card], trump: Trump) -> list[Card]:
    """Plain cards by rank, and then the trumps from the lowest."""
    return sorted(cards, key=_places(trump).__getitem__)


@cache
def _places(trump: Trump) -> dict[Card, tuple[bool, int, int]]:
    return {
        card: (suit_of(card, trump) is trump, height(card, trump), deck_order(card)[0])
        for card in ALL_CARDS
    }


class Position:
    """What needs no memory: the hand, the trick on the table, and who made trump.

    Every list of cards holds only legal ones, has both of two twins, and runs from the cheapest.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.trump = view.board.trump
        self.trick = view.board.trick
        legal = [action.card for action in view.legal]
        if view.board.rules.variant.copies > 1:
            legal = [card for card in view.holding if card in legal]
        self.cards = cheapest_first(legal, self.trump)
        self.trumps = [card for card in self.cards if suit_of(card, self.trump) is self.trump]
        self.plain = self.cards[: len(self.cards) - len(self.trumps)]

    @property
    def terms(self) -> Terms:
        return Terms(self.view.board)

    @property
    def after_auction(self) -> bool:
        """Whether the makers bid for their tricks. Each trick is then a point, for either side."""
        return self.view.board.high_bidder is not None

    @property
    def making(self) -> bool:
        """Whether this seat's side made trump."""
        return self.view.board.is_making(self.view.seat)

    @property
    def partner_made_it(self) -> bool:
        return self.making and self.view.board.maker != self.view.seat

    @property
    def trump_was_led(self) -> bool:
        return any(trick.led is self.trump for trick in self.view.board.finished_tricks)

    @property
    def our_tricks(self) -> int:
        """Cutthroat's defenders count theirs together."""
        board = self.view.board
        assert board.maker is not None
        makers = board.tricks[board.seating.side_of(board.maker)]
        return makers if self.making else len(board.finished_tricks) - makers

    @property
    def their_tricks(self) -> int:
        return len(self.view.board.finished_tricks) - self.our_tricks

    @property
    def partner_is_winning(self) -> bool:
        """In cutthroat the other defender counts as a partner."""
        trick, board = self.trick, self.view.board
        return trick is not None and board.is_making(trick.winning.seat) == self.making

    @property
    def aces(self) -> list[Card]:
        """The aces outside trump, or the nines at low."""
        return [card for card in self.plain if card.rank is top_rank(self.trump)]

    @property
    def winners(self) -> list[Card]:
        """The cards that beat everything played to the trick so far."""
        trick = self.trick
        return [c for c in self.cards if not trick or beats(c, trick.winning.card, self.trump)]

    @property
    def losers(self) -> list[Card]:
        """The cards that something in the trick already beats."""
        winners = self.winners
        return [card for card in self.cards if card not in winners]

    def suit_of(self, card: Card) -> Suit:
        return suit_of(card, self.trump)

    def length(self, card: Card) -> int:
        """How many cards of this card's suit are in the hand."""
        suit = self.suit_of(card)
        return sum(self.suit_of(held) is suit for held in self.view.holding)

    def play(self, card: Card, reason: str) -> Choice:
        return because(self.view, play(card), reason)
