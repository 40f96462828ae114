"""In this process, because each command would cost a start."""

import pytest
from typer.testing import CliRunner

from skillpilot.cli import app
from skillpilot.config.errors import ConfigurationError
from tests.support.classroom import Teacher


@pytest.fixture
def run(storage, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SKILLPILOT_DATABASE_URL", storage["database_url"] or "")

    def run(*arguments, typed=None):
        command = ["teacher", *arguments, "--data-dir", str(storage["data_dir"])]
        return CliRunner().invoke(app, command, input=typed, catch_exceptions=False).stdout

    return run


def follow(server, printed):
    address, invitation = printed.splitlines()[-1].split("#")
    assert address == f"{server.url}/teacher" and server.http.get(address).status_code == 200
    return server.http.post("/api/classroom/teachers", json={"invitation": invitation})


def test_invite_list_and_revoke(run, start):
    server = start()
    printed = run("invite", "--label", "Maths\x1b department")
    assert "Unused invitation" in run("list")
    teacher = Teacher(server, follow(server, printed).json()["teacherKey"])
    teacher.open_class().join("Otter")
    teacher.open_class()
    [row] = run("list").splitlines()[1:]
    assert row.split()[:4] == ["1", "active", "2", "1"] and row.endswith("Maths department")

    assert "2 classes with 1 pupil" in run("revoke", "1", typed="n\n")
    assert teacher.send("GET", "me").status_code == 200
    for _ in range(2):
        assert "is revoked" in run("revoke", "1", "--yes")
    assert teacher.send("GET", "me").status_code == 401
    assert run("list").splitlines()[1].split()[:4] == ["1", "revoked", "0", "0"]
    for command in (["revoke", "2"], ["invite", "--replace", "1"]):
        with pytest.raises(ConfigurationError, match="no teacher"):
            run(*command)


def test_a_lost_key_is_replaced_by_the_latest_link_and_the_classes_stay(run, start):
    teacher = Teacher(server := start())
    maths = teacher.open_class()
    overtaken, latest = run("invite", "--replace", "1"), run("invite", "--replace", "1")
    assert teacher.send("GET", "me").status_code == 401
    assert "invited" in run("list")
    assert follow(server, overtaken).status_code == 403
    teacher.key = follow(server, latest).json()["teacherKey"]
    assert maths.get()["name"] == "10b"
    assert follow(server, latest).status_code == 403


def test_an_unused_invitation_can_be_withdrawn(run, start):
    server, printed = start(), run("invite")
    assert "1" in run("revoke", "--invitations")
    assert follow(server, printed).status_code == 403


def test_a_link_whose_port_is_only_assumed_says_so(run, start):
    start()
    assert "another --port" in run("invite")
    assert "--port" not in run("invite", "--url", "http://127.0.0.1:8001")
