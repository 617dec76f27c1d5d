"""A phone's request to be taken for somebody on a list, which waits for an organiser's yes.

A night and a club both keep these.
"""

from collections.abc import Collection, Sequence

import msgspec

from euchre.server.nights.values import require

ASKS_FOR_ONE_NAME = 3
"""An older one gives way, so that strangers can neither fill the list nor shut the owner out."""


class Ask(msgspec.Struct, frozen=True):
    id: int
    """The number of its entry in the log. The phone shows it, so the organiser can compare."""
    browser: str
    member: int


def with_ask(asks: Sequence[Ask], new: Ask) -> tuple[Ask, ...]:
    """A browser has one request at a time."""
    others = without_browser(asks, new.browser)
    dropped = [ask for ask in others if ask.member == new.member][: 1 - ASKS_FOR_ONE_NAME]
    return (*(ask for ask in others if ask not in dropped), new)


def without(asks: Sequence[Ask], ids: Collection[int]) -> tuple[Ask, ...]:
    return tuple(ask for ask in asks if ask.id not in ids)


def without_browser(asks: Sequence[Ask], browser: str | None) -> tuple[Ask, ...]:
    return tuple(ask for ask in asks if ask.browser != browser)


def without_member(asks: Sequence[Ask], member: int) -> tuple[Ask, ...]:
    return tuple(ask for ask in asks if ask.member != member)


def ask_by(asks: Sequence[Ask], browser: str) -> Ask | None:
    return next((ask for ask in asks if ask.browser == browser), None)


def answer(
    asks: Sequence[Ask], ids: Collection[int], *, yes: bool
) -> tuple[list[Ask], tuple[int, ...]]:
    """The requests that are granted, and the ids of all that end. A yes ends its rivals too."""
    chosen = [ask for ask in asks if ask.id in ids]
    granted = chosen if yes else []
    taken = {ask.member for ask in granted}
    require(len(taken) == len(granted), "Two phones ask for the same name. Choose one of them.")
    return granted, tuple(ask.id for ask in asks if ask.id in ids or ask.member in taken)
