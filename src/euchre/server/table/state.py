"""What a table's events add up to."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre.core import Card, Deal, Game
from euchre.core.seats import Seat
from euchre.server.table.events import Entry
from euchre.server.table.setup import Setup


class Member(NamedTuple):
    """A person at the table."""

    id: int
    name: str
    player: str
    seat: Seat | None


class Takeback(NamedTuple):
    """A move that can still be undone."""

    seat: Seat
    before: Deal
    moved_before: bool


class Play(NamedTuple):
    """The game in progress, or just finished."""

    game: Game
    """As it stood when the current hand was dealt."""
    secret: str
    started_at: int
    """The public number of the event that began the game."""
    deck: tuple[Card, ...] = ()
    deal: Deal | None = None
    offering: bool = False
    """In the pause before the bidding, which every deal has if the rules make offers."""
    takebacks: tuple[Takeback, ...] = ()
    moved: bool = False
    """Whether a person has acted in this game."""

    @property
    def hand_over(self) -> bool:
        return self.deal is not None and self.deal.board.turn is None

    @property
    def standing(self) -> Game:
        """The game with the current hand counted, once it is over."""
        return self.game.after(self.deal) if self.deal and self.hand_over else self.game


class Table(NamedTuple):
    code: str
    number: int = 0
    """Of the last entry in the log."""
    unseen: int = 0
    """How many entries are private."""
    solo: bool = True
    setup: Setup = Setup()
    members: Mapping[int, Member] = {}
    play: Play | None = None
    last_step: Entry | None = None
    """The last public event that moved the play on. Pauses are timed from it."""
    stepped_at: int = 0
    """Its public number. A move made on an earlier view is stale."""

    @property
    def public_number(self) -> int:
        """The number that browsers are told, in which a private event leaves no gap."""
        return self.number - self.unseen

    @property
    def deal(self) -> Deal | None:
        return self.play.deal if self.play else None

    def member_for(self, player: str) -> Member | None:
        return next((member for member in self.members.values() if member.player == player), None)

    def member_at(self, seat: Seat) -> Member | None:
        return next((member for member in self.members.values() if member.seat == seat), None)
