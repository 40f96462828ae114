"""A private PostgreSQL server, reached only through a socket in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from tests.support.faults import eventually, filled, on_a_small_disk, seen_by


def _memory():
    """Each test's database is 300 files, and a disk takes long to create and delete them."""
    folder = Path("/dev/shm")
    return folder if folder.is_dir() and shutil.disk_usage(folder).free > 8 * 2**30 else None


class Postgres:
    def __init__(self, *, waits_for_disk=True):
        self._fsync = "on" if waits_for_disk else "off"
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or (installed and installed[-1])
        assert initdb, "PostgreSQL is not installed: initdb was not found."
        self._programs = Path(initdb).resolve().parent
        self._folder = Path(
            tempfile.mkdtemp(prefix="pg", dir=None if waits_for_disk else _memory())
        )
        # PostgreSQL refuses to run as root.
        self._identity = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}
        if self._identity:
            shutil.chown(self._folder, **self._identity)

    def __enter__(self):
        self._run(
            "initdb",
            "-D",
            "data",
            "-U",
            "test",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--locale=C",
            "--no-sync",
        )
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-k {self._folder} -c listen_addresses='' -c max_connections=300"
        options += f" -c fsync={self._fsync}"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing answers."""
        main = psutil.Process(int((self._folder / "data/postmaster.pid").read_text().split()[0]))
        main.suspend()
        processes = [main, *main.children()]
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def new_database(self, *options):
        name = f"test_{uuid.uuid4().hex}"
        self._run("createdb", "-h", self._folder, "-U", "test", *options, name)
        return f"postgresql://test@/{name}?host={self._folder}"

    def sql(self, url, statement):
        return self._run("psql", "--no-psqlrc", "-At", "-c", statement, url).strip()

    def file_of(self, url, table):
        return self._folder / "data" / self.sql(url, f"SELECT pg_relation_filepath('{table}')")

    @contextmanager
    def small_disk(self, size):
        """Gives the name of a tablespace on a disk of its own, and a way to fill that disk."""
        name = f"disk_{uuid.uuid4().hex}"
        mount_point = self._folder / name
        self._run(shutil.which("mkdir"), mount_point)
        command = [*on_a_small_disk(mount_point, size), "sh", "-c", "echo mounted; exec cat"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, **self._identity, **pipes) as holder:
            if not holder.stdout.readline():
                pytest.skip("needs user namespaces")
            disk, url = (
                seen_by(holder, mount_point),
                f"postgresql://test@/postgres?host={self._folder}",
            )
            self.sql(url, f"CREATE TABLESPACE {name} LOCATION '{disk}'")
            yield name, partial(filled, disk, **self._identity)

    @contextmanager
    def behind_pgbouncer(self, url, mode):
        """Gives the database's URL at a PgBouncer that has its default settings otherwise."""
        program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
        assert program, "PgBouncer is not installed."
        settings = self._folder / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\n* = host={self._folder} user=test\n"
            f"[pgbouncer]\nunix_socket_dir = {self._folder}\nlisten_port = 6432\n"
            f"auth_type = any\npool_mode = {mode}\nserver_round_robin = 1\n"
        )
        with subprocess.Popen([program, "--quiet", settings], **self._identity) as bouncer:
            try:
                eventually((self._folder / ".s.PGSQL.6432").exists)
                yield f"{url}&port=6432"
            finally:
                bouncer.terminate()

    def dump(self, url, *options):
        return self._run("pg_dump", *options, url)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        done = subprocess.run(
            command, cwd=self._folder, capture_output=True, text=True, **self._identity
        )
        assert done.returncode == 0, done.stderr
        return done.stdout
