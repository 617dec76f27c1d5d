"""What a table's host chooses."""

from functools import lru_cache
from typing import Any, Literal

import msgspec

from euchre.bots import LEVELS
from euchre.core import EuchreError, Rules
from euchre.core.errors import quoted

Speed = Literal["normal", "relaxed", "fast"]
TurnSeconds = Literal[15, 30, 60]


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    rules: dict[str, Any] = {}
    level: str = "steady"
    partner_level: str | None = None
    """Hollis's own level at a solo table."""
    speed: Speed = "normal"
    # The rest is for friends' tables. Alone, hints and undo are always there, and nobody is timed.
    hints: bool = False
    undo: bool = False
    turn_seconds: TurnSeconds | None = None

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "rules", Rules.from_dict(self.rules).to_dict())
        keys = [level.key for level in LEVELS]
        for chosen in (self.level, self.partner_level):
            if chosen is not None and chosen not in keys:
                raise EuchreError(f"{quoted(chosen)} is not a level: choose {', '.join(keys)}")

    @property
    def house_rules(self) -> Rules:
        return _checked_rules(tuple(self.rules.items()))


@lru_cache(maxsize=256)
def _checked_rules(items: tuple[tuple[str, Any], ...]) -> Rules:
    return Rules.from_dict(dict(items))
