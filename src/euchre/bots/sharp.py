"""Sharp: Steady with an eye on the up-card, its seat and the score, and a memory for cards."""

from euchre.bots import sharp_play
from euchre.bots.bids import Bid, decline, holding_in_words, next_suit, open_bids
from euchre.bots.choice import Choice
from euchre.bots.position import Position
from euchre.bots.steady import TOO_LITTLE, Steady, is_a_call, is_dealers_left
from euchre.bots.strength import has_guarded_trump, plain_losers
from euchre.bots.words import because
from euchre.core import Phase, Rank, View
from euchre.core.game import needed
from euchre.core.seats import side_of

ALONE = 30

# Points added to a hand for where it sits.
UPCARD_TO_PARTNER = 2
JACK_TO_PARTNER = 3
UPCARD_TO_OPPONENT = -4
JACK_TO_OPPONENT = -7
NEXT_FROM_DEALERS_LEFT = 3
ACROSS_FROM_DEALERS_PARTNER = 1


class Sharp(Steady):
    def bid(self, view: View) -> Choice:
        bids = open_bids(view)
        for bid in sorted(bids, key=lambda bid: -bid.strength - _seat_bonus(view, bid)[0]):
            bonus, remark = _seat_bonus(view, bid)
            if is_a_call(view, bid, bonus):
                holding = holding_in_words(view, bid)
                return self.make(view, bid, f"{holding}, and {remark}" if bonus > 0 else holding)
        best = bids[0]
        if _should_block_a_loner(view):
            reason = "with no sure trick, give up two points sooner than risk four and the game"
            return because(view, best.action, reason)
        bonus, remark = _seat_bonus(view, best)
        if bonus < 0 and is_a_call(view, best):
            return decline(view, bids, f"but {remark}")
        if bonus == JACK_TO_OPPONENT:
            return decline(view, bids, f"and {remark}")
        if view.board.phase is Phase.ORDER and bonus == JACK_TO_PARTNER:
            return decline(view, bids, f"{TOO_LITTLE}, even though {remark}")
        return decline(view, bids, TOO_LITTLE)

    def is_a_loner(self, view: View, bid: Bid) -> bool:
        if bid.trump is None:
            return super().is_a_loner(view, bid)
        against = min(_seat_bonus(view, bid)[0], 0)
        if against == JACK_TO_OPPONENT:
            return False  # The right bower always takes a trick.
        return bid.strength + against >= ALONE and plain_losers(bid.cards, bid.trump) <= 1

    def lead(self, position: Position) -> Choice:
        return sharp_play.lead(position)

    def follow(self, position: Position) -> Choice:
        return sharp_play.follow(position) or super().follow(position)


def _seat_bonus(view: View, bid: Bid) -> tuple[int, str]:
    """What the up-card and the seat add to a hand, and a remark that explains it."""
    board = view.board
    upcard, dealers_side = board.upcard, side_of(view.seat) == side_of(board.dealer)
    if view.seat == board.dealer or bid.trump is None:
        return 0, ""
    if board.phase is Phase.ORDER:
        jack = upcard.rank is Rank.JACK
        gift = "the right bower" if jack else "a trump"
        if dealers_side:
            return JACK_TO_PARTNER if jack else UPCARD_TO_PARTNER, f"your partner gets {gift}"
        return (
            JACK_TO_OPPONENT if jack else UPCARD_TO_OPPONENT,
            f"their dealer would get {gift}",
        )
    if is_dealers_left(view) and bid.trump is next_suit(view):
        remark = 'this is "next", the other suit of the colour that their dealer turned down'
        return NEXT_FROM_DEALERS_LEFT, remark
    if dealers_side and bid.trump is not next_suit(view):
        return ACROSS_FROM_DEALERS_PARTNER, "your partner turned down the other colour"
    return 0, ""


def _should_block_a_loner(view: View) -> bool:
    """One point from home, a euchre is cheap when only a lone march could lose the game."""
    board, score, us = view.board, view.race_score, side_of(view.seat)
    if score is None or board.phase is not Phase.ORDER or not is_dealers_left(view):
        return False
    return (
        board.upcard.rank is Rank.JACK
        and board.upcard.suit is not None
        and needed(board.rules, score, us) == 1
        and needed(board.rules, score, 1 - us) in (3, 4)
        and not has_guarded_trump(view.holding, board.upcard.suit, board.rules.deck)
    )
