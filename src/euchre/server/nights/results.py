"""Each player's rounds, as the standings count them."""

from fractions import Fraction
from typing import Literal

from euchre.core.seats import own_side_first, side_of
from euchre.night.duplicate import against_the_field
from euchre.night.seating import COMPUTER
from euchre.night.standings import BYE, Line, Result, Standing, standings
from euchre.server.nights.state import Night, Round


def lines_of(night: Night) -> dict[int, Line]:
    rounds = [_results(begun) for begun in night.rounds]
    return {member: [results.get(member) for results in rounds] for member in night.players}


def standings_of(night: Night, lines: dict[int, Line]) -> list[Standing]:
    """Fixed partners share a row if they are here together, or if neither has a partner here."""
    options = night.options
    here = [pair for pair in night.pairs if COMPUTER not in pair]
    gone = [
        (member, player.partner)
        for member, player in night.players.items()
        if player.partner is not None and member < player.partner
        if not {member, player.partner} & {each for pair in here for each in pair}
    ]
    pairs = here + gone if options.partners == "fixed" else []
    return standings(lines, options.bye, options.tie_breaks, pairs)


def scores_by_deal(begun: Round) -> list[list[Fraction]]:
    """By table and deal of a duplicate round, what side 0 scores against the other tables."""
    return against_the_field(
        [[each.points[0] - each.points[1] for each in table.outcomes] for table in begun.tables]
    )


def _results(begun: Round) -> dict[int, Result | Literal["bye"]]:
    results: dict[int, Result | Literal["bye"]] = dict.fromkeys(begun.byes, BYE)
    if begun.options.play == "duplicate":
        return results | _duplicate_results(begun)
    for table in begun.tables:
        if score := table.result:
            for seat, member in enumerate(table.seats):
                ours, theirs = own_side_first(score.points, seat)
                results[member] = Result(ours, ours - theirs, score.loners[seat])
    return results


def _duplicate_results(begun: Round) -> dict[int, Result]:
    """A correction moves a table's total by as much as it moves the gap between its two sides."""
    results: dict[int, Result] = {}
    for table, scores in zip(begun.tables, scores_by_deal(begun), strict=True):
        if begun.settled and (score := table.result):
            played = sum(each.points[0] - each.points[1] for each in table.outcomes)
            total = sum(scores) + score.points[0] - score.points[1] - played
            for seat, member in enumerate(table.seats):
                ours = -total if side_of(seat) else total
                results[member] = Result(ours, ours, score.loners[seat])
    return results
