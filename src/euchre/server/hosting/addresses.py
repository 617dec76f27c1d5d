"""Host names and IP addresses, as they arrive in requests and options."""

import ipaddress
import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from euchre.core import EuchreError

_HOME_ENDINGS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
_AUTHORITY = re.compile(r"(?:([\w.-]{1,253}?)\.?|\[([0-9a-f:.]{2,45})\])(?::\d{1,5})?", re.ASCII)
_PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
_OWN_PATHS = ("api", "static", "t", "healthz", "metrics", "how-to-play")


def ip_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def host_of(authority: str) -> str | None:
    """The name or address in a Host header, or None if it is malformed."""
    match = _AUTHORITY.fullmatch(authority.lower())
    return (match[1] or match[2]) if match else None


def is_loopback(host: str) -> bool:
    if address := ip_of(host):
        return address.is_loopback
    return host == "localhost" or host.endswith(".localhost")


def is_global(host: str) -> bool:
    address = ip_of(host)
    return address is not None and address.is_global


def is_unregistrable(host: str) -> bool:
    """Whether no stranger could own this name, and so point a page of theirs at this server."""
    return "." not in host or host.endswith(_HOME_ENDINGS) or ip_of(host) is not None


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@dataclass(frozen=True)
class PublicUrl:
    """The address that people type, spelled as their browsers will spell it."""

    scheme: str
    host: str
    authority: str
    prefix: str
    """Empty, or a path with no slash at its end."""

    @classmethod
    def parse(cls, text: str) -> Self:
        text = text.strip()
        try:
            parts = urlsplit(text if "://" in text else f"https://{text}")
            host = (parts.hostname or "").encode("idna").decode().rstrip(".")
            port = parts.port
        except ValueError:
            raise _not_a_url(text) from None
        authority = f"[{host}]" if ":" in host else host
        if port not in (None, 443 if parts.scheme == "https" else 80):
            authority += f":{port}"
        prefix = parts.path.rstrip("/")
        extras = parts.query or parts.fragment or parts.username is not None
        well_formed = host_of(authority) and _PREFIX.fullmatch(prefix) and not extras
        if parts.scheme not in ("http", "https") or not well_formed:
            raise _not_a_url(text)
        if prefix and (first := prefix.split("/")[1]) in _OWN_PATHS:
            raise EuchreError(f"--public-url's path cannot start with /{first}: the game uses that")
        return cls(parts.scheme, host, authority, prefix)

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.authority}"

    def __str__(self) -> str:
        return f"{self.origin}{self.prefix}/"


def _not_a_url(text: str) -> EuchreError:
    return EuchreError(f"--public-url takes an address like https://example.org/euchre, not {text}")
