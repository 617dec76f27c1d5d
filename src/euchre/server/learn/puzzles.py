"""A player's own mistakes, set again from what that player could see."""

import hashlib
from typing import NamedTuple

import msgspec

from euchre.coach.findings import Decision, Option
from euchre.coach.lessons import Mark, Verdict
from euchre.coach.transcript import PlayedDeal
from euchre.core import Action, Deal, View, dump_question
from euchre.server.learn.ranking import rank_choices
from euchre.server.workers.job_queue import Desk


class Puzzle(NamedTuple):
    key: str
    """Made from the view, so that one position is one puzzle in however many games it is kept."""
    view: View
    decision: Decision

    @classmethod
    def of(cls, played: PlayedDeal, decision: Decision) -> "Puzzle":
        whole = played.deal
        deal = Deal.from_hands(
            [hand.dealt for hand in whole.hands],
            whole.kitty,
            dealer=whole.board.dealer,
            rules=whole.board.rules,
            score=whole.score,
        )
        for action in whole.actions[: decision.index]:
            deal = deal.apply(action)
        view = deal.view(decision.seat)
        key = hashlib.sha256(msgspec.json.encode(dump_question(view))).hexdigest()[:16]
        return cls(key, view, decision)

    async def judge(self, action: Action, desk: Desk) -> Verdict:
        """The review has weighed two of the answers already, and those need no worker."""
        if refusal := self.view.refusal(action):
            return Verdict(Mark.ILLEGAL, str(refusal))
        best, chosen = self.decision.best, self.decision.chosen
        if str(action) == best.action:
            return Verdict(Mark.RIGHT, best.why)
        if str(action) == chosen.action:
            return Verdict(Mark.WRONG, f"That is what you chose in the game. {_cost(chosen)}")
        ranking = await rank_choices(self.view, desk)
        option, close = next(each for each in ranking if each.option.action == str(action))
        if close:
            return Verdict(Mark.RIGHT, f"That is as good as any. {option.why}")
        return Verdict(Mark.WRONG, _cost(option))


def _cost(option: Option) -> str:
    return f"On average it gives away {option.cost:.2f} points."
