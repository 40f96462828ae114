"""A restart that loses part of the curricula keeps serving the rest, and `verify` says so."""

import json

import pytest

from skillpilot.store.database import Database
from skillpilot.store.migrate import migrate
from tests.support.cockpit import Cockpit
from tests.support.curricula import deck, flow, goal, group, landscape, memory_goal, write
from tests.support.server import Process

MATH = landscape("math", goal("top", "a", "m"), goal("a"), memory_goal("m", "cards.json"))
OTHER = landscape("other", goal("other-top", "x"), goal("x"))
FILES = {"other": OTHER, "sums": MATH, "cards": deck("1"), "notes": {"no": "curriculum"}}


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "curricula", **FILES)


def losses_of(server):
    bearer = {"Authorization": f"Bearer {server.deployment.metrics_token}"}
    details = server.http.get("/health/ready", headers=bearer).raise_for_status().json()
    hint = {"catalogue": "incomplete"} if details["losses"] else {}
    assert server.http.get("/health/ready").json() == {"status": "up"} | hint
    return " ".join(details["losses"])


def test_a_trailing_comma_fails_verify_by_name(skillpilot, start, storage, folder):
    assert not losses_of(start(curricula=folder))
    (folder / "sums.json").write_text(json.dumps(MATH)[:-1] + ",}")
    with Process(curricula=folder, **storage) as server:
        done = skillpilot("verify", server.address, "--data-dir", storage["data_dir"])
        without_token = skillpilot("verify", server.address)
    [failure] = [line for line in done.stdout.splitlines() if line.startswith("FAIL")]
    assert '"math" (Title of math) is lost' in failure and "sums.json:1:" in failure
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "Do not switch traffic to it.")
    assert "FAIL  curricula" in without_token.stdout and "sums" not in without_token.stdout
    assert "sums.json" in server.log


def test_the_only_curriculum_is_named_too(skillpilot, start, storage, folder):
    start(curricula=write(folder, other=OTHER))
    (folder / "other.json").write_text(json.dumps(OTHER)[:-1] + ",}")
    with Process(curricula=folder, **storage) as server:
        done = skillpilot("verify", server.address, "--data-dir", storage["data_dir"])
    assert done.returncode == 1
    assert 'Down: catalogue. The curriculum "other" (Title of other) is lost' in done.stdout


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"sums": MATH | {"goals": 7}}, "sums.json /goals"),
        ({"sums": {"goals": MATH["goals"]}}, "lost with sums.json"),
        (
            {"sums": MATH | {"personalizationFlow": flow(group("g", 2, 1, "odd"))}},
            "sums.json /pers",
        ),
        ({"cards": {"cards": 7}}, "cards.json"),
        ({"cards": {"Cards": []}}, 'no deck "cards.json"'),
        ({"curriculum_manifest": {"curricula": ["other", "gone"]}}, '"gone"'),
        ({"curriculum_manifest": []}, "curriculum_manifest.json"),
    ],
)
def test_any_file_that_no_longer_loads_is_a_loss_until_it_is_repaired(start, folder, change, named):
    start(curricula=folder)
    assert named in losses_of(start(curricula=write(folder, **FILES | change)))
    assert not losses_of(start(curricula=write(folder, **FILES)))


def test_a_chosen_curriculum_is_missed_until_it_is_withdrawn_or_left(start, folder):
    learner = Cockpit(start(curricula=folder)).choose("math").learner
    write(folder, OTHER)
    for _ in range(2):  # A further restart does not make the server forget.
        losses = losses_of(start(curricula=folder))
        assert '"math" (Title of math) is lost. Learners who have chosen it: 1.' in losses
    server = start(curricula=folder, withdrawn_curricula="art, math")
    assert not losses_of(server)
    Cockpit(server, learner).choose("other")
    assert not losses_of(start(curricula=folder))


def test_a_choice_from_before_the_upgrade_counts(start, storage, folder):
    database = Database(storage["database_url"] or f"sqlite:///{storage['data_dir']}/skillpilot.db")
    migrate(database, "0003")
    with database.write() as connection:
        connection.exec_driver_sql(
            "INSERT INTO learner (id_hash, version, curriculum_id, created_at) "
            "VALUES ('h', 1, 'art', '2026-01-01 00:00:00')"
        )
    database.close()
    assert '"art" is lost' in losses_of(start(curricula=folder))


def test_an_import_cannot_make_verify_fail(start, folder):
    server = start(curricula=folder)
    export, copy = Cockpit(server).choose("math").get("export/v3"), Cockpit(server)
    copy.call("POST", "import", export | {"curriculumId": "from another server"})
    assert copy.export()["curriculumId"] == "from another server"
    assert not losses_of(start(curricula=folder))
