"""What stops a start is said in one sentence, by `serve` and by `mcp` alike."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from threading import Timer

import pytest

from skillpilot.cli.environment import stored_data
from skillpilot.config.errors import ConfigurationError
from skillpilot.store.migrate import open_database
from tests.support.faults import BOUND_BY_PERMISSIONS, on_a_small_disk, read_only
from tests.support.forked import run_forked
from tests.support.server import Process, free_port, in_process

pytestmark = pytest.mark.usefixtures("only_sqlite")


class Command:
    def __init__(self, name, folder):
        self.name, self.folder = name, folder / "data"
        self.file = self.folder / {"serve": "skillpilot.db", "mcp": "learner.db"}[name]
        self.folder.mkdir()

    def use(self):
        if self.name == "mcp":
            assert self._run().returncode == 0
            return
        with Process(data_dir=self.folder) as server:
            server.new_learner()
            server.process.terminate()
            server.process.wait()

    def refusal(self, launcher=()):
        done = self._run(*launcher)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
        assert str(self.folder) in done.stderr
        return done.stderr

    def _run(self, *launcher):
        port = [f"--port={free_port()}"] if self.name == "serve" else []
        return run(self.folder.parent, self.name, f"--data-dir={self.folder}", *port, by=launcher)


def run(folder, *arguments, by=()):
    if not by:
        return run_forked(*arguments, cwd=folder)
    command = [*by, sys.executable, "-m", "skillpilot", *arguments]
    return subprocess.run(command, cwd=folder, input="", capture_output=True, text=True, timeout=90)


@pytest.fixture(params=["serve", "mcp"])
def command(request, tmp_path):
    return Command(request.param, tmp_path)


def test_a_new_folder_that_is_read_only_or_full(command):
    with read_only(command.folder):
        assert "Permission denied" in command.refusal(BOUND_BY_PERMISSIONS)
    fill = ["sh", "-c", 'head -c 4096 /dev/zero > "$0/ballast" && exec "$@"', command.folder]
    assert "No space left" in command.refusal([*on_a_small_disk(command.folder, "4k"), *fill])


def test_a_used_folder_that_is_read_only_damaged_or_emptied(command):
    command.use()
    with read_only(command.folder, *command.folder.rglob("*")):
        assert "Permission denied" in command.refusal(BOUND_BY_PERMISSIONS)
    with read_only(command.file):
        assert "read-only" in command.refusal(BOUND_BY_PERMISSIONS)

    for leftover in command.folder.glob("*.db-*"):
        leftover.unlink()
    command.file.write_bytes(b"\xff" * 8192)
    assert "Restore a backup (SQLITE_NOTADB)" in command.refusal()

    command.file.write_bytes(b"")
    assert f"{command.file} is empty" in command.refusal()
    assert command.file.stat().st_size == 0
    command.file.unlink()  # As the message advises.
    command.use()


def test_secrets_from_init_allow_a_first_start_and_then_guard_the_database(tmp_path):
    assert run(tmp_path, "init", "--url=https://coach.example.org").returncode == 0
    (file := tmp_path / "skillpilot-data/skillpilot.db").parent.mkdir()
    open_database(f"sqlite:///{file}").close()
    file.write_bytes(b"")
    assert "is empty" in run(tmp_path, "serve", f"--port={free_port()}").stderr


def test_secrets_from_connect_allow_a_first_start(tmp_path):
    assert run(tmp_path, "connect", "--data-dir=data").returncode == 0
    assert (tmp_path / "data/signing_secret.key").exists()
    with Process(data_dir=tmp_path / "data") as server:
        assert server.new_learner() and "empty" not in server.log


def test_an_empty_file_from_before_the_secrets_starts_as_new_and_says_so(tmp_path):
    (tmp_path / "skillpilot.db").touch()
    run(tmp_path, "connect", "--data-dir=.")
    with Process(data_dir=tmp_path) as server:
        assert server.new_learner() and "file is empty" in server.log


@pytest.mark.parametrize("name", ["my data", "my%20data", "data?", "why?not=so", "Übung #1"])
def test_the_database_lies_in_the_data_folder_whatever_its_name(tmp_path, name):
    with in_process(data_dir=tmp_path / name) as server:
        server.new_learner()
        assert server.deployment.database_name == f"sqlite {tmp_path / name}/skillpilot.db"
        with stored_data(server.deployment) as database:
            assert database.is_healthy()
    assert list(tmp_path.iterdir()) == [tmp_path / name]
    assert (tmp_path / name / "skillpilot.db").is_file()


def test_a_database_that_the_first_release_put_beside_such_a_folder_stays_in_use(tmp_path):
    folder = tmp_path / "data?old"
    with in_process(data_dir=folder, database_url=f"sqlite:///{tmp_path}/data") as server:
        learner = server.new_learner()
    with in_process(data_dir=folder) as server:
        assert server.launch(learner).status_code == 200


def test_the_log_of_an_emptied_file_is_kept(tmp_path):
    (tmp_path / "x.db").touch()
    (tmp_path / "x.db-wal").write_bytes(b"the last writes")
    with pytest.raises(ConfigurationError, match="is empty"):
        open_database(f"sqlite:///{tmp_path}/x.db")
    assert (tmp_path / "x.db-wal").read_bytes() == b"the last writes"


def test_a_file_that_another_process_is_just_making_is_not_taken_for_emptied(tmp_path):
    (tmp_path / "signing_secret.key").write_text("secret")
    with closing(sqlite3.connect(tmp_path / "x.db", check_same_thread=False)) as other:
        filling = Timer(0.2, other.execute, ["PRAGMA journal_mode=WAL"])
        filling.start()
        open_database(f"sqlite:///{tmp_path}/x.db").close()
        filling.join()


def test_only_its_owner_can_read_a_database_in_an_open_folder(tmp_path):
    tmp_path.chmod(0o755)
    with closing(open_database(f"sqlite:///{tmp_path}/x.db")):
        modes = {each.name: each.stat().st_mode & 0o777 for each in tmp_path.iterdir()}
    assert modes == dict.fromkeys(["x.db", "x.db-wal", "x.db-shm", "x.db-lock"], 0o600)
