"""Keeps an online night and its live tables in step.

Nothing is sent from one to the other. Any server that has the night compares the two logs, and
adds to each what it lacks, so a crash or a second server at any point loses and doubles nothing.
"""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from euchre.core.seats import Seat
from euchre.night.duplicate import deals_of
from euchre.night.seating import COMPUTER
from euchre.server.coach.lanes import REPLAYS
from euchre.server.coach.table_games import replay_games
from euchre.server.hub import Hub
from euchre.server.live import LiveTable
from euchre.server.night import events
from euchre.server.night.online_scores import outcome_of, score_of
from euchre.server.night.state import Night, Sitting
from euchre.server.night.values import Outcome
from euchre.server.table import fixture
from euchre.server.table.events import Event
from euchre.server.table.plans import FixedDeal, Fixture

Change = Callable[[Callable[[Night], Sequence[Event]]], Awaitable[None]]


class OnlineTables:
    """The live tables of one night."""

    def __init__(self, hub: Hub, night: Callable[[], Night], change: Change) -> None:
        self._hub = hub
        self._night = night
        self._change = change
        self._seen: dict[str, tuple[int | None, int]] = {}
        """The lengths of a table's log and of the night's, when they were last found to agree."""

    async def tend(self) -> None:
        """Opens, closes and reads the tables of any round that is not settled."""
        for number, begun in enumerate(self._night().rounds, start=1):
            if self._night().online and not begun.settled:
                await self._follow(number)
                if all(table.reported for table in self._night().rounds[number - 1].tables):
                    await self._settle(number)

    async def _follow(self, number: int) -> None:
        night = self._night()
        codes = [_code(sitting) for sitting in night.rounds[number - 1].tables]
        lengths = await self._hub.context.log.last_numbers(codes)
        seen = {code: (lengths.get(code), night.number) for code in codes}
        reports = []
        for table, code in enumerate(codes, start=1):
            if code not in lengths:
                await self._hub.open_with(code, self._opening(night, number, table))
            if self._seen.get(code) != seen[code]:
                reports += await self._visit(night, number, table)
        if reports:
            await self._change(partial(_still_news, reports))
        self._seen = seen

    def _opening(self, night: Night, number: int, table: int) -> list[Event]:
        options = night.rounds[number - 1].options
        rules, chance = options.round_rules, self._hub.context.chance
        deals = deals_of(night.secret, number, rules) if options.play == "duplicate" else []
        place = Fixture(night=night.code, title=options.title, round=number, table=table)
        guests = _guests(night, night.sitting(number, table))
        return fixture.open_fixture(place, guests, rules, tuple(map(FixedDeal.of, deals)), chance)

    async def _visit(self, night: Night, number: int, table: int) -> list[events.Reported]:
        sitting = night.sitting(number, table)
        async with self._hub.using(_code(sitting)) as live:
            await live.catch_up()
            # The night is read afresh, so that a slow visit cannot bring back a released browser.
            await live.change(
                lambda at: fixture.follow_browsers(at, _guests(self._night(), sitting))
            )
            if sitting.state != "playing" or night.over:
                await live.change(fixture.close)
            play = live.table.play
            final = play is None or play.ended
            shown = sitting.score.points if sitting.score else (0, 0)
            moved_on = play and not live.table.deals and play.standing.score != shown
            if sitting.reported or not (final or moved_on):
                return []
            score = None if live.table.deals else score_of(await _outcomes(live))
            return [events.Reported(score, final, round=number, table=table)]

    async def _settle(self, number: int) -> None:
        """Only now does anything about a duplicate round's cards enter the night's log."""
        begun = self._night().rounds[number - 1]
        reports = []
        if begun.options.play == "duplicate":
            for table, sitting in enumerate(begun.tables, start=1):
                async with self._hub.using(_code(sitting)) as live:
                    await live.change(fixture.unseal)
                    played = await _outcomes(live)
                reports.append(
                    events.Reported(score_of(played), True, played, round=number, table=table)
                )
        settling = [*reports, events.RoundSettled(number)]
        await self._change(lambda night: [] if night.rounds[number - 1].settled else settling)


def _code(sitting: Sitting) -> str:
    assert sitting.code is not None
    return sitting.code


def _guests(night: Night, sitting: Sitting) -> dict[Seat, fixture.Guest]:
    return {
        seat: fixture.Guest(night.players[member].name, night.players[member].browser)
        for seat, member in enumerate(sitting.seats)
        if member != COMPUTER
    }


async def _outcomes(live: LiveTable) -> tuple[Outcome, ...]:
    """Of the finished hands, which the table's own state has forgotten."""
    code = live.table.code
    entries = await live.context.log.read(code)
    games = await REPLAYS.run(lambda: list(replay_games(code, entries, first=1)))
    return tuple(outcome_of(hand.deal.board) for game in games for hand in game.hands)


def _still_news(reports: Sequence[events.Reported], night: Night) -> list[Event]:
    """Another server may have told the night as much, or more, in the meantime."""

    def is_news(report: events.Reported) -> bool:
        sitting = night.sitting(report.round, report.table)
        told, known = (sum(s.points) if s else 0 for s in (report.score, sitting.score))
        return not sitting.reported and (report.final or told > known)

    return [report for report in reports if is_news(report)]
