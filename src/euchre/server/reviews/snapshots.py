"""Takes a browser's own snapshot of a game from a table's log, so that it outlives the table."""

import secrets
from datetime import UTC, datetime
from typing import NamedTuple

from euchre.bots import LEVELS
from euchre.core.seats import Seat
from euchre.core.transcript import PlayedDeal, Transcript
from euchre.events import Event, RefusedError
from euchre.server.reviews.queries import GameRow
from euchre.server.reviews.records import OwnHand, write_transcript
from euchre.server.store.database import to_json
from euchre.server.tables.live import TABLE, LiveTable
from euchre.server.tables.past_games import TableGame, TableHand, replay_games
from euchre.server.workers.replay_threads import REPLAYS
from euchre.table import events
from euchre.table.state import Table

SOLO_NAME = "You"


class Snapshot(NamedTuple):
    row: GameRow
    """What is stored. The rest is what it was made from."""
    game: TableGame
    transcript: Transcript
    own_hands: list[OwnHand]
    """Empty for practice, whose decisions do not count in a history."""


def new_id() -> str:
    return secrets.token_urlsafe(16)


async def snapshot_for_review(live: LiveTable, player: str, number: int | None) -> GameRow:
    """The finished hands of the table's game with this number, or of its latest."""
    await live.refresh()
    span = 0, 0

    def prevent_undo(table: Table) -> list[Event]:
        """Marks the hand as reviewed, so that Undo cannot reopen it once its cards are shown."""
        nonlocal span
        span = _span(table, number)
        play = table.play
        reopens = play and play.hand_over and (play.undos or play.decisions) and not play.ended
        return [events.Reviewed()] if reopens and span[1] == table.number else []

    await live.change(prevent_undo)
    snapshots = await snapshot_games(live, player, *span)
    if not snapshots:
        raise RefusedError("no finished hand", "That game has no finished hand to review.")
    return snapshots[0].row


async def snapshot_games(live: LiveTable, player: str, first: int, last: int) -> list[Snapshot]:
    """The games between these two entries of the log."""
    code, member = live.table.code, live.table.member_known_to(player)
    entries = await live.context.log.read_span(TABLE, code, first, last)
    games, snapshots = replay_games(code, entries, first), []

    def replay_one() -> Snapshot | None:
        game = next(games, None)
        return game and _snapshot(game, player, member.id if member else None)

    # A game at a time, since on the static site no move can be made during a replay.
    while snapshot := await REPLAYS.run(replay_one):
        snapshots.append(snapshot)
    return snapshots


def _span(table: Table, number: int | None) -> tuple[int, int]:
    """The first and last entries of the game, if it may be reviewed yet."""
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


def _snapshot(game: TableGame, player: str, member: int | None) -> Snapshot:
    kind, players = game.table.kind, _names(game, game.hands[-1])
    deals = (
        PlayedDeal(
            hand.deal,
            taken_back=hand.taken_back,
            players=() if (names := _names(game, hand)) == players else names,
        )
        for hand in game.hands
    )
    transcript = Transcript(
        rules=game.hands[-1].deal.board.rules,
        deals=tuple(deals),
        players=players,
        title=_title(game),
        date=f"{datetime.fromtimestamp(int(game.time), UTC):%Y-%m-%dT%H:%M:%SZ}",
    )
    played = [
        _own_hand(game, index, hand.dealt_to.index(member))
        for index, hand in enumerate(game.hands)
        if member is not None and member in hand.dealt_to
    ]
    own_hands = played if kind.counts_in_history else []
    row = GameRow(
        id=new_id(),
        owner=player,
        source=game.source,
        time=game.time,
        seat=played[-1].seat if played else 0,
        deals=len(transcript.deals),
        own_hands=to_json(played if kind.sets_puzzles else []),
        tally=None,
        transcript=write_transcript(transcript),
    )
    return Snapshot(row, game, transcript, own_hands)


def _own_hand(game: TableGame, index: int, seat: Seat) -> OwnHand:
    """Anybody else's hints are their own business, and a download would show them."""
    hand = game.hands[index]
    hinted = frozenset(at for at in hand.hinted if hand.deal.rewound(at).turn == seat)
    return OwnHand(index, seat, _by_computer(game, hand), hinted)


def _by_computer(game: TableGame, hand: TableHand) -> frozenset[int]:
    """A daily deal's table may be remade from its result, and then logs no move as a person's."""
    practice = game.table.kind.practice
    return frozenset() if practice and practice.kind == "daily" else hand.by_computer


def _names(game: TableGame, hand: TableHand) -> tuple[str, ...]:
    if game.table.kind.shared:
        return hand.names
    sitters = zip(hand.names, hand.dealt_to, strict=True)
    return tuple(name if member is None else SOLO_NAME for name, member in sitters)


def _title(game: TableGame) -> str:
    kind = game.table.kind
    if kind.practice:
        return "A practice hand"
    if kind.night:
        when = kind.night.playoff or f"Round {kind.night.round}"
        return f"{kind.night.title}, {when.lower()}"
    level = next(level.name for level in LEVELS if level.key == game.level)
    return "A game with friends" if kind.shared else f"A game against {level}"
