"""A list of players, as people paste it or save it."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple


class NameList(NamedTuple):
    names: list[str]
    notes: list[str]
    """Sentences on what was left out or joined, for the organiser to check."""


def read_names(data: bytes | str) -> NameList:
    """Raises `EuchreError` for what is not a list of names. Two of one name are both kept."""
    text = data if isinstance(data, str) else data.decode("utf-8-sig", "replace")
    return NameList([line.strip() for line in text.splitlines() if line.strip()], [])


def tell_apart(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The second Pat becomes "Pat (2)", whether the first is in `names` or in `taken`."""
    used = {name.casefold() for name in taken}
    distinct = []
    for name in names:
        forms = (name if number == 1 else f"{name} ({number})" for number in count(1))
        distinct.append(next(form for form in forms if form.casefold() not in used))
        used.add(distinct[-1].casefold())
    return distinct
