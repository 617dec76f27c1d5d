"""The other lines that an uploaded file has for its hands, and the comments on them."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec

from euchre import egn
from euchre.core.seats import Seat
from euchre.core.transcript import PlayedDeal
from euchre.egn.schema import File
from euchre.server.reviews import messages
from euchre.server.reviews.frames import frames, voice_of
from euchre.server.reviews.queries import GameRow
from euchre.server.reviews.records import read_transcript
from euchre.wording.narration import tell_in_brief


def lines_in(game: GameRow) -> Sequence[Sequence[egn.Line]]:
    """Each hand's lines, or nothing if the game has none. Call it on a thread."""
    if game.egn is None or '"alternativeLines"' not in game.egn:
        return ()
    return _replayed(game.egn, game.transcript)


@lru_cache(maxsize=4)
def _replayed(file: str, transcript: str) -> list[list[egn.Line]]:
    document = egn.Document(read_transcript(transcript), msgspec.json.decode(file, type=File))
    return egn.lines_of(document)


def line_view(
    line: egn.Line, played: PlayedDeal, players: tuple[str, ...], seat: Seat
) -> messages.Line:
    step = min(line.replaces + 1, len(played.deal.actions))
    if line.played is None:
        return messages.Line(step, f"This line cannot be shown. {line.fault}", line.comments, [])
    own = frames(line.played, players, seat)[line.start + 1 :]
    ending = tell_in_brief(line.played.deal.board, players, voice_of(players).listener)
    return messages.Line(step, ending, line.comments, own)
