"""Translates between a file's `ruleset` and `Rules`.

Each house rule declares its own EGN key, in `euchre.core.rules`. A rule for which the format has
no key travels in the game's description, as in "Sugarbush rules: natural_trump=true".
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeAlias

from euchre.core import EuchreError, Rules
from euchre.core.errors import quoted
from euchre.core.rules import HOUSE_RULES, RuleValue

Settings: TypeAlias = dict[str, RuleValue]

FORMAT_DEFAULTS: Mapping[str, RuleValue] = {
    "std": True,
    "winning_score": 10,
    "loner_lead": "LEFT_OF_DEALER",
    "farmers": False,
    "defend_alone": False,
    "allow_no_trump": False,
    "canadian": False,
    "go_under": False,
    "partners_best": False,
    "min_rank": 9,
    "joker": False,
    "num_deals": 0,
    "num_players": 4,
    "fast_break": False,
    "four_trick_tokens": False,
    "loner_march_score": 4,
    "loner_euchred_score": 2,
}
"""Every key that version 1.4 of the format allows, with what a file means by leaving it out."""

_KEYS_IN_WORDS = {
    "num_players": "other than four players",
    "fast_break": "the fast break",
    "four_trick_tokens": "four-trick tokens",
    "loner_march_score": "an unusual score for a lone march",
    "loner_euchred_score": "an unusual score for a euchred loner",
}
"""For refusing a file that sets a key which no house rule claims."""

_OUR_KEYS = {rule.egn: key for key, rule in HOUSE_RULES.items() if rule.egn}
_OUR_LEADS: Mapping[RuleValue, str] = {"LEFT_OF_DEALER": "dealer", "LEFT_OF_LONER": "maker"}
_EGN_LEADS: Mapping[RuleValue, RuleValue] = {ours: egn for egn, ours in _OUR_LEADS.items()}
_ALWAYS_WRITTEN = ("std", "loner_lead")
"""The format's defaults for these are not ours, so a person reading the file might guess wrong."""
_DESCRIPTION_PREFIX = "Sugarbush rules: "


def read_rules(ruleset: Mapping[str, RuleValue], description: str) -> Rules:
    if unknown := [name for name in ruleset if name not in FORMAT_DEFAULTS]:
        raise EuchreError(f"The ruleset has a rule that is not supported: {quoted(unknown[0])}.")
    if "winning_score" in ruleset and "num_deals" in ruleset:
        raise EuchreError("The ruleset may have winning_score or num_deals, but not both.")
    settings = _read_description(description)
    for name, default in FORMAT_DEFAULTS.items():
        value = ruleset.get(name, default)
        if type(value) is not type(default) or (name == "loner_lead" and value not in _OUR_LEADS):
            example = json.dumps(default)
            raise EuchreError(f"The rule {name} takes a value like {example}, not {quoted(value)}.")
        if key := _OUR_KEYS.get(name):
            if name in ruleset or key not in settings:
                settings[key] = _OUR_LEADS.get(value, value)
        elif value != default:
            raise EuchreError(f"Games with {_KEYS_IN_WORDS[name]} ({name}) are not supported.")
    return Rules.from_dict(settings | {"hands": settings["hands"] or None})


def write_rules(rules: Rules) -> tuple[Settings, str | None]:
    """The ruleset, and a description if any rule needs one."""
    keys = dict(_OUR_KEYS)
    if rules.hands:
        del keys["winning_score"]  # The format does not allow it beside num_deals.
    ruleset: Settings = {}
    for name, default in FORMAT_DEFAULTS.items():
        if name in keys:
            ours = getattr(rules, keys[name])
            value = _EGN_LEADS.get(ours, ours)
            if value not in (default, None) or name in _ALWAYS_WRITTEN:
                ruleset[name] = value
    others = [
        f"{key}={json.dumps(value)}"
        for key, value in rules.to_dict().items()
        if key not in keys.values()
    ]
    return ruleset, _DESCRIPTION_PREFIX + ", ".join(others) if others else None


def _read_description(description: str) -> Settings:
    settings: Settings = {}
    line = description.partition(_DESCRIPTION_PREFIX)[2].partition("\n")[0]
    for key, value in re.findall(r"(\w+)=(\w+)", line):
        if key not in HOUSE_RULES:
            raise EuchreError(f"Games with the house rule {quoted(key)} are not supported.")
        settings[key] = value
        with suppress(ValueError):
            settings[key] = json.loads(value)
    return settings
