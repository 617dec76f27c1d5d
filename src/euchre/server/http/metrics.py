"""The server's figures for Prometheus. They are read when asked for, so play pays nothing."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass

from prometheus_client import REGISTRY, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from euchre.server.http.socket import Sockets
from euchre.server.tables.hub import Hub

CONTENT_TYPE = "text/plain; version=0.0.4"


def exposition(hub: Hub, sockets: Sockets) -> bytes:
    return generate_latest(_Figures(hub, sockets))


@dataclass(frozen=True)
class _Figures:
    hub: Hub
    sockets: Sockets

    def collect(self) -> Iterator[Metric]:
        tables = list(self.hub.live_tables())
        pages = sum(len(live.connections) for live in tables)
        yield GaugeMetricFamily("euchre_tables", "Tables in memory.", len(tables))
        yield GaugeMetricFamily("euchre_connections", "Pages connected to a table.", pages)
        yield GaugeMetricFamily("euchre_tasks", "Tasks in progress.", len(asyncio.all_tasks()))
        yield CounterMetricFamily("euchre_events", "Events announced.", self.hub.events_announced)
        yield CounterMetricFamily(
            "euchre_stalled_connections", "Pages dropped for not reading.", self.sockets.stalled
        )
        yield from REGISTRY.collect()
