"""How much one client may ask for. A club of 120 behind one address stays well inside all of it."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from euchre.events import RefusedError
from euchre.server.clock import Clock
from euchre.server.hosting.addresses import ip_of

TOO_MANY = "too many"


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


NEW_TABLES = Rate(600, 10 / 60)
WRONG_CODES = Rate(400, 6 / 60)
NEW_REVIEWS = Rate(600, 60 / 60)
FILES = Rate(120, 2 / 60)
READINGS = Rate(2400, 120)
QUESTIONS = Rate(240, 2)
NIGHT_REQUESTS = Rate(2400, 60)
RESEATINGS = Rate(1200, 12 / 60)
NEW_SOCKETS = Rate(1200, 60)
MESSAGES = Rate(300, 30)
OPEN_SOCKETS = 1000
PAGES_AT_A_TABLE = 300
ADDRESSES_REMEMBERED = 20_000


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


class Allowance:
    """A bucket for each address. When there are too many, the longest unused is forgotten."""

    def __init__(self, rate: Rate, clock: Clock, refusal: str) -> None:
        self._rate = rate
        self._clock = clock
        self._refusal = refusal
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def check(self, visitor: HTTPConnection) -> None:
        """Refuses a visitor whose address has nothing left."""
        bucket = self._buckets.get(address_of(visitor))
        if bucket and not bucket.has_any(self._clock.now()):
            raise RefusedError(TOO_MANY, self._refusal)

    def spend(self, visitor: HTTPConnection) -> None:
        address, now = address_of(visitor), self._clock.now()
        bucket = self._buckets.pop(address, None) or Bucket(self._rate, now)
        self._buckets[address] = bucket
        if len(self._buckets) > ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        if not bucket.take(now):
            raise RefusedError(TOO_MANY, self._refusal)


class Limits:
    def __init__(self, clock: Clock) -> None:
        def allowance(rate: Rate, what: str) -> Allowance:
            return Allowance(rate, clock, f"Too many {what} from your network. Wait a minute.")

        self.new_tables = allowance(NEW_TABLES, "tables have been opened")
        self.wrong_codes = allowance(WRONG_CODES, "wrong codes have been tried")
        self.new_reviews = allowance(NEW_REVIEWS, "reviews have been asked for")
        self.files = allowance(FILES, "files have been sent or fetched")
        self.readings = allowance(READINGS, "reviews have been read")
        self.questions = allowance(QUESTIONS, "questions have been put to the coach")
        self.night_requests = allowance(NIGHT_REQUESTS, "requests have come")
        self.reseatings = allowance(RESEATINGS, "changes to the seating have come")
        self._new_sockets = allowance(NEW_SOCKETS, "connections have been made")
        self._open_sockets: Counter[str] = Counter()

    @contextmanager
    def socket_from(self, visitor: HTTPConnection) -> Iterator[None]:
        self._new_sockets.spend(visitor)
        address = address_of(visitor)
        if self._open_sockets[address] >= OPEN_SOCKETS:
            raise RefusedError(TOO_MANY, "Too many pages are open on your network. Close some.")
        self._open_sockets[address] += 1
        try:
            yield
        finally:
            self._open_sockets[address] -= 1
            if not self._open_sockets[address]:
                del self._open_sockets[address]


def address_of(connection: HTTPConnection) -> str:
    """Whom a limit counts against. One IPv6 customer has a whole /64 to choose from."""
    address = ip_of(connection.client.host) if connection.client else None
    return address.packed[:8].hex() if address else "unknown"
