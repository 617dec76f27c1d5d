"""How much a visitor may ask for. A club of 200 behind one address stays inside all of it.

A browser has a share of its address's allowance, and spends nothing once that share is gone. A new
cookie is a new browser, though, so the allowance can still be used up. Players who are known
already then draw on a reserve, which a new cookie cannot touch.
"""

import math
from collections import Counter, OrderedDict
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from euchre.events import RefusedError
from euchre.server.clock import Clock
from euchre.server.hosting.addresses import ip_of
from euchre.server.http.identity import is_known, player_of

TOO_MANY = "too many"


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float

    def times(self, factor: float) -> "Rate":
        return Rate(math.ceil(self.burst * factor), self.per_second * factor)


# For each address
NEW_TABLES = Rate(1200, 10 / 60)
"""A newcomer's solo game, guided hand and daily deal are a table each."""
NEW_PLAYERS = Rate(600, 10 / 60)
PRIVATE_LINKS = Rate(600, 10 / 60)
WRONG_CODES = Rate(400, 6 / 60)
NEW_REVIEWS = Rate(600, 60 / 60)
FILES = Rate(120, 2 / 60)
NAME_LISTS = Rate(120, 2 / 60)
READINGS = Rate(2400, 120)
QUESTIONS = Rate(240, 2)
NIGHT_REQUESTS = Rate(2400, 60)
RESEATINGS = Rate(1200, 12 / 60)
NEW_SOCKETS = Rate(1200, 60)
OPEN_SOCKETS = 1000

# As multiples of an address's allowance
BROWSERS_SHARE = 1 / 3
RESERVE = 1 / 30
"""What is kept for each known player."""
ALL_RESERVES = 10
"""The most that the known players behind one address may draw from their reserves."""

MESSAGES = Rate(300, 30)
PAGES_AT_A_TABLE = 300
VISITORS_REMEMBERED = 20_000


class Bucket:
    """Starts full, and refills steadily."""

    __slots__ = ("_left", "_rate", "_when")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._left: float = rate.burst
        self._when = now

    def has_any(self, now: float) -> bool:
        # The clock may have been set back.
        earned = max(0.0, now - self._when) * self._rate.per_second
        self._left, self._when = min(self._rate.burst, self._left + earned), now
        return self._left >= 1

    def take(self, now: float) -> bool:
        if allowed := self.has_any(now):
            self._left -= 1
        return allowed


class Buckets:
    """A bucket for each key. When there are too many, the longest unused is forgotten."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def has_any(self, key: str) -> bool:
        return key not in self._buckets or self._buckets[key].has_any(self._clock.now())

    def take(self, key: str) -> bool:
        now = self._clock.now()
        bucket = self._buckets.setdefault(key, Bucket(self._rate, now))
        self._buckets.move_to_end(key)
        if len(self._buckets) > VISITORS_REMEMBERED:
            self._buckets.popitem(last=False)
        return bucket.take(now)


class Allowance:
    """`what` completes the sentence "Too many … from this browser"."""

    def __init__(self, rate: Rate, clock: Clock, what: str, *, reserved: bool = True) -> None:
        self._what = what
        self._reserved = reserved
        self._addresses = Buckets(rate, clock)
        self._browsers = Buckets(rate.times(BROWSERS_SHARE), clock)
        self._reserves = Buckets(rate.times(RESERVE), clock)
        self._all_reserves = Buckets(rate.times(ALL_RESERVES), clock)

    def check(self, visitor: HTTPConnection) -> None:
        """Refuses a visitor who has nothing left to spend."""
        self._sources(visitor)

    def spend(self, visitor: HTTPConnection) -> None:
        for buckets, key in self._sources(visitor):
            buckets.take(key)

    def spend_in_hall(self, visitor: HTTPConnection, organisers: Container[str]) -> None:
        """A hall's phones share one address, so each organiser counts as an address apart."""
        if player_of(visitor) not in organisers:
            self.spend(visitor)
        elif not self._addresses.take(player_of(visitor)):
            raise self._refusal("this browser")

    def _sources(self, visitor: HTTPConnection) -> list[tuple[Buckets, str]]:
        player, address = player_of(visitor), address_of(visitor)
        if not self._browsers.has_any(player):
            raise self._refusal("this browser")
        if self._addresses.has_any(address):
            return [(self._browsers, player), (self._addresses, address)]
        reserve = [(self._reserves, player), (self._all_reserves, address)]
        if self._reserved and is_known(visitor) and all(each.has_any(key) for each, key in reserve):
            return reserve
        raise self._refusal("your network")

    def _refusal(self, origin: str) -> RefusedError:
        return RefusedError(TOO_MANY, f"Too many {self._what} from {origin}. Wait a minute.")


class Limits:
    def __init__(self, clock: Clock) -> None:
        self.is_full = False
        """Whether the database has reached the size at which it takes no new players."""
        self._new_tables = Allowance(NEW_TABLES, clock, "tables have been opened")
        # A reserve would only multiply the guesses. Members need none for their own tables.
        self.wrong_codes = Allowance(
            WRONG_CODES, clock, "wrong codes have been tried", reserved=False
        )
        self.new_reviews = Allowance(NEW_REVIEWS, clock, "reviews have been asked for")
        self.private_links = Allowance(
            PRIVATE_LINKS, clock, "private links have been made or opened"
        )
        self.files = Allowance(FILES, clock, "files have been sent or fetched")
        self.name_lists = Allowance(NAME_LISTS, clock, "lists of names have been sent")
        self.readings = Allowance(READINGS, clock, "reviews have been read")
        self.questions = Allowance(QUESTIONS, clock, "questions have been put to the coach")
        self.night_requests = Allowance(NIGHT_REQUESTS, clock, "requests have come")
        self.reseatings = Allowance(RESEATINGS, clock, "changes to the seating have come")
        self._new_players = Allowance(NEW_PLAYERS, clock, "new players have come")
        # A bucket of one that never refills is empty once its browser has been admitted.
        self._admissions = Buckets(Rate(1, 0), clock)
        self._new_sockets = Allowance(NEW_SOCKETS, clock, "connections have been made")
        self._open_sockets: Counter[str] = Counter()

    def spend_on_table(self, visitor: HTTPConnection) -> None:
        self._new_tables.spend(visitor)
        self.admit(visitor)

    def admit(self, visitor: HTTPConnection) -> None:
        """Counts a new player, once. Call it before storing anything for an unknown browser."""
        if not is_known(visitor) and self._admissions.has_any(player_of(visitor)):
            if self.is_full:
                raise RefusedError("storage", "This server has no room for new players.")
            self._new_players.spend(visitor)
            self._admissions.take(player_of(visitor))

    @contextmanager
    def socket_from(self, visitor: HTTPConnection) -> Iterator[None]:
        self._new_sockets.spend(visitor)
        holders = player_of(visitor), address_of(visitor)
        own, all_told = (self._open_sockets[holder] for holder in holders)
        if own >= OPEN_SOCKETS * BROWSERS_SHARE:
            raise RefusedError(TOO_MANY, "Too many pages are open in this browser. Close some.")
        has_reserve = is_known(visitor) and own < OPEN_SOCKETS * RESERVE
        if all_told >= OPEN_SOCKETS * (1 + ALL_RESERVES * has_reserve):
            raise RefusedError(TOO_MANY, "Too many pages are open on your network. Close some.")
        self._open_sockets.update(holders)
        try:
            yield
        finally:
            for holder in holders:
                self._open_sockets[holder] -= 1
                if not self._open_sockets[holder]:
                    del self._open_sockets[holder]


def address_of(connection: HTTPConnection) -> str:
    """Whom a limit counts against. One IPv6 customer has a whole /64 to choose from."""
    address = ip_of(connection.client.host) if connection.client else None
    return address.packed[:8].hex() if address else "unknown"
