"""Cutthroat's defenders are rivals too, and a euchre can win the game for the wrong one."""

from collections.abc import Iterator

from euchre.bots.choice import Choice
from euchre.bots.position import Position
from euchre.core import Card, Game, View
from euchre.core.seats import Side

THE_DANGER = "a euchre would give the other defender the game"


def must_spare_the_maker(view: View) -> bool:
    """Whether this defender loses the game by a euchre, but not by a point to the maker."""
    board = view.board
    if board.seating.has_partners or view.race_score is None or board.is_making(view.seat):
        return False
    assert board.contract
    taken, left = board.tricks[board.contract.makers], board.rules.hand_size - sum(board.tricks)
    return (
        taken < board.bid <= taken + left
        and _winner_if_maker_takes(view, taken) in board.allies_of(view.seat)
        and _winner_if_maker_takes(view, board.bid) is None
    )


def _winner_if_maker_takes(view: View, tricks: int) -> Side | None:
    board, contract = view.board, view.board.contract
    assert contract
    assert view.score
    taken = tuple(tricks * (side == contract.makers) for side in board.seating.sides)
    points = board.rules.variant.score_hand(contract, taken).points
    return Game(board.rules, score=tuple(map(sum, zip(view.score, points, strict=True)))).winner


def spare_the_maker(position: Position) -> Choice:
    """Loses tricks to the maker, and sheds its good cards where they can do the maker no harm."""
    card, aim = _best_way_to_lose(position)
    return position.play(card, f"{THE_DANGER}, so {aim}")


def reasons_to_spare(position: Position, card: Card) -> Iterator[str]:
    """For any card that leaves the trick to the maker."""
    best, aim = _best_way_to_lose(position)
    if card == best:
        yield f"{THE_DANGER}, so {aim}"
    if card not in position.winners and not _maker_has_lost(position):
        yield f"{THE_DANGER}, so leave this trick to the maker"


def _best_way_to_lose(position: Position) -> tuple[Card, str]:
    cards, trick = position.cards, position.trick
    if _maker_has_lost(position):
        return cards[-1], "shed your best card on a trick that the maker has lost"
    if losers := position.losers:
        return losers[-1], "shed your best card that does not win"
    if trick and not position.partner_is_winning:
        return cards[-1], "shed your best card, since all that you can play beats the maker's"
    return cards[0], "play low and hope that the maker takes the trick"


def _maker_has_lost(position: Position) -> bool:
    played = position.trick.plays if position.trick else ()
    return position.partner_is_winning and any(s == position.view.board.maker for s, _ in played)
