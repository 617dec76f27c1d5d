"""Names, verbs, numbers and lists, as they stand in a sentence."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from euchre.core.seats import BySide, Seat

_IRREGULAR = {"pass": "passes", "are": "is", "go": "goes", "have": "has"}
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)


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

    def group(self, seats: Sequence[Seat]) -> str:
        """As in "You and Hollis" and "Opal and Chet"."""
        first = seats.index(self.listener) if self.listener in seats else 0
        return listed([self.name(seat) for seat in (*seats[first:], *seats[:first])])

    def group_does(self, seats: Sequence[Seat], verb: str) -> str:
        """As in "You and Hollis win" and "Opal wins"."""
        return self.does(seats[0], verb) if len(seats) == 1 else f"{self.group(seats)} {verb}"


def seat_named_you(names: Sequence[str]) -> Seat | None:
    """A solo player has no name but "You", which needs its own grammar."""
    return names.index("You") if "You" in names else None


def count(number: int, noun: str) -> str:
    """As in "2 points"."""
    return f"{number} {_plural(number, noun)}"


def count_in_words(number: int, noun: str) -> str:
    """As in "two trumps", for the cards in a hand."""
    return f"{in_words(number)} {_plural(number, noun)}"


def in_words(number: int) -> str:
    """For a number of cards or tricks."""
    return _NUMBERS[number]


def figure(number: int) -> str:
    """A score may be below nothing, and a screen reader says "minus" only for the real sign."""
    return str(number).replace("-", "\N{MINUS SIGN}")


def score_in_figures(score: BySide) -> str:
    """As it is typed: "10-7", or "10,-7" if a dash would be taken for a minus."""
    return ("," if min(score) < 0 else "-").join(map(str, score))


def score_in_brief(score: BySide) -> str:
    """With dashes between the numbers, unless one could be taken for a minus."""
    return score_in_words(score) if min(score) < 0 else "\N{EN DASH}".join(map(str, score))


def score_in_words(score: BySide) -> str:
    """As in "10 to 7"."""
    return " to ".join(map(figure, score))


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


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of any names."""
    return words[:1].upper() + words[1:]


def _plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"
