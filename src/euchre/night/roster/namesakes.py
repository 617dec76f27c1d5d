"""Two players of one name, and two ways of writing one player's."""

import re
from collections.abc import Iterable
from itertools import count

from euchre.night.roster.vocabulary import words_of


def tell_apart(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The second Pat becomes "Pat (2)", whether the first is in `names` or in `taken`."""
    used = {name.casefold() for name in taken}
    distinct = []
    for name in names:
        forms = (name if number == 1 else f"{name} ({number})" for number in count(1))
        distinct.append(next(form for form in forms if form.casefold() not in used))
        used.add(distinct[-1].casefold())
    return distinct


def unnumbered(name: str) -> str:
    """Without the number that `tell_apart` gave it."""
    return re.sub(r" \(\d+\)$", "", name)


def comparable(name: str) -> str:
    """Without its case, accents, punctuation and spaces."""
    return "".join(words_of(name)) or name.casefold()
