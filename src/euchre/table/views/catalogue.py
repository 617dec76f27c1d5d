"""What Settings offers, in a player's words."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from euchre.bots import LEVELS
from euchre.core import PRESETS, Rules
from euchre.core.rules import REFUSED_MIXES
from euchre.table.phrases import PHRASES
from euchre.table.setup import TurnSeconds
from euchre.table.views.voice import count

TARGETS = (5, 7, 10, 11, 15)
HAND_COUNTS = (4, 8, 12)


class HouseRule(NamedTuple):
    key: str
    group: str
    name: str
    sentence: str
    off: object = False
    on: object = True


class Deck(NamedTuple):
    lowest_rank: int
    name: str
    sentence: str


GROUPS = {
    "bidding": "Making trump",
    "alone": "Going alone",
    "offers": "Poor hands",
    "deck": "The deck",
    "winning": "Winning",
}

HOUSE_RULES = (
    HouseRule(
        "stick_the_dealer",
        "bidding",
        "Stick the dealer",
        "If the other three pass in round two, the dealer must name trump.",
    ),
    HouseRule(
        "no_trump",
        "bidding",
        "No trump",
        "In round two a player may call no trump: there are no bowers, and aces are high.",
    ),
    HouseRule(
        "natural_trump",
        "bidding",
        "Natural trump",
        "To make a suit trump you must hold a card printed with it, "
        "so the left bower, the Benny and the up-card do not count.",
    ),
    HouseRule(
        "loner_lead",
        "alone",
        "Dealer's left leads to a loner",
        "Against a lone maker, the first lead comes from the dealer's left, not the maker's.",
        off="maker",
        on="dealer",
    ),
    HouseRule(
        "canadian_loner",
        "alone",
        "Canadian loner",
        "The dealer's partner may order up only by going alone.",
    ),
    HouseRule(
        "defend_alone",
        "alone",
        "Defend alone",
        "One defender may face a lone maker without a partner, and scores 4 for a euchre.",
    ),
    HouseRule(
        "partners_best",
        "alone",
        "Partner's best",
        "A lone maker's partner passes one card face down, and the maker discards one of the six.",
    ),
    HouseRule(
        "farmers_hand",
        "offers",
        "Farmer's hand",
        "Before the bidding, a player with nothing above a ten may show the hand and swap three "
        "cards for the three under the up-card.",
    ),
    HouseRule(
        "going_under",
        "offers",
        "Going under",
        "Before the bidding, a player may show three cards no higher than a ten and swap them "
        "for the three under the up-card.",
    ),
    HouseRule(
        "ace_no_face",
        "offers",
        "Ace, no face",
        "Before the bidding, a player with one ace and nothing else above a ten may show the hand "
        "and have the same dealer deal again.",
    ),
    HouseRule(
        "benny",
        "deck",
        "The Benny",
        "A joker is the top trump, and a dealer who turns it up must name trump "
        "before seeing a card.",
    ),
    HouseRule(
        "win_by_two",
        "winning",
        "Win by two",
        "The game goes on until a side has reached the target and leads by at least two points.",
    ),
)

DECKS = (
    Deck(9, "24 cards", "Nine to ace in each suit: the usual deck."),
    Deck(8, "28 cards", "The eights are added, and hands stay at five cards."),
    Deck(7, "32 cards", "The sevens and eights are added, and hands stay at five cards."),
)

_NAMES_IN_A_SENTENCE = {
    **{rule.key: rule.name for rule in HOUSE_RULES},
    "hands": "A set number of hands",
}


def catalogue() -> dict[str, Any]:
    return {
        "targets": TARGETS,
        "hand_counts": HAND_COUNTS,
        "levels": [
            {"key": level.key, "name": level.name, "sentence": level.sentence} for level in LEVELS
        ],
        "turn_seconds": get_args(TurnSeconds),
        "phrases": [phrase._asdict() for phrase in PHRASES.values()],
        "rule_groups": [{"key": key, "name": name} for key, name in GROUPS.items()],
        "house_rules": [rule._asdict() for rule in HOUSE_RULES],
        "decks": [deck._asdict() for deck in DECKS],
        "refused_mixes": [{"keys": keys, "why": _refusal(*keys)} for keys in REFUSED_MIXES],
        "presets": [{"name": name, "rules": every_rule(rules)} for name, rules in PRESETS.items()],
    }


def _refusal(one: str, other: str) -> str:
    first, second = _NAMES_IN_A_SENTENCE[one], _NAMES_IN_A_SENTENCE[other].lower()
    return f"{first} and {second} do not mix: {REFUSED_MIXES[one, other]}."


@lru_cache(maxsize=256)
def every_rule(rules: Rules) -> dict[str, Any]:
    return asdict(rules)


@lru_cache(maxsize=256)
def rule_names(rules: Rules) -> tuple[str, ...]:
    """The rules in force, for a line on the table."""
    in_force = (rule.name for rule in HOUSE_RULES if getattr(rules, rule.key) == rule.on)
    length = f"Game of {count(rules.hands, 'hand')}" if rules.hands else f"Game to {rules.target}"
    longer_deck = (deck.name for deck in DECKS[1:] if deck.lowest_rank == rules.lowest_rank)
    return length, *in_force, *longer_deck
