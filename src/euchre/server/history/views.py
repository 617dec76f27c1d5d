"""Adds up a browser's games into the statistics that its history shows."""

from collections.abc import Sequence

from euchre.server.history import messages
from euchre.server.history.queries import ListedGame
from euchre.server.history.records import records_view
from euchre.server.history.stats import FRIENDS, LEVEL_NAMES, GameStats, Totals, usual_range
from euchre.wording.grammar import count

_COUNTS = Totals.__struct_fields__


def statistics_view(games: Sequence[ListedGame], latest: int | None = None) -> messages.Statistics:
    """Only the `latest` games are listed, though all are counted."""
    stats = [game.stats for game in games]
    return messages.Statistics(
        games=[_game(game) for game in games[:latest]],
        levels=[
            messages.Level(name, games=len(results), wins=sum(results))
            for key, name in LEVEL_NAMES.items()
            if (results := [each.won for each in stats if each.level == key and each.counts])
        ],
        totals=Totals(*(sum(getattr(each, name) for each in stats) for name in _COUNTS)),
        bowers=_bowers(stats),
        records=records_view(games),
    )


def _game(game: ListedGame) -> messages.Game:
    stats, is_graded = game.stats, game.is_analysed and game.decisions > 0
    return messages.Game(
        id=game.id,
        time=game.time,
        level=None if stats.level == FRIENDS else LEVEL_NAMES[stats.level],
        won=stats.won,
        score=stats.score,
        partner=stats.partner,
        opponents=stats.opponents,
        hands=stats.hands + stats.taken_back,
        offline=stats.offline,
        left_early=stats.left_early,
        taken_back=stats.taken_back,
        counts=stats.counts,
        decisions=game.decisions if is_graded else None,
        loss=game.loss / game.decisions if is_graded else None,
    )


def _bowers(stats: Sequence[GameStats]) -> messages.Bowers:
    received = sum(each.bowers for each in stats)
    expected = sum(each.bowers_expected for each in stats)
    low, high = usual_range(expected, sum(each.bowers_variance for each in stats))
    if received < low:
        verdict = "The cards really have been cold. Such runs are rare, but they do happen."
    elif received > high:
        verdict = "The cards really have been kind. Such runs are rare, but they do happen."
    else:
        verdict = "So your luck has been ordinary."
    say = (
        f"You were dealt {count(received, 'bower')} in "
        f"{count(sum(each.hands for each in stats), 'hand')}. A fair shuffle gives about "
        f"{expected:.0f}, and anything from {low} to {high} is usual. {verdict}"
    )
    return messages.Bowers(received, expected, low, high, say)
