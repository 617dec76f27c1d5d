"""A deal's alternative lines: other ways in which it might have gone, with their own comments.

A line's `branchIndex` counts the calls and then the cards that it shares with the deal. Its own
calls, cards and comments are numbered from there.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from euchre.core import Action
from euchre.core.transcript import PlayedDeal
from euchre.egn.annotations import call_indexes, play_indexes
from euchre.egn.errors import DealError
from euchre.egn.reading import Document
from euchre.egn.replay import replay
from euchre.egn.schema import AlternativeLine, Annotations, Bidding, DealRecord, TrickPlay
from euchre.egn.writing import known_hands

MAX_REPLAYED = 100
"""A file's later lines give only their comments, so that no file takes long."""


class Line(NamedTuple):
    replaces: int
    """The index of the deal's action at which the line leaves it."""
    comments: tuple[str, ...]
    played: PlayedDeal | None
    """The whole deal as the line has it, or None if it cannot be replayed."""
    start: int = 0
    """The index of the line's first action in that deal."""
    fault: str = ""
    """Why it cannot be replayed."""


def lines_of(document: Document) -> list[list[Line]]:
    """The lines of each deal. One that is impossible does not spoil the game."""
    numbers = count()
    return [
        [
            _read(line, record, played, next(numbers) < MAX_REPLAYED)
            for line in record.alternative_lines
        ]
        for record, played in zip(document.file.deals, document.transcript.deals, strict=True)
    ]


def _read(line: AlternativeLine, main: DealRecord, played: PlayedDeal, may_replay: bool) -> Line:
    own = replace(main, phases=line.phases)
    annotations = own.bidding.call_annotations, own.play.play_annotations
    comments = tuple(text for each in annotations for text in _texts(each))
    calls = min(line.branch_index, len(main.bidding.calls))
    rebids = any(isinstance(phase, Bidding) for phase in line.phases)
    cards = None if rebids else line.branch_index - calls
    replaces = _index_after(played.deal.actions, main.bidding, calls, cards)
    if not may_replay:
        fault = f"Only a file's first {MAX_REPLAYED} lines are replayed."
        return Line(replaces, comments, None, fault=fault)
    record = replace(
        main,
        initial_state=replace(main.initial_state, player_cards=known_hands(played)),
        phases=[
            _bidding(main.bidding, calls, own.bidding if rebids else None),
            _play(main.play, cards, own.play),
        ],
    )
    try:
        other = replay(record, played.deal.board.rules, played.game_before.score)
    except DealError as error:
        return Line(replaces, comments, None, fault=f"It fails at {error}")
    start = _index_after(other.deal.actions, record.bidding, calls, cards)
    if start == len(other.deal.actions):
        return Line(replaces, comments, None, fault="It has no move of its own.")
    return Line(replaces, comments, other, start)


def _index_after(actions: Sequence[Action], bidding: Bidding, calls: int, cards: int | None) -> int:
    """Where the actions go on after so many of a file's calls, or after all and so many cards."""
    if cards is not None:
        return (*play_indexes(actions)[cards:], len(actions))[0]
    made = call_indexes(actions)
    # Under a turned-up Benny, a file has passes before the dealer's call that nobody made.
    shared = max(0, calls - (len(bidding.calls) - len(made)))
    return made[shared] if shared < len(made) else made[-1] + 1 if made else len(actions)


def _bidding(main: Bidding, calls: int, own: Bidding | None) -> Bidding:
    if own is None:
        return replace(main, call_annotations={})
    before_the_calls = [each for each in main.card_exchanges if len(each.cards) > 1]
    return replace(
        own,
        calls=[*main.calls[:calls], *own.calls],
        card_exchanges=[
            *before_the_calls,
            *(each for each in own.card_exchanges if each not in before_the_calls),
        ],
        call_annotations=_renumbered(own.call_annotations, calls),
    )


def _play(main: TrickPlay, cards: int | None, own: TrickPlay) -> TrickPlay:
    """A line that starts within a trick gives only the rest of that trick."""
    if cards is None:
        return own
    shared, rest, left = [], list(own.tricks), cards
    for trick in main.tricks:
        if left >= len(trick):
            shared.append(trick)
        elif left > 0:
            shared.append([*trick[:left], *(rest.pop(0) if rest else ())])
        left -= len(trick)
    tricks = [trick for trick in (*shared, *rest) if trick]
    annotations = _renumbered(own.play_annotations, cards)
    return replace(main, tricks=tricks, play_annotations=annotations)


def _renumbered(annotations: Annotations, first: int) -> Annotations:
    return {str(int(key) + first): texts for key, texts in annotations.items()}


def _texts(annotations: Annotations) -> Iterator[str]:
    for key in sorted(annotations, key=int):
        yield from filter(str.strip, annotations[key])
