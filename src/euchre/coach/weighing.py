"""Every choice in a position, ranked from the seat's own view."""

from random import Random

from euchre import engine
from euchre.bots import hint
from euchre.coach.findings import Option
from euchre.coach.trial import Look, Trial
from euchre.core import View

ADVICE = Look(batch=1024, actions_read=45_000, play_outs=2400)
TINY = 0.05
"""A cost, in points, too small to hold against a choice however well it is measured."""


def weigh(view: View, seed: int = 0) -> list[Option]:
    """Every legal action, from the best. Master's hint comes first unless it is clearly worse."""
    engine.require()
    hinted = hint(view).action
    actions = [hinted, *(action for action in view.legal if action != hinted)]
    trial = Trial(view, actions, ADVICE, Random(f"advice {seed}").getrandbits(63))
    ranked = sorted(actions, key=lambda action: trial.lead(hinted, action))
    if trial.lead(ranked[0], hinted) <= max(TINY, trial.noise(ranked[0], hinted)):
        ranked.sort(key=lambda action: action != hinted)
    return [trial.option(action, ranked[0]) for action in ranked]


def is_close(option: Option) -> bool:
    """Whether what it gives away is tiny or within the noise."""
    return option.cost <= max(TINY, option.cost_margin)
