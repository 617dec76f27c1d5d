"""Master, the strongest computer player: a network's first opinion, checked by a search.

To follow a decision, read `player`, `prior`, `search` and `tie_breaks`. The network alone can do
without NumPy. `search` and the modules that only it uses need NumPy or Numba, and are imported when
a search begins.
"""

from euchre.master.budget import FULL_BUDGET, Budget
from euchre.master.player import Master

__all__ = ["FULL_BUDGET", "Budget", "Master"]
