"""Health and metrics, for whoever runs the server."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.errors import StorageError
from euchre.server.hosting.addresses import is_global
from euchre.server.http.guard import is_proxied
from euchre.server.http.messages import Health
from euchre.server.http.replies import reply
from euchre.server.services import Services

APP = "sugarbush-euchre"
TIMEOUT_SECONDS = 5


def routes(services: Services) -> list[BaseRoute]:
    async def health(_request: Request) -> Response:
        try:
            await asyncio.wait_for(services.database.ping(), TIMEOUT_SECONDS)
        except (StorageError, TimeoutError):
            return reply(Health(APP, ok=False, error="The database is not answering."), 503)
        return reply(Health(APP, ok=True))

    async def metrics(request: Request) -> Response:
        if is_proxied(request.headers) or (request.client and is_global(request.client.host)):
            raise HTTPException(403, "Metrics are given only directly, on the server's network.")
        # Most servers are never asked, and should not wait for prometheus_client as they start.
        from euchre.server.http.metrics import CONTENT_TYPE, exposition

        return Response(exposition(services.hub, services.sockets), media_type=CONTENT_TYPE)

    return [Route("/healthz", health), Route("/metrics", metrics)]
