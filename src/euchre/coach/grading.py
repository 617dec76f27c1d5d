"""How good one choice was. Only a view comes in, so no hidden card can sway a grade."""

from random import Random
from typing import NamedTuple

from euchre.bots import hint
from euchre.coach.findings import Grade, Option
from euchre.coach.trial import Look, Trial
from euchre.coach.weighing import TINY, is_close
from euchre.core import Action, View
from euchre.master.prior import equivalent_actions

# The least that each costs, in points.
MISTAKE = 0.15
BLUNDER = 0.5

GLANCE = Look(batch=128, actions_read=0, play_outs=48)
"""For the figures of a choice that was Master's too."""
FIRST_LOOK = Look(batch=384, actions_read=0, play_outs=256)
SECOND_LOOK = Look(batch=1024, actions_read=20_000, play_outs=1024)


class Graded(NamedTuple):
    chosen: Option
    best: Option
    grade: Grade


def is_a_choice(view: View) -> bool:
    """Not a forced move, a pick among touching cards, or a card once the points are settled."""
    return len(set(equivalent_actions(view).values())) > 1


def judge(view: View, action: Action, seed: int = 0) -> Graded:
    """Sets the action against Master's hint, so that taking a hint is never marked down."""
    hinted, twins = hint(view).action, equivalent_actions(view)
    seeds = Random(f"review {seed}")
    if twins[action] == twins[hinted]:
        option = Trial(view, [action], GLANCE, seeds.getrandbits(63)).option(action, action)
        return Graded(option, option, Grade.BEST)
    trial = Trial(view, [hinted, action], FIRST_LOOK, seeds.getrandbits(63))
    cost = trial.lead(hinted, action)
    if cost > TINY / 2 or cost + trial.noise(hinted, action) / 2 > MISTAKE:
        # Fresh deals, since those that raised the suspicion would tend to bear it out.
        trial = Trial(view, [hinted, action], SECOND_LOOK, seeds.getrandbits(63))
    best = hinted if trial.lead(hinted, action) > -trial.noise(hinted, action) else action
    chosen = trial.option(action, best)
    return Graded(
        chosen, trial.option(best, best), Grade.BEST if best == action else grade_of(chosen)
    )


def grade_of(option: Option) -> Grade:
    """For an option other than the best."""
    if is_close(option):
        return Grade.FINE
    if option.cost < MISTAKE:
        return Grade.DUBIOUS
    return Grade.MISTAKE if option.cost < BLUNDER else Grade.BLUNDER
