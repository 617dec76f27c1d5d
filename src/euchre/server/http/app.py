"""Puts the web application together."""

from collections.abc import Sequence
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from euchre.events import RefusedError
from euchre.server.history.history import History
from euchre.server.history.queries import Histories
from euchre.server.hosting.site import Site
from euchre.server.hosting.upkeep import Job, forget_hourly, running
from euchre.server.http import monitoring, pages
from euchre.server.http.code_lookup import Door
from euchre.server.http.guard import GuardMiddleware
from euchre.server.http.headers import HeadersMiddleware
from euchre.server.http.identity import IdentityMiddleware
from euchre.server.http.limits import Limits
from euchre.server.http.replies import reply_to_error
from euchre.server.http.socket import Sockets
from euchre.server.learn import practice_routes as practice
from euchre.server.learn.advice_routes import AdviceRoutes
from euchre.server.learn.lesson_routes import LearningRoutes
from euchre.server.learn.practice import PracticeTables
from euchre.server.nights.nights import Nights
from euchre.server.nights.online import OnlineTables
from euchre.server.nights.routes import NightRoutes
from euchre.server.players.queries import Players
from euchre.server.players.routes import PlayerRoutes
from euchre.server.reviews.reviews import Reviews
from euchre.server.reviews.routes import ReviewRoutes
from euchre.server.store.database import Database
from euchre.server.tables.hub import Hub
from euchre.server.tables.routes import TableRoutes
from euchre.server.tables.socket_requests import answer
from euchre.server.workers.job_queue import Desk


def create_app(
    hub: Hub,
    database: Database,
    site: Site,
    keep_days: int | None = None,
    more_jobs: Sequence[Job] = (),
    desk: Desk | None = None,
) -> Starlette:
    clock = hub.context.clock
    desk = desk or Desk(hub.context.computer.pool)
    reviews = Reviews(database, desk, clock)
    limits = Limits(clock)
    door = Door(hub.using, limits.wrong_codes)
    sockets = Sockets(limits, clock)
    nights = NightRoutes(Nights(hub, [OnlineTables(hub).tend]), Histories(database), limits, site)
    jobs: list[Job] = [hub.run, sockets.drop_stalled, *more_jobs]
    if keep_days is not None:
        jobs.append(partial(forget_hourly, database, keep_days, clock))
    app = Starlette(
        routes=[
            sockets.route("/api/tables/{code}/socket", door, answer),
            *nights.routes(sockets),
            *PlayerRoutes(Players(database)).routes(),
            *TableRoutes(hub, door, limits.new_tables, site).routes(),
            *ReviewRoutes(reviews, History(hub, database, reviews), door, limits).routes(),
            *LearningRoutes(database, reviews, desk, limits.questions).routes(),
            *AdviceRoutes(desk, limits.questions).routes(),
            *practice.routes(PracticeTables(hub, reviews.transcript), limits.new_tables),
            *monitoring.routes(hub, database, sockets),
            *pages.routes(),
        ],
        middleware=[
            Middleware(HeadersMiddleware),
            Middleware(GuardMiddleware, site),
            Middleware(IdentityMiddleware, site),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers=dict.fromkeys(
            (HTTPException, RefusedError, ClientDisconnect), reply_to_error
        ),
        lifespan=lambda _app: running(jobs, clock),
    )
    # Its redirects would leave out a proxy's path prefix.
    app.router.redirect_slashes = False
    return app
