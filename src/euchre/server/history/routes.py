"""The routes that show a browser's history, download it and delete it."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.server.history.history import History
from euchre.server.history.messages import Deleted
from euchre.server.http.identity import player_of
from euchre.server.http.limits import address_of
from euchre.server.http.replies import download, reply
from euchre.server.reviews.messages import ReviewId
from euchre.server.reviews.reviews import Reviews, no_such_review
from euchre.server.services import Services


def routes(services: Services) -> list[BaseRoute]:
    history = HistoryRoutes(services)
    return [
        Route("/api/history", history.show, methods=["POST"]),
        Route("/api/history", history.delete, methods=["DELETE"]),
        Route("/api/history/all.zip", history.download),
        Route("/api/history/{id}/review", history.review, methods=["POST"]),
    ]


class HistoryRoutes:
    def __init__(self, services: Services) -> None:
        self._reviews = services.shared(Reviews.of)
        self._history = History(services.tables, services.database, self._reviews)
        self._limits = services.limits

    async def show(self, request: Request) -> Response:
        self._limits.readings.spend(address_of(request))
        return reply(await self._history.show(player_of(request)))

    async def delete(self, request: Request) -> Response:
        self._limits.new_reviews.spend(address_of(request))
        await self._history.delete(player_of(request))
        return reply(Deleted(deleted=True))

    async def download(self, request: Request) -> Response:
        self._limits.files.spend(address_of(request))
        archive = await self._history.archive(player_of(request))
        return download(archive, "euchre-history.zip", "application/zip")

    async def review(self, request: Request) -> Response:
        game = await self._reviews.find(request.path_params["id"])
        if game.owner != player_of(request):
            raise no_such_review()
        return reply(ReviewId(game.id))
