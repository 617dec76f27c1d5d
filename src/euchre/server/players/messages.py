"""What a browser keeps on the server, and is told when a page opens."""

from typing import Annotated, Any

import msgspec

from euchre.bots import LEVELS
from euchre.core import Rules
from euchre.core.errors import quoted
from euchre.events import RefusedError
from euchre.table.messages import Catalogue
from euchre.table.setup import SomeRules

MAX_PRESETS = 20
MAX_PRESET_NAME = 40

_LevelKey = Annotated[str, msgspec.Meta(max_length=20)]


class Preset(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_PRESET_NAME)]
    rules: SomeRules

    def __post_init__(self) -> None:
        Rules.from_dict(self.rules)


class Preferences(msgspec.Struct):
    one_tap: bool = False
    four_colour: bool = False
    large_text: bool = False
    large_cards: bool = False
    sound: bool = True
    # The agreements with a computer partner.
    lead_trump: bool = True
    trust_aces: bool = True
    donate: bool = True
    # What has been offered already.
    guide_offered: bool = False
    guide_finished: bool = False
    comfort_offered: bool = False
    levels_suggested: Annotated[list[_LevelKey], msgspec.Meta(max_length=len(LEVELS))] = []
    """Those that the end of a game has suggested, which it does once for each."""
    presets: Annotated[list[Preset], msgspec.Meta(max_length=MAX_PRESETS)] = []


class PreferenceChange(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Names only what is to change, so that an older tab cannot undo what a newer one stored."""

    set: Annotated[dict[str, Any], msgspec.Meta(extra={"partial": Preferences})] = {}
    save_preset: Preset | None = None
    """It replaces any preset of that name."""
    delete_preset: str | None = None

    def __post_init__(self) -> None:
        if unknown := self.set.keys() - Preferences.__struct_fields__:
            raise ValueError(f"{quoted(min(unknown))} is not a preference")
        msgspec.convert(self.set, Preferences)

    def applied_to(self, old: Preferences) -> Preferences:
        new = msgspec.convert(msgspec.to_builtins(old) | self.set, Preferences)
        saved = [self.save_preset] if self.save_preset else []
        dropped = {self.delete_preset, *(preset.name for preset in saved)}
        presets = [preset for preset in new.presets if preset.name not in dropped] + saved
        if len(presets) > MAX_PRESETS:
            raise RefusedError("presets", f"You can keep {MAX_PRESETS} presets. Delete one first.")
        return msgspec.structs.replace(new, presets=presets)


class Player(msgspec.Struct):
    preferences: Preferences
    catalogue: Catalogue
