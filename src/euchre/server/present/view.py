"""The messages that show a table to one person.

Cards come from two places only: the public board, and the `View` of that person's own seat.
"""

import msgspec

from euchre.core import Verb
from euchre.core.seats import SEATS, Seat
from euchre.server.present import narration, prompts
from euchre.server.present.board import Json, hand_json, seats_json
from euchre.server.present.catalogue import every_rule, rule_names
from euchre.server.present.holding import cards_json
from euchre.server.present.voice import CHARACTERS, Voice
from euchre.server.table import events
from euchre.server.table.commands import between_hands, can_undo, view_to_answer
from euchre.server.table.state import Play, Table
from euchre.server.table.timing import timing_for

__all__ = ["Json", "Scene"]


class Scene:
    """One moment at a table. What everyone shares is worked out once."""

    def __init__(self, table: Table, pace: float) -> None:
        self._table = table
        self._board = table.deal.board if table.deal else None
        self._offering = table.play is not None and table.play.offering
        seats = [
            self._occupant(seat) | doings
            for seat, doings in zip(SEATS, seats_json(self._board), strict=True)
        ]
        self._names = tuple(seat["name"] for seat in seats)
        self._hand = self._board and hand_json(self._board, self._offering)
        timing = timing_for(table.setup.speed, pace)
        self._shared = {
            "table": table.code,
            "solo": table.solo,
            "seats": seats,
            "setup": msgspec.structs.asdict(table.setup)
            | {"rules": every_rule(table.setup.house_rules)},
            "timing": {
                key: round(getattr(timing, key) * 1000) for key in ("deal", "card", "rest", "sweep")
            },
            "game": _game_json(table.play) if table.play and self._board else None,
        }

    def seat_of(self, player: str) -> Seat | None:
        member = self._table.member_for(player)
        return member.seat if member else None

    def view_message(self, player: str) -> Json:
        return {"type": "view", "number": self._table.public_number, "view": self._view(player)}

    def event_message(self, player: str, event: events.Event) -> Json:
        voice = Voice(self._names, self.seat_of(player))
        told = {"kind": event.kind, "say": "", **self._tell(event, voice)}
        return self.view_message(player) | {"type": "event", "event": told}

    def _occupant(self, seat: Seat) -> Json:
        if member := self._table.member_at(seat):
            return {"name": member.name, "computer": False, "portrait": None}
        return {"name": CHARACTERS[seat], "computer": True, "portrait": CHARACTERS[seat].lower()}

    def _view(self, player: str) -> Json:
        table, seat = self._table, self.seat_of(player)
        voice = Voice(self._names, seat)
        asked = view_to_answer(table, seat)
        own = table.deal.view(seat) if table.deal and seat is not None else None
        return self._shared | {
            "you": seat,
            "hand": self._hand and self._hand | {"result": self._result(voice)},
            "cards": cards_json(own, asked=asked is not None) if own else [],
            "legal": [str(action) for action in asked.legal] if asked else [],
            "prompt": prompts.ask(asked, voice) if asked else self._waiting(voice),
            "can": {
                "undo": seat is not None and can_undo(table, seat),
                "hint": asked is not None,
                "next": between_hands(table),
                "new_game": True,
            },
        }

    def _waiting(self, voice: Voice) -> str:
        if self._board is None:
            return ""
        if self._offering:
            return "Everyone looks at their cards."
        return prompts.wait_for(self._board, voice)

    def _result(self, voice: Voice) -> Json | None:
        if self._board is None or (result := self._board.result) is None:
            return None
        return {
            "outcome": result.outcome,
            "points": result.points,
            "title": narration.result_title(result, voice),
            "why": narration.explain_result(self._board, result, voice),
        }

    def _tell(self, event: events.Event, voice: Voice) -> Json:
        board, play = self._board, self._table.play
        if board is None or play is None or play.deal is None:
            return {}
        match event:
            case events.Dealt():
                return {"say": narration.tell_deal(board, voice)}
            case events.Acted(seat=seat):
                seen = play.deal.view(seat).history if seat == voice.listener else board.history
                action = seen[-1].action
                return {
                    "seat": seat,
                    "verb": action.verb,
                    "card": str(action.card) if len(action.cards) == 1 else None,
                    "trick_won": action.verb is Verb.PLAY and board.trick is None,
                    "say": narration.tell_move(board, play.standing, voice),
                }
            case events.Undone(seat=seat):
                return {"seat": seat, "say": f"{voice.does(seat, 'take')} that move back."}
            case events.RulesChanged():
                return {"say": f"The rules are now: {', '.join(rule_names(board.rules))}."}
        return {}


def _game_json(play: Play) -> Json:
    game = play.standing
    return {
        "rules": every_rule(game.rules),
        "rule_names": rule_names(game.rules),
        "score": game.score,
        "winner": game.winner,
        "moved": play.moved,
    }
