"""A slow network between one browser and the server, which sockets cross as well as requests."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from benchmarks.crowd.process import HOST

PACKET = 1400


class Direction:
    """One way along the link. All of a browser's connections share it."""

    def __init__(self, bytes_per_second: float, delay: float) -> None:
        self.carried = 0
        self.busy_until = 0.0
        self._bytes_per_second = bytes_per_second
        self._delay = delay

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        delivering = asyncio.create_task(_deliver(on_the_way, writer))
        with suppress(ConnectionError):
            while not writer.is_closing() and (packet := await reader.read(PACKET)):
                self.carried += len(packet)
                start = max(self.busy_until, time.monotonic())
                self.busy_until = start + len(packet) / self._bytes_per_second
                on_the_way.put_nowait((self.busy_until + self._delay, packet))
                # One packet is queued behind this one, so that a late wake-up leaves no gap.
                await asyncio.sleep(start - time.monotonic())
        on_the_way.put_nowait((0, b""))
        await delivering


async def _deliver(packets: asyncio.Queue[tuple[float, bytes]], to: asyncio.StreamWriter) -> None:
    while True:
        due, packet = await packets.get()
        await asyncio.sleep(due - time.monotonic())
        if not packet or to.is_closing():
            return to.close()
        to.write(packet)


class Link:
    """A proxy on loopback, at `port`. It runs in a thread, since Playwright has the main one."""

    port: int

    def __init__(self, server_port: int, bytes_per_second: float, round_trip: float) -> None:
        self.up = Direction(bytes_per_second, round_trip / 2)
        self.down = Direction(bytes_per_second, round_trip / 2)
        self._server_port = server_port
        self._round_trip = round_trip

    @contextmanager
    def open(self) -> Iterator["Link"]:
        listening, done = threading.Event(), threading.Event()

        async def serve() -> None:
            listener = await asyncio.start_server(self._join, HOST, 0)
            self.port = listener.sockets[0].getsockname()[1]
            listening.set()
            await asyncio.to_thread(done.wait)
            listener.close()

        thread = threading.Thread(target=asyncio.run, args=[serve()])
        thread.start()
        try:
            listening.wait()
            yield self
        finally:
            done.set()
            thread.join()

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError, ConnectionError):
            await asyncio.sleep(self._round_trip)  # TCP's handshake.
            from_server, to_server = await asyncio.open_connection(HOST, self._server_port)
            await asyncio.gather(
                self.up.carry(reader, to_server), self.down.carry(from_server, writer)
            )
