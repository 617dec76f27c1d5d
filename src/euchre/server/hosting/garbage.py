"""Chooses the moments for garbage collections, each of which stops every table."""

import ctypes
import gc
import sys

from euchre.server.tables.tables import Tables

CHECK_SECONDS = 1.0
GROWTH = 1.5


async def collect_sparingly(tables: Tables) -> None:
    """Runs for ever, and collects once memory has grown by half or half the tables have gone.

    Play leaves next to no cycles behind; requests and closed sockets do. Left to itself, Python
    would search a busy server again and again, for up to a second at a time.
    """
    gc.freeze()
    gc.disable()
    blocks, most_loaded = sys.getallocatedblocks(), 0
    while True:
        await tables.context.clock.sleep(CHECK_SECONDS)
        loaded = len(tables.loaded)
        most_loaded = max(most_loaded, loaded)
        if loaded < most_loaded / 2 or sys.getallocatedblocks() > blocks * GROWTH:
            gc.collect()
            _hand_back_free_memory()
            blocks, most_loaded = sys.getallocatedblocks(), loaded


def _hand_back_free_memory() -> None:
    """Unless it is asked, glibc keeps what closed sockets have freed, and the server creeps up."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
