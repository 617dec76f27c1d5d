"""Says what a choice changes in the play-outs beside another, in a player's words.

A change is named only if it is beyond its margin, and of those, the one that is worth most at this
score. So a side that needs one point is never told about marches.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from euchre.bots.choice import Choice
from euchre.bots.position import Position
from euchre.bots.reasons import explain
from euchre.bots.reasons.bidding import VERDICTS
from euchre.bots.reasons.flaws import flaw, is_a_block
from euchre.bots.steady import needs_more_than
from euchre.core import Action, Phase, View
from euchre.core.actions import PASS
from euchre.core.board import BIDDING
from euchre.core.games.standard import MARCH_POINTS
from euchre.core.scoring import Outcome
from euchre.master.estimates import Estimates, Kind
from euchre.master.manners import proper_actions
from euchre.master.measures import Measure
from euchre.master.prior import equivalent_actions
from euchre.master.scale import unit
from euchre.wording.actions import alternative
from euchre.wording.grammar import how_often

CLOSE = 0.05
"""An advantage, in `unit`s, that is too small to insist on."""
WORTH_NAMING = 0.01
"""The least that a change must be worth, in `unit`s."""
FAR_FETCHED = 0.15
"""A lone bid that is this many `unit`s behind is not what a player is weighing."""
LONGEST = 180
"""The most characters that the smallest phone shows without scrolling."""
LOPSIDED = 3
"""If one bid leads to an ending this many times as often as another, "more often" would be obvious,
and the reason says how often."""


class Ending(NamedTuple):
    words: str
    kind: Kind
    otherwise: Kind
    """A hand that ends so, and one that just fails to."""
    is_welcome: bool


_WE_MAKE, _THEY_MAKE = Kind(True, Outcome.MADE), Kind(False, Outcome.MADE)
_WE_FAIL, _THEY_FAIL = Kind(True, Outcome.EUCHRED), Kind(False, Outcome.EUCHRED)

ENDINGS = {
    Measure.THEY_ARE_EUCHRED: Ending("you euchre them", _THEY_FAIL, _THEY_MAKE, True),
    Measure.WE_ARE_EUCHRED: Ending("you are euchred", _WE_FAIL, _WE_MAKE, False),
    Measure.OUR_LONER: Ending("you make a loner", Kind(True, Outcome.LONE_MARCH), _WE_MAKE, True),
    Measure.THEIR_LONER: Ending(
        "they make a loner", Kind(False, Outcome.LONE_MARCH), _THEY_MAKE, False
    ),
    Measure.OUR_MARCH: Ending("you take all five", Kind(True, Outcome.MARCH), _WE_MAKE, True),
    Measure.THEIR_MARCH: Ending(
        "they take all five", Kind(False, Outcome.MARCH), _THEY_MAKE, False
    ),
    Measure.WE_SCORE: Ending("you score", _WE_MAKE, _THEY_MAKE, True),
}
"""What is told in the games with an up-card."""
AFTER_AN_AUCTION = {
    Measure.THEY_ARE_EUCHRED: Ending("you set them", _THEY_FAIL, _THEY_MAKE, True),
    Measure.WE_ARE_EUCHRED: Ending("you are set", _WE_FAIL, _WE_MAKE, False),
}
IN_AN_AUCTION = AFTER_AN_AUCTION | {
    Measure.WE_ARE_EUCHRED: Ending("your side is set", _WE_FAIL, _WE_MAKE, False),
    Measure.OUR_CALL: Ending("your side wins the bidding", _WE_MAKE, _THEY_MAKE, True),
    Measure.OUR_LONER: ENDINGS[Measure.OUR_LONER],
}
"""After a pass it is a partner who wins the bidding or is set, so these speak of the side."""
A_RIVAL_SCORES = Ending("the other defender scores", _THEY_FAIL, _THEY_MAKE, False)
"""A euchre in cutthroat, when it would do the other defender more good than this one."""
NET_FOR_A_TRICK = 2
"""After an auction, a trick is a point more for one side and a point less for the other."""
_IN_PLAY = {
    Measure.OUR_LONER: "you make your loner",
    Measure.THEIR_LONER: "you stop their loner",
    Measure.THEIR_MARCH: "you stop their march",
}
"""Once trump is made, these are put as something that the seat does."""


class Contrast(NamedTuple):
    """An action beside a rival that is no better."""

    view: View
    found: Estimates
    action: Action
    rival: Action

    def reason(self, is_close: bool | None = None) -> Choice:
        """The action's own reason, and what it changes. The coach has its own test of closeness."""
        view, found, action, rival = self
        if is_close is None:
            close = CLOSE * unit(view.board.rules.game)
            is_close = found.advantage(action, rival) <= max(close, found.error(action, rival))
        choice, other = explain(view, action), alternative(view, rival, action)
        sentence = choice.why.removesuffix(".")
        if measure := self.measure:
            for verdict in VERDICTS:
                sentence = sentence.removesuffix(f", {verdict}")
            told = f"{'it is close, but ' * is_close}{self._gain(measure, other)}"
        elif is_close and not self._is_a_throwaway():
            told = f"it is close, and you could also {other}"
            # It would be odd to offer a card that the reason saves, or a higher one to throw away.
            is_odd = view.board.trick or any(card.name in sentence for card in rival.cards)
            if is_odd or len(sentence + told) > LONGEST:
                told = "it is a close choice"
        else:
            return choice
        return replace(choice, why=_joined(sentence, f"; {told}."))

    def flaw(self) -> str:
        """A sentence on what is wrong with the rival."""
        view, _, action, rival = self
        sentence = flaw(view, rival, action)
        if action == PASS and is_a_block(view, rival):
            price = self._rate(Measure.WE_ARE_EUCHRED, rival)
            danger = self._rate(Measure.THEIR_LONER, PASS)
            return f"{sentence}: {price}, and after a pass {danger}."
        if measure := self.measure:
            return f"{sentence}, and {self._loss(measure)}."
        return f"{sentence}."

    @property
    def measure(self) -> Measure | None:
        """The ending whose change does most for the action, if the play-outs show any."""
        found, board = self.found, self.view.board
        stakes = {measure: found.at_stake(*end[1:3]) for measure, end in self._endings.items()}
        if board.rules.variant.has_auction and board.maker is not None:
            stakes[Measure.TRICKS] = NET_FOR_A_TRICK
        worth = {}
        for measure, stake in stakes.items():
            change = found.change(measure, self.action, self.rival)
            is_as_told = (
                measure is Measure.TRICKS or (stake > 0) == self._endings[measure].is_welcome
            )
            if abs(change.value) > change.margin and is_as_told:
                worth[measure] = change.value * stake
        least = WORTH_NAMING * unit(board.rules.game)
        telling = (measure for measure in worth if worth[measure] >= least)
        return max(telling, key=worth.__getitem__, default=None)

    @property
    def _endings(self) -> dict[Measure, Ending]:
        board = self.view.board
        if board.rules.variant.has_auction:
            return IN_AN_AUCTION if board.maker is None else AFTER_AN_AUCTION
        defending = board.maker not in (None, self.view.seat) and board.seating.side_count > 2
        if defending and self.found.at_stake(_THEY_FAIL, _THEY_MAKE) < 0:
            return ENDINGS | {Measure.THEY_ARE_EUCHRED: A_RIVAL_SCORES}
        return ENDINGS

    def _is_a_throwaway(self) -> bool:
        """A long hand has so many of these that calling each one close would tell nothing."""
        board = self.view.board
        if not (board.rules.variant.has_auction and board.trick):
            return False
        return not {self.action.card, self.rival.card} & set(Position(self.view).winners)

    def _gain(self, measure: Measure, other: str) -> str:
        if measure is Measure.TRICKS:
            return f"you take more tricks on average than if you {other}"
        if not self._is_lopsided(measure):
            words, more = self._event(measure)
            return f"{words} {'more' if more else 'less'} often than if you {other}"
        if self._endings[measure].is_welcome:
            return self._rate(measure, self.action)
        return f"if you {other}, {self._rate(measure, self.rival)}"

    def _loss(self, measure: Measure) -> str:
        if measure is Measure.TRICKS:
            return "you take fewer tricks on average"
        if not self._is_lopsided(measure):
            words, more = self._event(measure)
            return f"{words} {'less' if more else 'more'} often"
        if self._endings[measure].is_welcome:
            other = alternative(self.view, self.action, self.rival)
            return f"if you {other}, {self._rate(measure, self.action)}"
        return self._rate(measure, self.rival)

    def _event(self, measure: Measure) -> tuple[str, bool]:
        """Its words, and whether they tell of something that the seat wants more of."""
        if self.view.board.maker is not None and measure in _IN_PLAY:
            return _IN_PLAY[measure], True
        return self._endings[measure].words, self._endings[measure].is_welcome

    def _is_lopsided(self, measure: Measure) -> bool:
        if self.action == PASS and measure is Measure.WE_ARE_EUCHRED:
            return True
        shares = [self.found.figure(measure, each).value for each in (self.action, self.rival)]
        return self.view.phase in BIDDING and max(shares) > LOPSIDED * min(shares)

    def _rate(self, measure: Measure, action: Action) -> str:
        words = self._endings[measure].words
        if measure is Measure.OUR_LONER and not action.alone:
            words = "your side makes a loner"
        return f"{words} {how_often(self.found.figure(measure, action).value)}"


def _joined(sentence: str, ending: str) -> str:
    """A long reason gives up its last clauses. It takes two to speak of a convention."""
    clauses = re.split(r"(?=, (?:and|but|so|since|where|which|who|even) )", sentence)
    fewest = 2 if "agreed" in sentence or "custom" in sentence else 1
    while len(clauses) > fewest and len("".join(clauses) + ending) > LONGEST:
        clauses.pop()
    return "".join(clauses) + ending


def reason_for(view: View, found: Estimates, action: Action) -> Choice:
    """The reason for the choice of a search that has tried every legal action."""
    rival = next_best(view, found, action)
    return Contrast(view, found, action, rival).reason() if rival else explain(view, action)


def next_best(view: View, found: Estimates, action: Action) -> Action | None:
    """The best of the choices that could end differently, and that a player might weigh."""
    equivalent, far_fetched = equivalent_actions(view), FAR_FETCHED * unit(view.board.rules.game)
    others = [each for each in proper_actions(view) if equivalent[each] != equivalent[action]]
    could_gain = view.phase is Phase.BID or needs_more_than(view, MARCH_POINTS)

    def is_likely(other: Action) -> bool:
        is_near = could_gain and found.advantage(action, other) < far_fetched
        return action.alone or not other.alone or is_near

    likely = [*filter(is_likely, others)]
    return found.best_of(likely or others) if others else None
