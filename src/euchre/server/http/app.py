"""Puts the web application together."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import sqlalchemy as sa
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from euchre.server.devices.identities import DevicesMiddleware, Identities
from euchre.server.hosting.upkeep import Job, forget_hourly, running
from euchre.server.http import pages
from euchre.server.http.features import CLUBS, FEATURES, Feature
from euchre.server.http.guard import GuardMiddleware, HeadersMiddleware
from euchre.server.http.identity import IdentityMiddleware
from euchre.server.http.replies import ERROR_HANDLERS
from euchre.server.services import Services
from euchre.server.store.errors import StorageError
from euchre.server.store.schema import streams


def create_app(services: Services, more_jobs: Sequence[Job] = ()) -> Starlette:
    identities = services.shared(Identities)
    jobs: list[Job] = [services.registry.run, services.sockets.drop_stalled, identities.recheck]
    features = {module: Feature(module, paths, services) for module, paths in FEATURES.items()}
    jobs += [partial(_ready_for_clubs, services, features[CLUBS]), *more_jobs]
    if services.keep_days is not None:
        jobs.append(partial(forget_hourly, services.database, services.keep_days, services.clock))
    app = Starlette(
        routes=[*features.values(), *pages.routes()],
        middleware=[
            Middleware(HeadersMiddleware, services.site),
            Middleware(GuardMiddleware, services.site),
            Middleware(IdentityMiddleware, services.site),
            Middleware(DevicesMiddleware, identities),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers=ERROR_HANDLERS,
        lifespan=lambda _app: running(jobs, services.clock),
    )
    # Its redirects would leave out a proxy's path prefix.
    app.router.redirect_slashes = False
    return app


async def _ready_for_clubs(services: Services, clubs: Feature) -> None:
    """A server that has a club imports its code at once, so that no member waits for that."""
    with suppress(StorageError):
        if await services.database.rows(sa.select(streams.c.code).filter_by(kind="club").limit(1)):
            _ = clubs.router
