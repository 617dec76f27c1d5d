"""Health and metrics, for whoever runs the server."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass

from prometheus_client import REGISTRY, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.hosting.addresses import is_global
from euchre.server.http.guard import is_proxied
from euchre.server.http.messages import Health
from euchre.server.http.replies import reply
from euchre.server.services import Services
from euchre.server.store.errors import DISK_FULL, NO_ANSWER
from euchre.server.store.readiness import Readiness

APP = "sugarbush-euchre"
TIMEOUT_SECONDS = 5

_FAULTS = {
    DISK_FULL: "The database's disk is full.",
    NO_ANSWER: "The database is locked, or is not answering.",
}
_OTHER_FAULT = "The database is failing. The server's log says how."


def routes(services: Services) -> list[BaseRoute]:
    readiness = Readiness(services.database)

    async def health(_request: Request) -> Response:
        try:
            fault = await asyncio.wait_for(readiness.fault(), TIMEOUT_SECONDS)
        except TimeoutError:
            fault = NO_ANSWER
        if fault:
            return reply(Health(APP, ok=False, error=_FAULTS.get(fault, _OTHER_FAULT)), 503)
        return reply(Health(APP, ok=True))

    async def metrics(request: Request) -> Response:
        if is_proxied(request.headers) or (request.client and is_global(request.client.host)):
            raise HTTPException(403, "Metrics are given only directly, on the server's network.")
        return Response(generate_latest(_Metrics(services)), media_type="text/plain; version=0.0.4")

    return [Route("/healthz", health), Route("/metrics", metrics)]


@dataclass(frozen=True)
class _Metrics:
    """The figures are worked out only when they are asked for, so they do not slow play."""

    services: Services

    def collect(self) -> Iterator[Metric]:
        tables = self.services.tables.loaded.values()
        pages = sum(len(live.connections) for live in tables)
        yield GaugeMetricFamily("euchre_tables", "Tables in memory.", len(tables))
        yield GaugeMetricFamily("euchre_connections", "Pages connected to a table.", pages)
        yield GaugeMetricFamily("euchre_tasks", "Tasks in progress.", len(asyncio.all_tasks()))
        yield CounterMetricFamily(
            "euchre_events", "Events announced.", self.services.tables.events_announced
        )
        yield CounterMetricFamily(
            "euchre_stalled_connections",
            "Pages dropped for not reading.",
            self.services.sockets.stalled,
        )
        yield from REGISTRY.collect()
