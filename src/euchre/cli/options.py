"""Options that several commands read in the same way."""

import re

from euchre.core import EuchreError, Rules
from euchre.core.errors import quoted
from euchre.core.rules import STANDARD

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_score(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*(\d{1,4})\s*[-,: ]\s*(\d{1,4})\s*", text):
        return int(found[1]), int(found[2])
    raise EuchreError(f"{quoted(text)} is not a score: write two numbers, as in 9-7")


def read_rules(settings: list[str], base: Rules = STANDARD) -> Rules:
    values = base.to_dict()
    for setting in settings:
        key, equals, value = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise EuchreError(
                f"{quoted(setting)} is not a rule: write KEY=VALUE, as in stick_the_dealer=true"
            )
        values[key.replace("-", "_")] = _read_value(value.strip("\"'"))
    return Rules.from_dict(values)


def _read_value(text: str) -> object:
    try:
        return int(text)
    except ValueError:
        return None if text in ("none", "null") else _SWITCH.get(text, text)
