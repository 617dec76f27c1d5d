"""What a table's log has gained since a hand was last finished. `quota` puts a bound on it."""

from typing import NamedTuple

from euchre.events import Entry
from euchre.table import events


class Growth(NamedTuple):
    """Loading skips the transient events of earlier games, so those are counted by number."""

    since: int = 0
    """The number of the entry that followed that hand."""
    visits: int = 0
    """The entries that say who has come and gone."""
    answers: int = 0
    """The answers to offers. Nobody may learn of these, even by finding the table full."""

    def changes(self, number: int) -> int:
        """How many other entries there are, up to this one."""
        return number - self.since - self.visits - self.answers

    def after(self, entry: Entry, hands_played: int) -> "Growth":
        match entry.event:
            case events.Dealt() if hands_played:
                return Growth(entry.number)
            case events.GameEnded() as ending if ending.played_out or ending.abandoned_after:
                return Growth(entry.number)
            case events.Arrived() | events.Departed() | events.WentMissing():
                return self._replace(visits=self.visits + 1)
            case events.Answered() | events.Kept():
                return self._replace(answers=self.answers + 1)
        return self
