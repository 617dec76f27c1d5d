"""What one seat can tell is impossible for another, without knowing the other's hand."""

from euchre.core.actions import FACE_DOWN, REDEAL, Action, Verb
from euchre.core.board import Board, Phase, Shown
from euchre.core.cards import Card
from euchre.core.errors import EuchreError
from euchre.core.hand import ANY_HAND, HAND_SIZE, Hand
from euchre.core.offers import SWAPPED, low_cards, offers
from euchre.core.ranking import suit_of
from euchre.core.refusals import out_of_phase
from euchre.core.seats import Seat, clockwise_from, left_of, partner_of
from euchre.core.view import View


def check_other_seat(view: View, seat: Seat, action: Action) -> None:
    if refusal := out_of_phase(view.board, action):
        raise refusal
    if action.verb is Verb.PLAY:
        if objection := _objection_to_card(view, seat, action.card):
            raise EuchreError(f"seat {seat} cannot play {action.card}: {objection}")
    elif action.verb not in FACE_DOWN and (
        refusal := View(view.board, seat, ANY_HAND, view.score).refusal(action)
    ):
        raise refusal


def check_swap(view: View, shown: Shown) -> None:
    board, rules = view.board, view.board.rules
    needed = SWAPPED if rules.going_under else HAND_SIZE
    entitled = len(shown.cards) == len(low_cards(shown.cards)) == needed
    if shown.seat == view.seat or not (entitled and offers(board, Hand.of(shown.cards))):
        what = "three low cards" if rules.going_under else "farmer's hand"
        raise EuchreError(f"seat {shown.seat} has no {what} to swap")
    order = clockwise_from(left_of(board.dealer))
    if view.phase is Phase.OFFER and (
        REDEAL in view.legal or order.index(view.seat) < order.index(shown.seat)
    ):
        raise EuchreError(f"seat {view.seat} must answer its own offer first")


def _objection_to_card(view: View, seat: Seat, card: Card) -> str | None:
    board = view.board
    suit = suit_of(card, board.trump)
    if card not in board.rules.deck:
        return "it is not in the deck"
    if any(card == play.card for play in board.played):
        return "it has been played already"
    if card in view.holding or card in view.hand.buried:
        return f"seat {view.seat} had it"
    if card == board.upcard and not (board.upcard_taken and seat == board.dealer):
        return "it is the up-card"
    if (seat, suit) in board.voids:
        return f"that seat has already failed to follow {suit.word}"
    if board.shown and card in board.shown.cards:
        return _objection_to_shown_card(board, board.shown, seat)
    return None


def _objection_to_shown_card(board: Board, shown: Shown, seat: Seat) -> str | None:
    if board.rules.going_under:
        return f"seat {shown.seat} swapped it"
    played = sum(play.card in shown.cards for play in board.played)
    if seat == shown.seat:
        return "only two of the cards that it showed stayed in its hand" if played == 2 else None
    could_be_the_gift = board.card_given and seat == partner_of(shown.seat) == board.maker
    return None if could_be_the_gift and not played else f"seat {shown.seat} showed it"
