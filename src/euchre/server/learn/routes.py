"""The routes for lessons, puzzles and practice tables."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.coach.findings import Decision
from euchre.coach.leaks import Kind
from euchre.coach.lessons import Mark, Verdict, lessons
from euchre.core import Action, EuchreError
from euchre.core.transcript import PlayedDeal
from euchre.server.daily.attempts import Attempts
from euchre.server.history.queries import HistoryQueries
from euchre.server.history.skill import slips_of
from euchre.server.http.identity import player_of
from euchre.server.http.replies import Api, read_body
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
COSTLIEST_SLIPS = 10
"""How many of a leak's slips are."""


def routes(services: Services) -> list[BaseRoute]:
    api, limits = Api(), services.limits
    reviews, progress = services.shared(Reviews.of), Solved(services.database)
    attempts = Attempts(services.tables, services.database)
    practice = PracticeTables(services.tables, attempts, reviews.transcript)

    @api.route("GET", "/api/lessons")
    async def list_lessons(request: Request) -> Lessons:
        solved = await progress.keys(player_of(request), "lesson")
        return Lessons([lesson_view(key, each, solved) for key, each in lessons().items()])

    @api.route("POST", "/api/lessons/{key}/{number}")
    async def answer_lesson(request: Request) -> Verdict:
        key, number = request.path_params["key"], request.path_params["number"]
        exercises = lessons()[key].exercises if key in lessons() else ()
        exercise = {str(n): each for n, each in enumerate(exercises, start=1)}.get(number)
        if exercise is None:
            raise HTTPException(404, "There is no such lesson.")
        verdict = exercise.judge(await _read_answer(request))
        if verdict.mark is Mark.RIGHT:
            limits.admit(request)
            await progress.add(player_of(request), "lesson", f"{key}/{number}")
        return verdict

    @api.route("GET", "/api/puzzles")
    @api.route("GET", "/api/leaks/{kind}")
    async def list_puzzles(request: Request) -> Puzzles:
        puzzles = await puzzles_for(request)
        solved = await progress.keys(player_of(request), "puzzle")
        kind = request.path_params.get("kind")
        folder = f"api/leaks/{kind}" if kind else "api/puzzles"
        unsolved = [
            exercise_view(f"{folder}/{key}", puzzle.view)
            for key, puzzle in puzzles.items()
            if key not in solved
        ]
        return Puzzles(unsolved, len(solved))

    @api.route("POST", "/api/puzzles/{key}")
    @api.route("POST", "/api/leaks/{kind}/{key}")
    async def answer_puzzle(request: Request) -> Verdict:
        action = await _read_answer(request)
        puzzle = (await puzzles_for(request)).get(request.path_params["key"])
        if puzzle is None:
            raise HTTPException(404, "That puzzle is no longer among your latest mistakes.")
        verdict = await puzzle.judge(action, services.shared(JobQueue.of), player_of(request))
        if verdict.mark is Mark.RIGHT:
            await progress.add(player_of(request), "puzzle", puzzle.key)
        return verdict

    @api.route("POST", "/api/practice")
    async def practise(request: Request) -> TableCode:
        wanted = await read_body(request, NewPractice)
        limits.spend_on_table(request)
        return TableCode(await practice.open(player_of(request), wanted))

    async def puzzles_for(request: Request) -> dict[str, Puzzle]:
        limits.questions.spend(request)
        if kind := request.path_params.get("kind"):
            mistakes = await slips_for(player_of(request), _read_kind(kind))
        else:
            mistakes = await reviews.mistakes_of(player_of(request), LATEST_MISTAKES)
        return {puzzle.key: puzzle for puzzle in (Puzzle.of(*each) for each in mistakes)}

    async def slips_for(player: str, kind: Kind) -> list[tuple[PlayedDeal, Decision]]:
        slips = slips_of(await HistoryQueries(services.database).list_games(player), kind)
        found = [await reviews.confirmed(*each) for each in slips[:COSTLIEST_SLIPS]]
        return [each for each in found if each]

    return api.routes


def _read_kind(text: str) -> Kind:
    try:
        return Kind(text)
    except ValueError:
        raise HTTPException(404, "There is no such kind of leak.") from None


async def _read_answer(request: Request) -> Action:
    answer = await read_body(request, Answer)
    try:
        return Action.parse(answer.action)
    except EuchreError as error:
        raise HTTPException(400, f"{error}.") from None
