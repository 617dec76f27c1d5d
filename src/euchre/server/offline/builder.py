"""Builds the offline game when a page first asks for it, for a host who has not built one."""

import asyncio
import hashlib
import logging
import os
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path
from starlette.exceptions import HTTPException

import euchre
from euchre.processes import process_group
from euchre.server.clock import Clock

RETRY_SECONDS = 300
"""A build that has failed is not tried again sooner, whoever asks."""

_BUILDING = "The server is getting the offline game ready. Try again in a minute."
_FAILED = "This server could not make the offline game. Its host can see why in its window or log."

logger = logging.getLogger(__name__)


class Builder:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._folder = user_cache_path("sugarbush-euchre", appauthor=False) / "offline-game"
        self._building: asyncio.Task[None] | None = None
        self._is_built = False
        self._failed_at: float | None = None

    async def folder(self) -> Path:
        """Refuses, with 503 while the game is being built and with 501 if that has failed."""
        if self._failed_at is not None and abs(self._clock.now() - self._failed_at) > RETRY_SECONDS:
            self._building = self._failed_at = None
        self._building = self._building or asyncio.create_task(self._build_if_outdated())
        # That is long enough to find that an earlier start has built it already.
        await asyncio.wait([self._building], timeout=1)
        if self._failed_at is not None:
            raise HTTPException(501, _FAILED)
        if not self._is_built:
            raise HTTPException(503, _BUILDING)
        return self._folder

    async def _build_if_outdated(self) -> None:
        receipt = self._folder / ".built-from"
        try:
            sources = await asyncio.to_thread(_hash_of_sources)
            if not (receipt.exists() and receipt.read_text() == sources):
                await self._build()
                receipt.write_text(sources)
            self._is_built = True
        except OSError as error:
            logger.error("The offline game could not be built: %s", error)
            self._failed_at = self._clock.now()

    async def _build(self) -> None:
        script = os.environ.get("EUCHRE_RUN_PY")
        program = [sys.executable, script] if script else [sys.executable, "-P", "-m", "euchre"]
        command = [*program, "site", str(self._folder), "--server=../"]
        with process_group(command, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT) as process:
            output, _ = await asyncio.to_thread(process.communicate)
        if process.returncode:
            raise ChildProcessError(output.decode(errors="replace").strip())


def _hash_of_sources() -> str:
    digest = hashlib.sha256()
    for path in sorted(Path(euchre.__file__).parent.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()
