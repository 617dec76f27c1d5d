"""Tricks that are certain without looking ahead. Hands are in lanes, from the leader's."""

import numpy as np

from euchre.engine.bits import count
from euchre.engine.compiling import kernel
from euchre.engine.lanes import PLAIN_LANES, TRUMP_SHIFT, at_or_below

_MOST_TRUMPS = 10


def _unbeaten_table() -> np.ndarray:
    """By a digit in base 3 for each trump, from the lowest: 1 is in the hand, 2 an opponent's."""
    holders = np.arange(3**_MOST_TRUMPS)
    lead = best = np.zeros_like(holders)
    for height in reversed(range(_MOST_TRUMPS)):
        digit = holders // 3**height % 3
        lead = lead + (digit == 1) - (digit == 2)
        best = np.maximum(best, lead)
    return best.astype(np.int8)


_UNBEATEN = _unbeaten_table()
_IN_BASE_3 = np.array([int(f"{bits:b}", 3) for bits in range(1 << _MOST_TRUMPS)], np.uint16)


@kernel
def trump_tricks(first: int, second: int, opponents: int) -> int:
    """Each trump wins for its side unless a higher one is spent on it, however the play goes."""
    against = 2 * _IN_BASE_3[opponents >> TRUMP_SHIFT]
    # Partners' trumps may fall together, so only the better hand counts.
    return int(
        max(
            _UNBEATEN[_IN_BASE_3[first >> TRUMP_SHIFT] + against],
            _UNBEATEN[_IN_BASE_3[second >> TRUMP_SHIFT] + against],
        )
    )


@kernel
def cashed_tricks(leader: int, left: int, partner: int, right: int) -> int:
    """What the leader can take by leading winners, trumps first, without giving up the lead."""
    # A winner must top the partner's cards too, or the partner might be forced to overtake it.
    winners = leader & ~at_or_below(left | partner | right)
    trumps = count(winners >> TRUMP_SHIFT)
    plain = winners & PLAIN_LANES
    if max(count(left >> TRUMP_SHIFT), count(right >> TRUMP_SHIFT)) > trumps:
        return trumps
    # The opponents' trumps are now drawn. A partner who has to trump wins that trick and the lead.
    spare = count(partner >> TRUMP_SHIFT) - trumps
    if spare > 0:
        return trumps + min(count(plain), count(partner & PLAIN_LANES) + 1)
    return count(leader >> TRUMP_SHIFT) + count(plain)
