"""Who sits at the tables of a round of training, and how loosely each seat plays."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from euchre.core.games import GAMES, GameKey
from euchre.engine.compiling import Ints
from euchre.engine.games import seats_against
from euchre.master.inference import Packed, pack
from euchre.master.network import Network
from euchre.master.styles import imitations_in
from training.deals import deal_mixed
from training.measure import tournament_deals

RIVALS = Path(__file__).with_name("rivals")

HANDS_TO_A_TABLE = 128
LOOSENESS = (0.01, 0.03, 0.1)
"""How loosely a seat plays, in `unit`s. People are not exact, so Master must meet loose play."""
SHARE_WITH_RIVALS = 0.4


class Table(NamedTuple):
    deals: Ints
    looseness: NDArray[np.float64]
    """For each deal and seat. At 0 the seat always takes the action that it thinks best."""
    learner: Packed
    rival: Packed
    rivals_seats: int
    """A set of seats, which may be empty."""


Seating: TypeAlias = Callable[[Packed, np.random.Generator], Table]
"""Makes a table for the learner."""


def among(rivals: Sequence[Network], game: GameKey = "standard") -> Seating:
    """Mostly the learner plays itself, under every kind of rules, score and agreements."""
    seats, opponents = GAMES[game].seating.seat_count, seats_against(game, 0)
    others = (1 << seats) - 2
    # A rival is the opponents, or the partners or else one opponent, or all of them.
    rivals_seats = opponents, opponents, others - opponents or 0b10, others

    def seat(learner: Packed, rng: np.random.Generator) -> Table:
        deals = deal_mixed(game, HANDS_TO_A_TABLE, rng)
        table = Table(deals, rng.choice(LOOSENESS, (len(deals), seats)), learner, learner, 0)
        if not rivals or rng.random() > SHARE_WITH_RIVALS:
            return table
        rival = pack(rivals[int(rng.integers(len(rivals)))])
        return table._replace(rival=rival, rivals_seats=int(rng.choice(rivals_seats)))

    return seat


def against(rival: Network) -> Seating:
    """The learner meets only this pair, playing exactly, for points under Tournament rules."""

    def seat(learner: Packed, rng: np.random.Generator) -> Table:
        deals = tournament_deals(HANDS_TO_A_TABLE, seed=int(rng.integers(1 << 62)))
        looseness = np.tile([LOOSENESS[0], 0], (len(deals), 2))
        return Table(deals, looseness, learner, pack(rival), seats_against(rival.game, 0))

    return seat


def load_rivals(game: GameKey = "standard") -> dict[str, Network]:
    """The imitations that are shipped for the search, and the networks in the game's folder."""
    shipped = {level: style.network for level, style in imitations_in(game).items()}
    paths = sorted((RIVALS / game).glob("*.msgpack"))
    return shipped | {path.stem: Network.load(path) for path in paths}
