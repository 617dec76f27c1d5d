"""What the reader of a list is told, and what it finds."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from euchre.core import EuchreError
from euchre.wording import grammar

Row = Sequence[str]
Group = tuple[int, ...]
"""The columns that make up one name, such as a first name and a last."""

INSTEAD = "Copy the names and paste them, or save them as CSV."

_LONGEST_QUOTE = 80
_MOST_LISTED = 20


class TooLargeError(EuchreError):
    pass


class Choice(Struct, frozen=True):
    """What the organiser has said about the file."""

    columns: Sequence[str] = ()
    """A heading or a letter for each player in a row. "A+B" makes one name of two columns."""
    sheet: str | None = None
    encoding: str | None = None


class Entry(Struct):
    """Something that stands where a name could."""

    name: str
    verdict: Literal["player", "doubtful", "left out"] = "player"
    remark: str = ""
    """Why it is not plainly a player, or what was done to it. It reads on from the name."""
    cannot_come: bool = False
    partner: int | None = None
    """A place in `entries`."""


class Column(Struct):
    letter: str
    heading: str
    examples: list[str]


class NameList(Struct):
    names: list[str] = []
    notes: list[str] = []
    """Sentences on what was taken, left out or divided, for the organiser to check."""
    pairs: list[tuple[int, int]] = []
    """Those who are listed together, as places in `names`."""
    unclear: Literal["sheet", "column", "entries"] | None = None
    """What the organiser must settle. Until then `names` is a suggestion, or empty."""
    entries: list[Entry] = []
    columns: list[Column] = []
    """Those that could be chosen. A plain list has one."""
    chosen: list[list[str]] = []
    """For each player in a row, the letters of the columns that the name came from."""
    sheets: list[str] = []
    sheet: str | None = None
    encoding: str | None = None
    """Given only if it could be mistaken, and the names have accents that would show it."""


def shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[: _LONGEST_QUOTE - 1]}…"


def in_quotes(*texts: str) -> str:
    return listed(f"“{shortened(text)}”" for text in texts)


def listed(phrases: Iterable[str]) -> str:
    *others, last = phrases
    if len(others) > _MOST_LISTED:
        others, last = others[:_MOST_LISTED], f"{len(others) + 1 - _MOST_LISTED} more"
    return grammar.listed([*others, last])
