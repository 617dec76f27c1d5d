"""The routes that make a review, show it, and download its game."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre import egn
from euchre.core.seats import SEATS
from euchre.server.http.identity import player_of
from euchre.server.http.limits import address_of
from euchre.server.http.replies import download, read_body, read_bytes, reply
from euchre.server.reviews.messages import NewReview, ReviewId, SeatToAnalyse
from euchre.server.reviews.reviews import Reviews, as_egn, file_name
from euchre.server.services import Services
from euchre.server.workers.replay_threads import FILES

_SEATS = {str(seat): seat for seat in SEATS}


def routes(services: Services) -> list[BaseRoute]:
    reviews = ReviewRoutes(services)
    return [
        Route("/api/tables/{code}/reviews", reviews.from_table, methods=["POST"]),
        Route("/api/reviews", reviews.from_file, methods=["POST"]),
        Route("/api/reviews/{id}", reviews.show),
        Route("/api/reviews/{id}/seats", reviews.analyse_seat, methods=["POST"]),
        Route("/api/reviews/{id}/game.egn", reviews.download),
    ]


class ReviewRoutes:
    def __init__(self, services: Services) -> None:
        self._reviews = services.shared(Reviews.of)
        self._lookup = services.table_lookup
        self._limits = services.limits

    async def from_table(self, request: Request) -> Response:
        wanted = await read_body(request, NewReview)
        async with self._lookup.enter(request, request.path_params["code"]) as live:
            self._limits.new_reviews.spend(address_of(request))
            review_id = await self._reviews.add_from_table(live, player_of(request), wanted.game)
        return reply(ReviewId(review_id))

    async def from_file(self, request: Request) -> Response:
        self._limits.files.spend(address_of(request))
        data = await read_bytes(request, egn.MAX_BYTES, "An EGN file")
        return reply(ReviewId(await self._reviews.add_from_file(data, player_of(request))))

    async def show(self, request: Request) -> Response:
        seat = request.query_params.get("seat")
        if seat is not None and seat not in _SEATS:
            raise HTTPException(400, "A seat is 0, 1, 2 or 3.")
        return await self._reply_for(request, _SEATS.get(seat or ""))

    async def analyse_seat(self, request: Request) -> Response:
        wanted = await read_body(request, SeatToAnalyse)
        await self._reviews.ask_for(request.path_params["id"], wanted.seat)
        return await self._reply_for(request, wanted.seat)

    async def download(self, request: Request) -> Response:
        self._limits.readings.spend(address_of(request))
        game = await self._reviews.find(request.path_params["id"])
        text = await FILES.run(as_egn, game)
        return download(text.encode(), file_name(game), "application/octet-stream")

    async def _reply_for(self, request: Request, seat: int | None) -> Response:
        self._limits.readings.spend(address_of(request))
        return reply(await self._reviews.view(request.path_params["id"], seat))
