"""A throw-away PostgreSQL cluster on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.serving import free_port

PASSWORD = "maple-s3cret"


def find_programs():
    """Debian keeps the server's programs off the path."""
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = max(debian, key=lambda path: float(path.parts[-3]), default=shutil.which("initdb"))
    if not initdb:
        pytest.skip("PostgreSQL is not installed: initdb was not found")
    return Path(initdb).resolve().parent


@contextmanager
def running_cluster():
    programs = find_programs()
    # Not under pytest's folder, which the postgres user may not enter.
    with tempfile.TemporaryDirectory(prefix="euchre-postgres-") as folder:
        cluster = Cluster(programs, Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.crash()


class Cluster:
    def __init__(self, programs, folder):
        self.port = free_port()
        self.programs = programs
        self._folder = folder
        self._data = folder / "data"
        # PostgreSQL will not run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        login = "--username=euchre", "--pwfile=password", "--auth=password"
        self._run("initdb", *login, "--no-sync", "--encoding=UTF8", "--locale=C")
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\nfsync = off\n")

    def url(self, database):
        return f"postgresql://euchre:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """The URL of an empty one."""
        name = f"test_{secrets.token_hex(6)}"
        run_sql(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=postgres.log")

    def crash(self):
        """Stops it without a checkpoint or a goodbye, so that the next start must recover."""
        if (self._data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [self.programs / program, f"--pgdata={self._data}", *arguments]
        result = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True, check=False
        )
        assert result.returncode == 0, result.stdout + result.stderr


def run_sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None
