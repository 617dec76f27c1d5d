"""Only one server may use a SQLite file. It leaves its address for any other that tries."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from euchre.server.store.errors import StorageError


class DatabaseInUseError(StorageError):
    def __init__(self, path: Path, address: str | None) -> None:
        where = f" at {address}" if address else ""
        super().__init__(
            f"{path} is in use by the copy of Sugarbush Euchre that is running{where}. "
            "Stop that one, or choose another database with --db."
        )
        self.address = address


@contextmanager
def owning(path: Path) -> Iterator[None]:
    """Holds the file's lock, which the operating system releases however the process ends."""
    lock = FileLock(lock_file(path))
    try:
        # A server that was killed a moment ago may still be on its way out.
        lock.acquire(timeout=0.5)
    except Timeout:
        raise DatabaseInUseError(path, _owner_address(path)) from None
    try:
        _address_file(path).unlink(missing_ok=True)
        yield
    finally:
        _address_file(path).unlink(missing_ok=True)
        lock.release()


def lock_file(path: Path) -> Path:
    return Path(f"{path}.lock")


def leave_address(path: Path, address: str) -> None:
    _address_file(path).write_text(address, encoding="utf-8")


def _owner_address(path: Path) -> str | None:
    # After a double click on the launcher, the owner is itself still starting.
    for _ in range(30):
        file = _address_file(path)
        if file.exists() and (address := file.read_text(encoding="utf-8")):
            return address
        time.sleep(0.1)
    return None


def _address_file(path: Path) -> Path:
    return Path(f"{path}.address")
