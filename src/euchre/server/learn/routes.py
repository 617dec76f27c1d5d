"""The routes for lessons, puzzles and practice tables."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.coach.lessons import Mark, lessons
from euchre.core import Action, EuchreError
from euchre.server.http.identity import player_of
from euchre.server.http.limits import address_of
from euchre.server.http.replies import read_body, reply
from euchre.server.learn.messages import Answer, Lessons, NewPractice, Puzzles
from euchre.server.learn.practice import PracticeTables
from euchre.server.learn.puzzles import Puzzle
from euchre.server.learn.queries import Solved
from euchre.server.learn.views import exercise_view, lesson_view
from euchre.server.reviews.reviews import Reviews
from euchre.server.services import Services
from euchre.server.workers.job_queue import JobQueue
from euchre.table.messages import TableCode

LATEST_MISTAKES = 30
"""How many of a player's mistakes are set as puzzles."""


def routes(services: Services) -> list[BaseRoute]:
    learn = LearnRoutes(services)
    return [
        Route("/api/lessons", learn.lessons),
        Route("/api/lessons/{key}/{number}", learn.answer_lesson, methods=["POST"]),
        Route("/api/puzzles", learn.puzzles),
        Route("/api/puzzles/{key}", learn.answer_puzzle, methods=["POST"]),
        Route("/api/practice", learn.practise, methods=["POST"]),
        Route("/api/daily", learn.daily),
    ]


class LearnRoutes:
    def __init__(self, services: Services) -> None:
        self._solved = Solved(services.database)
        self._reviews = services.shared(Reviews.of)
        self._queue = services.shared(JobQueue.of)
        self._practice = PracticeTables(services.tables, self._reviews.transcript)
        self._limits = services.limits

    async def lessons(self, request: Request) -> Response:
        solved = await self._solved.keys(player_of(request), "lesson")
        return reply(Lessons([lesson_view(key, each, solved) for key, each in lessons().items()]))

    async def answer_lesson(self, request: Request) -> Response:
        key, number = request.path_params["key"], request.path_params["number"]
        exercises = lessons()[key].exercises if key in lessons() else ()
        exercise = {str(n): each for n, each in enumerate(exercises, start=1)}.get(number)
        if exercise is None:
            raise HTTPException(404, "There is no such lesson.")
        verdict = exercise.judge(await _read_answer(request))
        if verdict.mark is Mark.RIGHT:
            await self._solved.add(player_of(request), "lesson", f"{key}/{number}")
        return reply(verdict)

    async def puzzles(self, request: Request) -> Response:
        puzzles = await self._puzzles_for(request)
        solved = await self._solved.keys(player_of(request), "puzzle")
        unsolved = [
            exercise_view(f"api/puzzles/{key}", puzzle.view)
            for key, puzzle in puzzles.items()
            if key not in solved
        ]
        return reply(Puzzles(unsolved, len(solved)))

    async def answer_puzzle(self, request: Request) -> Response:
        action = await _read_answer(request)
        puzzle = (await self._puzzles_for(request)).get(request.path_params["key"])
        if puzzle is None:
            raise HTTPException(404, "That puzzle is no longer among your latest mistakes.")
        verdict = await puzzle.judge(action, self._queue)
        if verdict.mark is Mark.RIGHT:
            await self._solved.add(player_of(request), "puzzle", puzzle.key)
        return reply(verdict)

    async def practise(self, request: Request) -> Response:
        wanted = await read_body(request, NewPractice)
        self._limits.new_tables.spend(address_of(request))
        return reply(TableCode(await self._practice.open(player_of(request), wanted)))

    async def daily(self, request: Request) -> Response:
        return reply(await self._practice.today(player_of(request)))

    async def _puzzles_for(self, request: Request) -> dict[str, Puzzle]:
        self._limits.questions.spend(address_of(request))
        mistakes = await self._reviews.mistakes_of(player_of(request), LATEST_MISTAKES)
        return {puzzle.key: puzzle for puzzle in (Puzzle.of(*each) for each in mistakes)}


async def _read_answer(request: Request) -> Action:
    answer = await read_body(request, Answer)
    try:
        return Action.parse(answer.action)
    except EuchreError as error:
        raise HTTPException(400, f"{error}.") from None
