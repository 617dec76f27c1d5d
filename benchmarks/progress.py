"""Keeps each piece of a long measurement as it comes, so that a run can stop and go on later."""

import hashlib
import pickle
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TypeVar

from platformdirs import user_cache_path

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[1]
USUAL_FILE = user_cache_path("sugarbush-euchre", appauthor=False) / "benchmark-progress.db"
SCRIPTED = [ROOT / "src/euchre" / name for name in ("core", "bots", "arena")]
SCRIPTED.append(ROOT / "benchmarks/rivals")
"""The code of a match between scripted levels and outside bots."""
_PLAYERS = [*SCRIPTED, ROOT / "src/euchre/engine", ROOT / "src/euchre/master"]


def version_of_players(folders: Iterable[Path] = _PLAYERS) -> str:
    """Changes with any code or weights that could change how a deal is played."""
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in folder.rglob("*.*")):
        if "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()


class Progress(NamedTuple):
    file: Path
    version: str
    """Pieces from any other version are not used."""

    def pieces(self, name: str, count: int, work_from: Callable[[int], Iterable[T]]) -> list[T]:
        """The first `count` pieces. `work_from` gives the missing ones, from a number on."""
        self.file.parent.mkdir(parents=True, exist_ok=True)
        key = hashlib.sha256(f"{self.version} {name}".encode()).digest()[:12]
        with closing(sqlite3.connect(self.file, timeout=60, isolation_level=None)) as database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS pieces (key, number, piece, PRIMARY KEY (key, number))"
            )
            query = "SELECT piece FROM pieces WHERE key = ? ORDER BY number LIMIT ?"
            done = [pickle.loads(piece) for (piece,) in database.execute(query, (key, count))]
            for piece in work_from(len(done)) if len(done) < count else ():
                row = key, len(done), pickle.dumps(piece)
                database.execute("INSERT OR IGNORE INTO pieces VALUES (?, ?, ?)", row)
                done.append(piece)
        return done
