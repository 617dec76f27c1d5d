"""The few parts of a message that a simulated player reads. msgspec skips the rest."""

import secrets
from random import Random

from msgspec import Struct, json

Request = dict[str, object]


class Can(Struct):
    next: bool
    new_game: bool
    undo: bool = False
    hint: bool = False


class Game(Struct):
    winner: int | None
    over: bool = False


class Commitment(Struct):
    fingerprint: str
    contributed: bool


class Fair(Struct):
    next: Commitment


class View(Struct):
    you: int | None
    legal: list[str]
    can: Can
    game: Game | None
    fair: Fair | None

    @property
    def contributed(self) -> bool:
        return self.fair is not None and self.fair.next.contributed

    @property
    def between_games(self) -> bool:
        return self.game is None or self.game.winner is not None


class Event(Struct):
    kind: str
    seat: int | None = None
    card: str | None = None


class Message(Struct):
    type: str
    number: int = 0
    event: Event | None = None
    view: View | None = None
    reason: str = ""
    say: str = ""


decode = json.Decoder(Message).decode


def pick(legal: list[str], chance: Random) -> str:
    """Any legal action, passing often enough that both rounds of bidding are played."""
    return "pass" if "pass" in legal and chance.random() < 0.7 else chance.choice(legal)


def contribution(fingerprint: str) -> Request:
    return {"type": "contribute", "fingerprint": fingerprint, "value": secrets.token_hex(32)}
