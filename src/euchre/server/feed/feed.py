"""The views that a stream's pages have been sent, and the patches that bring them up to date."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Raw, json
from starlette.requests import Request

from euchre.server.eventlog.live import Connection, LiveStream
from euchre.server.feed.messages import Update
from euchre.server.feed.patches import diff, replacement
from euchre.server.feed.tree import Node, node_of
from euchre.server.http.identity import player_of
from euchre.table.messages import Pong

VERSIONS_KEPT = 16
BROWSERS_KEPT = 400
"""A page whose view has been forgotten is sent a whole one."""

LARGEST_ON_SOCKET = 16_000
"""A socket is not compressed, so a page fetches a patch of more bytes than this."""

ON_SOCKET = "socket"
"""As `since`, says that the page's socket will bring the patch, which need not come twice."""

View = TypeVar("View")


class _Sent(NamedTuple):
    number: int
    view: Node | None
    """None for a socket that takes whole views."""


class Feed(Generic[View]):
    """A stream tells it of each socket and each change, and its routes answer through it.

    `view_for` gives a browser's view as it is now, and `brief_view_for` may give less to those who
    take patches. A patch joins two of one browser's own views, and so tells nothing more.
    """

    def __init__(
        self,
        stream: LiveStream[Any],
        view_for: Callable[[str], View],
        brief_view_for: Callable[[str], View] | None = None,
    ) -> None:
        self._stream = stream
        self._view_for = view_for
        self._brief_view_for = brief_view_for or view_for
        self._recent: OrderedDict[str, deque[Node]] = OrderedDict()
        self._sent: dict[Connection, _Sent] = {}
        self._waiting: dict[Connection, None] = {}
        self._sending: asyncio.Task[None] | None = None

    def reply(self, request: Request) -> View | Update:
        """The view, or an `Update` if the request has `since`."""
        browser, since = player_of(request), request.query_params.get("since")
        return self._view_for(browser) if since is None else self.update(browser, since)

    def update(self, browser: str, since: str) -> Update:
        view = self._present_view(browser)
        if since == ON_SOCKET:
            # Whoever made the change hears of it before the rest of the hall.
            for connection in [each for each in self._waiting if each.player == browser]:
                self._send(connection)
            return self._between(view, view)
        known = (old for old in self._recent[browser] if _version(old) == since)
        return self._between(next(known, None), view)

    def connect(self, connection: Connection) -> None:
        self._stream.connections.append(connection)
        self._send(connection)

    def disconnect(self, connection: Connection) -> None:
        self._stream.connections.remove(connection)
        self._sent.pop(connection, None)
        self._waiting.pop(connection, None)

    def pong(self, connection: Connection) -> None:
        connection.send(Pong(self._sent[connection].number))

    def announce(self) -> None:
        """Call this after a change. A page that is still waiting gets both changes in one patch."""
        self._waiting |= dict.fromkeys(self._stream.connections)
        self._sending = self._sending or asyncio.create_task(self._send_to_waiting())

    async def _send_to_waiting(self) -> None:
        try:
            while self._waiting:
                self._send(next(iter(self._waiting)))
                # Otherwise a full hall would hold up every other table on the server.
                await asyncio.sleep(0)
        finally:
            self._sending = None

    def _send(self, connection: Connection) -> None:
        self._waiting.pop(connection, None)
        if not connection.takes_patches:
            connection.send_instead(self._view_for(connection.player))
            self._sent[connection] = _Sent(self._stream.number, None)
            return
        view, sent = self._present_view(connection.player), self._sent.get(connection)
        # An empty patch only names the version. A page that lacks it fetches it.
        update = self._between(sent.view if sent else view, view)
        if len(update.patch) > LARGEST_ON_SOCKET:
            update = self._between(view, view)
        connection.send(update)
        self._sent[connection] = _Sent(update.number, view)

    def _between(self, old: Node | None, new: Node) -> Update:
        patch = diff(old, new) if old else replacement(new)
        since = _version(old) if old else None
        return Update(self._stream.number, _version(new), since, Raw(patch))

    def _present_view(self, browser: str) -> Node:
        """It is remembered, as the page will soon ask for what has changed since."""
        view = node_of(json.encode(self._brief_view_for(browser)))
        recent = self._recent.setdefault(browser, deque(maxlen=VERSIONS_KEPT))
        if view not in recent:
            recent.append(view)
        self._recent.move_to_end(browser)
        if len(self._recent) > BROWSERS_KEPT:
            self._recent.popitem(last=False)
        return view


def _version(view: Node) -> str:
    return view.digest[:8].hex()
