"""A deal's comments.

A file numbers its calls and its cards separately. A `PlayedDeal` attaches each comment to an index
into all of the deal's actions, so the comments are renumbered on the way in and out.
"""

from collections.abc import Iterable, Sequence

from euchre.core import Action, Verb
from euchre.core.transcript import Comment
from euchre.egn.schema import MAX_COMMENTS, MAX_TEXT, DealRecord


def call_indexes(actions: Sequence[Action]) -> list[int]:
    """A pass after trump is made is not a call, since it only declines to defend alone."""
    indexes = []
    for index, action in enumerate(actions):
        if action.verb in (Verb.PASS, Verb.ORDER, Verb.CALL):
            indexes.append(index)
        if action.verb in (Verb.ORDER, Verb.CALL):
            break
    return indexes


def play_indexes(actions: Sequence[Action]) -> list[int]:
    return [index for index, action in enumerate(actions) if action.verb is Verb.PLAY]


def read_comments(record: DealRecord, actions: Sequence[Action]) -> tuple[Comment, ...]:
    """A comment numbered past the end, as one on a discard is, goes with the last call or card."""
    comments = [
        (indexes[min(int(key), len(indexes) - 1)], text)
        for annotations, indexes in (
            (record.bidding.call_annotations, call_indexes(actions) or range(len(actions))[-1:]),
            (record.play.play_annotations, play_indexes(actions)),
        )
        for key, texts in annotations.items()
        for text in texts
        if indexes and text.strip()
    ]
    return tuple(sorted(comments, key=lambda comment: comment[0]))


def add_comments(
    record: DealRecord, actions: Sequence[Action], comments: Iterable[Comment]
) -> None:
    """A comment on an action that is neither a call nor a card goes with the nearest call."""
    calls, plays = call_indexes(actions), play_indexes(actions)
    for index, text in comments:
        if index in plays:
            annotations, number = record.play.play_annotations, plays.index(index)
        else:
            annotations = record.bidding.call_annotations
            # Under a turned-up Benny, a file has passes before the dealer's call that nobody made.
            padding = len(record.bidding.calls) - len(calls)
            number = padding + max(0, sum(call <= index for call in calls) - 1)
        texts = annotations.setdefault(str(number), [])
        if text[:MAX_TEXT] not in texts and len(texts) < MAX_COMMENTS:
            texts.append(text[:MAX_TEXT])
