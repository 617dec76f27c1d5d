"""The messages that show a table to one browser.

Cards come from two places only: the public board, and the `View` of that person's own seat.
"""

from collections.abc import Sequence
from functools import cache

import msgspec

from euchre.core import Verb, View
from euchre.core.fairness import fingerprint
from euchre.core.fields import write_cards
from euchre.events import Event
from euchre.table import events, moves, people
from euchre.table.state import Member, Play, Table
from euchre.table.timers import Chore
from euchre.table.timing import Timing, timing_for
from euchre.table.views import company, guide, narration, prompts
from euchre.table.views.bids import barred_bids
from euchre.table.views.board import Json, hand_json, seats_json
from euchre.table.views.catalogue import every_rule, rule_names
from euchre.table.views.holding import cards_json
from euchre.table.views.practice import practice_json
from euchre.table.views.voice import Voice

__all__ = ["Json", "Scene"]

_encode = msgspec.json.Encoder().encode


class Scene:
    """One moment at a table. What everyone shares is worked out once."""

    def __init__(self, table: Table, pace: float, chores: Sequence[Chore], now: float) -> None:
        self._table = table
        self._board = table.deal.board if table.deal else None
        self._offering = table.play is not None and table.play.offering
        seats = [
            company.occupant_json(table, seat) | doings
            for seat, doings in enumerate(seats_json(self._board))
        ]
        self._names = {seat: occupant["name"] for seat, occupant in enumerate(seats)}
        self._hand = self._board and hand_json(self._board, self._offering)
        self._next_fingerprint = fingerprint(table.commitment.secret)
        self._current_game: Json | None = table.play and {
            "game": len(table.past_games) + (not table.play.ended),
            "fingerprint": fingerprint(table.play.commitment.secret),
            "hand": table.play.game.hands_played + 1,
        }
        setup = msgspec.structs.asdict(table.setup) | {"rules": every_rule(table.setup.house_rules)}
        shared = {
            "table": table.code,
            "solo": table.solo,
            "host": None if table.fixture else table.host,
            "night": table.fixture
            and msgspec.structs.asdict(table.fixture) | {"sealed": table.sealed},
            "seats": seats,
            "members": company.members_json(table),
            "setup": setup,
            "timing": _timing_json(timing_for(table.setup.speed, pace)),
            "timer": next((_timer_json(chore, now) for chore in chores if chore.allowed), None),
            "game": _game_json(table.play) if table.play and self._board else None,
        }
        self._shared = {key: msgspec.Raw(_encode(value)) for key, value in shared.items()}

    def view_message(self, player: str) -> Json:
        view = self._view(player, self._table.member_for(player))
        return {"type": "view", "number": self._table.public_number, "view": view}

    def event_message(self, player: str, event: Event) -> Json:
        me = self._table.member_for(player)
        told = self._tell_play(event, me) or company.tell_company(self._table, event, player)
        return {
            "type": "event",
            "number": self._table.public_number,
            "view": self._view(player, me),
            "event": {"kind": event.kind, "say": "", **told},
        }

    def _view(self, player: str, me: Member | None) -> Json:
        table, voice = self._table, self._voice(me)
        own, asked = table.view_of(me), table.view_to_answer(me)
        is_host = me is not None and me.id == table.host and not table.fixture
        return self._shared | {
            "me": me.id if me else None,
            "you": voice.listener,
            "claims": company.claims_json(table, player, is_host=is_host),
            "hand": self._hand and self._hand | {"result": self._result(me)},
            "cards": cards_json(asked or own, asked=asked is not None) if own else [],
            "legal": [str(action) for action in asked.legal] if asked else [],
            "barred": barred_bids(asked) if asked else {},
            "prompt": self._ask(asked, voice) if asked else self._waiting(voice),
            "fair": None if table.deals else self._fair(player, own),
            "practice": practice_json(table, asked, voice),
            "can": {
                "undo": me is not None and moves.can_undo(table, me),
                "hint": asked is not None and moves.hints_allowed(table),
                "next": me is not None and moves.can_ask_for_next(table, me),
                "new_game": is_host and not table.practice,
                "join": me is None and not table.fixture,
                "sit": me is not None and people.can_sit(table, me),
                "arrange": is_host and not (table.solo or table.mid_hand),
            },
        }

    def _voice(self, me: Member | None) -> Voice:
        return Voice(self._names, me.seat if me else None)

    def _fair(self, player: str, own: View | None) -> Json:
        table, current = self._table, self._current_game
        dealt = write_cards(own.hand.dealt) if own and own.hand.dealt else None
        return {
            "next": {
                "game": (current["game"] if current else len(table.past_games)) + 1,
                "fingerprint": self._next_fingerprint,
                "contributed": table.commitment.has_heard_from(player),
            },
            "current": current and current | {"dealt": dealt},
            "revealed": len(table.past_games),
        }

    def _ask(self, asked: View, voice: Voice) -> str:
        practice = self._table.practice
        if practice and practice.kind == "guided":
            return guide.step_for(asked, voice).say
        return prompts.ask(asked, voice)

    def _waiting(self, voice: Voice) -> str:
        if self._board is None:
            return ""
        if self._offering and (play := self._table.play):
            own = () if voice.listener is None else play.answers.get(voice.listener, ())
            return prompts.wait_for_offers(self._board, own)
        return prompts.wait_for(self._board, voice)

    def _result(self, me: Member | None) -> Json | None:
        if self._board is None or (result := self._board.result) is None:
            return None
        voice = company.voice_of_the_hand(self._table, me)
        return {
            "names": [voice.name(seat) for seat in voice.names],
            "outcome": result.outcome,
            "points": result.points,
            "title": narration.result_title(result, voice),
            "why": narration.explain_result(self._board, result, voice),
        }

    def _tell_play(self, event: Event, me: Member | None) -> Json:
        board, play, voice = self._board, self._table.play, self._voice(me)
        if board is None or play is None:
            return {}
        match event:
            case events.Dealt():
                return {"say": narration.tell_deal(board, voice)}
            case events.Acted(seat=seat):
                own = self._table.view_of(me) if seat == voice.listener else None
                action = (own or board).history[-1].action
                return {
                    "seat": seat,
                    "verb": action.verb,
                    "card": str(action.card) if len(action.cards) == 1 else None,
                    "trick_won": action.verb is Verb.PLAY and board.trick is None,
                    "say": self._timed_out(event, voice)
                    + narration.tell_move(board, play.standing, voice),
                }
            case events.Undone(seat=seat):
                return {"seat": seat, "say": f"{voice.does(seat, 'take')} that move back."}
            case events.RulesChanged():
                return {"say": f"The rules are now: {', '.join(rule_names(board.rules))}."}
        return {}

    def _timed_out(self, event: events.Acted, voice: Voice) -> str:
        if event.by_person or self._table.computer_plays(event.seat):
            return ""
        return f"{voice.name(event.seat)} ran out of time. "


@cache
def _timing_json(timing: Timing) -> Json:
    shown = ("deal", "card", "rest", "sweep")
    return {key: round(getattr(timing, key) * 1000) for key in shown}


def _timer_json(chore: Chore, now: float) -> Json:
    left = max(0.0, chore.due - now)
    return {"for": chore.job, "total": chore.allowed, "left": round(left, 1)}


def _game_json(play: Play) -> Json:
    game = play.standing
    return {
        "rules": every_rule(game.rules),
        "rule_names": rule_names(game.rules),
        "score": game.score,
        "winner": game.winner,
        "over": game.is_over,
        "hand": play.game.hands_played - play.game.redeals + 1,
        "moved": play.moved,
    }
