"""A browser's side of the protocol, for tests against a real server."""

import json

import httpx
from websockets.sync.client import connect

from euchre.server.http.identity import COOKIE


class Browser:
    def __init__(self, server):
        self.http = httpx.Client(base_url=server.url, timeout=30, trust_env=False)
        self.http.get("api/player")

    @property
    def token(self):
        return self.http.cookies[COOKIE]

    def solo(self):
        return self.http.post("api/solo").json()["table"]

    def socket(self, code, **options):
        address = self.http.base_url.copy_with(scheme="ws").join(f"api/tables/{code}/socket")
        headers = {"Cookie": f"{COOKIE}={self.token}"}
        return connect(str(address), additional_headers=headers, proxy=None, **options)


def receive(socket, until=lambda message: True):
    while not until(message := json.loads(socket.recv(timeout=30))):
        pass
    return message


def send(socket, kind, **keys):
    socket.send(json.dumps({"type": kind, **keys}))
