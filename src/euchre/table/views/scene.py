"""The messages that show a table to each browser.

Cards come from two places only: the public board, and the `View` of that person's own seat.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, cast

from msgspec.structs import asdict, replace

from euchre.core import Board, Verb, View
from euchre.core.fields import write_cards
from euchre.core.scoring import Result
from euchre.core.shuffle import fingerprint
from euchre.events import Event
from euchre.table import commands, events, messages, people, requests
from euchre.table.messages import encoded
from euchre.table.setup import Setup, Timing, timing_for
from euchre.table.state import Member, Play, Table
from euchre.table.timers import Timer
from euchre.table.views import guide, members
from euchre.table.views.board import barred_bids, held_cards, public_hand
from euchre.table.views.practice import practice_view
from euchre.wording import narration, prompts
from euchre.wording.grammar import Voice
from euchre.wording.rules import rule_names


class _Viewer(NamedTuple):
    """One browser, and all that it may know beyond the public board."""

    player: str
    me: Member | None
    voice: Voice
    own: View | None


class Scene:
    """One moment at a table. What every browser shares is worked out once."""

    def __init__(self, table: Table, pace: float, timers: Sequence[Timer], now: float) -> None:
        play, kind, seats = table.play, table.kind, members.seats(table)
        self._table = table
        self._board = board = play.deal.board if play and play.deal else None
        self._names = {seat: shown.name for seat, shown in enumerate(seats)}
        self._hand = public_hand(board, offering=play.offering) if play and board else None
        self._fingerprint = fingerprint(play.commitment.secret) if play else ""
        self._next_fingerprint = fingerprint(table.commitment.secret)
        self._number = table.public_number
        game = _game(play) if play and board else None
        self._public = messages.View(
            table=table.code,
            kind=kind.name,
            solo=not kind.shared,
            host=table.host if kind.has_host else None,
            me=None,
            you=None,
            seats=encoded(seats),
            members=encoded(members.members(table)),
            claims=[],
            setup=encoded(_settings(table.setup)),
            timing=_milliseconds(timing_for(table.setup.speed, pace)),
            timer=next((_countdown(each, now) for each in timers if each.allowed), None),
            game=encoded(game),
            hand=encoded(self._hand),
            cards=[],
            legal=[],
            barred={},
            prompt="",
            can=messages.Can(
                join=kind.allows(requests.Join),
                review=not kind.shared or (game is not None and game.over and not kind.sealed),
                hold=not kind.timed,
            ),
            fair=None,
            night=messages.Night(**asdict(kind.night), sealed=kind.sealed) if kind.night else None,
            practice=None,
        )

    def view_message(self, player: str) -> messages.ViewMessage:
        return messages.ViewMessage(self._number, self._view(self._viewer(player)))

    def announcement(self, player: str, event: Event) -> messages.ServerMessage | None:
        """What a browser is sent about the event that led to this scene, if anything."""
        table, viewer = self._table, self._viewer(player)
        if not event.unseen:
            told = self._tell_play(event, viewer) or members.tell(table, event, player)
            return messages.EventMessage(self._number, told, self._view(viewer))
        # Only the seat that answered an offer may learn that it had one.
        match event:
            case events.Answered(seat=seat) if seat == viewer.voice.listener:
                return self.view_message(player)
            case events.Kept(seat=seat) if seat == viewer.voice.listener and not table.kind.shared:
                return self.view_message(player)
        return None

    def _viewer(self, player: str) -> _Viewer:
        me = self._table.member_for(player)
        voice = Voice(self._names, me.seat if me else None)
        return _Viewer(player, me, voice, self._table.view_of(me))

    def _view(self, viewer: _Viewer) -> messages.View:
        """What everybody sees, with what is this browser's own added."""
        table, view = self._table, replace(self._public)
        player, me, voice, own = viewer
        asked = table.view_to_answer(me)
        is_host = me is not None and me.id == view.host
        if me:
            view.me, view.you = me.id, me.seat
            view.can = self._can(me, is_host=is_host, is_asked=asked is not None)
        if asked:
            legal = asked.legal
            view.legal, view.barred = list(map(str, legal)), barred_bids(asked, legal)
        if own:
            view.cards = held_cards(asked or own, asked=asked is not None)
        view.prompt = self._ask(asked, voice) if asked else self._waiting(voice)
        if self._board and self._board.result:
            view.hand = self._finished_hand(self._board, self._board.result, me)
        if table.claims:
            view.claims = members.claims(table, player, is_host=is_host)
        if not table.kind.deals:
            view.fair = self._fairness(player, own)
        if table.kind.practice:
            view.practice = practice_view(table, asked, voice)
        return view

    def _can(self, me: Member, *, is_host: bool, is_asked: bool) -> messages.Can:
        table, kind = self._table, self._table.kind
        return replace(
            self._public.can,
            undo=commands.can_undo(table, me),
            hint=is_asked and table.hints_allowed,
            next=commands.can_ask_for_next(table, me),
            new_game=is_host and kind.allows(requests.NewGame),
            configure=is_host and kind.allows(requests.Configure),
            join=False,
            sit=people.can_sit(table, me),
            arrange=is_host and kind.allows(requests.Move) and not table.mid_hand,
            contribute=kind.takes_randomness,
        )

    def _fairness(self, player: str, own: View | None) -> messages.Fairness:
        table, play, current = self._table, self._table.play, None
        latest = len(table.past_games) + (play is not None and not play.ended)
        if play:
            dealt = write_cards(own.hand.dealt) if own and own.hand.dealt else None
            hand = play.game.hands_played + 1
            current = messages.CurrentGame(latest, self._fingerprint, hand, dealt)
        contributed = table.commitment.has_heard_from(player)
        coming = messages.NextGame(latest + 1, self._next_fingerprint, contributed)
        return messages.Fairness(coming, current, revealed=len(table.past_games))

    def _ask(self, asked: View, voice: Voice) -> str:
        practice = self._table.kind.practice
        if practice and practice.kind == "guided":
            return guide.step_for(asked, voice).say
        return prompts.ask(asked, voice)

    def _waiting(self, voice: Voice) -> str:
        board, play = self._board, self._table.play
        if board is None or play is None:
            return ""
        if play.offering:
            own = () if voice.listener is None else play.answers.get(voice.listener, ())
            return prompts.wait_for_offers(board, own)
        return prompts.wait_for(board, voice)

    def _finished_hand(self, board: Board, result: Result, me: Member | None) -> messages.Hand:
        """The public hand, with its result in words for this listener."""
        assert self._hand is not None
        voice = members.voice_of_the_hand(self._table, me)
        told = messages.Result(
            outcome=result.outcome,
            points=result.points,
            title=narration.result_title(result, voice),
            why=narration.explain_result(board, result, voice),
            names=[voice.name(seat) for seat in voice.names],
        )
        return replace(self._hand, result=told)

    def _tell_play(self, event: Event, viewer: _Viewer) -> messages.TableEvent | None:
        board, play, voice = self._board, self._table.play, viewer.voice
        if board is None or play is None:
            return None
        match event:
            case events.Acted():
                return self._tell_move(event, board, play, viewer)
            case events.Dealt():
                return messages.TableEvent(event.kind, narration.tell_deal(board, voice))
            case events.Undone(seat=seat):
                say = f"{voice.does(seat, 'take')} that move back."
                return messages.TableEvent(event.kind, say, seat)
            case events.RulesChanged():
                say = f"The rules are now: {', '.join(rule_names(board.rules))}."
                return messages.TableEvent(event.kind, say)
        return None

    def _tell_move(
        self, event: events.Acted, board: Board, play: Play, viewer: _Viewer
    ) -> messages.TableEvent:
        voice, seat, move = viewer.voice, event.seat, board.history[-1]
        # The stored event names every card, so the action is read from what this browser may see.
        if viewer.own and seat == voice.listener and not move.action.cards:
            move = viewer.own.history[-1]
        say = narration.tell_move(board, play.standing, voice)
        if not (event.by_person or self._table.computer_plays(seat)):
            say = f"{voice.name(seat)} ran out of time. {say}"
        return messages.TableEvent(
            event.kind,
            say,
            seat,
            verb=move.action.verb,
            card=str(move.action.card) if len(move.action.cards) == 1 else None,
            trick_won=move.action.verb is Verb.PLAY and board.trick is None,
            moves=[messages.Transfer(*transfer) for transfer in board.transfers(move)],
        )


def _settings(setup: Setup) -> messages.Settings:
    return messages.Settings(
        rules=setup.house_rules,
        level=setup.level,
        partner_level=setup.partner_level,
        speed=setup.speed,
        hints=setup.hints,
        undo=setup.undo,
        turn_seconds=setup.turn_seconds,
    )


@cache
def _milliseconds(timing: Timing) -> messages.Timing:
    shown = timing.deal, timing.card, timing.rest, timing.sweep
    return messages.Timing(*(round(seconds * 1000) for seconds in shown))


def _countdown(timer: Timer, now: float) -> messages.Countdown:
    purpose = cast(Literal["turn", "offer", "next"], timer.job.value)
    return messages.Countdown(purpose, timer.allowed, round(max(0.0, timer.due - now), 1))


def _game(play: Play) -> messages.Game:
    game = play.standing
    return messages.Game(
        rules=game.rules,
        rule_names=rule_names(game.rules),
        score=game.score,
        winner=game.winner,
        over=game.is_over,
        hand=play.game.hands_played - play.game.redeals + 1,
        moved=play.moved,
    )
