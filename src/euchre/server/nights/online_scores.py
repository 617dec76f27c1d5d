"""What a live table's hands come to, and the comparison of a duplicate round's tables."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import msgspec

from euchre.core import Board, Deal
from euchre.core.scoring import TRICKS
from euchre.core.seats import SEATS, side_of
from euchre.events import RefusedError
from euchre.night.duplicate import against_the_field, deals_of
from euchre.server.nights.state import Night, Round
from euchre.server.nights.values import Outcome, Score


def outcome_of(board: Board) -> Outcome:
    assert board.result is not None
    trump = None if board.maker is None else str(board.trump or "nt")
    return Outcome(
        board.maker, trump, board.alone, board.tricks, board.result.points, board.redealt
    )


def score_of(outcomes: Sequence[Outcome]) -> Score:
    ours, theirs = (sum(each.points[side] for each in outcomes) for side in (0, 1))
    loners = [each.maker for each in outcomes if _is_lone_march(each)]
    south, west, north, east = map(loners.count, SEATS)
    return Score((ours, theirs), (south, west, north, east))


def scores_by_deal(begun: Round) -> list[list[Fraction]]:
    """For side 0 of each table."""
    return against_the_field(
        [[each.points[0] - each.points[1] for each in table.outcomes] for table in begun.tables]
    )


def comparison(night: Night, number: int) -> dict[str, Any]:
    """The only way from a night's secret to a page, until the night is over."""
    if night.options.play != "duplicate":
        raise RefusedError("not duplicate", "Each table of this night has its own cards.")
    if not 1 <= number <= len(night.rounds):
        raise RefusedError("no such game", "Give the number of a round that has been played.")
    if not night.rounds[number - 1].settled:
        raise RefusedError("not revealed", "A round's deals are shown once every table is done.")
    begun = night.rounds[number - 1]
    deals = list(map(_layout, deals_of(night.secret, number, begun.options.round_rules)))
    for table, (sitting, scores) in enumerate(
        zip(begun.tables, scores_by_deal(begun), strict=True), 1
    ):
        for deal, outcome, score in zip(deals, sitting.outcomes, scores, strict=False):
            told = {"table": table, "score": round(float(score), 2)}
            deal["outcomes"].append(msgspec.structs.asdict(outcome) | told)
    return {"round": number, "tables": [table.code for table in begun.tables], "deals": deals}


def _layout(deal: Deal) -> dict[str, Any]:
    by_suit = deal.board.rules.deck.index
    return {
        "dealer": deal.board.dealer,
        "upcard": str(deal.board.upcard),
        "hands": [[*map(str, sorted(hand.dealt, key=by_suit))] for hand in deal.hands],
        "outcomes": [],
    }


def _is_lone_march(outcome: Outcome) -> bool:
    return (
        outcome.alone
        and outcome.maker is not None
        and outcome.tricks[side_of(outcome.maker)] == TRICKS
    )
