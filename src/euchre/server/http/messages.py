"""The replies that routes of several features share."""

from msgspec import Struct


class Failure(Struct):
    """The body of every 4xx and 5xx reply."""

    error: str


class Invitation(Struct):
    link: str
    code: str
    """The code as it is read aloud, in two groups of three."""
    qr: str
    notice: str | None
    """A warning, when not everybody can reach the link."""


class Health(Struct, omit_defaults=True):
    app: str
    ok: bool
    error: str | None = None


class Version(Struct):
    edition: str
    """The hash of the browser's files. An open page reloads when it changes."""
