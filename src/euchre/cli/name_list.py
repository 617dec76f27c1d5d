"""A command's list of names. Where the page would ask a question, the command refuses."""

import sys
from collections.abc import Sequence

from euchre.cli.console import read_file
from euchre.core import EuchreError
from euchre.night import roster
from euchre.night.roster.columns import described
from euchre.night.roster.values import in_quotes, listed


def read_list(file: str, choice: roster.Choice) -> roster.NameList:
    """Prints what was taken and left out on standard error."""
    found = roster.read_names(read_file(file, roster.MAX_BYTES), choice)
    if found.unclear:
        raise EuchreError(_way_out(found))
    for note in found.notes:
        print(note, file=sys.stderr)
    if found.encoding:
        print("If they are wrong, give the right --encoding, such as mac_roman.", file=sys.stderr)
    return found


def in_pairs(players: int, together: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Those who are listed together, and the rest two by two."""
    single = sorted(set(range(players)).difference(*together))
    return sorted([*together, *zip(single[::2], single[1::2], strict=True)])


def _way_out(found: roster.NameList) -> str:
    if found.unclear == "sheet":
        sheets = in_quotes(*found.sheets)
        return f"the players could be on any of the sheets {sheets}: choose with --sheet NAME"
    seen = described(found.columns)
    if found.unclear == "column":
        return (
            f"cannot tell which column has the names, among {seen}: choose with --column HEADING "
            "or its letter, with --column A+B for a first and a last name, or with one --column "
            "for each player in a row"
        )
    doubts = [entry for entry in found.entries if entry.verdict == "doubtful"]
    causes = listed(f"{in_quotes(entry.name)} {entry.remark}" for entry in doubts)
    options = " ".join(f"--column {'+'.join(letters)}" for letters in found.chosen)
    among = f" (the columns are {seen})" if len(found.columns) > 1 else ""
    return f"{causes}: correct the list, or seat what is there with {options}{among}"
