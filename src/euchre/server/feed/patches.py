"""What turns one JSON value into another. docs/protocol.md gives the form of a patch."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from operator import eq

from msgspec import Raw, json

from euchre.server.feed.tree import Node

UNCHANGED = b"{}"

_EXACT_INTEGER = re.compile(rb"-?\d{1,15}")
"""A browser can add one of these to another without rounding."""


def replacement(new: Node) -> bytes:
    return b"[%b]" % new.text


@lru_cache(maxsize=4096)
def diff(old: Node, new: Node) -> bytes:
    """The patch, as JSON. The cache has a part that many pages share compared only once."""
    if old is new:
        return UNCHANGED
    match old.parts, new.parts:
        case dict(before), dict(after):
            patch = _diff_objects(before, after)
        case list(before), list(after) if after:
            patch = _ListDiff(before, after).patch()
        case None, None if all(_EXACT_INTEGER.fullmatch(each.text) for each in (old, new)):
            return b"%d" % (int(new.text) - int(old.text))
        case None, None if old.text.startswith(b'"') and new.text.startswith(b'"'):
            patch = _diff_texts(json.decode(old.text), json.decode(new.text))
        case _:
            return replacement(new)
    return patch if len(patch) < new.size + 2 else replacement(new)


def _diff_texts(old: str, new: str) -> bytes:
    start = _in_common(old, new)
    end = _in_common(old[start:][::-1], new[start:][::-1])
    return json.encode(["text", start, len(old) - start - end, new[start : len(new) - end]])


def _in_common(one: str, other: str) -> int:
    """How many characters at the start are the same."""
    return sum(takewhile(bool, map(eq, one, other)))


def _diff_objects(old: Mapping[str, Node], new: Mapping[str, Node]) -> bytes:
    changed = {
        key: Raw(diff(old[key], value) if key in old else replacement(value))
        for key, value in new.items()
        if old.get(key) is not value
    }
    return json.encode({key: None for key in old if key not in new} | changed)


@dataclass
class _Run:
    """Neighbours in the old list that stay together, and all change in the same way."""

    start: int
    count: int
    patch: bytes

    @property
    def end(self) -> int:
        return self.start + self.count

    @property
    def text(self) -> bytes:
        patch = b"" if self.patch == UNCHANGED else b"," + self.patch
        return b"[%d,%d%b]" % (self.start, self.count, patch)


class _ListDiff:
    """A score moves four rows of the standings, and every row that they pass drops a place.

    As a number's patch is a difference, those rows have the same patch and make one run.
    """

    def __init__(self, old: Sequence[Node], new: Sequence[Node]) -> None:
        self._old, self._new = old, new

    def patch(self) -> bytes:
        pieces: list[_Run | bytes] = []
        run = _Run(0, 0, UNCHANGED)
        for index, item in enumerate(self._new):
            if pieces and pieces[-1] is run and self._continues(run, item):
                run.count += 1
            elif source := self._best_source(index, next_old=run.end):
                pieces.append(run := source)
            else:
                pieces.append(replacement(item))
        texts = (piece.text if isinstance(piece, _Run) else piece for piece in pieces)
        return b'["items",%b]' % b",".join(texts)

    def _continues(self, run: _Run, item: Node) -> bool:
        if run.end == len(self._old):
            return False
        old = self._old[run.end]
        return old is item if run.patch == UNCHANGED else diff(old, item) == run.patch

    def _best_source(self, index: int, next_old: int) -> _Run | None:
        """The old item from which this new one is most cheaply made, if that is worth doing."""
        item = self._new[index]
        places = [place for place in (next_old, index) if place < len(self._old)]
        if item in self._places:
            places.append(self._places[item])
        # If the same item follows in both lists, this one has changed where it stands.
        elif self._old[next_old + 1 : next_old + 2] != self._new[index + 1 : index + 2]:
            places += self._relatives(item)
        runs = (_Run(place, 1, diff(self._old[place], item)) for place in places)
        best = min(runs, key=lambda run: len(run.patch), default=None)
        return best if best and len(best.patch) < item.size + 2 else None

    def _relatives(self, item: Node) -> Iterator[int]:
        """The places of the old items that alone share a field with this one, such as an id."""
        for field in _fields(item):
            if len(places := self._places_by_field.get(field, ())) == 1:
                yield from places

    @cached_property
    def _places(self) -> dict[Node, int]:
        return {item: place for place, item in enumerate(self._old)}

    @cached_property
    def _places_by_field(self) -> dict[tuple[str, Node], list[int]]:
        places = defaultdict(list)
        for place, item in enumerate(self._old):
            for field in _fields(item):
                places[field].append(place)
        return places


def _fields(item: Node) -> Iterator[tuple[str, Node]]:
    if isinstance(item.parts, dict):
        yield from item.parts.items()
