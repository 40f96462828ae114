"""On PostgreSQL every write locks classes before pupils, and pupils in one order."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import select

from skillpilot.store.class_tables import membership
from skillpilot.store.classes import classes
from skillpilot.store.database import Database
from skillpilot.store.tables import learner
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.faults import eventually
from tests.support.joining import ask_to_join, nicknames
from tests.support.material import convert_in_this_process, publish, sheet

pytestmark = pytest.mark.usefixtures("only_postgres")


def wait_until_a_write_waits(server, postgres):
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    eventually(lambda: postgres.sql(server.deployment.database_url, waiting))


def delete_account(teacher, material):
    return teacher.send("DELETE", "me")


def replace_material(teacher, material):
    return teacher.send("PUT", f"materials/{material}", {"files": [sheet("Birds,Herons,,")]})


@pytest.fixture
def two_classes(server, monkeypatch):
    convert_in_this_process(monkeypatch)
    teacher = Teacher(server)
    material = publish(teacher, sheet("Birds,Owls,,"))
    return (
        teacher,
        material,
        teacher.open_class("10a", material),
        teacher.open_class("10b", material),
    )


@pytest.mark.parametrize(
    ("change", "status", "names"),
    [(delete_account, 404, []), (replace_material, 200, ["Otter", "Owl"])],
)
def test_a_pupil_joins_a_second_class_while_the_teacher_changes_both(
    server, postgres, two_classes, monkeypatch, change, status, names
):
    teacher, material, first, second = two_classes
    pupil, raise_versions, sent = first.join("Otter"), classes.raise_versions, []

    def with_a_pupil_behind(*arguments):
        if not sent:
            sent.append(pool.submit(ask_to_join, second, pupil, "Owl"))
            wait_until_a_write_waits(server, postgres)
        raise_versions(*arguments)

    monkeypatch.setattr(classes, "raise_versions", with_a_pupil_behind)
    with ThreadPoolExecutor() as pool:
        assert change(teacher, material).status_code == 200
    assert (sent[0].result().status_code, nicknames(pupil)) == (status, names)


@pytest.mark.parametrize("change", [delete_account, replace_material])
def test_a_change_of_two_classes_locks_all_their_pupils_in_one_order(
    server, postgres, two_classes, change
):
    teacher, material, first, second = two_classes
    older, younger = Cockpit(server), Cockpit(server)
    first.join("Younger", younger.learner)
    second.join("Older", older.learner)

    def lock(nickname):
        key = select(membership.c.learner_key).filter_by(nickname=nickname)
        row = select(learner.c.key).where(learner.c.key.in_(key))
        return rival.scalars(row.with_for_update(skip_locked=True)).all()

    with closing(Database(server.deployment.database_url)) as data, ThreadPoolExecutor() as pool:
        with data.write() as rival:  # It stands for another teacher, whose class has both.
            locked = lock("Older")
            sent = pool.submit(change, teacher, material)
            wait_until_a_write_waits(server, postgres)
            assert len(lock("Younger")) == len(locked) > 0
        assert sent.result().status_code == 200
