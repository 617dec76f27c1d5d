"""Master as a computer player."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from euchre.bots.choice import Choice
from euchre.bots.master.habits import settle_on
from euchre.bots.master.weighing import FULL, Effort, Verdict, at_a_glance, by_search, is_clear
from euchre.bots.reasons import explain
from euchre.core import Action, Deal, EuchreError, View
from euchre.policy.network import master_network


@dataclass(frozen=True, slots=True)
class Master:
    effort: Effort | None = FULL
    """None is the network alone, which is also what plays where the engine cannot."""
    values_always: bool = False
    """Searches even when the choice is clear, for the sake of the values."""

    def choose(self, view: View, rng: Random) -> Choice:
        costs, values = self._weigh(view, rng)
        action = settle_on(view, costs)
        return replace(explain(view, action), values=values and _level_up(values, action))

    def _weigh(self, view: View, rng: Random) -> Verdict:
        network = master_network(view.board.rules)
        glance = at_a_glance(view, network)
        if self.effort and (self.values_always or not is_clear(view, glance)) and _engine_loads():
            return by_search(view, network, self.effort, rng.getrandbits(63))
        return glance

    @staticmethod
    def warm_up() -> bool:
        """Compiles all that a search needs, if it must, and says whether searches will work."""
        view, master = Deal.shuffle(0).apply("pass").view(), Master(FULL.scaled(0), True)
        return master.choose(view, Random(0)).values is not None


def _level_up(values: dict[Action, float], chosen: Action) -> dict[Action, float]:
    """Master holds its choice to be as good as any, and its values say the same."""
    return {action: min(value, values[chosen]) for action, value in values.items()}


@cache
def _engine_loads() -> bool:
    from euchre import engine

    try:
        engine.require()
    except EuchreError:
        return False
    return True
