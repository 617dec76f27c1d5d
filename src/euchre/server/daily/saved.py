"""A finished daily deal, as it is stored and downloaded.

The cards go with the moves, since another version of the program may draw another deal for a day.
"""

from datetime import date
from functools import reduce
from typing import Annotated

from msgspec import Meta, Struct

from euchre.core import Deal, EuchreError, parse_cards
from euchre.core.cards import format_cards
from euchre.server.daily.days import UtcOffset

_Actions = Annotated[str, Meta(max_length=1000)]


class Plays(Struct):
    """One deal, as the person played it and as Master did. Actions are parted by commas."""

    deck: Annotated[str, Meta(max_length=200)]
    dealer: Annotated[int, Meta(ge=0, le=3)]
    actions: _Actions
    masters_actions: _Actions

    @staticmethod
    def of(yours: Deal, masters: Deal) -> "Plays":
        own, other = (",".join(map(str, deal.actions)) for deal in (yours, masters))
        return Plays(format_cards(yours.deck), yours.board.dealer, own, other)

    def replay(self) -> tuple[Deal, Deal]:
        """The person's and then Master's. Raises `EuchreError` unless both are legal and whole."""
        dealt = Deal.from_deck(parse_cards(self.deck), dealer=self.dealer)
        yours, masters = (
            reduce(Deal.apply, actions.split(","), dealt)
            for actions in (self.actions, self.masters_actions)
        )
        if yours.points is None or masters.points is None:
            raise EuchreError("it stops before its end")
        return yours, masters


class SavedDaily(Plays):
    day: date
    late: bool = False
    utc_offset: UtcOffset | None = None
