"""What a club's players have been told was saved, to set against what the server shows later."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

View = dict[str, Any]


@dataclass
class Sheet:
    """One table's round, as its acknowledged commands have left it."""

    names: list[str]
    marks: list[str] = field(default_factory=list)
    score: View | None = None
    changes: int = 0


Book = dict[str, list[Sheet]]
"""For each night's code, the tables of its one round."""


class Faults(NamedTuple):
    lost: int
    doubled: int
    wrong_in_nights: int
    wrong_in_season: int


def audit(book: Book, nights: dict[str, View], club: View) -> Faults:
    lost = doubled = wrong = 0
    for code, sheets in book.items():
        for sheet, table in zip(sheets, nights[code]["rounds"][0]["tables"], strict=True):
            marks = [mark["id"] for mark in table["marks"]]
            gone = set(sheet.marks) - set(marks) or table["revision"] < sheet.changes
            again = len(marks) > len(set(marks)) or table["revision"] > sheet.changes
            lost += bool(gone or (table["score"] != sheet.score and not again))
            doubled += again
        names = {player["id"]: player["name"] for player in nights[code]["players"]}
        shown = {names[row["players"][0]]: row["total"] for row in nights[code]["standings"]}
        wrong += _differences(_totals(sheets), shown)
    return Faults(lost, doubled, wrong, wrong_in_season(book, club))


def wrong_in_season(book: Book, club: View) -> int:
    shown = {row["name"]: row["total"] for row in club["standings"]}
    return _differences(_totals([sheet for sheets in book.values() for sheet in sheets]), shown)


def tampered(nights: dict[str, View], club: View) -> dict[str, tuple[dict[str, View], View]]:
    """For each kind of fault, a copy of the views that has one. Table 1 marks its hands."""
    copies = {fault: deepcopy((nights, club)) for fault in Faults._fields}

    def night(fault: str) -> View:
        return next(iter(copies[fault][0].values()))

    lost, doubled = (
        night(fault)["rounds"][0]["tables"][0]["marks"] for fault in ("lost", "doubled")
    )
    lost.pop()
    doubled.append(doubled[0])
    night("wrong_in_nights")["standings"][0]["total"] -= 1
    copies["wrong_in_season"][1]["standings"][0]["total"] += 1
    return copies


def _totals(sheets: list[Sheet]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for sheet in sheets:
        for seat, name in enumerate(sheet.names):
            totals[name] += sheet.score["points"][seat % 2] if sheet.score else 0
    return totals


def _differences(wanted: Counter[str], shown: dict[str, float]) -> int:
    return sum(wanted[name] != shown.get(name) for name in {*wanted, *shown})
