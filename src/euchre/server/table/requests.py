"""The messages that a browser may send."""

from typing import Annotated

import msgspec

from euchre.server.table.setup import Setup


class Request(msgspec.Struct, frozen=True, tag_field="type"):
    pass


class Act(Request, frozen=True, tag="act"):
    at: int
    action: Annotated[str, msgspec.Meta(max_length=40)]


class Undo(Request, frozen=True, tag="undo"):
    at: int


class Next(Request, frozen=True, tag="next"):
    at: int


class NewGame(Request, frozen=True, tag="new_game"):
    at: int


class Configure(Request, frozen=True, tag="configure"):
    setup: Setup


class Hint(Request, frozen=True, tag="hint"):
    pass


class Hold(Request, frozen=True, tag="hold"):
    held: bool


class Sync(Request, frozen=True, tag="sync"):
    pass


class Ping(Request, frozen=True, tag="ping"):
    pass


Command = Act | Undo | Next | NewGame | Configure
"""The requests that add to the log."""

AnyRequest = Command | Hint | Hold | Sync | Ping
