"""One deal with every card known, from the shuffle to the last trick."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from euchre.core.actions import REDEAL, Action, Verb
from euchre.core.board import Board, Shown
from euchre.core.cards import Card
from euchre.core.errors import EuchreError, IllegalActionError, Reason
from euchre.core.hand import HAND_SIZE, NO_HAND, Hand
from euchre.core.offers import SWAPPED, offers
from euchre.core.rules import STANDARD, Rules
from euchre.core.seats import SEATS, BySide, Seat, clockwise_from, left_of, partner_of
from euchre.core.shuffle import shuffled
from euchre.core.view import View


def packets(dealer: Seat) -> list[tuple[Seat, int]]:
    """Who is dealt how many cards, in order: twice round from the dealer's left."""
    return list(zip(clockwise_from(left_of(dealer)) * 2, (3, 2, 3, 2, 2, 3, 2, 3), strict=True))


@dataclass(frozen=True, slots=True)
class Deal:
    """A value: `apply` returns a new deal and leaves this one as it was."""

    board: Board
    hands: tuple[Hand, ...]
    kitty: tuple[Card, ...]
    """As dealt, with the up-card first."""
    score: BySide | None = (0, 0)
    actions: tuple[Action, ...] = ()

    @classmethod
    def shuffle(
        cls,
        seed: int | str | None = None,
        *,
        dealer: Seat = 3,
        rules: Rules = STANDARD,
        score: BySide | None = (0, 0),
    ) -> "Deal":
        """A fresh deal. The same seed gives the same cards; without one they are unpredictable."""
        entropy = secrets.token_bytes() if seed is None else str(seed).encode()
        return cls.from_deck(shuffled(rules.deck, entropy), dealer=dealer, rules=rules, score=score)

    @classmethod
    def from_deck(
        cls,
        deck: Iterable[Card],
        *,
        dealer: Seat = 3,
        rules: Rules = STANDARD,
        score: BySide | None = (0, 0),
    ) -> "Deal":
        """Deals from the top of the deck, in packets."""
        cards = iter(deck)
        hands: list[list[Card]] = [[] for _ in SEATS]
        for seat, packet in packets(dealer):
            hands[seat].extend(islice(cards, packet))
        return cls.from_hands(hands, list(cards), dealer=dealer, rules=rules, score=score)

    @classmethod
    def from_hands(
        cls,
        hands: Sequence[Sequence[Card]],
        kitty: Sequence[Card],
        *,
        dealer: Seat = 3,
        rules: Rules = STANDARD,
        score: BySide | None = (0, 0),
    ) -> "Deal":
        if dealer not in SEATS:
            raise EuchreError(f"the dealer must be a seat from 0 to 3, not {dealer}")
        _check_cards(hands, kitty, rules)
        board = Board.start(rules, dealer, kitty[0])
        return cls(board, tuple(Hand.of(tuple(hand)) for hand in hands), tuple(kitty), score)

    @property
    def turn(self) -> Seat | None:
        """The seat to act, or None once the hand is over."""
        offered = self.offered
        return self.board.turn if offered is None else offered

    @property
    def offered(self) -> Seat | None:
        """The seat that must answer a house rule's offer before the bidding can start."""
        if self.board.history or not self.board.rules.has_offers:
            return None
        seats = clockwise_from(left_of(self.board.dealer))
        made = {seat: offers(self.board, self.hands[seat]) for seat in seats}
        # Every offer of a redeal comes before any offer of a swap.
        return min(filter(made.get, seats), key=lambda seat: REDEAL not in made[seat], default=None)

    @property
    def legal(self) -> tuple[Action, ...]:
        return () if self.turn is None else self.view().legal

    @property
    def tricks(self) -> BySide:
        return self.board.tricks

    @property
    def points(self) -> BySide | None:
        """What each side scores, or None while the hand goes on."""
        result = self.board.result
        return result.points if result else None

    def view(self, seat: Seat | None = None) -> View:
        """What a seat may know: by default, the seat to act."""
        seat = self.turn if seat is None else seat
        if seat is None:
            raise IllegalActionError(Reason.HAND_OVER, "The hand is over.")
        return View(self.board, seat, NO_HAND if self.board.blind else self.hands[seat], self.score)

    def apply(self, action: Action | str) -> "Deal":
        """The deal after the seat to act has taken the action. Raises `IllegalActionError`."""
        if isinstance(action, str):
            action = Action.parse(action)
        view = self.view()
        if refusal := view.refusal(action):
            raise refusal
        seat, hands = view.seat, list(self.hands)
        board, hands[seat] = self.board.after(seat, action), hands[seat].after(action)
        if action.verb in (Verb.SWAP, Verb.REDEAL):
            board = replace(board, shown=Shown(seat, view.hand.shown_for(action, board.rules)))
        if action.verb is Verb.SWAP:
            hands[seat] = hands[seat].receiving(self.kitty[1 : 1 + SWAPPED])
        elif action.verb is Verb.GIVE:
            hands[partner_of(seat)] = hands[partner_of(seat)].receiving(action.cards)
        elif board.upcard_taken and not self.board.upcard_taken:
            hands[board.dealer] = hands[board.dealer].taking(board.upcard)
        return Deal(board, tuple(hands), self.kitty, self.score, (*self.actions, action))


def check_distinct(cards: Iterable[Card], rules: Rules) -> None:
    """Refuses a card that is named twice, or that is not in the deck."""
    for card, times in Counter(cards).items():
        if times > 1:
            raise EuchreError(f"{card} appears more than once")
        if card not in rules.deck:
            raise EuchreError(f"{card} is not in the {len(rules.deck)}-card deck")


def _check_cards(hands: Sequence[Sequence[Card]], kitty: Sequence[Card], rules: Rules) -> None:
    if len(hands) != len(SEATS):
        raise EuchreError(f"there must be 4 hands, not {len(hands)}")
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise EuchreError(f"seat {seat} must be dealt {HAND_SIZE} cards, not {len(hand)}")
    left_over = len(rules.deck) - len(SEATS) * HAND_SIZE
    if len(kitty) != left_over:
        raise EuchreError(f"the kitty must have {left_over} cards, not {len(kitty)}")
    check_distinct([*(card for hand in hands for card in hand), *kitty], rules)
