"""The shape of a list: its titles, its headings, and the rows that hold its people."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from euchre.night.roster import cells
from euchre.night.roster import vocabulary as known
from euchre.night.roster.cells import is_data, is_full_name, is_name, mostly
from euchre.night.roster.text import split_line, tidy
from euchre.night.roster.values import Row, TooLargeError
from euchre.night.roster.vocabulary import folded, words_of

MAX_ROWS = 1000
MAX_COLUMNS = 500
MAX_FILLED = 50_000

_LONGEST_CELL = 500
_TITLE_ROWS = 15
_SAMPLE = 24
_GAP = re.compile(r"(?<=[^\s\d.)•*-]) {3,}(?=\S)")
_RULED = re.compile(r"[-=_*:~#+. ]*|```\w*|\d+[.)]|[•◦▪·☐]")
"""A row of only these is as good as blank."""


class Table(Struct):
    titles: Sequence[Row]
    headings: Row
    """Empty if there are none. Otherwise it is as wide as the body's rows."""
    body: Sequence[Row]
    first_stands_apart: bool = False

    @property
    def width(self) -> int:
        return max(map(len, [self.headings, *self.body[:1]]))

    def sample(self, column: int) -> list[str]:
        """Enough of a column's filled cells to tell what it holds."""
        return [row[column] for row in self.body if row[column]][:_SAMPLE]


class Role(NamedTuple):
    """What a heading says of its column."""

    part: Literal["first", "last", "whole"]
    whose: str
    """Empty for the row's own person. Otherwise a word such as "partner", or a number."""
    says_name: bool
    """Without that, "Member" or "Guest" may as well head a yes or a no."""


def role_of(heading: str) -> Role | None:
    outside = re.sub(r"[(\uff08].*?[)\uff09]", "", heading)
    *others, final = words_of(outside) or [""]
    words = {*others, known.NUMERALS.get(final, final)}
    numbers = {word for word in words if word.isdigit()}
    telling = known.NAME | known.FIRST | known.LAST | known.PERSON | known.COMPANION
    if not words & telling or words - telling - known.FILLER - numbers:
        return None
    if words & {"family", "christian", "given"} and not words & known.NAME:
        return None
    # "Name (first)" and "Name (last)" are two columns.
    first, last = (bool(kind & set(words_of(heading))) for kind in (known.FIRST, known.LAST))
    whose = min(words & known.COMPANION or numbers or {""}).removesuffix("s")
    says_name = bool(words & known.NAME) or first or last
    return Role("whole" if first == last else "first" if first else "last", whose, says_name)


def find_table(raw: Sequence[Row], wanted: Sequence[str], *, typed: bool) -> Table:
    """`wanted` has the columns that were asked for, and `typed` is `has_typed_commas`."""
    rows, first_stands_apart = _filled_rows(_spaced_out(raw))
    top = _heading_row(rows, _headings_among(wanted))
    if top is not None and _count(rows[top]) > 1:
        body = [row for row in rows[top + 1 :] if row != rows[top]]
        headings, *body = _padded([rows[top], *body])
        return Table(rows[:top], headings, body)
    start = _title_rows(rows) if top is None else top + 1
    body = _padded(_halved(_one_to_a_row([_rejoined(row) for row in rows[start:]], typed)))
    if top is None:
        return Table(rows[:start], [], body, first_stands_apart and start == 0)
    headings, *body = _padded([rows[top], *body])
    return Table(rows[:top], headings, body)


def _spaced_out(raw: Sequence[Row]) -> Sequence[Row]:
    """Finds the columns that were lined up with the space bar."""
    lines = [row for row in raw if any(row)][:_SAMPLE]
    if len(lines) < 3 or not mostly(len(row) == 1 and bool(_GAP.search(row[0])) for row in lines):
        return raw
    return [_GAP.split(row[0]) if len(row) == 1 else row for row in raw]


def _halved(rows: Sequence[Row]) -> Sequence[Row]:
    """Makes two columns of lines such as "Pierogi - Ann Lee", whose second half may be the name."""
    if any(len(row) != 1 for row in rows):
        return rows
    halves = [cells.DASH.split(row[0], maxsplit=1) for row in rows]
    both = [row for row in halves[:_SAMPLE] if len(row) == 2]
    if 2 * len(both) <= len(halves[:_SAMPLE]):
        return rows
    if not mostly(any(e.remark != cells.TITLE for e in cells.people_in(left)) for left, _ in both):
        return rows
    could_be_names = mostly(is_name(right) and right[:1].isupper() for _, right in both)
    left, right = (mostly(map(is_full_name, side)) for side in zip(*both, strict=True))
    return halves if could_be_names and (right or not left) else rows


def _filled_rows(raw: Sequence[Row]) -> tuple[list[Row], bool]:
    """Also says whether the only gap among them is under the first, as it is under a title."""
    rows: list[Row] = []
    places = []
    for place, row in enumerate(raw):
        if len(row) == 1 and len(cells.NAMED_ADDRESS.findall(row[0])) > 1:
            row = split_line(row[0])
        tidied = [cell and tidy(cell[:_LONGEST_CELL]) for cell in row] if any(row) else []
        if not all(map(_RULED.fullmatch, filter(None, tidied))):
            while not tidied[-1]:
                tidied.pop()
            rows.append(tidied)
            places.append(place)
    for count, limit, what in (
        (len(rows), MAX_ROWS, "rows"),
        (max(map(len, rows), default=0), MAX_COLUMNS, "columns"),
        (sum(map(_count, rows)), MAX_FILLED, "filled cells"),
    ):
        if count > limit:
            too_many = f"That has {count:,} {what}, and the limit is {limit:,}."
            raise TooLargeError(f"{too_many} Paste just the names.")
    rest_is_unbroken = len(places) > 3 and places[-1] - places[1] == len(places) - 2
    return rows, rest_is_unbroken and places[1] > places[0] + 1


def _count(row: Row) -> int:
    return sum(map(bool, row))


def _padded(rows: Sequence[Row]) -> list[Row]:
    width = max(map(len, rows), default=0)
    return [[*row, *[""] * (width - len(row))] for row in rows]


def _headings_among(wanted: Sequence[str]) -> set[str]:
    parts = {part for each in wanted for part in (each, *each.split("+"))}
    return {folded(part) for part in parts if not re.fullmatch(r"[A-Za-z]|\d+", part)} - {""}


def _heading_row(rows: Sequence[Row], wanted: set[str]) -> int | None:
    """A title such as "Players" can look like a heading, so the widest candidate wins."""
    top = [at for at, row in enumerate(rows[:_TITLE_ROWS]) if row not in rows[:at]]
    found = (
        [at for at in top if not wanted.isdisjoint(map(folded, rows[at]))]
        or [at for at in top if _heads_names(rows, at)]
        or [at for at in top if _heads_other_things(rows, at)]
    )
    widest = max((_count(rows[at]) for at in found), default=0)
    found = [at for at in found if _count(rows[at]) == widest]
    # A later "Guests" heads part of a plain list, but an earlier "Organiser name, Pat" is a title.
    return found[0 if widest == 1 else -1] if found else None


def _below(rows: Sequence[Row], at: int, column: int) -> list[str]:
    return [row[column] for row in rows[at + 1 :][:_SAMPLE] if column < len(row) and row[column]]


def _is_first_of_its_width(rows: Sequence[Row], at: int) -> bool:
    return all(_count(row) < _count(rows[at]) or not any(map(is_name, row)) for row in rows[:at])


def _heads_names(rows: Sequence[Row], at: int) -> bool:
    """ "Guest" among names is a player, and so is "Player 1"."""
    for column, cell in enumerate(rows[at]):
        if not (role := role_of(cell)):
            continue
        below = _below(rows, at, column)
        if role.says_name and not role.whose.isdigit():
            if _is_first_of_its_width(rows, at) or set(words_of(cell)) & known.NAME:
                return True
        elif below and not mostly(bool(role_of(each)) for each in below):
            is_alone = _count(rows[at]) == 1 and role.whose and not cell.lower().endswith("s")
            if not is_alone and _is_first_of_its_width(rows, at) and mostly(map(is_name, below)):
                return True
    return False


def _heads_other_things(rows: Sequence[Row], at: int) -> bool:
    """Whether it has headings such as "Email", or words over columns of numbers or answers."""
    filled = {column: cell for column, cell in enumerate(rows[at]) if cell}
    if len(filled) == 1:
        words = set(words_of(*filled.values())) - known.FILLER
        return at == 0 and bool(words) and words <= known.OTHER_HEADINGS | {"will"}
    below = {column: _below(rows, at, column) for column in filled}
    if any(is_data(cell) and folded(cell) not in ("", "paid", "no") for cell in filled.values()):
        return False
    if len(rows) > at + 1 and sum(map(bool, below.values())) < 2:
        return False
    if not _is_first_of_its_width(rows, at):
        return False
    has_a_person = is_full_name(next(iter(filled.values())))
    for column, cell in filled.items():
        if _is_other_heading(cell):
            if not has_a_person and not mostly(map(_is_other_heading, below[column])):
                return True
        elif len(below[column]) > 1 and all(map(is_data, below[column])) and not is_data(cell):
            return not (has_a_person and cell.islower())
    return False


def _is_other_heading(cell: str) -> bool:
    return not known.OTHER_HEADINGS.isdisjoint(words_of(cell))


def _title_rows(rows: Sequence[Row]) -> int:
    """How many rows at the top are titles, unless every row begins as "Table 1" does."""
    for at, row in enumerate(rows[: min(_TITLE_ROWS, len(rows) // 2 + 1)]):
        if [entry.remark for entry in cells.people_in(next(filter(None, row)))] != [cells.TITLE]:
            return at
    return 0


def _rejoined(row: Row) -> Row:
    """The comma in "Sam Hill, Jr." divides nothing."""
    joined: list[str] = []
    for cell in row:
        if joined and joined[-1] and cells.SUFFIX.fullmatch(cell):
            joined[-1] += f", {cell}"
        else:
            joined.append(cell)
    return joined


def _one_to_a_row(rows: Sequence[Row], typed: bool) -> Sequence[Row]:
    """Undoes columns that are only the commas in "Baker, Ann" or in "Ann, Bob and Cy"."""
    filled = [[cell for cell in row if cell] for row in rows]
    widths = {len(row) for row in filled}
    if widths <= {1}:
        return rows
    addresses = max(sum(bool(cells.NAMED_ADDRESS.search(cell)) for cell in row) for row in filled)
    if len(rows) == 1 or addresses > 1:
        return _run_together(filled)
    later = [cell for row in filled for cell in row[1:]]
    if not typed or not mostly(map(is_name, later[:_SAMPLE])):
        return rows
    lines = [", ".join(row) for row in filled]
    if max(widths) == 2 and mostly(cells.is_surname_first(line) for line in lines if "," in line):
        return [[line] for line in lines]
    everything = [cell for row in filled for cell in row][:_SAMPLE]
    is_alike = len({" " in cell for cell in everything}) == 1
    is_grid = len(widths) == 1 and max(widths) < 4 and len(rows) > 2
    if not is_grid and (is_alike or max(widths) > 3) and len(set(later)) == len(later):
        return _run_together(filled)
    return rows


def _run_together(rows: Sequence[Row]) -> list[Row]:
    *others, last = [cell for row in rows for cell in row]
    last = re.sub(r"^(and|&) |(?<=[a-z]{3})\.$", "", last)
    # The last "and" of a sentence makes no couple, unless it is a list of couples.
    has_couples = any(map(cells.AND.search, others))
    return [[cell] for cell in [*others, *([last] if has_couples else last.split(" and ", 1))]]
