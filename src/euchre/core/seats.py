"""Seats are 0 to 3, clockwise. Seats 0 and 2 are side 0; seats 1 and 3 are side 1."""

from typing import TypeAlias

Seat: TypeAlias = int
Side: TypeAlias = int
BySide: TypeAlias = tuple[int, int]

SEATS = (0, 1, 2, 3)


def left_of(seat: Seat) -> Seat:
    return (seat + 1) % 4


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def side_of(seat: Seat) -> Side:
    return seat % 2


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    return SEATS[seat:] + SEATS[:seat]


def own_side_first(pair: BySide, seat: Seat) -> BySide:
    """A score or a count of tricks, turned so that the seat's side comes first."""
    return pair[side_of(seat)], pair[1 - side_of(seat)]
