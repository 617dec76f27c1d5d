"""The routes for lessons and puzzles. No answer is sent before it has been found."""

from typing import Annotated

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.coach.lessons import Lesson, Mark, lessons
from euchre.core import Action, EuchreError
from euchre.server.http.identity import player_of
from euchre.server.http.limits import Allowance, address_of
from euchre.server.http.replies import Json, read_body, reply
from euchre.server.learn.position import THE_REGULARS, question_json
from euchre.server.learn.puzzles import Puzzle
from euchre.server.learn.queries import Solved
from euchre.server.reviews.reviews import Reviews, shared_desk, shared_reviews
from euchre.server.services import Services
from euchre.server.store.database import Database
from euchre.server.workers.job_queue import Desk

LATEST_MISTAKES = 30


class Answer(msgspec.Struct):
    action: Annotated[str, msgspec.Meta(max_length=40)]


def routes(services: Services) -> list[BaseRoute]:
    reviews, desk = services.shared(shared_reviews), services.shared(shared_desk)
    return LearningRoutes(services.database, reviews, desk, services.limits.questions).routes()


class LearningRoutes:
    def __init__(
        self, database: Database, reviews: Reviews, desk: Desk, questions: Allowance
    ) -> None:
        self._solved = Solved(database)
        self._reviews = reviews
        self._desk = desk
        self._questions = questions

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/lessons", self._lessons),
            Route("/api/lessons/{key}/{number}", self._answer_lesson, methods=["POST"]),
            Route("/api/puzzles", self._puzzles),
            Route("/api/puzzles/{key}", self._answer_puzzle, methods=["POST"]),
        ]

    async def _lessons(self, request: Request) -> Response:
        solved = await self._solved.keys(player_of(request), "lesson")
        return reply({"lessons": [_lesson_json(*each, solved) for each in lessons().items()]})

    async def _answer_lesson(self, request: Request) -> Response:
        key, number = request.path_params["key"], request.path_params["number"]
        exercises = lessons()[key].exercises if key in lessons() else ()
        exercise = {str(n): each for n, each in enumerate(exercises, start=1)}.get(number)
        if exercise is None:
            raise HTTPException(404, "There is no such lesson.")
        verdict = exercise.judge(await _action_in(request))
        if verdict.mark is Mark.RIGHT:
            await self._solved.add(player_of(request), "lesson", f"{key}/{number}")
        return reply(verdict)

    async def _puzzles(self, request: Request) -> Response:
        puzzles = await self._puzzles_of(request)
        solved = await self._solved.keys(player_of(request), "puzzle")
        waiting = [
            {"path": f"api/puzzles/{key}", **question_json(puzzle.view)}
            for key, puzzle in puzzles.items()
            if key not in solved
        ]
        return reply({"puzzles": waiting, "solved": len(solved)})

    async def _answer_puzzle(self, request: Request) -> Response:
        action = await _action_in(request)
        puzzle = (await self._puzzles_of(request)).get(request.path_params["key"])
        if puzzle is None:
            raise HTTPException(404, "That puzzle is no longer among your latest mistakes.")
        verdict = await puzzle.judge(action, self._desk)
        if verdict.mark is Mark.RIGHT:
            await self._solved.add(player_of(request), "puzzle", puzzle.key)
        return reply(verdict)

    async def _puzzles_of(self, request: Request) -> dict[str, Puzzle]:
        self._questions.spend(address_of(request))
        mistakes = await self._reviews.mistakes_of(player_of(request), LATEST_MISTAKES)
        return {puzzle.key: puzzle for puzzle in (Puzzle.of(*each) for each in mistakes)}


async def _action_in(request: Request) -> Action:
    answer = await read_body(request, Answer)
    try:
        return Action.parse(answer.action)
    except EuchreError as error:
        raise HTTPException(400, f"{error}.") from None


def _lesson_json(key: str, lesson: Lesson, solved: set[str]) -> Json:
    exercises = [
        {
            "path": f"api/lessons/{key}/{number}",
            "question": exercise.question,
            "solved": f"{key}/{number}" in solved,
            **question_json(exercise.view, THE_REGULARS),
        }
        for number, exercise in enumerate(lesson.exercises, start=1)
    ]
    return {**msgspec.structs.asdict(lesson), "key": key, "exercises": exercises}
