"""The routes for "Should I have called it?". Both take the page's own query, and store nothing."""

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.coach.advice import name_of
from euchre.core import Action, EuchreError, Rules
from euchre.core.cards import BENNY
from euchre.core.fields import write_cards
from euchre.core.hand import HAND_SIZE
from euchre.core.ranking import by_suit
from euchre.server.http.limits import Allowance, address_of
from euchre.server.http.replies import reply
from euchre.server.learn.advice_query import Account, highest_score
from euchre.server.learn.advice_steps import SEAT_WORDS, Progress
from euchre.server.learn.position import choice_json, position_json
from euchre.server.learn.ranking import rank_choices
from euchre.server.reviews.reviews import shared_desk
from euchre.server.services import Services
from euchre.server.workers.job_queue import Desk
from euchre.wording.rules import rule_names


def routes(services: Services) -> list[BaseRoute]:
    return AdviceRoutes(services.shared(shared_desk), services.limits.questions).routes()


class AdviceRoutes:
    def __init__(self, desk: Desk, questions: Allowance) -> None:
        self._desk = desk
        self._questions = questions

    def routes(self) -> list[BaseRoute]:
        return [Route("/api/advice/position", self._position), Route("/api/advice", self._advice)]

    async def _position(self, request: Request) -> Response:
        account, progress = _read(request)
        return reply(
            {
                "account": {
                    "hand": write_cards(account.hand),
                    "up": account.upcard and str(account.upcard),
                    "dealer": None if account.dealer is None else SEAT_WORDS[account.dealer],
                    "score": account.score,
                    "rules": account.rules.to_dict(),
                    "actions": account.actions,
                },
                "every_rule": account.rules,
                "rule_names": rule_names(account.rules),
                "hand_size": HAND_SIZE,
                "highest_score": highest_score(account.rules),
                "deck": _deck_json(account.rules),
                "position": progress and position_json(progress.seen),
                "next": progress and progress.next_json(),
            }
        )

    async def _advice(self, request: Request) -> Response:
        _, progress = _read(request)
        if progress is None or not progress.is_yours:
            raise HTTPException(400, "It is not your turn in that position.")
        view = progress.seen
        self._questions.spend(address_of(request))
        options = [
            {
                **msgspec.structs.asdict(option),
                **choice_json(view.board, Action.parse(option.action)),
                "close": close,
            }
            for option, close in await rank_choices(view, self._desk)
        ]
        return reply({"options": options})


def _read(request: Request) -> tuple[Account, Progress | None]:
    try:
        account = Account.read(request.query_params)
        return account, account.progress()
    except EuchreError as error:
        cause = error.describe(lambda seat: name_of(seat, 0))
        message = f"This address does not describe a hand: {cause.rstrip('.')}."
        raise HTTPException(400, message) from None


def _deck_json(rules: Rules) -> list[list[str]]:
    """A row for each suit, and one for the Benny."""
    suits = by_suit((card for card in rules.deck if card != BENNY), None).values()
    return [write_cards(tuple(row)) for row in (*suits, [BENNY] * rules.benny) if row]
