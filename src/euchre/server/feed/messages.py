"""What a page that has asked for patches is sent in place of a view."""

from msgspec import Raw, Struct


class Update(Struct, tag="update"):
    number: int
    """The stream's number, which only grows."""
    version: str
    """Names the view that results. It is a digest, so any server gives that view the same name."""
    since: str | None
    """The version to which the patch applies, or None if it replaces the whole view."""
    patch: Raw
