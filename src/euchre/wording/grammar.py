"""Names, verbs, numbers and lists, as they stand in a sentence."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from euchre.core.seats import Seat, Side, clockwise_from, partner_of, side_of

PLACES = ("you", "left", "partner", "right")
"""A word for each seat, clockwise from the listener's, for when nobody has a name."""

_PLACES_IN_FULL = ("you", "the player on your left", "your partner", "the player on your right")
_IRREGULAR = {"pass": "passes", "are": "is", "go": "goes"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


class Voice(NamedTuple):
    """How people are spoken of to one listener, who is "You"."""

    names: Mapping[int, str]
    """The keys are seats, or members when people who may have no seat are spoken of."""
    listener: Seat | None

    def name(self, seat: Seat) -> str:
        return "You" if seat == self.listener else self.names[seat]

    def does(self, seat: Seat, verb: str) -> str:
        """As in "You pass" and "Opal passes"."""
        if seat == self.listener:
            return f"You {verb}"
        return f"{self.names[seat]} {_IRREGULAR.get(verb, verb + 's')}"

    def side(self, side: Side) -> str:
        """As in "You and Hollis" and "Opal and Chet"."""
        first = self.listener if self.is_ours(side) and self.listener is not None else side
        return f"{self.name(first)} and {self.names[partner_of(first)]}"

    def is_ours(self, side: Side) -> bool:
        return self.listener is not None and side_of(self.listener) == side


def name_by_place(seat: Seat, listener: Seat) -> str:
    """As in "your partner"."""
    return _PLACES_IN_FULL[clockwise_from(listener).index(seat)]


def count(number: int, noun: str) -> str:
    """As in "2 points"."""
    return f"{number} {_plural(number, noun)}"


def count_in_words(number: int, noun: str) -> str:
    """As in "two trumps", for the cards in a hand."""
    return f"{_NUMBERS[number]} {_plural(number, noun)}"


def how_often(share: float) -> str:
    """As in "about 4 times in 10", which is as exact as a few hundred deals allow."""
    if share < 0.02:
        return "hardly ever"
    if share < 0.25:
        once_in = round(1 / share)
        return f"about 1 time in {once_in if once_in <= 10 else 5 * round(once_in / 5)}"
    if round(10 * share) == 5:
        return "about half the time"
    return f"about {round(10 * share)} times in 10" if share < 0.95 else "nearly every time"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of any names."""
    return words[:1].upper() + words[1:]


def _plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"
