"""Who the host has asked to let in, and telling the host what to pass on to them."""

import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Self

from euchre.core import EuchreError
from euchre.server.hosting.addresses import PublicUrl
from euchre.server.hosting.qr import qr_text
from euchre.server.hosting.site import Site
from euchre.server.hosting.tunnel import find_cloudflared, tunnel_to
from euchre.server.store.database import Database


@dataclass(frozen=True)
class Reach:
    lan: bool
    cloudflared: str | None
    public: PublicUrl | None

    @classmethod
    def from_options(cls, *, lan: bool, share: bool, public_url: str | None) -> Self:
        """Refuses what cannot work, before anything has been started."""
        if share and public_url is not None:
            raise EuchreError("--share makes its own public address, so leave out --public-url")
        public = None if public_url is None else PublicUrl.parse(public_url)
        return cls(lan, find_cloudflared() if share else None, public)

    @property
    def host(self) -> str:
        return "0.0.0.0" if self.lan else "127.0.0.1"

    @contextmanager
    def opened(self, listener: socket.socket, database: Database) -> Iterator[Site]:
        host, port = listener.getsockname()[:2]
        site = Site(host, port, self.public)
        if self.lan and site.loopback_only:
            raise EuchreError(f"--lan cannot work on {host}, so leave out --host")
        database.leave_address(site.local_url)
        print(f"Sugarbush Euchre is at {site.local_url}", flush=True)
        if self.public:
            print(f"Its public address is {self.public}", flush=True)
        if self.lan:
            _announce_home(site)
        with ExitStack() as stack:
            if self.cloudflared:
                print("Asking cloudflared for a public link...", flush=True)
                stack.enter_context(tunnel_to(site, self.cloudflared))
                _announce_tunnel(site)
            yield site


def _announce_home(site: Site) -> None:
    if link := site.home_url():
        _show(f"Friends on your Wi-Fi can open {link}", link)
        print("If they cannot, allow Python through this computer's firewall.", flush=True)
    else:
        print("This computer is not on a network, so friends cannot join yet.", flush=True)


def _announce_tunnel(site: Site) -> None:
    if public := site.public:
        _show(f"Friends anywhere can open {public}", str(public))
        print("The link may take a few seconds to work, and lasts until you stop.", flush=True)


def _show(sentence: str, link: str) -> None:
    print(f"\n{sentence}\n")
    # Not every console has the block characters.
    with suppress(UnicodeEncodeError):
        lines = qr_text(link).splitlines()
        # Cameras need dark squares on light, whatever the terminal's own colours are.
        paint = "  \x1b[97;40m{}\x1b[0m" if _has_colour() else "  {}"
        print("\n".join(map(paint.format, lines)), end="\n\n")


def _has_colour() -> bool:
    # Windows' older console would print the escape codes, and is dark anyway.
    return sys.stdout.isatty() and sys.platform != "win32"
