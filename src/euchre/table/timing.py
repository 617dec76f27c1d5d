"""How long things take. The page animates by these figures, and the computer waits by them."""

from functools import cache
from typing import NamedTuple

from euchre.table.setup import Speed


class Timing(NamedTuple):
    """In seconds."""

    deal: float
    card: float
    rest: float
    sweep: float
    thought: float
    undo: float
    """The least that a computer player waits after a person, who may want the move back."""


_TIMINGS: dict[Speed, Timing] = {
    "relaxed": Timing(deal=2.2, card=0.45, rest=2.2, sweep=0.55, thought=1.3, undo=1.8),
    "normal": Timing(deal=1.3, card=0.32, rest=1.5, sweep=0.42, thought=0.7, undo=1.2),
    "fast": Timing(deal=0.8, card=0.2, rest=1.0, sweep=0.28, thought=0.25, undo=1.1),
}


@cache
def timing_for(speed: Speed, pace: float) -> Timing:
    return Timing(*(seconds * pace for seconds in _TIMINGS[speed]))
