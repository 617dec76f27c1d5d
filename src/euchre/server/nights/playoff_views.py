"""Builds the bracket as it is shown, which is the same for everybody."""

from collections.abc import Iterator, Sequence

from euchre.night.bracket import games_by_stage, seed_order, stage_name, still_fits
from euchre.night.seating import COMPUTER
from euchre.night.standings import Standing
from euchre.server.nights import messages
from euchre.server.nights.playoffs import Field
from euchre.server.nights.round_state import Sitting
from euchre.server.nights.state import Night


def playoffs_shown(night: Night, standings: Sequence[Standing]) -> messages.PlayoffsView | None:
    if (plan := night.options.playoffs) is None:
        return None
    field, made = Field(night, plan, standings), night.bracket
    reason = None if made else field.cannot_draw
    places = [*map(field.place, made.ranking)] if made else []
    return messages.PlayoffsView(
        made=made is not None,
        stages=[*_stages(night, plan.size // 2)],
        champions=_named(night.champions) if night.champions else None,
        cannot_make=reason,
        cut=None if made or reason else _cut(field),
        outdated=not still_fits(places, field.count),
    )


def _cut(field: Field) -> messages.PlayoffCut:
    through, tied, room = field.cut
    return messages.PlayoffCut(
        [*map(_named, through)], [*map(_named, tied)], room, field.passed_over
    )


def _stages(night: Night, pairs: int) -> Iterator[messages.Stage]:
    made, first = night.bracket, night.options.rounds + 1
    sides: list[messages.PlayoffSide | None] = [
        messages.PlayoffSide(seed, _named(made.pairs[seed - 1]) if made else [])
        for seed in seed_order(pairs)
    ]
    for number, count in enumerate(games_by_stage(pairs), start=first):
        games = [messages.PlayoffGame((sides[2 * n], sides[2 * n + 1])) for n in range(count)]
        if number <= len(night.rounds):
            is_latest = number == len(night.rounds)
            for game, table in zip(games, night.round(number).tables, strict=True):
                _fill_in(game, table, is_latest=is_latest)
        yield messages.Stage(stage_name(count), number, games)
        sides = [None if game.winner is None else game.sides[game.winner] for game in games]


def _fill_in(game: messages.PlayoffGame, table: Sitting, *, is_latest: bool) -> None:
    """The names come from the seats, since somebody may have been replaced."""
    one, other = (
        each and messages.PlayoffSide(each.seed, _named(table.pair(side)))
        for side, each in enumerate(game.sides)
    )
    game.sides, game.state = (one, other), table.state
    game.points = table.score.points if table.score else None
    if table.goes_on is not None and not (is_latest and table.state == "disputed"):
        game.winner, game.walkover = 1 if table.goes_on else 0, table.walkover is not None


def _named(players: Sequence[int]) -> list[int | None]:
    return [None if each == COMPUTER else each for each in players]
