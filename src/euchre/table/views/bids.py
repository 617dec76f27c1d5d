"""The bids that a house rule keeps from a seat, so that the page can dim them and say why."""

from euchre.core import Phase, Suit, View
from euchre.core.actions import call, order


def barred_bids(view: View) -> dict[str, str]:
    board = view.board
    if view.phase is Phase.ORDER:
        usual = [order()]
    elif view.phase is Phase.CALL:
        usual = [call(suit) for suit in Suit if suit is not board.upcard.suit]
    else:
        return {}
    return {str(bid): str(view.refusal(bid)) for bid in usual if bid not in view.legal}
