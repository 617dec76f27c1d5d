"""Counts stored games again, when an earlier version counted less than the records now need."""

import logging
from collections.abc import Sequence

from msgspec.structs import replace

from euchre.core import EuchreError
from euchre.server.history.queries import HistoryQueries, ListedGame
from euchre.server.history.stats import EDITION, GameStats, game_stats
from euchre.server.reviews.queries import GameRow, Games
from euchre.server.reviews.records import own_hands, read_transcript
from euchre.server.store.database import Database
from euchre.server.workers.replay_threads import REPLAYS

GAMES_AT_ONCE = 50

logger = logging.getLogger(__name__)


def is_outdated(game: ListedGame) -> bool:
    return game.stats.edition < EDITION


async def recount_some(database: Database, games: Sequence[ListedGame]) -> list[ListedGame]:
    """The same games, with the first few that were outdated counted again and stored."""
    fresh: dict[str, GameStats] = {}
    for game in [game for game in games if is_outdated(game)][:GAMES_AT_ONCE]:
        if row := await Games(database).get(game.id):
            fresh[game.id] = await REPLAYS.run(_recounted, row, game.stats)
    return await HistoryQueries(database).save_stats(games, fresh)


def _recounted(row: GameRow, old: GameStats) -> GameStats:
    try:
        stats = game_stats(read_transcript(row.transcript), own_hands(row), old.level)
    except (EuchreError, ValueError) as error:
        # One damaged game must not keep the rest waiting for ever.
        logger.warning("A game keeps its old statistics. %s", error)
        return replace(old, edition=EDITION)
    return replace(stats, offline=old.offline)
