"""Opens practice tables: a hand to try again, the daily deal and the guided hand."""

import asyncio
from collections.abc import Awaitable, Callable

from euchre.core import Deal
from euchre.core.rules import SWAPPED
from euchre.core.seats import Seat
from euchre.core.transcript import PlayedDeal, Transcript
from euchre.events import RefusedError
from euchre.server.learn import daily
from euchre.server.learn.messages import Daily, NewPractice
from euchre.server.tables.live import TABLE
from euchre.server.tables.tables import Tables
from euchre.table.kinds import Practice
from euchre.table.practice import open_practice
from euchre.table.views import guide
from euchre.table.views.practice import daily_result


class PracticeTables:
    def __init__(self, tables: Tables, transcript: Callable[[str], Awaitable[Transcript]]) -> None:
        self._tables = tables
        self._transcript = transcript

    async def open(self, player: str, wanted: NewPractice) -> str:
        if wanted.daily:
            return await self._open_daily(player)
        code = self._tables.private_code()
        if wanted.review is None:
            await self._open(code, player, guide.SEAT, guide.DEAL, Practice(kind="guided"))
        else:
            position, practice = _retry(await self._transcript(wanted.review), wanted)
            await self._open(code, player, wanted.seat, position, practice)
        return code

    async def today(self, player: str) -> Daily:
        day = daily.day_at(self._tables.context.clock.now())
        code = daily.table_code(day, player)
        if not await self._exists(code):
            return Daily(day, table=None, result=None)
        async with self._tables.using(code) as live:
            await live.catch_up()
            return Daily(day, code, daily_result(live.table, daily.SEAT))

    async def _open_daily(self, player: str) -> str:
        day = daily.day_at(self._tables.context.clock.now())
        code = daily.table_code(day, player)
        if not await self._exists(code):
            deal = await asyncio.to_thread(daily.deal_for, day)
            masters = await daily.played_by_master(deal, self._tables.computer)
            practice = Practice(kind="daily", day=day, compared_with=_actions(masters))
            await self._open(code, player, daily.SEAT, deal, practice)
        return code

    async def _open(
        self, code: str, player: str, seat: Seat, deal: Deal, practice: Practice
    ) -> None:
        speed = (await self._tables.own_setup(player)).speed
        # A beginner needs time to see each card.
        speed = "relaxed" if practice.kind == "guided" else speed
        await self._tables.create(code, open_practice(player, seat, deal, practice, speed))

    async def _exists(self, code: str) -> bool:
        return bool(await self._tables.context.log.last_numbers(TABLE, [code]))


def _retry(transcript: Transcript, wanted: NewPractice) -> tuple[Deal, Practice]:
    """The position from which to play again, and what its table will say about it."""
    if wanted.deal >= len(transcript.deals):
        raise RefusedError("no such hand", f"That review has no hand {wanted.deal + 1}.")
    played = transcript.deals[wanted.deal]
    position = played.deal.rewound(wanted.action)
    if wanted.action > len(played.deal.actions) or position.turn is None:
        raise RefusedError("nothing to play", "The hand has ended by then. Go back a step or more.")
    if wanted.seat in position.board.sitting_out and wanted.seat != position.turn:
        raise RefusedError("nothing to play", "That seat sits out. Choose another, or go back.")
    return position, Practice(
        kind="retry",
        compared_with=_actions(played.deal),
        review=wanted.review,
        deal=wanted.deal,
        action=wanted.action,
        made_up=_uses_made_up_cards(played, wanted.action),
    )


def _uses_made_up_cards(played: PlayedDeal, action: int) -> bool:
    """Whether a retry rests on a card that its file left out, other than one never drawn."""
    deal = played.deal
    buried = deal.kitty[1 + SWAPPED * deal.board.rules.has_swaps :]
    return bool(played.unknown.difference(buried)) or any(at < action for at in played.guessed)


def _actions(deal: Deal) -> tuple[str, ...]:
    return tuple(map(str, deal.actions))
