"""What the step to one visit per curriculum does with a database of release 1.1.0."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from skillpilot.store.database import Database
from skillpilot.store.migrate import migrate
from tests.upgrade.databases import restore, rows_at, rows_of


@pytest.fixture
def tables(storage, tmp_path):
    """The rows before and after. An import was killed, and has left a stand-in with a mastery."""
    file = shutil.copy(Path(__file__).with_name("1.1.0") / "skillpilot.db", tmp_path / "frozen")
    with closing(sqlite3.connect(file)) as frozen, frozen:
        for table, change in {
            "learner": "key = 99, id_hash = 'stand-in:1'",
            "mastery": "learner_key = 99",
        }.items():
            frozen.executescript(
                f"CREATE TEMP TABLE one AS SELECT * FROM {table} LIMIT 1; UPDATE one SET {change};"
                f"INSERT INTO {table} SELECT * FROM one; DROP TABLE one"
            )
    restore(file, storage)
    url = storage["database_url"] or f"sqlite:///{storage['data_dir']}/skillpilot.db"
    with closing(Database(url)) as database:
        migrate(database, "0012")
    return rows_of(file), rows_at(url)


def test_material_keeps_its_teacher_and_its_files(tables):
    before, after = tables
    assert after["material"] == [each | {"learner_key": None} for each in before["material"]]
    assert after["material_file"] == before["material_file"] != []


def test_the_active_goal_moves_to_the_chosen_curriculums_enrollment(tables):
    _, after = tables
    goals = {
        (e["learner_key"], e["curriculum_id"]): e["active_goal_id"] for e in after["enrollment"]
    }
    assert (goals[1, "main"], goals[1, "other"]) == ("m", None)


@pytest.mark.parametrize("table", ["learning_session", "start_code"])
def test_a_running_chat_stays_in_the_curriculum_that_it_was_in(tables, table):
    before, after = tables
    chosen = {each["key"]: each["curriculum_id"] for each in before["learner"]}
    pinned = [each | {"curriculum_id": chosen[each["learner_key"]]} for each in before[table]]
    assert after[table] == pinned != []


def test_a_stand_in_goes_with_its_rows_and_nobody_else_does(tables):
    before, after = tables
    for table, owner in (("learner", "key"), ("mastery", "learner_key")):
        owners = [each[owner] for each in before[table]]
        owners.remove(99)
        assert [each[owner] for each in after[table]] == owners
