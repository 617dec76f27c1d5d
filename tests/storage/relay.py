"""A network between a server and its database that fails when it is told to."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    frozen = False
    """Connections stay open, and nothing passes."""
    refusing = False
    at_commit = None
    """What the next COMMIT meets: "lose it", "lose the reply", or "lose the database" too."""

    def __init__(self, database_port):
        super().__init__(("127.0.0.1", 0), _Line)
        self.database_port = database_port


class _Line(socketserver.BaseRequestHandler):
    def handle(self):
        relay, client = self.server, self.request
        if relay.refusing:
            return
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", relay.database_port)) as database,
        ):
            while True:
                source = select.select([client, database], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                if source is client and relay.at_commit and b"COMMIT" in data:
                    fault, relay.at_commit = relay.at_commit, None
                    relay.refusing = fault == "lose the database"
                    if fault != "lose it":
                        database.sendall(data)
                        database.recv(65536)
                    return
                if not relay.frozen:
                    (database if source is client else client).sendall(data)


@contextmanager
def relaying(cluster, url):
    """The relay, and the URL that goes through it."""
    with Relay(cluster.port) as relay:
        threading.Thread(target=relay.serve_forever, args=(0.02,), daemon=True).start()
        relayed = url.replace(f":{cluster.port}/", f":{relay.server_address[1]}/")
        try:
            yield relay, f"{relayed}?sslmode=disable&connect_timeout=2"
        finally:
            relay.shutdown()
