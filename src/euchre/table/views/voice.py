"""How the seats are spoken of to one listener."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre.core.seats import Seat, Side, partner_of, side_of

_IRREGULAR = {"pass": "passes", "are": "is", "go": "goes"}


class Voice(NamedTuple):
    names: Mapping[int, str]
    """By seat, or by member when people who may have no seat are spoken of."""
    listener: Seat | None

    def name(self, seat: Seat) -> str:
        return "You" if seat == self.listener else self.names[seat]

    def does(self, seat: Seat, verb: str) -> str:
        """ "You pass", or "Opal passes"."""
        if seat == self.listener:
            return f"You {verb}"
        return f"{self.names[seat]} {_IRREGULAR.get(verb, verb + 's')}"

    def side(self, side: Side) -> str:
        """ "You and Hollis", or "Opal and Chet"."""
        first = self.listener if self.is_ours(side) and self.listener is not None else side
        return f"{self.name(first)} and {self.names[partner_of(first)]}"

    def is_ours(self, side: Side) -> bool:
        return self.listener is not None and side_of(self.listener) == side


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
