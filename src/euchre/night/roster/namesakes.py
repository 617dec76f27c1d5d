"""Two players of one name."""

from collections.abc import Iterable
from itertools import count


def tell_apart(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The second Pat becomes "Pat (2)", whether the first is in `names` or in `taken`."""
    used = {name.casefold() for name in taken}
    distinct = []
    for name in names:
        forms = (name if number == 1 else f"{name} ({number})" for number in count(1))
        distinct.append(next(form for form in forms if form.casefold() not in used))
        used.add(distinct[-1].casefold())
    return distinct
