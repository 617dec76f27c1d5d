"""A trick, finished or not."""

from typing import NamedTuple

from euchre.core.cards import Card, Suit
from euchre.core.ranking import beats, suit_of
from euchre.core.seats import Seat


class Play(NamedTuple):
    seat: Seat
    card: Card


class Trick(NamedTuple):
    """The cards played to one trick so far. There is at least one."""

    plays: tuple[Play, ...]
    led: Suit
    winning: Play

    @classmethod
    def lead(cls, play: Play, trump: Suit | None) -> "Trick":
        return cls((play,), suit_of(play.card, trump), play)

    def add(self, play: Play, trump: Suit | None) -> "Trick":
        winning = play if beats(play.card, self.winning.card, trump) else self.winning
        return Trick((*self.plays, play), self.led, winning)
