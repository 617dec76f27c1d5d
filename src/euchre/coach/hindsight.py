"""What the exact solver says of a choice once every card is known."""

import numpy as np

from euchre.bots.words import counted, trump_in_words
from euchre.core import Action, Deal, Phase, Verb
from euchre.core.actions import PASS
from euchre.core.seats import Side, side_of

OPENING = "With all the cards open,"


def hindsight(deal: Deal, chosen: Action, best: Action) -> str | None:
    """One sentence to the seat to act, or None where the open cards have nothing to add."""
    view = deal.view()
    side = side_of(view.seat)
    if view.phase in (Phase.PLAY, Phase.DISCARD, Phase.GIVE):
        return _of_a_card(deal, side, chosen, best)
    bids = [bid for bid in dict.fromkeys((chosen, best)) if bid != PASS]
    if view.phase is Phase.OFFER or not bids:
        return None
    results = [
        f"{_bid_in_words(deal, bid)} takes {counted(open_tricks(deal.apply(bid), side), 'trick')}"
        for bid in bids
    ]
    return f"{OPENING} {', and '.join(results)}."


def open_tricks(deal: Deal, side: Side) -> int:
    """What the side takes once trump is made, if everyone sees everything and plays for tricks."""
    from euchre.engine.batch import pack_deal
    from euchre.engine.solver import solve_all

    match deal.board.phase:
        case Phase.OVER:
            return deal.tricks[side]
        case Phase.DEFEND:
            return open_tricks(deal.apply(PASS), side)
        case Phase.DISCARD | Phase.GIVE:
            prefer = max if side_of(deal.view().seat) == side else min
            return prefer(open_tricks(deal.apply(action), side) for action in deal.legal)
    tricks, _ = solve_all(np.array([pack_deal(deal)]), np.array([side], np.int64))
    return int(tricks[0])


def _of_a_card(deal: Deal, side: Side, chosen: Action, best: Action) -> str:
    tricks = {action: open_tricks(deal.apply(action), side) for action in deal.legal}
    doing = {Verb.DISCARD: "discarding ", Verb.GIVE: "giving "}.get(chosen.verb, "")
    yours = (
        f"{OPENING} your side takes {counted(tricks[chosen], 'trick')} "
        f"after {doing}the {chosen.card.name}"
    )
    if tricks[best] != tricks[chosen]:
        other = best
    elif (most := max(tricks, key=tricks.__getitem__)) and tricks[most] > tricks[chosen]:
        other = most
    else:
        return f"{yours}, and no other card does better."
    return f"{yours}, and {counted(tricks[other], 'trick')} after {doing}the {other.card.name}."


def _bid_in_words(deal: Deal, bid: Action) -> str:
    if bid.verb is Verb.DEFEND:
        return "defending alone"
    trump = trump_in_words(deal.board.upcard.suit if bid.verb is Verb.ORDER else bid.suit)
    return f"going alone in {trump}" if bid.alone else f"your side's call of {trump}"
