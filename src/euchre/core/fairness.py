"""Makes a game's cards from a committed secret and the players' own randomness."""

from collections.abc import Iterable
from hashlib import sha256

from euchre.core.cards import Card
from euchre.core.rules import Rules
from euchre.core.seats import SEATS, Seat
from euchre.core.shuffle import shuffled

SOLO_FIRST_DEALER: Seat = 3
"""The dealer is on the right of the person in seat 0, who therefore speaks first."""


def fingerprint(secret: str) -> str:
    """Hashes the secret's text rather than its bytes, so that `sha256sum` can check it."""
    return sha256(secret.encode()).hexdigest()


def game_seed(secret: str, contributions: Iterable[str]) -> str:
    """The contributions are sorted, so the server cannot try several orders and pick one."""
    return ",".join([secret, *sorted(contributions)])


def deck_for(seed: str, hand: int, rules: Rules) -> list[Card]:
    """The deck from the top down. Hands count from 1."""
    return shuffled(rules.deck, f"{seed}:{hand}".encode())


def drawn_dealer(seed: str) -> Seat:
    """Who deals first at a friends' table."""
    return shuffled(SEATS, f"{seed}:dealer".encode())[0]
