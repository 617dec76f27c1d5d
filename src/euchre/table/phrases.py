"""All that can be said at a table. Nothing here could tell a partner about a hand."""

from typing import NamedTuple


class Phrase(NamedTuple):
    key: str
    text: str
    emote: str


PHRASES = {
    phrase.key: phrase
    for phrase in (
        Phrase("hello", "Hello, everyone!", "👋"),
        Phrase("well played", "Well played!", "👏"),
        Phrase("thanks", "Thank you!", "😊"),
        Phrase("oops", "Oops!", "🙈"),
        Phrase("laugh", "Ha!", "😄"),
        Phrase("moment", "Back in a moment.", "☕"),
        Phrase("your turn", "Are you there?", "⏰"),
        Phrase("good game", "Good game!", "🍁"),
    )
}
