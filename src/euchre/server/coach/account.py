"""A hand as far as it has been tapped in on the advice page, whose address holds it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass

from euchre.core import Action, Card, EuchreError, Phase, Rules, Verb, View, fields, parse_cards
from euchre.core.actions import KEEP, play
from euchre.core.deal import check_distinct
from euchre.core.errors import quoted
from euchre.core.hand import HAND_SIZE, Hand
from euchre.core.question import opening_view, view_after
from euchre.core.seats import BySide, Seat

LONGEST_FIELD = 600
DEALERS = ("you", "left", "partner", "right")
"""By seat, since the asker is always seat 0."""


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

    def view(self) -> View | None:
        """Whoever's turn it is. None until the cards and the dealer are known."""
        if len(self.hand) < HAND_SIZE or self.upcard is None or self.dealer is None:
            return None
        table = {"rules": self.rules.to_dict(), "score": list(self.score), "dealer": self.dealer}
        cards = {"hand": fields.write_cards(self.hand), "upcard": str(self.upcard)}
        view = opening_view({**table, **cards, "seat": 0})
        for number, text in enumerate(self.actions, start=1):
            with fields.at(f"step {number} ({quoted(text)})"):
                view = view_after(view, Action.parse(text), {})
            # Another dealer's discard is never seen, so there is nothing to ask about it.
            if view.phase is Phase.DISCARD and not view.legal:
                view = view_after(view, Action(Verb.DISCARD), {})
        return view


def next_steps(view: View) -> Iterator[Action]:
    """What the seat to act may have done, for all that the asker knows."""
    board = view.board
    if view.phase is Phase.OFFER:
        # After a swap the asker would have to say what was drawn.
        yield KEEP
    elif view.legal:
        yield from view.legal
    elif board.phase is Phase.PLAY:
        for action in map(play, board.rules.deck):
            with suppress(EuchreError):
                view_after(view, action, {})
                yield action
    elif board.turn is not None:
        yield from View(board, board.turn, Hand((), (), (KEEP,)), view.score).legal


def _rule(text: str) -> object:
    return int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)


def _dealer(text: str) -> Seat:
    if text.lower() not in DEALERS:
        raise EuchreError(f"the dealer must be you, left, partner or right, not {quoted(text)}")
    return DEALERS.index(text.lower())


def _score(text: str, rules: Rules) -> BySide:
    ours, _, theirs = text.partition("-")
    if not all(part.isdecimal() and int(part) < rules.target for part in (ours, theirs)):
        raise EuchreError(
            f"the score must be two numbers below {rules.target}, such as 0-0, not {quoted(text)}"
        )
    return int(ours), int(theirs)
