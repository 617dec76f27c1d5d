"""Whether two ways of writing a name may mean one person."""

import re
import unicodedata


def comparable(name: str) -> str:
    """Without its case, accents, punctuation and spaces."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters)) or letters


def unnumbered(name: str) -> str:
    """At a club's night, a member who joins instead of claiming becomes "Ann (2)"."""
    return re.sub(r" \(\d+\)$", "", name)
