"""A game as it was played, whether it comes from a table or from a file."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import TypeAlias

from euchre.core.cards import Card
from euchre.core.deal import Deal
from euchre.core.game import Game
from euchre.core.rules import Rules
from euchre.core.seats import SEATS, BySide, Seat, own_side_first

Comment: TypeAlias = tuple[int, str]
"""An index into a deal's actions, and what is said about that action."""


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    deal: Deal
    """It has every action taken, and the score before them. A deal from a file may stop short."""
    unknown: frozenset[Card] = frozenset()
    """Cards that were filled in only so that the deal replays. Nobody knows where they lay."""
    guessed: frozenset[int] = frozenset()
    """Indexes of the actions whose cards were not recorded, as most discards are not."""
    comments: tuple[Comment, ...] = ()
    taken_back: bool = False
    """Whether a decision was taken back at the table, which keeps the hand out of records."""
    players: tuple[str, ...] = ()
    """Who played this hand, if they are not the game's own players."""
    hands_before: int = field(default=0, compare=False)
    """How many earlier deals count towards the `hands` rule. The `Transcript` sets it."""

    def knows_hand_of(self, seat: Seat) -> bool:
        return self.unknown.isdisjoint(self.deal.hands[seat].dealt)

    @property
    def game_before(self) -> Game:
        board = self.deal.board
        return Game(board.rules, board.dealer, self.deal.score or (0, 0), self.hands_before)

    @property
    def game_after(self) -> Game:
        """A deal that stops short leaves the game as it was."""
        return self.game_before if self.deal.points is None else self.game_before.after(self.deal)


@dataclass(frozen=True, slots=True)
class Transcript:
    rules: Rules
    deals: tuple[PlayedDeal, ...]
    players: tuple[str, ...] = tuple(f"Seat {seat}" for seat in SEATS)
    """Those who finished the game."""
    title: str = ""
    date: str = ""
    """In ISO 8601, or empty if it is not known."""

    def __post_init__(self) -> None:
        counts = accumulate((not played.deal.board.redealt for played in self.deals), initial=0)
        numbered = (
            replace(played, hands_before=count)
            for played, count in zip(self.deals, counts, strict=False)
        )
        object.__setattr__(self, "deals", tuple(numbered))

    def players_of(self, played: PlayedDeal) -> tuple[str, ...]:
        return played.players or self.players

    @property
    def score(self) -> BySide:
        """The score at the end, which is not capped at the target."""
        return self.deals[-1].game_after.score if self.deals else (0, 0)

    @property
    def is_over(self) -> bool:
        deals = (played.deal for played in self.deals)
        finished = sum(deal.points is not None and not deal.board.redealt for deal in deals)
        return Game(self.rules, score=self.score, hands_played=finished).is_over


def furthest_behind(deals: Iterable[PlayedDeal], seat: Seat) -> BySide | None:
    """The latest score at which the seat trailed by most, with its own side first, if any."""
    scores = [own_side_first(played.game_before.score, seat) for played in deals]
    behind = [(ours, theirs) for ours, theirs in scores if ours < theirs]
    return max(behind, key=lambda score: (score[1] - score[0], score[1]), default=None)
