"""The bots at one table, and the processes behind those that are commands."""

from contextlib import ExitStack

from euchre.arena.outside import Command, OutsideBot
from euchre.arena.team import Player
from euchre.bots import Bot, make_bot
from euchre.core.seats import Seat, Side


class Roster:
    """A process keeps to one seat of one team, so it never meets the same deal twice."""

    def __init__(self) -> None:
        self._running: dict[tuple[Command, Side, Seat], OutsideBot] = {}

    def bot(self, player: Player, team: Side, seat: Seat) -> Bot:
        if isinstance(player, str):
            return make_bot(player)
        if not isinstance(player, Command):
            return player
        if (player, team, seat) not in self._running:
            self._running[player, team, seat] = OutsideBot(player)
        return self._running[player, team, seat]

    def check_for_spare_answers(self) -> None:
        """For when the last question has been answered."""
        for bot in self._running.values():
            bot.dismiss()
        for bot in self._running.values():
            bot.check_for_spare_answer()

    def close(self) -> None:
        with ExitStack() as closing:
            for bot in self._running.values():
                closing.callback(bot.close)
                bot.dismiss()
