"""A list of players, as people paste it or save it.

`text` and `workbook` turn bytes into rows, under a `watchdog`. `layout` finds the headings,
`columns` picks those with the names, `cells` reads the people in one cell, and `entries` goes down
the rows. Nothing is guessed in silence: what is left out has a remark, and what is unclear becomes
a question.
"""

from euchre.night.roster.namesakes import comparable, tell_apart, unnumbered
from euchre.night.roster.reading import needs_a_process, read_names
from euchre.night.roster.values import Choice, NameList, TooLargeError
from euchre.night.roster.workbook import MAX_BYTES

__all__ = [
    "MAX_BYTES",
    "Choice",
    "NameList",
    "TooLargeError",
    "comparable",
    "needs_a_process",
    "read_names",
    "tell_apart",
    "unnumbered",
]
