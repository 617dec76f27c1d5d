"""The claim "The rest are mine": whether a seat must take every trick that is left.

The proof reads one `View`. It holds however the unseen cards lie, and whatever anybody plays, the
seat and its partner included. So a claim cannot change how a hand comes out.

If the seat can lose a trick, then the first that it loses goes to some one other seat. So it is
enough to set the seat against each other seat in turn, with each hand that that seat could hold.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from euchre.core.actions import Action
from euchre.core.board import Board, Phase
from euchre.core.cards import Card, Suit
from euchre.core.deal import Deal
from euchre.core.observer import could_hold
from euchre.core.ranking import beats, height, suit_of
from euchre.core.seats import SEATS, Seat
from euchre.core.view import View

Cards = frozenset[Card]


@lru_cache(maxsize=1024)
def takes_the_rest(view: View) -> bool:
    """It is False unless it is the seat's turn to play a card."""
    board, trump = view.board, view.board.trump
    if board.phase is not Phase.PLAY or board.turn != view.seat:
        return False
    if board.trick and not all(beats(a.card, board.trick.winning.card, trump) for a in view.legal):
        return False
    others = [seat for seat in SEATS if seat != view.seat and seat not in board.sitting_out]
    possible = {seat: could_hold(view, seat) for seat in others}
    return not any(
        _can_be_dealt(board, possible, seat, hand) and _takes_one_from(view, seat, hand)
        for seat in others
        for hand in _dangerous_hands(view, possible[seat], board.hand_sizes[seat])
    )


def played_out(deal: Deal) -> list[Action]:
    """The cards that finish a claimed hand. The seat to act plays from the top, the rest low."""
    claimant, trump, plays = deal.turn, deal.board.trump, []

    def worth(play: Action) -> tuple[bool, int]:
        return suit_of(play.card, trump) is trump, height(play.card, trump)

    while deal.turn is not None:
        plays.append((max if deal.turn == claimant else min)(deal.legal, key=worth))
        deal = deal.apply(plays[-1])
    return plays


def _dangerous_hands(view: View, possible: Collection[Card], size: int) -> Iterator[Cards]:
    """Each hand with a card that could beat one of the seat's own."""
    left = list(possible)
    for card in possible:
        if size and any(beats(card, own, view.board.trump) for own in view.holding):
            left.remove(card)
            yield from (frozenset((card, *rest)) for rest in combinations(left, size - 1))


def _can_be_dealt(
    board: Board, possible: Mapping[Seat, Collection[Card]], holder: Seat, hand: Cards
) -> bool:
    """Whether the other hands can be filled from what is left, by Hall's marriage theorem."""
    others = [seat for seat in possible if seat != holder]
    return all(
        len({card for seat in group for card in possible[seat]} - hand)
        >= sum(board.hand_sizes[seat] for seat in group)
        for size in range(1, len(others) + 1)
        for group in combinations(others, size)
    )


def _takes_one_from(view: View, rival: Seat, hand: Cards) -> bool:
    trick, trump, own = view.board.trick, view.board.trump, frozenset(view.holding)
    if trick is None:
        return _takes_a_lead(own, hand, trump)
    cards = [play.card for play in view.legal]
    if any(play.seat == rival for play in trick.plays):
        return any(_takes_a_lead(own - {card}, hand, trump) for card in cards)
    return any(_takes_now_or_later(own, card, trick.led, hand, trump) for card in cards)


@lru_cache(maxsize=4096)
def _takes_a_lead(leader: Cards, rival: Cards, trump: Suit | None) -> bool:
    """Whether there is any order of play in which `rival` beats one of `leader`'s leads."""
    return any(
        _takes_now_or_later(leader, card, suit_of(card, trump), rival, trump) for card in leader
    )


def _takes_now_or_later(
    own: Cards, card: Card, led: Suit, rival: Cards, trump: Suit | None
) -> bool:
    replies = [each for each in rival if suit_of(each, trump) is led] or rival
    return any(beats(reply, card, trump) for reply in replies) or any(
        _takes_a_lead(own - {card}, rival - {reply}, trump) for reply in replies
    )
