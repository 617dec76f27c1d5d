"""What every event stream is made of, be it a table's or a night's.

A request is either turned into events or refused. Events are stored, so a released one never
changes its meaning: a new field needs a default, and any other change is a new `version`, with the
old one still read.
"""

import hashlib
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

import msgspec

from euchre.core import EuchreError


class Event(msgspec.Struct, frozen=True):
    kind: ClassVar[str]
    version: ClassVar[int] = 1
    transient: ClassVar[bool] = False
    """Stops mattering once the stream's next span starts, such as a table's next game."""
    unseen: ClassVar[bool] = False
    """Neither announced nor counted in the numbers that browsers are told."""

    @property
    def new_member(self) -> str | None:
        """The browser that this event makes a member of its stream, if there is one."""
        return None


def event_types(namespace: Mapping[str, object]) -> dict[tuple[str, int], type[Event]]:
    """The events that a module declares, by their kind and version."""
    classes = (each for each in namespace.values() if isinstance(each, type))
    return {(e.kind, e.version): e for e in classes if issubclass(e, Event) and hasattr(e, "kind")}


class Entry(NamedTuple):
    """An event in its place in the log, which counts from 1."""

    number: int
    time: float
    event: Event


class RefusedError(EuchreError):
    """A request that changed nothing. `reason` is for programs, the message for people."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def digest(token: str) -> str:
    """What is stored of a cookie, a private link or a key, so that the database opens nothing."""
    return hashlib.sha256(token.encode()).hexdigest()
