"""The house rules that a game is played under."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from difflib import get_close_matches
from functools import cache
from typing import Any, Literal

from euchre.core.cards import BENNY, SUITED_CARDS, Card
from euchre.core.errors import EuchreError, quoted

MAX_TARGET = 1000
MAX_HANDS = 100

REFUSED_MIXES = {
    ("farmers_hand", "going_under"): "going under already covers a farmer's hand",
    ("benny", "no_trump"): "the Benny is a trump, so it has no place in a hand with no trump",
    ("hands", "win_by_two"): "a game of so many hands ends whatever the lead",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    target: int = 10
    stick_the_dealer: bool = False
    loner_lead: Literal["maker", "dealer"] = "maker"
    farmers_hand: bool = False
    defend_alone: bool = False
    no_trump: bool = False
    canadian_loner: bool = False
    natural_trump: bool = False
    going_under: bool = False
    ace_no_face: bool = False
    partners_best: bool = False
    lowest_rank: Literal[7, 8, 9] = 9
    benny: bool = False
    win_by_two: bool = False
    hands: int | None = None
    """The game is this many deals instead of a race to `target`, and can be tied."""

    def __post_init__(self) -> None:
        for field in fields(self):
            if field.type is bool:
                self._require(field.name, type(getattr(self, field.name)) is bool, "true or false")
        self._require(
            "target",
            type(self.target) is int and 1 <= self.target <= MAX_TARGET,
            f"a whole number from 1 to {MAX_TARGET}",
        )
        self._require(
            "hands",
            self.hands is None or (type(self.hands) is int and 1 <= self.hands <= MAX_HANDS),
            f"a whole number from 1 to {MAX_HANDS}",
        )
        self._require("loner_lead", self.loner_lead in ("maker", "dealer"), '"maker" or "dealer"')
        self._require(
            "lowest_rank", type(self.lowest_rank) is int and 7 <= self.lowest_rank <= 9, "7, 8 or 9"
        )
        for (one, other), why in REFUSED_MIXES.items():
            if getattr(self, one) and getattr(self, other):
                raise EuchreError(f"the rules {one} and {other} cannot be used together: {why}")

    def _require(self, key: str, holds: bool, wanted: str) -> None:
        if not holds:
            raise EuchreError(f"the rule {key} must be {wanted}, not {quoted(getattr(self, key))}")

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in play, in deck order."""
        return _deck(self.lowest_rank, self.benny)

    @property
    def has_swaps(self) -> bool:
        return self.farmers_hand or self.going_under

    @property
    def has_offers(self) -> bool:
        """Whether a seat can be offered anything before the bidding."""
        return self.has_swaps or self.ace_no_face

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Rules":
        """A missing key takes its default, and an unknown key is an error."""
        known = [field.name for field in fields(cls)]
        for key in values:
            if key not in known:
                near = get_close_matches(str(key)[:40], known, n=1)
                advice = f"did you mean {near[0]}?" if near else f"the rules are {', '.join(known)}"
                raise EuchreError(f"unknown rule {quoted(key)}: {advice}")
        return cls(**values)

    def to_dict(self) -> dict[str, Any]:
        """The rules that differ from the standard game."""
        return {key: value for key, value in asdict(self).items() if value != _DEFAULTS[key]}


@cache
def _deck(lowest_rank: int, benny: bool) -> tuple[Card, ...]:
    suited = tuple(card for card in SUITED_CARDS if card.rank >= lowest_rank)
    return (*suited, BENNY) if benny else suited


STANDARD = Rules()
_DEFAULTS = asdict(STANDARD)

PRESETS: Mapping[str, Rules] = {
    "Camp": STANDARD,
    "Classic": Rules(loner_lead="dealer"),
    "Tournament": Rules(stick_the_dealer=True, loner_lead="dealer"),
    "Ontario": Rules(stick_the_dealer=True, canadian_loner=True),
    "Cornish": Rules(target=11, defend_alone=True, canadian_loner=True, benny=True),
}
