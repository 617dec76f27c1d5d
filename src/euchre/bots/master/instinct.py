"""The network's opinion, corrected where the rules make something certain."""

from itertools import pairwise

from euchre.bots.bids import open_bids
from euchre.bots.sharp import Sharp
from euchre.bots.steady import MARCH_POINTS, needs_more_than
from euchre.core import Action, Phase, View
from euchre.core.actions import PASS
from euchre.core.ranking import by_suit
from euchre.core.seats import side_of
from euchre.policy.network import Network

NEEDLESS_LONER = 0.05
"""The least that going alone seems to cost, in points, when a plain march would win the game."""


def instinct_for(view: View, network: Network) -> dict[Action, float]:
    """Each action's worth in points beside the best, which has 0."""
    if len(view.legal) == 1 or _is_settled(view):
        return dict.fromkeys(view.legal, 0.0)
    worth, twins = network.advantages(view), twins_of(view)
    for action, twin in twins.items():
        worth[twin] = max(worth[twin], worth[action])
    worth |= {action: worth[twin] for action, twin in twins.items()}
    if view.phase in (Phase.ORDER, Phase.CALL) and not needs_more_than(view, MARCH_POINTS):
        _settle_for_a_march(view, worth)
    best = max(worth.values())
    return {action: value - best for action, value in worth.items()}


def _settle_for_a_march(view: View, worth: dict[Action, float]) -> None:
    """A big hand at the end of a game is too rare for the network to have learned."""
    for bid in (bid for bid in open_bids(view) if bid.action in worth):
        worth[bid.action] = max(worth[bid.action], worth[bid.alone])
        worth[bid.alone] = min(worth[bid.alone], worth[bid.action] - NEEDLESS_LONER)
        if PASS in worth and Sharp().is_a_loner(view, bid):
            worth[bid.action] = max(worth[bid.action], worth[PASS])


def twins_of(view: View) -> dict[Action, Action]:
    """For each legal action, one that must come to the same: often itself."""
    legal, board = view.legal, view.board
    if _is_settled(view):
        return dict.fromkeys(legal, legal[0])
    twins = {action: action for action in legal}
    if view.phase not in (Phase.PLAY, Phase.DISCARD, Phase.GIVE):
        return twins
    gone = {play.card for trick in board.finished_tricks for play in trick.plays}
    live = (card for card in board.rules.deck if card not in gone and card not in view.hand.buried)
    playing = {action.card: action for action in legal}
    for cards in by_suit(live, board.trump).values():
        for higher, lower in pairwise(cards):
            if higher in playing and lower in playing:
                twins[playing[lower]] = twins[playing[higher]]
    return twins


def _is_settled(view: View) -> bool:
    """Whether the tricks so far already fix the score."""
    board = view.board
    if board.maker is None:
        return False
    won, lost = board.tricks[side_of(board.maker)], board.tricks[1 - side_of(board.maker)]
    return lost >= 3 or (won >= 3 and lost >= 1)
