"""Rows of cells, from a paste or a text file."""

import csv
import io
import re
import unicodedata
from contextlib import suppress

from euchre.core import EuchreError
from euchre.night.roster.values import INSTEAD, Row, TooLargeError, in_quotes

MAX_TEXT = 200_000

_UNMISTAKABLE = ("ascii", "utf_8", "utf_16", "utf_32")
_USUAL = (*_UNMISTAKABLE, "utf_16_le", "utf_16_be", "cp1252", "mac_roman")
"""A list is too short to choose among more: given all, half of those in cp1252 are misread."""
_CHUNK = 16
_MOST_CHUNKS = 200

_NOT_A_LIST = {
    rb"%PDF": "a PDF",
    rb"\{\\rtf": "a formatted document",
    rb"\x89PNG|\xff\xd8\xff|GIF8|....ftyp": "a picture",
    rb"(?i)\W{0,9}<(!doctype|html|table|\?xml)": "a web page or XML",
    rb"BEGIN:VCARD": "an address book",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_QUOTED_BEFORE_ADDRESS = re.compile(r'[^"]" <')
_QUOTED = re.compile(r'"[^"\n]*"')


def decode(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, and its encoding if that could be mistaken."""
    from charset_normalizer import from_bytes

    for start, kind in _NOT_A_LIST.items():
        if re.match(start, data):
            raise EuchreError(f"That file is {kind}. {INSTEAD}")
    if len(data) > MAX_TEXT:
        raise TooLargeError(f"A list of names may be at most {MAX_TEXT // 1000} kB.")
    # Its tests are made for prose. Names follow no language's letter frequencies and may be odd, so
    # no candidate fails on either count, and short chunks keep one odd name from deciding.
    match = from_bytes(
        data,
        cp_isolation=[encoding] if encoding else list(_USUAL),
        chunk_size=_CHUNK,
        steps=min(max(len(data) // _CHUNK - 1, 1), _MOST_CHUNKS),
        threshold=100,
        language_threshold=2,
    ).best()
    if match is None or len(_CONTROL.findall(str(match))) > 1 + len(str(match)) // 20:
        kind = f"text in the encoding {in_quotes(encoding)}" if encoding else "text or a workbook"
        raise EuchreError(f"That file is not {kind}. {INSTEAD}")
    return str(match), None if match.encoding in _UNMISTAKABLE else match.encoding


def split_rows(text: str) -> list[Row]:
    text = "\n".join(text.splitlines())
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _separator(text)
    if not _QUOTED_BEFORE_ADDRESS.search(text):
        with suppress(csv.Error):
            file = io.StringIO(text)
            return list(csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True))
    # This is no CSV: its quotation marks are around a name or a nickname, or never closed.
    return [split_line(line, separator) for line in text.split("\n")]


def split_line(line: str, separator: str | None = None) -> list[str]:
    """Splits outside quotation marks, and keeps them."""
    sign = re.escape(separator or _separator(line))
    return re.findall(rf'(?:^|{sign})((?:"[^"]*"|[^{sign}])*)', line)


def _separator(text: str) -> str:
    lines = [line.strip(" ") for line in _QUOTED.sub("_", text).split("\n") if line.strip()]
    counts = {sign: sum(sign in line for line in lines) for sign in "\t;,|"}
    if 2 * counts["|"] <= len(lines):
        del counts["|"]
    return max(counts, key=counts.__getitem__)


def has_typed_commas(text: str) -> bool:
    """People put a space after a comma, and programs that save a table do not."""
    return _separator(text) == "," and bool(re.search(r",[^\S\n]", _QUOTED.sub("_", text)))


def tidy(cell: str) -> str:
    """The cell with single spaces and nothing invisible. Its line breaks stay."""
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())
