"""Typed chat, at a friends' table whose host allows it."""

from euchre.events import Event, RefusedError
from euchre.table import events
from euchre.table.members import Member
from euchre.table.names import visible_text
from euchre.table.people import check_may_speak
from euchre.table.state import Table

LONGEST_LINE = 200
LINES_KEPT = 50


def chat(table: Table, member: Member, typed: str, now: float) -> list[Event]:
    if not table.setup.chat:
        raise RefusedError("no chat", "The host has not allowed typed chat at this table.")
    if not (text := visible_text(typed)):
        raise RefusedError("bad text", "Type something first.")
    if len(text) > LONGEST_LINE:
        raise RefusedError(
            "bad text", f"A message can have up to {LONGEST_LINE} characters. This has {len(text)}."
        )
    check_may_speak(member, now)
    return [events.Chatted(member.id, text)]


def may_read(member: Member | None) -> bool:
    """Anybody with the link can watch the cards unseen, but not listen in."""
    return member is not None and not member.removed
