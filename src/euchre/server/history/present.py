"""A history as its page draws it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from euchre.bots import LEVELS
from euchre.server.history.queries import Listed
from euchre.server.history.tally import FRIENDS, Tally, usual_range
from euchre.wording.grammar import count

_LEVEL_NAMES = {**{level.key: level.name for level in LEVELS}, FRIENDS: "With friends"}
_COUNTS = ("hands", "calls", "euchred", "marches", "loners", "lone_marches")

Json = dict[str, Any]


def present_history(listed: Sequence[Listed]) -> Json:
    tallies = [_tally(game) for game in listed]
    return {
        "games": [_game_json(game, tally) for game, tally in zip(listed, tallies, strict=True)],
        "levels": [
            {"name": name, "games": len(results), "wins": sum(results)}
            for key, name in _LEVEL_NAMES.items()
            if (results := [tally.won for tally in tallies if tally.level == key])
        ],
        "totals": {name: sum(getattr(tally, name) for tally in tallies) for name in _COUNTS},
        "bowers": _bowers_json(tallies),
    }


def is_analysed(game: Listed) -> bool:
    return game.hands_analysed >= _tally(game).hands


def _tally(game: Listed) -> Tally:
    return msgspec.json.decode(game.tally, type=Tally)


def _game_json(game: Listed, tally: Tally) -> Json:
    weighed = game.decisions > 0 and is_analysed(game)
    return {
        "id": game.id,
        "time": game.time,
        "level": None if tally.level == FRIENDS else _LEVEL_NAMES[tally.level],
        "won": tally.won,
        "score": tally.score,
        "partner": tally.partner,
        "opponents": tally.opponents,
        "hands": tally.hands,
        "decisions": game.decisions if weighed else None,
        "loss": game.loss / game.decisions if weighed else None,
    }


def _bowers_json(tallies: Sequence[Tally]) -> Json:
    received = sum(tally.bowers for tally in tallies)
    expected = sum(tally.bowers_expected for tally in tallies)
    low, high = usual_range(expected, sum(tally.bowers_variance for tally in tallies))
    if received < low:
        verdict = "The cards really have been cold. Such runs are rare, but they do happen."
    elif received > high:
        verdict = "The cards really have been kind. Such runs are rare, but they do happen."
    else:
        verdict = "So your luck has been ordinary."
    say = (
        f"You were dealt {count(received, 'bower')} in "
        f"{count(sum(tally.hands for tally in tallies), 'hand')}. A fair shuffle gives about "
        f"{expected:.0f}, and anything from {low} to {high} is usual. {verdict}"
    )
    return {"received": received, "expected": expected, "low": low, "high": high, "say": say}
