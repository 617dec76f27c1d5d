"""What a partner expects of Master whatever its search may find, besides any agreement."""

from collections.abc import Callable

from euchre.bots.agreements import agreed_actions
from euchre.bots.bids import open_bids
from euchre.bots.memory import Memory
from euchre.bots.position import Position
from euchre.bots.reasons.bidding import HOPELESS, bid_for, grade, we_deal
from euchre.bots.steady import they_need
from euchre.bots.strength import trumps_in
from euchre.core import Action, Phase, View
from euchre.core.actions import BID_ALONE, PASS, play
from euchre.core.cards import SUITS, Suit
from euchre.core.games.standard import MARCH_POINTS
from euchre.core.ranking import right_bower

TO_STAKE_THE_GAME = 15
"""The least `grade` for ordering up their dealer when a euchre would lose the game."""


def proper_actions(view: View) -> tuple[Action, ...]:
    """The legal actions that Master will consider. There is one whenever it is its turn."""
    actions = agreed_actions(view)
    if not (find_improper := _IMPROPER.get(view.phase)):
        return actions
    improper = find_improper(view)
    return tuple(action for action in actions if action not in improper) or actions


def _orders_on_nothing(view: View) -> list[Action]:
    """A bluff can look as good as a pass, but it fools a partner too. A block is no bluff."""
    if view.seat == view.board.dealer or not (we_deal(view) or they_need(view, MARCH_POINTS)):
        return []
    least, bids = HOPELESS if we_deal(view) else TO_STAKE_THE_GAME, open_bids(view)
    orders = (action for action in view.legal if action != PASS)
    return [action for action in orders if grade(view, bid_for(bids, action)) < least]


def _calls_on_nothing(view: View) -> list[Action]:
    if view.board.blind:
        return []
    return [call for call in view.legal if call.suit and not trumps_in(view.holding, call.suit)]


def _discards_of_a_trump(view: View) -> list[Action]:
    """When the hand is all but won, no discard looks worse than another."""
    board = view.board
    if board.rules.variant.has_auction:
        return []
    return [action for action in view.legal if trumps_in(action.cards, board.trump)]


def _needless_bids(view: View) -> list[Action]:
    board = view.board
    # The last to speak gains nothing by promising more than it must.
    needless = [bid for bid in view.legal if bid.tricks][1:] if view.seat == board.dealer else []
    without_a_suit = board.rules.no_trump or board.rules.low_no_trump
    if not without_a_suit and not any(_has_the_top(view, suit) for suit in SUITS):
        needless.append(BID_ALONE)
    return needless


def _lone_suits_without_the_top(view: View) -> list[Action]:
    if not view.board.alone:
        return []
    return [call for call in view.legal if call.suit and not _has_the_top(view, call.suit)]


def _odd_plays_after_an_auction(view: View) -> list[Action]:
    if not view.board.rules.variant.has_auction:
        return []
    return _wasted_trumps(view) if view.board.trick else _leads_before_drawing(view)


def _wasted_trumps(view: View) -> list[Action]:
    """Left to itself, a network learns to signal to a partner by throwing an ace under a bower."""
    position = Position(view)
    losing = [card for card in position.losers if card in position.trumps]
    return [play(card) for card in losing if card != losing[0]]


def _leads_before_drawing(view: View) -> list[Action]:
    """A maker with the best trump and another draws theirs first."""
    if view.seat != view.board.maker:
        return []
    trumps, memory = Position(view).trumps, Memory(view)
    can_draw = len(trumps) > 1 and memory.is_boss(trumps[-1]) and memory.opponents_may_have_trump
    return [lead for lead in view.legal if lead.card not in trumps] if can_draw else []


def _has_the_top(view: View, trump: Suit) -> bool:
    """Whether it holds a right bower, or is more likely than not to be given one."""
    if right_bower(trump) in view.holding:
        return True
    rules = view.board.rules
    givers = min(rules.gifts, len(rules.seating.partners_of(view.seat)))
    elsewhere = 1 - givers / (rules.seating.seat_count - 1)
    return elsewhere**rules.variant.copies < 0.5


_IMPROPER: dict[Phase, Callable[[View], list[Action]]] = {
    Phase.ORDER: _orders_on_nothing,
    Phase.CALL: _calls_on_nothing,
    Phase.DISCARD: _discards_of_a_trump,
    Phase.PLAY: _odd_plays_after_an_auction,
    Phase.BID: _needless_bids,
    Phase.TRUMP: _lone_suits_without_the_top,
}
