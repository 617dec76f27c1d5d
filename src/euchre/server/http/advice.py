"""The routes for "Should I have called it?". Both take the page's own query, and store nothing."""

import re

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from euchre.coach.advice import name_of
from euchre.core import Action, EuchreError, Phase, View
from euchre.core.fields import write_cards
from euchre.core.hand import HAND_SIZE
from euchre.core.ranking import by_suit
from euchre.server.coach.account import DEALERS, Account, next_steps
from euchre.server.coach.desk import Desk
from euchre.server.coach.position import choice_json, position_json
from euchre.server.coach.ranking import rank_choices
from euchre.server.http.limits import Allowance, address_of
from euchre.server.http.replies import reply
from euchre.server.present.board import Json
from euchre.server.present.catalogue import every_rule, rule_names


class AdviceRoutes:
    def __init__(self, desk: Desk, questions: Allowance) -> None:
        self._desk = desk
        self._questions = questions

    def routes(self) -> list[BaseRoute]:
        return [Route("/api/advice/position", self._position), Route("/api/advice", self._advice)]

    async def _position(self, request: Request) -> Response:
        account, view = _read(request)
        return reply(
            {
                "account": {
                    "hand": write_cards(account.hand),
                    "up": account.upcard and str(account.upcard),
                    "dealer": None if account.dealer is None else DEALERS[account.dealer],
                    "score": account.score,
                    "rules": account.rules.to_dict(),
                    "actions": account.actions,
                },
                "every_rule": every_rule(account.rules),
                "rule_names": rule_names(account.rules),
                "hand_size": HAND_SIZE,
                "deck": [
                    write_cards(tuple(suit)) for suit in by_suit(account.rules.deck, None).values()
                ],
                "position": view and position_json(view),
                "next": view and _next_json(view),
            }
        )

    async def _advice(self, request: Request) -> Response:
        _, view = _read(request)
        if view is None or not view.legal:
            raise HTTPException(400, "It is not your turn in that position.")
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


def _read(request: Request) -> tuple[Account, View | None]:
    try:
        account = Account.read(request.query_params)
        return account, account.view()
    except EuchreError as error:
        cause = re.sub(r"seat ([0-3])", lambda seat: name_of(int(seat[1]), 0), str(error))
        message = f"This address does not describe a hand: {cause.rstrip('.')}."
        raise HTTPException(400, message) from None


def _next_json(view: View) -> Json | None:
    turn = view.seat if view.legal else view.board.turn
    if turn is None or view.seat in view.board.sitting_out:
        return None
    verb = {Phase.PLAY: "play", Phase.DISCARD: "discard"}.get(view.phase, "say")
    return {
        "yours": turn == view.seat,
        "question": f"What did {name_of(turn, view.seat)} {verb}?",
        "choices": [choice_json(view.board, action) for action in next_steps(view)],
    }
