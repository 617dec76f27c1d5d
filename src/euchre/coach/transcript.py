"""A game as it was played: what a review reads, wherever the game came from."""

from dataclasses import dataclass, field, replace
from itertools import accumulate

from euchre.core import Card, Deal, Game, Rules
from euchre.core.seats import SEATS, BySide, Seat


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    deal: Deal
    """With every action taken, and the score as it stood before. A file's deal may stop short."""
    unknown: frozenset[Card] = frozenset()
    """Cards that were filled in only so that the deal replays. Nobody knows where they lay."""
    guessed: frozenset[int] = frozenset()
    """Places in `deal.actions` whose cards were not recorded, such as most discards."""
    comments: tuple[tuple[int, str], ...] = ()
    """What a file says of an action, with its place in `deal.actions`."""
    hands_before: int = field(default=0, compare=False)
    """The deals before it that count towards the `hands` rule. The `Transcript` sets it."""

    def knows_hand_of(self, seat: Seat) -> bool:
        return self.unknown.isdisjoint(self.deal.hands[seat].dealt)

    @property
    def score_after(self) -> BySide:
        (us, them), (ours, theirs) = self.deal.score or (0, 0), self.deal.points or (0, 0)
        return us + ours, them + theirs


@dataclass(frozen=True, slots=True)
class Transcript:
    rules: Rules
    deals: tuple[PlayedDeal, ...]
    players: tuple[str, ...] = tuple(f"Seat {seat}" for seat in SEATS)
    title: str = ""
    date: str = ""
    """ISO 8601, if it is known."""

    def __post_init__(self) -> None:
        counts = accumulate((not played.deal.board.redealt for played in self.deals), initial=0)
        numbered = (
            replace(played, hands_before=count)
            for played, count in zip(self.deals, counts, strict=False)
        )
        object.__setattr__(self, "deals", tuple(numbered))

    @property
    def score(self) -> BySide:
        """At the end, not capped at the target."""
        return self.deals[-1].score_after if self.deals else (0, 0)

    @property
    def is_over(self) -> bool:
        deals = (played.deal for played in self.deals)
        finished = sum(deal.points is not None and not deal.board.redealt for deal in deals)
        return Game(self.rules, score=self.score, hands_played=finished).is_over
