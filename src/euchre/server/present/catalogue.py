"""What Settings offers, in a player's words."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from euchre.bots import LEVELS
from euchre.core import PRESETS, Rules
from euchre.server.present.voice import count
from euchre.server.table.phrases import PHRASES
from euchre.server.table.setup import TurnSeconds

TARGETS = (5, 7, 10, 11, 15)
HAND_COUNTS = (4, 8, 12)


class HouseRule(NamedTuple):
    key: str
    name: str
    sentence: str
    off: object = False
    on: object = True


HOUSE_RULES = (
    HouseRule(
        "stick_the_dealer",
        "Stick the dealer",
        "If the other three pass in round two, the dealer must name trump.",
    ),
    HouseRule(
        "loner_lead",
        "Dealer's left leads to a loner",
        "Against a lone maker, the first lead comes from the dealer's left, not the maker's.",
        off="maker",
        on="dealer",
    ),
    HouseRule(
        "farmers_hand",
        "Farmer's hand",
        "Before the bidding, a player with only nines and tens may show them and swap three "
        "for the three cards under the up-card.",
    ),
    HouseRule(
        "defend_alone",
        "Defend alone",
        "One defender may face a lone maker without a partner, and scores 4 for a euchre.",
    ),
    HouseRule(
        "no_trump",
        "No trump",
        "In round two a player may call no trump: there are no bowers, and aces are high.",
    ),
)


def catalogue() -> dict[str, Any]:
    return {
        "targets": TARGETS,
        "hand_counts": HAND_COUNTS,
        "levels": [
            {"key": level.key, "name": level.name, "sentence": level.sentence} for level in LEVELS
        ],
        "turn_seconds": get_args(TurnSeconds),
        "phrases": [phrase._asdict() for phrase in PHRASES.values()],
        "house_rules": [rule._asdict() for rule in HOUSE_RULES],
        "presets": [{"name": name, "rules": every_rule(rules)} for name, rules in PRESETS.items()],
    }


@lru_cache(maxsize=256)
def every_rule(rules: Rules) -> dict[str, Any]:
    return asdict(rules)


@lru_cache(maxsize=256)
def rule_names(rules: Rules) -> tuple[str, ...]:
    """The rules in force, for a line on the table."""
    in_force = (rule.name for rule in HOUSE_RULES if getattr(rules, rule.key) == rule.on)
    length = f"Game of {count(rules.hands, 'hand')}" if rules.hands else f"Game to {rules.target}"
    return length, *in_force
