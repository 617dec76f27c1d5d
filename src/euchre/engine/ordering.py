"""Which card to try first. A good guess is the difference between one branch and five."""

from euchre.engine.bits import highest, lowest
from euchre.engine.compiling import kernel
from euchre.engine.lanes import PLAIN_LANES, TRUMP_LANE, at_or_below, suits_of


@kernel
def promising_leads(leader: int, left: int, partner: int, right: int) -> tuple[int, int]:
    """The leads that take the trick, and those that let the partner take it."""
    theirs = at_or_below(left | right)
    by_left, by_right, best = _ruffs(left), _ruffs(right), partner & TRUMP_LANE
    safe = ~(by_left | by_right)
    overruffed = by_left * (left & TRUMP_LANE > best) | by_right * (right & TRUMP_LANE > best)
    for_partner = suits_of(partner & ~theirs) & safe | _ruffs(partner) & ~overruffed
    return leader & ~theirs & safe, leader & for_partner


@kernel
def _ruffs(hand: int) -> int:
    """The suits that this hand can trump."""
    return ~suits_of(hand) & PLAIN_LANES if hand & TRUMP_LANE else 0


@kernel
def next_lead(choices: int, winners: int, for_partner: int) -> int:
    """Plain suits come first: a top trump takes a trick whenever it is played."""
    if choices & (winners | for_partner) & PLAIN_LANES:
        choices &= PLAIN_LANES
    if choices & winners:
        return highest(choices & winners)
    return lowest(choices & for_partner or choices)


@kernel
def next_card(choices: int, counting: int, ours: int, theirs: int, keep: int) -> int:
    """The cheapest card that takes the trick if it is needed, and otherwise the least missed.

    `counting` is the suit led and trump. `ours` and `theirs` are the cards there that each side
    has played or still could, without this hand's. `keep` are cards that may win later.
    """
    winners = choices & counting & -(highest(theirs) << 1) if theirs > ours else 0
    return lowest(winners or choices & ~keep & PLAIN_LANES or choices)
