"""What a table may be given when it opens: its deals, and the practice or night that it is for."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from euchre.core import Card, Deal
from euchre.core.deal import packets


class FixedDeal(msgspec.Struct, frozen=True):
    """One of a list of deals, which a table plays in order instead of shuffling."""

    deck: str
    dealer: int

    @classmethod
    def of(cls, deal: Deal) -> "FixedDeal":
        """The deck that gives these hands and this kitty."""
        hands = [iter(hand.dealt) for hand in deal.hands]
        dealer = deal.board.dealer
        dealt = [next(hands[seat]) for seat, packet in packets(dealer) for _ in range(packet)]
        return cls(write_deck([*dealt, *deal.kitty]), dealer)


class Practice(msgspec.Struct, frozen=True, kw_only=True):
    """Why one person plays one deal by itself. It never counts as a game."""

    kind: Literal["retry", "daily", "guided"]
    compared_with: tuple[str, ...] = ()
    """The whole deal as it went in the game, or with Master in this seat. It names hidden cards."""
    day: str | None = None
    """Of a daily deal. The rest is for a retry."""
    review: str | None = None
    deal: int = 0
    action: int = 0
    made_up: bool = False
    """Whether some cards were filled in, because a file did not record them."""

    @property
    def hints(self) -> bool:
        """The daily deal is a test, and the guided hand has its own advice."""
        return self.kind == "retry"

    @property
    def undo(self) -> bool:
        return self.kind != "daily"

    @property
    def repeatable(self) -> bool:
        """Whether the computer players must answer the same moves in the same way."""
        return self.kind != "retry"


class Fixture(msgspec.Struct, frozen=True, kw_only=True):
    """A table's place in a night, which seats it, sets its rules and takes its result."""

    night: str
    title: str
    round: int
    table: int


def write_deck(deck: Iterable[Card]) -> str:
    return " ".join(map(str, deck))
