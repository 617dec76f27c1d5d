"""The routes for reviews and for a browser's history."""

from typing import Literal

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.core.seats import SEATS
from euchre.server.history.history import History, file_name
from euchre.server.http.code_lookup import CodeLookup
from euchre.server.http.identity import player_of
from euchre.server.http.limits import Limits, address_of
from euchre.server.http.replies import read_body, read_bytes, reply
from euchre.server.reviews.replay_threads import FILES
from euchre.server.reviews.reviews import Reviews, as_egn, no_such_review, shared_reviews
from euchre.server.services import Services
from euchre.server.tables.live import LiveTable

_SEATS = {str(seat): seat for seat in SEATS}


class _WhichGame(msgspec.Struct):
    game: int | None = None


class _WhichSeat(msgspec.Struct):
    seat: Literal[0, 1, 2, 3]


def routes(services: Services) -> list[BaseRoute]:
    reviews = services.shared(shared_reviews)
    history = History(services.tables, services.database, reviews)
    return ReviewRoutes(reviews, history, services.table_lookup, services.limits).routes()


class ReviewRoutes:
    def __init__(
        self, reviews: Reviews, history: History, lookup: CodeLookup[LiveTable], limits: Limits
    ) -> None:
        self._reviews = reviews
        self._history = history
        self._lookup = lookup
        self._limits = limits

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/tables/{code}/reviews", self._of_table, methods=["POST"]),
            Route("/api/reviews", self._of_file, methods=["POST"]),
            Route("/api/reviews/{id}", self._review),
            Route("/api/reviews/{id}/seats", self._seat, methods=["POST"]),
            Route("/api/reviews/{id}/game.egn", self._egn),
            Route("/api/history", self._show_history, methods=["POST"]),
            Route("/api/history", self._delete_history, methods=["DELETE"]),
            Route("/api/history/all.zip", self._archive),
            Route("/api/history/{id}/review", self._of_history, methods=["POST"]),
        ]

    async def _of_table(self, request: Request) -> Response:
        which = await read_body(request, _WhichGame)
        async with self._lookup.enter(request, request.path_params["code"]) as live:
            self._limits.new_reviews.spend(address_of(request))
            review = await self._reviews.of_table(live, player_of(request), which.game)
        return reply({"review": review})

    async def _of_file(self, request: Request) -> Response:
        from euchre.coach.egn import MAX_BYTES

        self._limits.files.spend(address_of(request))
        data = await read_bytes(request, MAX_BYTES, "An EGN file")
        return reply({"review": await self._reviews.of_file(data, player_of(request))})

    async def _of_history(self, request: Request) -> Response:
        game = await self._reviews.find(request.path_params["id"])
        if game.owner != player_of(request):
            raise no_such_review()
        return reply({"review": game.id})

    async def _review(self, request: Request) -> Response:
        seat = request.query_params.get("seat")
        if seat is not None and seat not in _SEATS:
            raise HTTPException(400, "A seat is 0, 1, 2 or 3.")
        return await self._present(request, _SEATS.get(seat or ""))

    async def _seat(self, request: Request) -> Response:
        which = await read_body(request, _WhichSeat)
        await self._reviews.ask_for(request.path_params["id"], which.seat)
        return await self._present(request, which.seat)

    async def _present(self, request: Request, seat: int | None) -> Response:
        self._limits.readings.spend(address_of(request))
        return reply(await self._reviews.present(request.path_params["id"], seat))

    async def _egn(self, request: Request) -> Response:
        self._limits.readings.spend(address_of(request))
        game = await self._reviews.find(request.path_params["id"])
        text = await FILES.run(as_egn, game)
        return _download(text.encode(), file_name(game), "application/octet-stream")

    async def _show_history(self, request: Request) -> Response:
        self._limits.readings.spend(address_of(request))
        return reply(await self._history.show(player_of(request)))

    async def _archive(self, request: Request) -> Response:
        self._limits.files.spend(address_of(request))
        archive = await self._history.archive(player_of(request))
        return _download(archive, "euchre-history.zip", "application/zip")

    async def _delete_history(self, request: Request) -> Response:
        self._limits.new_reviews.spend(address_of(request))
        await self._history.delete(player_of(request))
        return reply({"deleted": True})


def _download(content: bytes, name: str, media_type: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)
