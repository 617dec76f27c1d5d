"""From a table's log to a browser's own copy of a game."""

import secrets

from euchre.events import Event, RefusedError
from euchre.server.history.tally import FRIENDS, tally_game
from euchre.server.reviews.queries import GameRow
from euchre.server.reviews.records import write_transcript
from euchre.server.reviews.replay_threads import REPLAYS
from euchre.server.reviews.table_games import TableGame, replay_games
from euchre.server.store.text import to_json
from euchre.server.tables.live import TABLE, LiveTable
from euchre.table import events
from euchre.table.state import Table


def new_id() -> str:
    return secrets.token_urlsafe(16)


async def copy_for_review(live: LiveTable, player: str, number: int | None) -> GameRow:
    """The finished hands of the table's game with this number, or of its latest."""
    await live.refresh()
    span = 0, 0

    def seal(table: Table) -> list[Event]:
        nonlocal span
        span = _span(table, number)
        # Otherwise Undo could reopen a hand whose cards have all been shown.
        play = table.play
        reopens = play and play.hand_over and play.takebacks and not play.ended
        return [events.Reviewed()] if reopens and span[1] == table.number else []

    await live.change(seal)
    copies = await copy_games(live, player, *span)
    if not copies:
        raise RefusedError("no finished hand", "That game has no finished hand to review.")
    return copies[0]


async def copy_games(live: LiveTable, player: str, first: int, last: int) -> list[GameRow]:
    """The games between these two entries of the log."""
    code, member = live.table.code, live.table.member_for(player)
    entries = await live.context.log.read_span(TABLE, code, first, last)

    def replay() -> list[GameRow]:
        games = replay_games(code, entries, first)
        return [_row(game, player, member.id if member else None) for game in games]

    return await REPLAYS.run(replay)


def _span(table: Table, number: int | None) -> tuple[int, int]:
    if table.kind.sealed:
        raise RefusedError("not revealed", "These deals can be reviewed once every table is done.")
    ended = len(table.past_games)
    current = table.play if table.play and not table.play.ended else None
    if number is None:
        number = ended + (current is not None)
    if 1 <= number <= ended:
        past = table.past_games[number - 1]
        return past.first_entry, past.last_entry
    if current is None or number != ended + 1:
        raise RefusedError("no such game", "There is no such game at this table.")
    if table.kind.shared:
        raise RefusedError("not revealed", "A game with friends can be reviewed once it has ended.")
    return current.first_entry, table.number


def _row(game: TableGame, player: str, member: int | None) -> GameRow:
    transcript, played = game.transcript(), game.hands_of(member)
    own = played if game.table.kind.counts_in_history else ()
    tally = None
    if own and game.played_out:
        level = FRIENDS if game.table.kind.shared else game.level
        tally = to_json(tally_game(transcript, own, level))
    return GameRow(
        id=new_id(),
        owner=player,
        source=game.source,
        time=game.time,
        seat=played[-1].seat if played else 0,
        deals=len(transcript.deals),
        own_hands=to_json(own),
        tally=tally,
        transcript=write_transcript(transcript),
    )
