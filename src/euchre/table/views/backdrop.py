"""The part of each browser's view that stays the same from one bid or card to the next."""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from euchre.core.fields import write_cards
from euchre.core.shuffle import fingerprint
from euchre.table import messages, people, put_aside, requests
from euchre.table.members import Member
from euchre.table.messages import encoded
from euchre.table.setup import Setup, Timing, timing_for
from euchre.table.state import Play, Table
from euchre.table.views import browsers, members
from euchre.wording import narration
from euchre.wording.grammar import Voice
from euchre.wording.rules import rule_names


class Viewer(NamedTuple):
    """One browser, with its view as far as the backdrop goes."""

    me: Member | None
    voice: Voice
    view: messages.View
    result: messages.Result | None


class Backdrop:
    """A busy server keeps one for as long as it `fits`, and so makes only the cards anew."""

    def __init__(self, table: Table, pace: float) -> None:
        kind, game = table.kind, _game(table.play) if table.play and table.deal else None
        self.occupants = members.occupants(table)
        self._table = table
        self._key = _without_moves(table)
        self._names = {seat: shown.name for seat, shown in enumerate(self.occupants)}
        self._viewers: dict[str, Viewer] = {}
        self._public = messages.View(
            table=table.code,
            kind=kind.name,
            solo=not kind.shared,
            host=table.host if kind.has_host else None,
            me=None,
            you=None,
            seats=self.occupants,
            members=encoded(members.members(table)),
            claims=[],
            setup=encoded(_settings(table.setup)),
            timing=_milliseconds(timing_for(table.setup.speed, pace)),
            timer=None,
            game=encoded(game),
            hand=None,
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
            night=_night(table),
            practice=None,
            name=table.name,
            aside=table.aside and messages.Aside(*table.aside),
        )

    def fits(self, table: Table) -> bool:
        return self._key == _without_moves(table)

    def viewer(self, player: str) -> Viewer:
        if viewer := self._viewers.get(player):
            return viewer
        table, view = self._table, replace(self._public)
        me = table.member_for(player)
        is_host = me is not None and me.id == view.host
        view.claims = browsers.claims(table, player, me)
        view.ousted_by = browsers.ousted_by(table, player)
        hand_voice = members.voice_of_the_hand(table, me)
        view.played_by = encoded(list(map(hand_voice.name, hand_voice.names)))
        if not table.kind.deals:
            view.fair = encoded(_fairness(table, player, me))
        viewer = Viewer(me, Voice(self._names, me.seat if me else None), view, _result(table, me))
        # A stranger's is not kept, since any number of them can come and go.
        if me:
            view.me, view.you, view.can = me.id, me.seat, self._can(me, is_host=is_host)
            view.browsers = encoded(browsers.listed(table, player, me))
            self._viewers[player] = viewer
        return viewer

    def _can(self, me: Member, *, is_host: bool) -> messages.Can:
        table, kind = self._table, self._table.kind
        has_a_say = kind.lasts and table.game_under_way and put_aside.has_a_say(table, me)
        return replace(
            self._public.can,
            new_game=is_host and kind.allows(requests.NewGame),
            configure=is_host and kind.allows(requests.Configure),
            join=False,
            sit=people.can_sit(table, me),
            arrange=is_host and kind.allows(requests.Move) and not table.mid_hand,
            contribute=kind.takes_randomness,
            put_aside=has_a_say and not table.aside,
            take_up=has_a_say and table.aside is not None,
        )


def _without_moves(table: Table) -> tuple[object, ...]:
    """The cache key: the table, less the fields that change with every move."""
    play, deal = table.play, table.deal
    if play is None or deal is None:
        return (table,)
    play = play.with_no_way_back._replace(deal=None, played_itself=(), ready={})
    table = table._replace(play=play, number=0, last_step=None, stepped_at=0)
    return table, deal.board.blind, deal.board.result and deal


def _night(table: Table) -> messages.Night | None:
    kind, called = table.kind, bool(table.play and table.play.time_called)
    if kind.night is None:
        return None
    return messages.Night(
        **asdict(kind.night), sealed=kind.sealed, duplicate=kind.duplicate, time_called=called
    )


def _fairness(table: Table, player: str, me: Member | None) -> messages.Fairness:
    play, own, current = table.play, table.view_of(me), None
    latest = len(table.past_games) + (play is not None and not play.ended)
    if play:
        dealt = write_cards(own.hand.dealt) if own and own.hand.dealt else None
        hand = play.game.hands_played + 1
        current = messages.CurrentGame(latest, fingerprint(play.commitment.secret), hand, dealt)
    sealed, value = fingerprint(table.commitment.secret), table.commitment.value_from(player)
    coming = messages.NextGame(latest + 1, sealed, value is not None, value)
    return messages.Fairness(coming, current, revealed=len(table.past_games))


def _result(table: Table, me: Member | None) -> messages.Result | None:
    if table.deal is None or (result := table.deal.board.result) is None:
        return None
    voice = members.voice_of_the_hand(table, me)
    return messages.Result(
        outcome=result.outcome,
        points=result.points,
        title=narration.result_title(table.deal.board, result, voice),
        why=narration.explain_result(table.deal.board, result, voice),
        names=[voice.name(seat) for seat in voice.names],
    )


def _settings(setup: Setup) -> messages.Settings:
    return replace(messages.Settings(**asdict(setup)), rules=setup.house_rules)


def _milliseconds(timing: Timing) -> messages.Timing:
    shown = timing.deal, timing.card, timing.rest, timing.sweep
    return messages.Timing(*(round(seconds * 1000) for seconds in shown))


def _game(play: Play) -> messages.Game:
    game = play.standing
    variant, seating = game.rules.variant, game.rules.seating
    return messages.Game(
        rules=game.rules,
        rule_names=rule_names(game.rules),
        score=game.score,
        winner=game.winner,
        over=game.is_over,
        hand=play.game.hands_played - play.game.redeals + 1,
        moved=play.moved,
        name=variant.name,
        sides=[list(seating.seats_of(side)) for side in seating.sides],
        hand_size=variant.hand_size,
        copies=variant.copies,
        auction=variant.has_auction,
        going_alone=seating.has_partners,
        losing_score=variant.losing_score(game.rules),
        why_won=narration.why_won(game),
        why_extended=narration.why_extended(game),
    )
