"""Files that must not be opened, `euchre restore`, and backups from a full disk."""

import os
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from euchre.cli.app import run
from euchre.server.eventlog.log import EventLog
from euchre.server.store import wal
from euchre.server.store.backup import back_up
from euchre.server.store.database import open_database
from euchre.server.store.errors import StorageError
from euchre.server.store.restore import restore
from euchre.server.store.schema import events
from euchre.server.tables.live import TABLE
from tests.storage.logs import entries
from tests.storage.test_sqlite import refusal, run_sql


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def moves_in(path):
    with open_database(str(path)) as database, database.engine.connect() as connection:
        return len(connection.execute(events.select()).all())


def as_a_kill_leaves(path, folder):
    """Copies the files of a database that is open."""
    folder.mkdir()
    for suffix in "", "-wal", "-shm":
        shutil.copy(f"{path}{suffix}", folder)
    return folder / path.name


def add_move(database, number):
    with database.engine.begin() as connection:
        connection.execute(events.insert().values(("table", "A", number, 0, "dealt", 1, "{}")))


@pytest.fixture
def crashed(tmp_path):
    """A database with 3 moves, of which 2 are only in its log. Earlier copies are in `tmp_path`."""
    path = tmp_path / "euchre.db"
    with open_database(str(path)) as database, database.engine.begin() as connection:
        EventLog(database).creation(TABLE, "A", entries(1))(connection)
    shutil.copy(path, tmp_path / "by hand")
    with open_database(str(path)) as database:
        add_move(database, 2)
        back_up(path, tmp_path / "backup")
        with (
            closing(sqlite3.connect(path)) as source,
            closing(sqlite3.connect(tmp_path / "by sqlite")) as target,
        ):
            source.backup(target)
        add_move(database, 3)
        return as_a_kill_leaves(path, tmp_path / "server")


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: os.truncate(path, 1), "it is cut short"),
        (Path.unlink, "is missing"),
        (lambda path: shutil.copy(path.parents[1] / "backup", path), "another copy"),
        (lambda path: shutil.copy(path.parents[1] / "by hand", path), "another copy"),
        (lambda path: shutil.copy(path.parents[1] / "by sqlite", path), "another copy"),
    ],
    ids=["emptied", "cut", "deleted", "a backup", "a copy by hand", "a copy by sqlite"],
)
def test_a_start_that_would_lose_games_touches_nothing_and_a_restore_mends_it(
    crashed, tmp_path, capsys, mishap, cause
):
    mishap(crashed)
    before = contents(crashed.parent)
    assert cause in refusal(crashed)
    with pytest.raises(SystemExit):
        run(["backup", str(tmp_path / "another"), "--db", str(crashed)])
    assert cause in capsys.readouterr().err
    assert contents(crashed.parent) == before
    run(["restore", str(tmp_path / "backup"), "--db", str(crashed)])
    assert moves_in(crashed) == 2


def test_an_empty_file_with_no_log_is_refused_too(tmp_path):
    (tmp_path / "euchre.db").touch()
    assert "it is empty" in refusal(tmp_path / "euchre.db")
    assert contents(tmp_path) == {"euchre.db": b""}


def test_a_file_that_is_refused_does_not_have_its_own_log_played_into_it(crashed, tmp_path):
    with closing(sqlite3.connect(crashed)) as connection:
        connection.executescript("UPDATE alembic_version SET version_num = '9999'")
        newer = as_a_kill_leaves(crashed, tmp_path / "newer")
    before = newer.read_bytes(), wal.log_of(newer).read_bytes()
    assert "newer version" in refusal(newer)
    assert (newer.read_bytes(), wal.log_of(newer).read_bytes()) == before


def test_a_database_knows_its_own_log_wherever_its_server_is_killed(crashed, tmp_path):
    kills = []

    def kill(_statement=None):
        kills.append(as_a_kill_leaves(crashed, tmp_path / f"kill {len(kills)}"))

    with closing(sqlite3.connect(crashed, isolation_level=None)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        connection.set_trace_callback(kill)
        wal.stamp(connection)
        connection.execute("CREATE TABLE upgraded (id)")
        connection.execute("PRAGMA wal_checkpoint").fetchall()
        connection.execute("INSERT INTO upgraded VALUES (1)")
        kill()
    assert [moves_in(path) for path in kills] == [3] * 10


@pytest.mark.parametrize("links", [True, False], ids=["with hard links", "without"])
def test_a_restore_keeps_all_that_it_replaces(crashed, tmp_path, monkeypatch, links):
    def refuse(*_):
        raise PermissionError

    if not links:
        monkeypatch.setattr(os, "link", refuse)
    backup = (tmp_path / "backup").read_bytes()
    kept = [restore(tmp_path / name, crashed) for name in ("backup", "by hand")]
    assert [moves_in(path) for path in (*kept, crashed)] == [3, 2, 1]
    assert (tmp_path / "backup").read_bytes() == backup
    assert crashed.stat().st_mode & 0o077 == 0
    assert restore(tmp_path / "backup", tmp_path / "new" / "euchre.db") is None
    assert moves_in(tmp_path / "new" / "euchre.db") == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "there is no backup"),
        (lambda path: path.write_bytes(b""), "backup is empty.*Choose another backup"),
        (lambda path: path.write_text("shopping list\n" * 99), "backup is .*not a database"),
        (lambda path: os.truncate(path, 8192), "backup is damaged.*nothing was changed"),
        (lambda path: run_sql(path, "DROP TABLE players"), "not a Sugarbush Euchre database"),
        (lambda path: run_sql(path, "UPDATE alembic_version SET version_num = '9'"), "newer"),
    ],
)
def test_a_bad_backup_restores_nothing(crashed, tmp_path, spoil, cause):
    spoil(tmp_path / "backup")
    before = contents(crashed.parent)
    with pytest.raises(StorageError, match=cause):
        restore(tmp_path / "backup", crashed)
    assert contents(crashed.parent) | {"euchre.db.lock": b""} == before | {"euchre.db.lock": b""}


def test_a_restore_is_refused_under_a_server_or_onto_itself_or_postgresql(crashed, capsys):
    backup = crashed.parents[1] / "backup"
    with open_database(str(crashed)) as database:
        database.leave_address("http://127.0.0.1:1234/")
        with pytest.raises(StorageError, match="Stop it, and then restore"):
            restore(backup, crashed)
    with pytest.raises(StorageError, match="the database itself"):
        restore(crashed, crashed)
    with pytest.raises(SystemExit):
        run(["restore", str(backup), "--db", "postgresql://euchre@localhost/euchre"])
    assert "pg_restore" in capsys.readouterr().err


@pytest.mark.parametrize(("room", "said"), [(30_000, ""), (2_000, "the disk is full")])
def test_a_backup_from_a_full_disk_works_or_says_that_the_disk_is_full(tmp_path, room, said):
    """No file may grow to the 32 kB of a log's index. Small pages let a copy fit in less."""
    path, backup = tmp_path / "euchre.db", tmp_path / "backup"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("""
            PRAGMA page_size = 512; PRAGMA journal_mode = WAL;
            CREATE TABLE alembic_version (id); CREATE TABLE players (id);
            CREATE TABLE events (id); INSERT INTO events VALUES ('only in the log')""")
        path = as_a_kill_leaves(path, tmp_path / "full")
    Path(f"{path}-shm").unlink()
    result = subprocess.run(
        [sys.executable, "-B", "-m", "euchre", "backup", backup, "--db", path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.returncode, said in result.stderr) == (bool(said), True), result.stderr
    assert not list(tmp_path.glob("*.partial*"))
    assert run_sql(path if said else backup, "SELECT * FROM events") == [("only in the log",)]
