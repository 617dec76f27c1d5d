"""Writing rows of cells as CSV that a spreadsheet opens safely."""

import csv
import io
import unicodedata
from collections.abc import Iterable

Cell = str | int | float | None

_FORMULA_SIGNS = ("=", "+", "-", "@")


def write_csv(rows: Iterable[Iterable[Cell]]) -> str:
    """Numbers stay numbers and text stays text. Excel needs the result encoded as `utf-8-sig`."""
    file = io.StringIO()
    # Quoted text stays in one cell even where Excel takes semicolons for the separator.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_escaped, row) for row in rows)
    return file.getvalue()


def _escaped(cell: Cell) -> Cell:
    """Keeps a spreadsheet from running a name as a formula."""
    if not isinstance(cell, str):
        return cell
    # Some spreadsheets skip leading blanks, and read full-width signs as plain ones.
    plain = unicodedata.normalize("NFKC", cell).lstrip()
    risky = plain.startswith(_FORMULA_SIGNS) or cell.startswith(("\t", "\r", "\n"))
    return f"'{cell}" if risky else cell
