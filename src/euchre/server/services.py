"""What the server gives to each feature's routes."""

from collections.abc import Callable
from typing import Any, TypeVar

from euchre.server.hosting.site import Site
from euchre.server.http.code_lookup import CodeLookup
from euchre.server.http.limits import Limits
from euchre.server.http.socket import Sockets
from euchre.server.store.database import Database
from euchre.server.tables.tables import Tables

T = TypeVar("T")


class Services:
    def __init__(
        self, tables: Tables, database: Database, site: Site, keep_days: int | None = None
    ) -> None:
        self.tables = tables
        self.registry = tables.registry
        self.database = database
        self.site = site
        self.keep_days = keep_days
        """For how long an idle table is kept, if not for ever."""
        self.clock = tables.context.clock
        self.limits = Limits(self.clock)
        self.sockets = Sockets(self.limits, self.clock)
        self.table_lookup = CodeLookup(tables.using, self.limits.wrong_codes)
        self.made: dict[Callable[[Services], Any], Any] = {}

    def shared(self, make: Callable[["Services"], T]) -> T:
        """The one `make(self)` that several features use, which is made when one first asks."""
        if make not in self.made:
            self.made[make] = make(self)
        made: T = self.made[make]
        return made
