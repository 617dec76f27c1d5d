"""Rows of cells: reading them from a paste or a saved file, and writing them as CSV."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable

from euchre.core import EuchreError

MAX_BYTES = 200_000

Cell = str | int | float | None

_INSTEAD = "Copy the names and paste them here, or save them as CSV."
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a document, such as .xlsx",
    b"\xd0\xcf\x11\xe0": "a workbook or a document, such as .xls",
    b"%PDF": "a PDF",
    b"{\\rtf": "a formatted document",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_QUOTED = re.compile(r'"[^"\n]*"')
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))
_FORMULA_SIGNS = ("=", "+", "-", "@")


def read_text(data: bytes | str) -> tuple[str, list[str]]:
    """The text, and a note if its letters had to be guessed."""
    notes = []
    if isinstance(data, bytes):
        for start, kind in _NOT_TEXT.items():
            if data.startswith(start):
                raise EuchreError(f"That file is {kind}. {_INSTEAD}")
    if len(data) > MAX_BYTES:
        raise EuchreError(f"That is more than {MAX_BYTES // 1000} kB. Paste just the names.")
    if isinstance(data, bytes):
        saved = data
        try:
            data = saved.decode(json.detect_encoding(saved))
        except UnicodeDecodeError:
            data = saved.decode("cp1252", errors="replace")
            notes.append("Check any accents: the file was read as Western European text.")
    if _CONTROL.search(data):
        raise EuchreError(f"That file is not text. {_INSTEAD}")
    text = unicodedata.normalize("NFC", data.translate(_INVISIBLE))
    return "\n".join(text.splitlines()), notes


def split_cells(text: str) -> list[list[str]]:
    """The rows that are not blank."""
    if declared := re.match(r'"?sep=(.)"?\n', text):
        text, separator = text[declared.end() :], declared[1]
    else:
        lines = [line.strip() for line in _QUOTED.sub("_", text).split("\n")]
        separator = max("\t;,|", key=lambda sign: sum(sign in line for line in lines))
    try:
        found = list(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except csv.Error:
        # Somebody typed this, and its quotation marks are around a nickname or never closed.
        found = [line.split(separator) for line in text.split("\n")]
    rows = [[" ".join(cell.split()) for cell in row] for row in found]
    return [row for row in rows if any(row)]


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
