"""A throw-away PostgreSQL cluster on loopback."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.serving import eventually, free_port, require
from tools.programs import POSTGRESQL

PASSWORD = "maple-s3cret"


@contextmanager
def running_cluster():
    programs = Path(require(POSTGRESQL)).resolve().parent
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
        self._process = None
        # PostgreSQL will not run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        login = "--username=euchre", "--pwfile=password", "--auth=password"
        options = *login, "--no-sync", "--encoding=UTF8", "--locale=C"
        initdb = self._start("initdb", *options, stdout=subprocess.PIPE)
        output, _ = initdb.communicate()
        assert initdb.returncode == 0, output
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
        # pg_ctl would detach it, and then it would outlive an interrupted run of the tests.
        log = self._folder / "postgres.log"
        with log.open("ab") as output:
            self._process = self._start("postgres", stdout=output)

        def has_started():
            assert self._process.poll() is None, log.read_text()
            with suppress(psycopg.OperationalError):
                return run_sql(self.url("postgres"), "SELECT 1")

        eventually(has_started)

    def crash(self):
        """Stops it without a checkpoint, so that the next start must recover."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def _start(self, program, *arguments, stdout):
        return subprocess.Popen(
            [self.programs / program, "-D", self._data, *arguments],
            cwd=self._folder,
            user=self._user,
            stdout=stdout,
            stderr=subprocess.STDOUT,
        )


def run_sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None
