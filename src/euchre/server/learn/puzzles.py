"""Sets a player's own mistakes as puzzles, showing only what that player could see."""

import hashlib
from typing import NamedTuple

import msgspec

from euchre.coach.costs import Cost
from euchre.coach.findings import Decision, Option
from euchre.coach.lessons import Mark, Verdict
from euchre.core import Action, View, dump_question
from euchre.core.transcript import PlayedDeal
from euchre.server.workers.job_queue import JobQueue
from euchre.server.workers.replay_threads import REPLAYS

_HASHED_FIRST = (
    *("target", "stick_the_dealer", "loner_lead", "farmers_hand", "defend_alone", "no_trump"),
    *("canadian_loner", "natural_trump", "going_under", "ace_no_face", "partners_best"),
    *("lowest_rank", "benny", "win_by_two", "hands"),
)
"""Solved puzzles are stored by key, so this order never changes. A new rule is not added here."""


class Puzzle(NamedTuple):
    key: str
    """A hash of the view, so that a position is one puzzle however many stored games hold it."""
    view: View
    decision: Decision

    @classmethod
    def of(cls, played: PlayedDeal, decision: Decision) -> "Puzzle":
        view = played.deal.rewound(decision.index).view(decision.seat)
        return cls(_key_of(view), view, decision)

    async def judge(self, action: Action, queue: JobQueue, player: str) -> Verdict:
        """The review has measured two of the answers already, and those need no worker."""
        if refusal := self.view.refusal(action):
            return Verdict(Mark.ILLEGAL, str(refusal))
        best, chosen = self.decision.best, self.decision.chosen
        if str(action) == best.action:
            return Verdict(Mark.RIGHT, best.why)
        if str(action) == chosen.action:
            cost = await REPLAYS.run(_cost, chosen, best, self.view)
            return Verdict(Mark.WRONG, f"That is what you chose in the game. {cost}")
        ranked = await queue.rank_actions(self.view, player)
        option = next(option for option in ranked if option.action == str(action))
        # A leak's slip may itself be within a quick look's allowance, and nothing worse is right.
        if option.is_close and not (option.is_quick and option.cost >= chosen.cost):
            fine = "A quick look finds no fault." if option.is_quick else "That is as good as any."
            return Verdict(Mark.RIGHT, f"{fine} {option.why}")
        return Verdict(Mark.WRONG, await REPLAYS.run(_cost, option, ranked[0], self.view))


def _key_of(view: View) -> str:
    question = dump_question(view)
    question.pop("agreements", None)
    rules = question["rules"]
    question["rules"] = {
        key: rules[key] for key in (*_HASHED_FIRST, *sorted(rules)) if key in rules
    }
    return hashlib.sha256(msgspec.json.encode(question)).hexdigest()[:16]


def _cost(option: Option, best: Option, view: View) -> str:
    opening = "At a quick look, it" if option.is_quick else "It"
    return f"{opening} {Cost.of(option, best, view).as_predicate}."
