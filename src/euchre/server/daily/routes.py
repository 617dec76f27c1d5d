"""The routes for today's deal and for the calendar. `POST api/practice` opens a day's table."""

import msgspec
import sqlalchemy as sa
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.core.errors import cause_of
from euchre.server.daily import days
from euchre.server.daily.attempts import Attempts
from euchre.server.daily.days import LocalDay
from euchre.server.daily.messages import Calendar, Daily, Day, DeviceDate
from euchre.server.daily.queries import Attempt
from euchre.server.http.identity import player_of
from euchre.server.http.replies import Api
from euchre.server.services import Services
from euchre.server.store.schema import streams
from euchre.server.tables.live import TABLE
from euchre.table.messages import DailyResult
from euchre.table.views.practice import daily_result


def routes(services: Services) -> list[BaseRoute]:
    api, attempts = Api(), Attempts(services.tables, services.database)

    @api.route("GET", "/api/daily")
    async def show_today(request: Request) -> Daily:
        return (await show_calendar(request)).today

    @api.route("GET", "/api/daily/calendar")
    async def show_calendar(request: Request) -> Calendar:
        services.limits.readings.spend(request)
        player, today = player_of(request), _read_today(request, services.clock.now())
        made = await attempts.gather(player)
        todays = next((each for each in made if each.day == today.day), None)
        counted = (LocalDay(each.day, each.utc_offset) for each in made if each.counts_for_streak)
        streak = days.streak_of(counted, today)
        daily = Daily(
            date=today.day,
            table=todays.table_code if todays and await attempts.has_table(todays) else None,
            result=_result(todays) if todays else None,
            streak=streak.current,
            best_streak=streak.best,
            returning=bool(made) or await came_before(player, today),
        )
        listed = [Day(each.day, each.late, _result(each)) for each in made]
        return Calendar(daily, days.first_open_day(today.day), listed)

    async def came_before(player: str, today: LocalDay) -> bool:
        query = sa.select(streams.c.created).filter_by(kind=TABLE.name, owner=player)
        rows = await services.database.rows(query)
        return any(days.date_at(row.created, today.utc_offset) < today.day for row in rows)

    return api.routes


def _read_today(request: Request, now: float) -> LocalDay:
    try:
        own = msgspec.convert(dict(request.query_params), DeviceDate, strict=False)
    except msgspec.ValidationError as error:
        raise HTTPException(400, f"That request makes no sense: {cause_of(error)}") from None
    return days.local_day(now, own.today, own.utc_offset)


def _result(attempt: Attempt) -> DailyResult | None:
    if attempt.points is None or attempt.masters_points is None:
        return None
    return daily_result(attempt.points, attempt.masters_points)
