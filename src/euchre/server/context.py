"""What a live table needs from the world outside it."""

import secrets
from dataclasses import dataclass, field
from random import Random

from euchre.server.clock import Clock, WallClock
from euchre.server.eventlog.log import EventLog
from euchre.server.store.peers import Peers
from euchre.server.tables.computer import Computer


@dataclass(frozen=True)
class Context:
    log: EventLog
    peers: Peers
    pace: float = 1.0
    clock: Clock = field(default_factory=WallClock)
    chance: Random = field(default_factory=secrets.SystemRandom)
    computer: Computer = field(default_factory=Computer)
