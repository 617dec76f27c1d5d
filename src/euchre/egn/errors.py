"""Errors that say what is impossible in a recorded deal, and where."""

from euchre.core import Board, Card, EuchreError
from euchre.core.ranking import Play, suit_of


class DealError(EuchreError):
    """`where` is a place in the deal, such as "trick 2, Qd"."""

    def __init__(self, where: str, fault: str) -> None:
        super().__init__(f"{where}: {fault}")
        self.where, self.fault = where, fault


def revoke(board: Board, trick: int, play: Play, held: Card) -> DealError:
    """The error for a failure to follow suit by a seat that still had the card `held`."""
    led = suit_of(held, board.trump)
    bower = "" if led is held.suit else " (the left bower)"
    fault = f"Seat {play.seat} holds {held}{bower}, and must follow {led.word}."
    return DealError(f"trick {trick}, {play.card}", fault)


def with_earlier_revoke(error: DealError, board: Board, trick: int, card: Card) -> DealError:
    """Puts any revoke in an earlier trick before the error about a misplaced card.

    The misplaced card is found first, but the revoke may be where the record went wrong.
    """
    for number, earlier in enumerate(board.all_tricks[: trick - 1], start=1):
        later = [play for after in board.all_tricks[number:] for play in after.plays]
        for play in earlier.plays:
            held = [
                other
                for seat, other in later
                if seat == play.seat
                and other != card
                and suit_of(other, board.trump) is earlier.led
            ]
            if held and suit_of(play.card, board.trump) is not earlier.led:
                first = revoke(board, number, play, held[0])
                return DealError(first.where, f"{first.fault} Also {error}")
    return error
