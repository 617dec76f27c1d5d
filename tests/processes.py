"""Watching processes that are not children of the test."""

import psutil


def is_running(pid):
    """A zombie has ended, and only waits for a parent to collect it."""
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
