"""The routes for "Should I have called it?". Both take the page's own query, and store nothing."""

from functools import partial

from msgspec.structs import asdict
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.coach import findings
from euchre.core import Action, Board, EuchreError, Rules
from euchre.core.cards import BENNY
from euchre.core.fields import write_cards
from euchre.core.ranking import by_suit
from euchre.server.advice.messages import Advice, Option, Query, Reading
from euchre.server.advice.query import highest_score, read_query
from euchre.server.advice.steps import TappedHand
from euchre.server.advice.views import choice_view, position_view
from euchre.server.http.identity import player_of
from euchre.server.http.replies import Api
from euchre.server.services import Services
from euchre.server.workers.job_queue import JobQueue
from euchre.wording.grammar import name_by_place
from euchre.wording.rules import rule_names


def routes(services: Services) -> list[BaseRoute]:
    api, queue = Api(), services.shared(JobQueue.of)

    @api.route("GET", "/api/advice/position")
    async def position(request: Request) -> Reading:
        query, tapped = _read(request)
        rules = Rules.from_dict(query.rules)
        return Reading(
            query=query,
            every_rule=rules,
            rule_names=rule_names(rules),
            hand_size=rules.hand_size,
            highest_score=highest_score(rules),
            deck=_deck_in_rows(rules),
            position=position_view(tapped.view.as_seen) if tapped else None,
            next=tapped.next_step() if tapped else None,
        )

    @api.route("GET", "/api/advice")
    async def advise(request: Request) -> Advice:
        _, tapped = _read(request)
        if tapped is None or not tapped.is_your_turn:
            raise HTTPException(400, "It is not your turn in that position.")
        view = tapped.view.as_seen
        services.limits.questions.spend(request)
        ranked = await queue.rank_actions(view, player_of(request))
        return Advice([_option(view.board, option) for option in ranked], ranked[0].is_quick)

    return api.routes


def _read(request: Request) -> tuple[Query, TappedHand | None]:
    try:
        return read_query(request.query_params)
    except EuchreError as error:
        cause = error.describe(partial(name_by_place, listener=0))
        message = f"This address does not describe a hand: {cause.rstrip('.')}."
        raise HTTPException(400, message) from None


def _deck_in_rows(rules: Rules) -> list[list[str]]:
    suits = by_suit((card for card in rules.deck if card != BENNY), None).values()
    return [write_cards(row) for row in (*suits, [BENNY] * rules.benny) if row]


def _option(board: Board, option: findings.Option) -> Option:
    choice = choice_view(board, Action.parse(option.action))
    return Option(**(asdict(option) | asdict(choice)), close=option.is_close)
