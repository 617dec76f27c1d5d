"""How the search supposes that an opponent may play. This is opponent modelling.

A search that took every opponent to play as the network does would read too much into a cautious
player's pass, and guard against plays that few people find. So each deal that it draws comes with
a style, and the choices made so far weigh the style along with the cards.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from euchre.core.games import GameKey
from euchre.master.budget import length_of
from euchre.master.network import Network

IMITATIONS = files("euchre.master") / "imitations"
"""Small networks that play as the scripted levels do, in a folder for each game that has any."""
IMITATED = ("beginner", "steady", "sharp")

# People differ, so a choice that a style would not make is only less likely: by a factor of e for
# each temperature that it seems to cost. The network's costs are in `unit`s.
BID_TEMPERATURE = 0.15
CARD_TEMPERATURE = 0.06
"""A longer hand has a higher one, or its many cards would leave one deal with all the weight."""
IMITATION_TEMPERATURE = 0.2
"""An imitation puts a cost of 1 on a choice that its level would surely not make."""

SHARE_OF_IMITATIONS = 0.5
"""Before anything is known of the opponents."""


class Style(NamedTuple):
    network: Network
    temperatures: tuple[float, float]
    """For bids, and for cards."""
    share: float = 1


def own_style(network: Network) -> Style:
    """Master's own, which it also expects of a partner."""
    return Style(network, (BID_TEMPERATURE, CARD_TEMPERATURE * max(1, length_of(network.game))))


@cache
def imitations_in(game: GameKey) -> dict[str, Style]:
    """By the level that each imitates."""
    paths = {level: IMITATIONS / game / f"{level}.msgpack" for level in IMITATED}
    return {
        level: Style(Network.load(path), (IMITATION_TEMPERATURE, IMITATION_TEMPERATURE))
        for level, path in paths.items()
        if path.is_file()
    }


def opponents_styles(network: Network) -> list[Style]:
    """Their shares add up to 1."""
    if not (imitations := imitations_in(network.game).values()):
        return [own_style(network)]
    shared = (each._replace(share=SHARE_OF_IMITATIONS / len(imitations)) for each in imitations)
    return [own_style(network)._replace(share=1 - SHARE_OF_IMITATIONS), *shared]
