"""How each event changes a table. Live play and loading from the database both go through here."""

from dataclasses import replace

from euchre.core import Action, Game, Rules, Verb, parse_cards
from euchre.core.actions import KEEP
from euchre.server.table import events
from euchre.server.table.state import Member, Play, Table, Takeback


def apply(table: Table, entry: events.Entry) -> Table:
    table = table._replace(number=entry.number)
    match event := entry.event:
        case events.Opened():
            return table._replace(solo=event.solo, setup=event.setup)
        case events.Configured():
            return table._replace(setup=event.setup)
        case events.Joined():
            member = Member(event.member, event.name, event.player, event.seat)
            return table._replace(members={**table.members, member.id: member})
        case events.Kept():
            return table._replace(unseen=table.unseen + 1, play=_after_keep(table.play))
        case events.GameStarted():
            game = Game(Rules.from_dict(event.rules), event.dealer, event.score)
            play = Play(game, event.secret, started_at=table.public_number)
        case _:
            assert table.play is not None
            play = _step(table.play, event)
    return table._replace(play=play, last_step=entry, stepped_at=table.public_number)


def _step(play: Play, event: events.Event) -> Play:
    match event:
        case events.Dealt():
            return _deal(play._replace(game=play.standing, deck=parse_cards(event.deck)))
        case events.RulesChanged():
            return _deal(play._replace(game=replace(play.game, rules=Rules.from_dict(event.rules))))
        case events.BiddingOpened():
            return play._replace(offering=False)
        case events.Acted():
            return _after_action(play, event)
        case events.Undone():
            *earlier, last = play.takebacks
            return play._replace(deal=last.before, moved=last.moved_before, takebacks=(*earlier,))
    raise NotImplementedError(event.kind)


def _deal(play: Play) -> Play:
    deal = play.game.deal(play.deck)
    return play._replace(deal=deal, offering=play.game.rules.farmers_hand, takebacks=())


def _after_keep(play: Play | None) -> Play | None:
    # Loading skips the deals of earlier games, but still counts their private events.
    if play is None or play.deal is None:
        return play
    return play._replace(deal=play.deal.apply(KEEP))


def _after_action(play: Play, event: events.Acted) -> Play:
    assert play.deal is not None
    action = Action.parse(event.action)
    takebacks: tuple[Takeback, ...] = ()
    # A swap shows its seat three new cards, so there is no going back on it.
    if event.by_person and action.verb is not Verb.SWAP:
        own = [takeback for takeback in play.takebacks if takeback.seat == event.seat]
        takebacks = (*own, Takeback(event.seat, play.deal, play.moved))
    return play._replace(
        deal=play.deal.apply(action), takebacks=takebacks, moved=play.moved or event.by_person
    )
