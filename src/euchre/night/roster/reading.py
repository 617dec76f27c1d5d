"""From a file's bytes to its names, with notes on how they were found."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from euchre.core import EuchreError
from euchre.night.roster import columns, text, watchdog, workbook
from euchre.night.roster.cells import is_surname_first
from euchre.night.roster.entries import entries_of
from euchre.night.roster.layout import find_table
from euchre.night.roster.values import (
    INSTEAD,
    Choice,
    NameList,
    Row,
    TooLargeError,
    in_quotes,
    listed,
)
from euchre.night.seating import MAX_PLAYERS

_NO_NAMES = "No names were found"
_ONE_TABLE = 4
_MOST_COLUMNS = 16
_SHORT_TEXT = 5000
"""Up to this many bytes, even the worst text is read sooner than a process starts."""


def read_names(data: bytes | str, choice: Choice | None = None) -> NameList:
    """Raises `EuchreError` for what has no names to offer. Two of one name are both kept."""
    choice = choice or Choice()
    if isinstance(data, str):
        data, choice = data.encode(errors="replace"), replace(choice, encoding="utf_8")
    if sum(1 + each.count("+") for each in choice.columns) > _MOST_COLUMNS:
        raise EuchreError(f"Names can be taken from at most {_MOST_COLUMNS} columns.")
    is_workbook = workbook.is_workbook(data)
    if is_workbook and len(data) > workbook.MAX_BYTES:
        limit = f"A workbook may be at most {workbook.MAX_BYTES // 1_000_000} MB."
        raise TooLargeError(f"{limit} {INSTEAD}")
    work = partial(_from_workbook if is_workbook else _from_text, data, choice)
    found = watchdog.within_limits(work) if needs_a_process(data) else work()
    if len(found.names) > MAX_PLAYERS:
        raise EuchreError(f"That is {len(found.names):,} names, and the limit is {MAX_PLAYERS}.")
    return found


def needs_a_process(data: bytes) -> bool:
    """Text that is over its limit is refused at a glance."""
    return workbook.is_workbook(data) or _SHORT_TEXT < len(data) <= text.MAX_TEXT


def _from_text(data: bytes, choice: Choice) -> NameList:
    if choice.sheet is not None:
        raise EuchreError("That file is text, which has no sheets.")
    decoded, encoding = text.decode(data, choice.encoding)
    found = _from_rows(text.split_rows(decoded), choice, typed=text.has_typed_commas(decoded))
    if encoding and (accented := [each.name for each in found.entries if not each.name.isascii()]):
        found.encoding = encoding
        found.notes.append(f"Check the accents in {in_quotes(*accented)}, read as {encoding}.")
    return found


def _from_workbook(data: bytes, choice: Choice) -> NameList:
    sheets = workbook.read_sheets(data)
    lists, refusals = {}, {}
    for name in sheets if choice.sheet is None else [_sheet_called(choice.sheet, list(sheets))]:
        try:
            lists[name] = _from_rows(sheets[name], choice)
        except EuchreError as refusal:
            refusals[name] = refusal
    if not refusals and not lists:
        raise EuchreError(f"{_NO_NAMES}: the workbook is empty.")
    if not lists:
        longest = max(refusals, key=lambda name: len(sheets[name]))
        where = f" That is on the sheet {in_quotes(longest)}." if len(sheets) > 1 else ""
        raise type(refusals[longest])(f"{refusals[longest]}{where}")
    rivals = _rivals(lists)
    if len(rivals) > 1:
        note = f"Several sheets could hold the players: {in_quotes(*rivals)}."
        return NameList(notes=[note], unclear="sheet", sheets=list(sheets))
    found = lists[rivals[0]]
    found.sheets, found.sheet = list(sheets), rivals[0]
    if others := [name for name in sheets if name != found.sheet]:
        found.notes.append(f"Read the sheet {in_quotes(found.sheet)}, not {in_quotes(*others)}.")
    return found


def _rivals(lists: dict[str, NameList]) -> list[str]:
    """A sheet of notes, or of a few helpers, is no rival to one with a table's worth of names."""
    full = [name for name, found in lists.items() if len(found.names) >= _ONE_TABLE]
    if any(column.heading for name in full for column in lists[name].columns):
        return full
    likely = [name for name, found in lists.items() if name in full or found.unclear == "column"]
    return likely or list(lists)


def _sheet_called(wanted: str, names: Sequence[str]) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    filled = f"Those that are filled are {in_quotes(*names)}" if names else "The workbook is empty"
    raise EuchreError(f"There is nothing on a sheet {in_quotes(wanted)}. {filled}.")


def _from_rows(rows: Sequence[Row], choice: Choice, *, typed: bool = False) -> NameList:
    table = find_table(rows, choice.columns, typed=typed)
    if not table.body:
        headings = [heading for heading in table.headings if heading]
        under = f" under {in_quotes(*headings)}" if headings else ""
        raise EuchreError(f"{_NO_NAMES}{under}. Put one on each line.")
    if choice.columns:
        groups, is_sure = columns.asked_for(table, choice.columns), True
    else:
        groups, is_sure = columns.plainly_names(table)
    found = NameList(
        entries=entries_of(table, groups) if groups else [],
        columns=columns.columns_of(table),
        chosen=[[columns.letter_of(column) for column in group] for group in groups],
    )
    # Whoever names the column has looked at it, and vouches for what is doubtful there.
    _take(found, ("player", "doubtful") if choice.columns else ("player",))
    if not is_sure:
        found.unclear = "column"
    elif not choice.columns and any(entry.verdict == "doubtful" for entry in found.entries):
        found.unclear = "entries"
    elif not found.names:
        things = in_quotes(*dict.fromkeys(entry.name for entry in found.entries))
        where = f" in {_source(found)}" if choice.columns else f", only {things}"
        raise EuchreError(f"{_NO_NAMES}{where}.")
    found.notes = list(_notes(found))
    return found


def _take(found: NameList, verdicts: Sequence[str]) -> None:
    taken = [at for at, entry in enumerate(found.entries) if entry.verdict in verdicts]
    place = {at: number for number, at in enumerate(taken)}
    found.names = [found.entries[at].name for at in taken]
    partners = ((at, found.entries[at].partner) for at in taken)
    found.pairs = [(place[at], place[other]) for at, other in partners if other and other > at]


def _source(found: NameList) -> str:
    headings = {column.letter: column.heading for column in found.columns}
    return listed(
        " + ".join(
            in_quotes(headings[letter]) if headings.get(letter) else f"column {letter}"
            for letter in letters
        )
        for letters in found.chosen
    )


def _notes(found: NameList) -> Iterator[str]:
    has_headings = any(column.heading for column in found.columns)
    if found.unclear == "column":
        yield f"It is not clear which column has the names: {columns.described(found.columns)}."
    elif len(found.columns) > 1 or has_headings:
        yield f"Took the names from {_source(found)}."
    first = found.entries[0] if found.entries else None
    if first and not first.remark and " " in first.name and not has_headings:
        # No vocabulary knows every title.
        yield f"Took the first line, {in_quotes(first.name)}, as a player."
    for entry in found.entries:
        if entry.verdict == "left out":
            yield f"Left out {in_quotes(entry.name)}, which {entry.remark}."
        elif entry.cannot_come:
            yield f"{in_quotes(entry.name)} cannot come, and {entry.remark}."
        elif entry.remark:
            yield f"{in_quotes(entry.name)} {entry.remark}."
    if surname_first := [name for name in found.names if is_surname_first(name)]:
        yield f"Took a name such as {in_quotes(surname_first[0])} as one player."
    times = Counter(name.casefold() for name in found.names)
    spelling = {name.casefold(): name for name in reversed(found.names)}
    yield from (f"{spelling[name]} is listed {n} times." for name, n in times.items() if n > 1)
