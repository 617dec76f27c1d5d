"""A file counts calls and cards apart, where a deal counts all of its actions together."""

from collections.abc import Iterable, Sequence

from euchre.coach.egn.shapes import MAX_COMMENTS, MAX_TEXT, DealRecord
from euchre.core import Action, Verb


def calls_among(actions: Sequence[Action]) -> list[int]:
    """The places of the calls. A pass after trump is made only declines to defend alone."""
    places = []
    for place, action in enumerate(actions):
        if action.verb in (Verb.PASS, Verb.ORDER, Verb.CALL):
            places.append(place)
        if action.verb in (Verb.ORDER, Verb.CALL):
            break
    return places


def plays_among(actions: Sequence[Action]) -> list[int]:
    return [place for place, action in enumerate(actions) if action.verb is Verb.PLAY]


def comments_of(record: DealRecord, actions: Sequence[Action]) -> tuple[tuple[int, str], ...]:
    """A comment past the end, as on a discard, goes with the last call or card."""
    comments = [
        (places[min(int(key), len(places) - 1)], text)
        for annotations, places in (
            (record.bidding.call_annotations, calls_among(actions) or range(len(actions))[-1:]),
            (record.play.play_annotations, plays_among(actions)),
        )
        for key, texts in annotations.items()
        for text in texts
        if places
    ]
    return tuple(sorted(comments, key=lambda comment: comment[0]))


def annotate(
    record: DealRecord, actions: Sequence[Action], comments: Iterable[tuple[int, str]]
) -> None:
    """Adds comments. One on an action that has no index of its own goes with the nearest call."""
    calls, plays = calls_among(actions), plays_among(actions)
    for place, text in comments:
        if place in plays:
            annotations, index = record.play.play_annotations, plays.index(place)
        else:
            annotations = record.bidding.call_annotations
            unspoken = len(record.bidding.calls) - len(calls)
            index = unspoken + max(0, sum(call <= place for call in calls) - 1)
        texts = annotations.setdefault(str(index), [])
        if text[:MAX_TEXT] not in texts and len(texts) < MAX_COMMENTS:
            texts.append(text[:MAX_TEXT])
