"""Makes a Python process quicker to start and to end."""

import atexit
import gc

OBJECTS_BETWEEN_COLLECTIONS = 100_000


def collect_seldom() -> None:
    """Call it before the large imports, which make many objects and next to no garbage.

    At Python's own rate, a third of the time that Numba takes to load goes on searching its
    objects for cycles, and Python searches them all again as it exits.
    """
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
