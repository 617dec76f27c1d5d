"""What house rules offer a poor hand before the bidding."""

from collections.abc import Sequence
from itertools import combinations

from euchre.core.actions import KEEP, REDEAL, Action, swap
from euchre.core.board import Board
from euchre.core.cards import Card, Rank
from euchre.core.hand import Hand
from euchre.core.rules import SWAPPED as SWAPPED
from euchre.core.rules import Rules


def offers(board: Board, hand: Hand) -> tuple[Action, ...]:
    """The answers to the first offer that this hand has yet to answer, if there is one."""
    if board.history or not board.has_offers:
        return ()
    made = [*filter(None, (_redeals(board.rules, hand.dealt), _swaps(board.rules, hand.dealt)))]
    declined = len(hand.private_actions)
    return (KEEP, *made[declined]) if declined < len(made) else ()


def low_cards(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.rank <= Rank.TEN]


def is_ace_no_face(cards: Sequence[Card]) -> bool:
    return [card.rank for card in cards if card.rank > Rank.TEN] == [Rank.ACE]


def _redeals(rules: Rules, cards: Sequence[Card]) -> tuple[Action, ...]:
    return (REDEAL,) if rules.ace_no_face and is_ace_no_face(cards) else ()


def _swaps(rules: Rules, cards: Sequence[Card]) -> tuple[Action, ...]:
    low = low_cards(cards)
    if rules.going_under or (rules.farmers_hand and len(low) == rules.hand_size):
        return tuple(swap(*three) for three in combinations(low, SWAPPED))
    return ()
