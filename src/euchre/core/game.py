"""The score and the dealer, from one deal to the next."""

from collections.abc import Iterable
from dataclasses import dataclass

from euchre.core.cards import Card
from euchre.core.deal import Deal
from euchre.core.errors import EuchreError
from euchre.core.rules import STANDARD, Rules
from euchre.core.scoring import MARCH_POINTS, MOST_POINTS
from euchre.core.seats import BySide, Seat, Side, left_of


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules = STANDARD
    dealer: Seat = 3
    score: BySide = (0, 0)
    hands_played: int = 0
    """Every deal so far, those that were dealt again too."""
    redeals: int = 0

    @property
    def winner(self) -> Side | None:
        """None while the game goes on, and after a tie."""
        if not self.is_over or self.score[0] == self.score[1]:
            return None
        return 0 if self.score[0] > self.score[1] else 1

    @property
    def is_over(self) -> bool:
        if self.rules.hands is None:
            return needed(self.rules, self.score, 0) <= 0 or needed(self.rules, self.score, 1) <= 0
        return self.hands_played - self.redeals >= self.rules.hands

    @property
    def is_extended(self) -> bool:
        """Whether a side has reached the target, and the game goes on for a lead of two."""
        reached = max(self.score) >= self.rules.target
        return self.rules.win_by_two and reached and not self.is_over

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
        again = deal.board.redealt
        dealer = self.dealer if again else left_of(self.dealer)
        return Game(self.rules, dealer, score, self.hands_played + 1, self.redeals + again)


def needed(rules: Rules, score: BySide, side: Side) -> int:
    """The points with which a side would win, if the other scored no more."""
    goal = max(rules.target, score[1 - side] + 2) if rules.win_by_two else rules.target
    return goal - score[side]


def is_at_the_bridge(rules: Rules, score: BySide, side: Side) -> bool:
    """Whether a side needs one point, can afford a euchre, and would lose to a lone march."""
    return (
        needed(rules, score, side) == 1
        and score[side] - score[1 - side] >= MARCH_POINTS
        and needed(rules, score, 1 - side) <= MOST_POINTS
    )


def effective_target(rules: Rules, score: BySide) -> int:
    """The least that will win. To be won by two, that is two more than the lower score."""
    return min(score[side] + needed(rules, score, side) for side in (0, 1))


def highest_open_score(rules: Rules) -> int | None:
    """The most that a side can have while the game goes on, or None if there is no limit."""
    return None if rules.win_by_two or rules.hands else rules.target - 1


def check_open_score(rules: Rules, score: BySide) -> None:
    """Refuses a score at which no hand could be dealt."""
    if min(score) < 0 or Game(rules, score=score).is_over:
        lead = ", or within one of the other's," if rules.win_by_two else ""
        raise EuchreError(
            f"each side's score must be from 0 to {rules.target - 1}{lead} "
            f"in a game to {rules.target}"
        )
