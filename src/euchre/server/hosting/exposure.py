"""Who can reach the server: the port that it listens on, and the links for the host to pass on.

This is imported before the rest of the server, so it must stay light.
"""

import errno
import io
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Self

from euchre.core import EuchreError
from euchre.server.hosting.addresses import PublicUrl
from euchre.server.hosting.site import Site
from euchre.server.hosting.tunnel import find_cloudflared, tunnel_to

BACKLOG = 4096


@dataclass(frozen=True)
class Exposure:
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

    def site_of(self, listener: socket.socket) -> Site:
        host, port = listener.getsockname()[:2]
        site = Site(host, port, self.public)
        if self.lan and site.loopback_only:
            raise EuchreError(f"--lan cannot work on {host}, so leave out --host")
        return site

    @contextmanager
    def announced(self, site: Site) -> Iterator[None]:
        """Prints the server's addresses, and keeps any tunnel open for as long as the block."""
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
            yield


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise EuchreError(f"cannot listen on {host}: there is no such address") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise EuchreError(f"port {port} is in use: choose another with --port") from None
        cause = os.strerror(error.errno or 0)
        raise EuchreError(f"cannot listen on {host}, port {port}: {cause}") from None


def listen_near(host: str, port: int) -> socket.socket:
    """Prefers the same few ports each time, so that a bookmark or an open tab keeps working."""
    for candidate in range(port, port + 10):
        with suppress(EuchreError):
            return listen(host, candidate)
    return listen(host, 0)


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


def qr_text(link: str) -> str:
    """Two rows to a line, with blocks for the light squares, as a dark terminal needs."""
    import segno

    picture = io.StringIO()
    segno.make_qr(link).terminal(picture, compact=True, border=2)
    return picture.getvalue()


def _has_colour() -> bool:
    # Windows' older console would print the escape codes, and is dark anyway.
    return sys.stdout.isatty() and sys.platform != "win32"
