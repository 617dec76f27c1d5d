"""The routes that show a browser's history, download it and delete it."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from euchre.server.history import messages
from euchre.server.history.history import History
from euchre.server.http.identity import player_of
from euchre.server.http.replies import Api, download
from euchre.server.reviews.messages import ReviewId
from euchre.server.reviews.reviews import Reviews, no_such_review
from euchre.server.services import Services


def routes(services: Services) -> list[BaseRoute]:
    api, limits = Api(), services.limits
    reviews = services.shared(Reviews.of)
    history = History(services.tables, services.database, reviews)

    @api.route("POST", "/api/history")
    async def show(request: Request) -> messages.History:
        limits.readings.spend(request)
        return await history.show(player_of(request))

    @api.route("DELETE", "/api/history")
    async def delete(request: Request) -> messages.Deleted:
        limits.new_reviews.spend(request)
        await history.delete(player_of(request))
        return messages.Deleted(deleted=True)

    @api.route("GET", "/api/history/all.zip")
    async def download_all(request: Request) -> Response:
        limits.files.spend(request)
        archive = await history.archive(player_of(request))
        return download(archive, "euchre-history.zip", "application/zip")

    @api.route("POST", "/api/history/{id}/review")
    async def review(request: Request) -> ReviewId:
        game = await reviews.find(request.path_params["id"])
        if game.owner != player_of(request):
            raise no_such_review()
        return ReviewId(game.id)

    return api.routes
