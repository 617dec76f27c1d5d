"""The score and the dealer, from one deal to the next."""

from collections.abc import Iterable
from dataclasses import dataclass

from euchre.core.cards import Card
from euchre.core.deal import Deal
from euchre.core.errors import EuchreError
from euchre.core.rules import STANDARD, Rules
from euchre.core.seats import BySide, Seat, Side, left_of


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules = STANDARD
    dealer: Seat = 3
    score: BySide = (0, 0)
    hands_played: int = 0
    """Every deal so far, those that were dealt again too."""

    @property
    def winner(self) -> Side | None:
        return next((side for side in (0, 1) if needed(self.rules, self.score, side) <= 0), None)

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def deal(self, deck: Iterable[Card]) -> Deal:
        """The next deal, from a deck that has been shuffled."""
        if self.is_over:
            raise EuchreError("the game is over")
        return Deal.from_deck(deck, dealer=self.dealer, rules=self.rules, score=self.score)

    def after(self, deal: Deal) -> "Game":
        """Scores a finished deal. The deal moves left, unless the cards are to be dealt again."""
        points = deal.points
        if points is None:
            raise EuchreError("a hand cannot be scored before it is over")
        score = self.score[0] + points[0], self.score[1] + points[1]
        dealer = self.dealer if deal.board.redealt else left_of(self.dealer)
        return Game(self.rules, dealer, score, self.hands_played + 1)


def needed(rules: Rules, score: BySide, side: Side) -> int:
    """The points with which a side would win, if the other scored no more."""
    goal = max(rules.target, score[1 - side] + 2) if rules.win_by_two else rules.target
    return goal - score[side]
