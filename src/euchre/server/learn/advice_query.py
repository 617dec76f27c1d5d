"""A hand as far as it has been tapped in on the advice page, whose address holds it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from euchre.core import Board, Card, EuchreError, Game, Rules, fields, parse_cards
from euchre.core.deal import check_distinct
from euchre.core.errors import quoted
from euchre.core.hand import HAND_SIZE
from euchre.core.observer import opening_view
from euchre.core.seats import BySide, Seat
from euchre.server.learn.advice_steps import SEAT_WORDS, Progress

LONGEST_FIELD = 600
HIGHEST_SCORE = 99
"""Where the target sets no limit."""


@dataclass(frozen=True)
class Account:
    rules: Rules
    hand: tuple[Card, ...]
    upcard: Card | None
    dealer: Seat | None
    score: BySide
    actions: tuple[str, ...]

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Account":
        """Other keys are ignored, since sites that carry a link add their own."""
        defaults = asdict(Rules())
        known = ("hand", "up", "dealer", "score", "actions", *defaults)
        given = {key: query[key].strip() for key in known if query.get(key, "").strip()}
        for key, text in given.items():
            if len(text) > LONGEST_FIELD:
                raise EuchreError(f"{key} is longer than {LONGEST_FIELD} characters")
        rules = Rules.from_dict({key: _rule(given[key]) for key in defaults if key in given})
        hand = parse_cards(given.get("hand", ""))
        if len(hand) > HAND_SIZE:
            raise EuchreError(f"a hand has {HAND_SIZE} cards, not {len(hand)}")
        upcard = Card.parse(given["up"]) if "up" in given else None
        check_distinct([*hand, upcard] if upcard else hand, rules)
        return cls(
            rules,
            hand,
            upcard,
            _dealer(given["dealer"]) if "dealer" in given else None,
            _score(given.get("score", "0-0"), rules),
            tuple(step.strip() for step in given.get("actions", "").split(",") if step.strip()),
        )

    def progress(self) -> Progress | None:
        """None until the cards and the dealer are known."""
        if len(self.hand) < HAND_SIZE or self.upcard is None or self.dealer is None:
            return None
        board = Board.start(self.rules, self.dealer, self.upcard)
        progress = Progress(opening_view(board, 0, self.hand, self.score))
        for number, text in enumerate(self.actions, start=1):
            with fields.at(f"step {number} ({quoted(text)})"):
                progress = progress.after(text)
        return progress


def highest_score(rules: Rules) -> int:
    open_ended = rules.win_by_two or rules.hands is not None
    return max(HIGHEST_SCORE, rules.target) if open_ended else rules.target - 1


def _rule(text: str) -> object:
    return int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)


def _dealer(text: str) -> Seat:
    if text.lower() not in SEAT_WORDS:
        raise EuchreError(f"the dealer must be you, left, partner or right, not {quoted(text)}")
    return SEAT_WORDS.index(text.lower())


def _score(text: str, rules: Rules) -> BySide:
    ours, _, theirs = text.partition("-")
    limit = highest_score(rules) + 1
    if not all(part.isdecimal() and int(part) < limit for part in (ours, theirs)):
        raise EuchreError(
            f"the score must be two numbers below {limit}, such as 0-0, not {quoted(text)}"
        )
    score = int(ours), int(theirs)
    if Game(rules, score=score).is_over:
        raise EuchreError(f"at {ours}-{theirs} the game is already won")
    return score
