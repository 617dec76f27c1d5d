"""What a practice table adds to a view: what it is for, and at the end how the hand compares."""

from euchre.core import Deal, View
from euchre.core.seats import Seat, side_of
from euchre.table.plans import Practice
from euchre.table.practice import other_outcome
from euchre.table.state import Table
from euchre.table.views import guide
from euchre.table.views.board import Json
from euchre.table.views.voice import Voice, count

_TITLES = {"retry": "Practice", "daily": "Daily deal", "guided": "First hand"}
_INTRODUCTIONS = {
    "retry": "Play on from here, against Master.",
    "daily": "One try, with no hints or undo.",
    "guided": "",
}
_MADE_UP = "The file left some cards unknown, so those are made up."


def practice_json(table: Table, asked: View | None, voice: Voice) -> Json | None:
    practice, seat = table.practice, voice.listener
    if practice is None or seat is None:
        return None
    guided = practice.kind == "guided"
    suggested = guide.step_for(asked, voice).suggested if guided and asked else None
    return {
        "kind": practice.kind,
        "title": _TITLES[practice.kind],
        "introduction": _INTRODUCTIONS[practice.kind],
        "caveat": _MADE_UP if practice.made_up else None,
        "hints": practice.hints,
        "undo": practice.undo,
        "suggested": suggested
        and {"action": str(suggested), "cards": [str(card) for card in suggested.cards]},
        "from": practice.review
        and {
            "review": practice.review,
            "deal": practice.deal,
            "action": practice.action,
            "seat": seat,
        },
        "ending": None if table.mid_hand else _ending(table, practice, seat, voice),
    }


def daily_result(table: Table, seat: Seat) -> Json | None:
    """In points for the seat's side, less those for the other."""
    if table.deal is None or (other := other_outcome(table)) is None:
        return None
    yours, masters = _net(table.deal, seat), _net(other, seat)
    return {"you": yours, "master": masters, "say": _verdict(yours - masters, "Master")}


def _ending(table: Table, practice: Practice, seat: Seat, voice: Voice) -> Json:
    deal, other = table.deal, other_outcome(table)
    assert deal is not None
    if practice.kind == "guided":
        return {"say": guide.SCORING, "rows": []}
    if other is None or other.points is None:
        return {
            "say": "The record stops before the end, so there is nothing to compare.",
            "rows": [],
        }
    if practice.kind == "daily":
        labels, player, rival = ("You", "Master"), "Master", "Master"
    else:
        labels, player, rival = ("This time", "Before"), "Your seat", "before"
    then = Voice({**voice.names, seat: player}, listener=None)
    return {
        "say": _verdict(_net(deal, seat) - _net(other, seat), rival),
        "rows": [_row(labels[0], deal, seat, voice), _row(labels[1], other, seat, then)],
    }


def _verdict(gain: int, rival: str) -> str:
    if not gain:
        return f"The same result as {rival}."
    return f"{count(abs(gain), 'point')} {'better' if gain > 0 else 'worse'} than {rival}."


def _row(label: str, deal: Deal, seat: Seat, voice: Voice) -> Json:
    board = deal.board
    call = "Redealt" if board.redealt else "Thrown in"
    if board.maker is not None:
        trump = board.trump.word if board.trump else "no trump"
        call = f"{voice.name(board.maker)}: {trump}{', alone' if board.alone else ''}"
    tricks = board.tricks[side_of(seat)]
    return {"label": label, "call": call, "tricks": tricks, "points": _net(deal, seat)}


def _net(deal: Deal, seat: Seat) -> int:
    assert deal.points is not None
    return deal.points[side_of(seat)] - deal.points[1 - side_of(seat)]
