"""Keeps an online night and its live tables in step.

Nothing is sent from one to the other. Any server that has the night compares the two logs, and
adds to each what it lacks, so a crash or a second server at any point loses and doubles nothing.
"""

from collections.abc import Hashable, Sequence
from functools import partial
from weakref import WeakKeyDictionary

from euchre.core.seats import Seat
from euchre.events import Event
from euchre.night.duplicate import deals_of
from euchre.night.seating import COMPUTER
from euchre.server.nights import events
from euchre.server.nights.live import LiveNight
from euchre.server.nights.online_scores import outcome_of, score_of
from euchre.server.nights.state import Night, Sitting
from euchre.server.nights.values import Outcome
from euchre.server.reviews.replay_threads import REPLAYS
from euchre.server.reviews.table_games import replay_games
from euchre.server.tables.live import TABLE, LiveTable
from euchre.server.tables.tables import Tables
from euchre.table import night as night_table
from euchre.table.kinds import FixedDeal, NightPlace

News = events.Admitted | events.Reported


class OnlineTables:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._seen: WeakKeyDictionary[LiveNight, dict[str, Hashable]] = WeakKeyDictionary()
        """How each table stood at the last visit, so that a quiet one is not loaded again."""

    async def sync(self, live: LiveNight) -> None:
        """Opens, closes and reads the tables of any round that is not settled."""
        for number, begun in enumerate(live.night.rounds, start=1):
            if live.night.online and not begun.settled:
                await self._follow(live, number)
                if all(table.reported for table in live.night.rounds[number - 1].tables):
                    await self._settle(live, number)

    async def _follow(self, live: LiveNight, number: int) -> None:
        night, before = live.night, self._seen.get(live, {})
        sittings = night.rounds[number - 1].tables
        lengths = await self._tables.context.log.last_numbers(TABLE, map(_code, sittings))
        seen: dict[str, Hashable] = {}
        news: list[News] = []
        for table, sitting in enumerate(sittings, start=1):
            code = _code(sitting)
            seen[code] = (
                lengths.get(code),
                sitting.state,
                sitting.admitted,
                night.browsers_at(sitting),
            )
            if code not in lengths:
                await self._tables.create(code, self._opening(night, number, table))
            if before.get(code) != seen[code]:
                async with self._tables.using(code) as at:
                    news += await _visit(at, night, number, table)
        await live.change(partial(_still_news, news))
        self._seen[live] = seen

    def _opening(self, night: Night, number: int, table: int) -> list[Event]:
        options = night.rounds[number - 1].options
        rules, chance = options.round_rules, self._tables.context.chance
        deals = deals_of(night.secret, number, rules) if options.play == "duplicate" else []
        place = NightPlace(night=night.code, title=options.title, round=number, table=table)
        guests = _guests(night, night.sitting(number, table))
        return night_table.open_night_table(
            place, guests, rules, tuple(map(FixedDeal.of, deals)), chance
        )

    async def _settle(self, live: LiveNight, number: int) -> None:
        """Only now does anything about a duplicate round's cards enter the night's log."""
        begun = live.night.rounds[number - 1]
        reports = []
        if begun.options.play == "duplicate":
            for table, sitting in enumerate(begun.tables, start=1):
                async with self._tables.using(_code(sitting)) as at:
                    await at.change(night_table.unseal)
                    played = await _outcomes(at)
                reports.append(
                    events.Reported(score_of(played), True, played, round=number, table=table)
                )
        settling = [*reports, events.RoundSettled(number)]
        await live.change(lambda night: [] if night.rounds[number - 1].settled else settling)


async def _visit(at: LiveTable, night: Night, number: int, table: int) -> list[News]:
    """Brings a table into line with the night, and says what the night should hear of it."""
    sitting = night.sitting(number, table)
    await at.catch_up()
    await at.change(partial(night_table.follow_browsers, guests=_guests(night, sitting)))
    news: list[News] = [events.Admitted(night.browsers_at(sitting), round=number, table=table)]
    if sitting.state != "playing":
        await at.change(night_table.close)
    play, duplicate = at.table.play, bool(at.table.kind.deals)
    final = play is None or play.ended
    shown = sitting.score.points if sitting.score else (0, 0)
    if final or (play and not duplicate and play.standing.score != shown):
        score = None if duplicate else score_of(await _outcomes(at))
        news.append(events.Reported(score, final, round=number, table=table))
    return news


def _code(sitting: Sitting) -> str:
    assert sitting.code is not None
    return sitting.code


def _guests(night: Night, sitting: Sitting) -> dict[Seat, night_table.Guest]:
    return {
        seat: night_table.Guest(night.players[member].name, night.players[member].browser)
        for seat, member in enumerate(sitting.seats)
        if member != COMPUTER
    }


async def _outcomes(live: LiveTable) -> tuple[Outcome, ...]:
    """Of the finished hands, which the table's own state has forgotten."""
    code = live.table.code
    entries = await live.context.log.read(TABLE, code)
    games = await REPLAYS.run(lambda: list(replay_games(code, entries, first=1)))
    return tuple(outcome_of(hand.deal.board) for game in games for hand in game.hands)


def _still_news(news: Sequence[News], night: Night) -> list[Event]:
    """This server or another may have told the night as much already, or more."""

    def is_news(event: News) -> bool:
        sitting = night.sitting(event.round, event.table)
        if isinstance(event, events.Admitted):
            return event.browsers != sitting.admitted
        told, known = (sum(each.points) if each else 0 for each in (event.score, sitting.score))
        return not sitting.reported and (event.final or told > known)

    return [event for event in news if is_news(event)]
