import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from euchre.server.eventlog.log import EventLog
from euchre.server.store.backup import back_up
from euchre.server.store.database import open_database
from euchre.server.store.errors import StorageError
from euchre.server.tables.live import TABLE
from tests.postgres import PASSWORD
from tests.storage.logs import entries


def euchre(*arguments):
    command = [sys.executable, "-m", "euchre", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def stored(tmp_path):
    with open_database(str(tmp_path / "euchre.db")):
        return tmp_path / "euchre.db"


async def test_a_backup_made_during_play_restores_to_a_game_that_goes_on(stored, tmp_path):
    backup = tmp_path / "card night #1?.db"
    with open_database(str(stored)) as database:
        log, last = EventLog(database), 3
        await log.create(TABLE, "A", entries(1, count=last))
        backing_up = asyncio.create_task(
            asyncio.to_thread(euchre, "backup", backup, "--db", stored)
        )
        while not backing_up.done():
            assert await log.append(TABLE, "A", entries(last + 1, count=3))
            last += 3
            await asyncio.sleep(0.002)
    assert backing_up.result().returncode == 0
    assert backup.stat().st_mode & 0o077 == 0
    with open_database(str(shutil.copy(backup, tmp_path / "restored.db"))) as database:
        log = EventLog(database)
        kept = await log.read(TABLE, "A")
        assert 3 < len(kept) <= last
        assert len(kept) % 3 == 0
        assert kept == entries(1, count=len(kept))
        assert await log.append(TABLE, "A", entries(len(kept) + 1))


def other_programs(folder):
    with closing(sqlite3.connect(folder / "other.db")) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("euchre.db", "notes.txt", "already exists"),
        ("euchre.db", "euchre.db", "already exists"),
        ("euchre.db", ".", "is a folder"),
        ("euchre.db", "absent/copy.db", "No such file or directory"),
        ("absent.db", "copy.db", "there is no database"),
        ("notes.txt", "copy.db", "not a database"),
        ("other.db", "copy.db", "not a Sugarbush Euchre database"),
    ],
)
def test_a_backup_that_is_refused_changes_nothing(stored, tmp_path, source, target, cause):
    other_programs(tmp_path)
    (tmp_path / "notes.txt").write_text("shopping list\n" * 99)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StorageError, match=cause):
        back_up(tmp_path / source, tmp_path / target)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


async def test_postgresql_is_backed_up_and_restored_by_its_own_tools(cluster, url, tmp_path):
    dump, restored = tmp_path / "euchre.dump", cluster.new_database()
    refused = euchre("backup", dump, "--db", url)
    assert (refused.returncode, dump.exists()) == (1, False)
    assert "pg_dump --format=custom" in refused.stderr
    assert PASSWORD not in refused.stderr
    with open_database(url) as database:
        await EventLog(database).create(TABLE, "A", entries(1, count=3))
        pg_dump = [cluster.programs / "pg_dump", "--format=custom", f"--file={dump}", url]
        subprocess.run(pg_dump, check=True)
    pg_restore = [cluster.programs / "pg_restore", "--no-owner", f"--dbname={restored}", dump]
    subprocess.run(pg_restore, check=True)
    with open_database(restored) as database:
        assert await EventLog(database).append(TABLE, "A", entries(4))
        assert await EventLog(database).read(TABLE, "A") == entries(1, count=4)
