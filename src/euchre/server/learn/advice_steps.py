"""The advice page's steps, one for each tap.

A step is an action, or part of a swap: `left swaps` and then each `show 9s`, or the asker's own
`swap 9s 9h Td` and then each `draw As`.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from euchre.coach.advice import name_of
from euchre.coach.exchanges import after_anothers_swap, after_gift, after_own_swap, unseen_step
from euchre.core import Action, Card, EuchreError, Phase, Verb, View
from euchre.core.actions import give, play
from euchre.core.cards import ALL_CARDS
from euchre.core.hand import HAND_SIZE, NO_HAND, Hand
from euchre.core.observer import view_after
from euchre.core.offers import low_cards
from euchre.core.rules import SWAPPED
from euchre.core.seats import Seat, partner_of
from euchre.server.http.replies import Json
from euchre.server.learn.position import choice_json

SEAT_WORDS = ("you", "left", "partner", "right")
"""By seat, since the asker is always seat 0."""

_SWAPS_BY_OTHERS = {f"{word} swaps": seat for seat, word in enumerate(SEAT_WORDS) if seat}
_ASKED = {Phase.PLAY: "play", Phase.DISCARD: "discard", Phase.GIVE: "give"}


@dataclass(frozen=True)
class Progress:
    view: View
    swap: "_Swap | None" = None
    """One whose cards are still being tapped in. The view is as it stood before."""

    @property
    def seen(self) -> View:
        """Under a turned-up Benny the asker has told us cards that could not yet be seen."""
        return replace(self.view, hand=NO_HAND) if self.view.board.blind else self.view

    @property
    def is_yours(self) -> bool:
        return not self.swap and bool(self.view.legal)

    def after(self, step: str) -> "Progress":
        if self.swap:
            return self.swap.after(step)
        if step in _SWAPS_BY_OTHERS:
            if not self._swap_is_open():
                raise EuchreError("nobody may swap now")
            return Progress(self.view, _Swap(self.view, _SWAPS_BY_OTHERS[step]))
        action = Action.parse(step)
        if action.verb is Verb.SWAP and action in self.view.legal:
            return Progress(self.view, _Swap(self.view, self.view.seat, action))
        view = self._view_after(action)
        while unseen := unseen_step(view):
            view = view_after(view, unseen)
        return Progress(view)

    def next_json(self) -> Json | None:
        """What to ask for, or None if the asker has nothing left to choose."""
        view, board = self.view, self.view.board
        if self.swap:
            return {"yours": False, "swaps": [], **self.swap.question_json()}
        turn = view.seat if view.legal else board.turn
        owes_a_card = board.rules.partners_best and board.maker == partner_of(view.seat)
        if turn is None or (
            view.seat in board.sitting_out and (board.card_given or not owes_a_card)
        ):
            return None
        swaps = _SWAPS_BY_OTHERS if self._swap_is_open() else {}
        return {
            "yours": self.is_yours,
            "question": f"What did {name_of(turn, view.seat)} {_ASKED.get(view.phase, 'say')}?",
            "choices": [choice_json(board, action) for action in self._possible()],
            "swaps": [_step_json(step, SEAT_WORDS[seat].title()) for step, seat in swaps.items()],
        }

    def _swap_is_open(self) -> bool:
        board = self.view.board
        return board.rules.has_swaps and not board.history and not board.blind

    def _view_after(self, action: Action) -> View:
        view = self.view
        if (
            view.phase is Phase.GIVE
            and not view.legal
            and action.verb is Verb.GIVE
            and action.cards
        ):
            return after_gift(view, action.card)
        return view_after(view, action)

    def _possible(self) -> Iterator[Action]:
        """What the seat to act may have done, for all that the asker knows."""
        view, board = self.view, self.view.board
        if view.legal:
            yield from view.legal
        elif board.phase in (Phase.PLAY, Phase.GIVE):
            for action in map(play if board.phase is Phase.PLAY else give, board.rules.deck):
                with suppress(EuchreError):
                    self._view_after(action)
                    yield action
        elif board.turn is not None:
            yield from View(board, board.turn, Hand((), ALL_CARDS), view.score).legal


@dataclass(frozen=True)
class _Swap:
    view: View
    seat: Seat
    own: Action | None = None
    """The asker's, for which the cards wanted are those drawn. Otherwise they are those shown."""
    cards: tuple[Card, ...] = ()

    def after(self, step: str) -> Progress:
        if (card := self._steps().get(step)) is None:
            raise EuchreError("that is not a card that could be next in the swap")
        cards = (*self.cards, card)
        if len(cards) < self._wanted:
            return Progress(self.view, replace(self, cards=cards))
        if self.own:
            return Progress(after_own_swap(self.view, self.own, cards))
        return Progress(after_anothers_swap(self.view, self.seat, cards))

    def question_json(self) -> Json:
        deed = f"{name_of(self.seat, self.view.seat)} {self._verb}"
        return {
            "question": f"What did {deed}? Card {len(self.cards) + 1} of {self._wanted}",
            "choices": [_step_json(step, card.name, card) for step, card in self._steps().items()],
        }

    @property
    def _verb(self) -> str:
        return "draw" if self.own else "show"

    @property
    def _wanted(self) -> int:
        return SWAPPED if self.own or self.view.board.rules.going_under else HAND_SIZE

    def _steps(self) -> dict[str, Card]:
        board = self.view.board
        seen = {*self.view.hand.dealt, board.upcard, *self.cards}
        cards = board.rules.deck if self.own else low_cards(board.rules.deck)
        return {f"{self._verb} {card}": card for card in cards if card not in seen}


def _step_json(step: str, label: str, card: Card | None = None) -> Json:
    return {"action": step, "label": label, "suit": None, "card": card and str(card)}
