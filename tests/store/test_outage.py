import sqlite3
from contextlib import closing

import pytest

from skillpilot.store import database
from tests.support.actions import visible
from tests.support.chat import error_of
from tests.support.leaks import assert_no_leaks


def test_while_postgresql_is_down_calls_are_retryable_and_afterwards_service_resumes(
    request, postgres
):
    if not postgres:
        pytest.skip("needs --postgres")
    cluster = request.getfixturevalue("cluster")
    chat, gpt = cluster[0].chat(), visible(cluster[0])
    chat.set_up_demo()
    before = chat.context()
    postgres.stop()
    try:
        for instance in cluster:
            error = error_of(instance.resume(chat.session).raw("context"))
            assert (error["code"], error["retryable"]) == ("SERVICE_UNAVAILABLE", True)
            assert error["reference"] in instance.log
            listing = instance.rpc("tools/list")
            assert (listing.status_code, listing.json()["error"]["data"]["retryable"]) == (
                503,
                True,
            )
            assert instance.http.get("/health/ready").status_code == 503
            assert instance.http.get("/health/live").status_code == 200
        assert gpt.send("state").json()["error"] == "service_unavailable"
        assert cluster[0].refresh("any").json()["error"] == "temporarily_unavailable"
        assert cluster[0].launch(chat.learner).status_code == 503
    finally:
        postgres.start()
    for instance in cluster:
        assert instance.http.get("/health/ready").status_code == 200
        assert instance.resume(chat.session).context() == before
        assert_no_leaks(instance, postgres, [chat.learner])


def test_while_sqlite_is_locked_writes_are_retryable_and_reads_go_on(start, postgres, monkeypatch):
    if postgres:
        pytest.skip("concerns SQLite")
    monkeypatch.setattr(database, "_WAIT_SECONDS", 0.1)
    server = start()
    chat = server.chat()
    chat.context()
    with closing(sqlite3.connect(server.settings.data_dir / "skillpilot.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        error = error_of(chat.raw("curriculum", curriculumId="demo"))
        assert (error["code"], error["retryable"]) == ("SERVICE_UNAVAILABLE", True)
        assert chat.context()["requiredAction"] == "setCurriculum"
    assert chat.set_up_demo()["requiredAction"] == "setActiveGoal"


def test_a_frozen_postgresql_is_given_up_on(start, postgres, monkeypatch):
    if not postgres:
        pytest.skip("needs --postgres")
    server = start()
    chat = server.chat()
    chat.set_up_demo()
    before = chat.context()
    with monkeypatch.context() as patch, postgres.frozen():
        patch.setattr("skillpilot.store.backends.postgresql.SILENCE_SECONDS", 0.3)
        chat.refused("SERVICE_UNAVAILABLE", "context")
        assert server.http.get("/health/ready").status_code == 503
    assert chat.context() == before
