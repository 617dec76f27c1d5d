"""This computer's address on the home network, found without sending anything."""

import socket
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address

_VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tun", "utun", "vbox", "virbr", "vmnet", "wg")


def home_address() -> str | None:
    return likeliest(_interfaces())


def likeliest(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (name, address) pairs, the address that a phone on the same Wi-Fi would best try."""
    ranked = [
        (name.startswith(_VIRTUAL), not ip.is_private, not address.startswith("192.168."), address)
        for name, address in interfaces
        if not (ip := IPv4Address(address)).is_loopback and not ip.is_link_local
    ]
    return min(ranked)[-1] if ranked else None


def _interfaces() -> list[tuple[str, str]]:
    found = []
    if sys.platform == "win32":
        # Windows answers for its own name from its list of adapters.
        with suppress(OSError):
            found = [("", address) for address in socket.gethostbyname_ex(socket.gethostname())[2]]
    else:
        import fcntl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    answer = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                    found.append((name, socket.inet_ntoa(answer[20:24])))
    return found
