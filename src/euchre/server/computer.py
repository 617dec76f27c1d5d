"""The one door between a table and the computer players. Only a view goes through it."""

from random import Random

from euchre.bots import Choice, hint, make_bot
from euchre.core import View


class Computer:
    """Its answers are awaited, so that a level may take its time without holding up a table."""

    async def choose(self, level: str, view: View, seed: int) -> Choice:
        return make_bot(level).choose(view, Random(seed))

    async def hint(self, view: View) -> Choice:
        return hint(view)
