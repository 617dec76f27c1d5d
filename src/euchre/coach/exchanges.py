"""Cards that change hands face down, as the one player who asks for advice can tell of them."""

from collections.abc import Sequence

from euchre.core import Action, Card, Phase, Verb, View
from euchre.core.actions import KEEP, REDEAL
from euchre.core.board import Shown
from euchre.core.observer import view_after, view_after_swap_by_another
from euchre.core.seats import Seat, clockwise_from, left_of


def unseen_step(view: View) -> Action | None:
    """A discard or a gift that is due, and whose card this seat never sees."""
    board = view.board
    if board.turn != view.seat and board.phase is Phase.DISCARD:
        return Action(Verb.DISCARD)
    if view.seat not in (board.turn, board.maker) and board.phase is Phase.GIVE:
        return Action(Verb.GIVE)
    return None


def after_own_swap(view: View, swap: Action, drawn: Sequence[Card]) -> View:
    if REDEAL in view.legal:
        view = view_after(view, KEEP)
    return view_after(view, swap, tuple(drawn))


def after_anothers_swap(view: View, seat: Seat, shown: Sequence[Card]) -> View:
    """Any offer that came to the asker first was declined."""
    order = clockwise_from(left_of(view.board.dealer))
    is_earlier = order.index(view.seat) < order.index(seat)
    while view.phase is Phase.OFFER and (is_earlier or REDEAL in view.legal):
        view = view_after(view, KEEP)
    return view_after_swap_by_another(view, Shown(seat, tuple(shown)))


def after_gift(view: View, card: Card) -> View:
    """For the maker, who receives it."""
    return view_after(view, Action(Verb.GIVE), (card,))
