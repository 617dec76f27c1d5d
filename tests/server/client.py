"""A browser's side of the protocol, for tests against a real server."""

import json
import ssl

import httpx
from websockets.sync.client import connect

from euchre.server.http.identity import COOKIE

# Without one, each client would spend a while loading certificates that it never uses.
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Browser:
    """`address` is who the server takes it for, as though a proxy had passed it on."""

    def __init__(self, server, address=None):
        self._headers = {"X-Forwarded-For": address} if address else {}
        self.http = httpx.Client(
            base_url=server.url, headers=self._headers, verify=_TLS, timeout=30, trust_env=False
        )
        self.http.get("api/player")

    @property
    def token(self):
        return self.http.cookies[COOKIE]

    def solo(self):
        return self.http.post("api/solo").json()["table"]

    def friends(self, name="Nan"):
        return self.http.post("api/tables", json={"name": name}).json()["table"]

    def socket(self, code, kind="tables", **options):
        address = self.http.base_url.copy_with(scheme="ws").join(f"api/{kind}/{code}/socket")
        headers = self._headers | {"Cookie": f"{COOKIE}={self.token}"}
        return connect(str(address), additional_headers=headers, proxy=None, **options)


def receive(socket, until=lambda message: True):
    while not until(message := json.loads(socket.recv(timeout=30))):
        pass
    return message


def send(socket, kind, **keys):
    socket.send(json.dumps({"type": kind, **keys}))


def first_turn(socket):
    """Starts a new solo table's game as its page does, and waits until there is a choice."""
    fingerprint = receive(socket)["view"]["fair"]["next"]["fingerprint"]
    send(socket, "contribute", fingerprint=fingerprint, value="0" * 64)
    return receive(socket, lambda message: message["view"]["legal"])
