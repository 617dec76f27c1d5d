"""A file's `ruleset` and our `Rules`."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from euchre.core import EuchreError, Rules
from euchre.core.errors import quoted


class Key(NamedTuple):
    ours: str | None
    """None where we have no such rule."""
    default: object
    """What a file means by leaving the key out."""
    meaning: str


KEYS: Mapping[str, Key] = {
    "std": Key("stick_the_dealer", True, "stick the dealer"),
    "winning_score": Key("target", 10, "the points to win"),
    "loner_lead": Key("loner_lead", "LEFT_OF_DEALER", "the lead against a loner"),
    "farmers": Key("farmers_hand", False, "the farmer's hand"),
    "defend_alone": Key("defend_alone", False, "defending alone"),
    "allow_no_trump": Key("no_trump", False, "no trump"),
    "canadian": Key("canadian_loner", False, "the Canadian loner"),
    "go_under": Key("going_under", False, "going under"),
    "partners_best": Key("partners_best", False, "partner's best"),
    "min_rank": Key("lowest_rank", 9, "a deck of other than 24 cards"),
    "joker": Key("benny", False, "a joker"),
    "num_deals": Key("hands", 0, "a fixed number of deals"),
    "num_players": Key(None, 4, "other than four players"),
    "fast_break": Key(None, False, "the fast break"),
    "four_trick_tokens": Key(None, False, "four-trick tokens"),
    "loner_march_score": Key(None, 4, "an unusual score for a lone march"),
    "loner_euchred_score": Key(None, 2, "an unusual score for a euchred loner"),
}
_LEADS: Mapping[object, str] = {"LEFT_OF_DEALER": "dealer", "LEFT_OF_LONER": "maker"}
_ALWAYS_WRITTEN = ("std", "loner_lead")
_PLAYABLE = asdict(Rules())
_OTHER_RULES = "Sugarbush rules: "
_SETTING = r"(\w+)=(\w+)"


def read_rules(ruleset: Mapping[str, Any], description: str) -> Rules:
    if unknown := [name for name in ruleset if name not in KEYS]:
        raise EuchreError(f"The ruleset has a rule that is not supported: {quoted(unknown[0])}.")
    if "winning_score" in ruleset and "num_deals" in ruleset:
        raise EuchreError("The ruleset may have winning_score or num_deals, but not both.")
    values = _described(description)
    for name, key in KEYS.items():
        value = ruleset.get(name, key.default)
        if type(value) is not type(key.default) or (name == "loner_lead" and value not in _LEADS):
            example = json.dumps(key.default)
            raise EuchreError(f"The rule {name} takes a value like {example}, not {quoted(value)}.")
        if key.ours:
            if name in ruleset or key.ours not in values:
                values[key.ours] = _LEADS.get(value, value)
        elif value != key.default:
            raise EuchreError(f"Games with {key.meaning} ({name}) are not supported.")
    return Rules.from_dict(values | {"hands": values["hands"] or None})


def write_rules(rules: Rules) -> tuple[dict[str, Any], str | None]:
    """The ruleset, and a description that holds the rules for which the format has no key."""
    ours, leads = asdict(rules), {lead: name for name, lead in _LEADS.items()}
    ruleset = {}
    for name, key in KEYS.items():
        if key.ours:
            value = leads.get(ours[key.ours], ours[key.ours])
            if value not in (key.default, None) or name in _ALWAYS_WRITTEN:
                ruleset[name] = value
    keyed = {key.ours for key in KEYS.values()}
    if rules.hands:
        ruleset.pop("winning_score", None)
        keyed.discard("target")
    others = [f"{k}={json.dumps(v)}" for k, v in rules.to_dict().items() if k not in keyed]
    return ruleset, _OTHER_RULES + ", ".join(others) if others else None


def _described(description: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    listed = description.partition(_OTHER_RULES)[2].partition("\n")[0]
    for name, value in re.findall(_SETTING, listed):
        if name not in _PLAYABLE:
            raise EuchreError(f"Games with the house rule {quoted(name)} are not supported.")
        values[name] = value
        with suppress(ValueError):
            values[name] = json.loads(value)
    return values
