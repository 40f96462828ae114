"""A class as its pupils meet it. The teacher's side is written straight to the database."""

import uuid
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

from sqlalchemy import insert, update

from skillpilot.access.join_codes import new_join_code
from skillpilot.store.class_tables import assignment, school_class, teacher
from skillpilot.store.database import Database
from skillpilot.store.members import raise_versions
from tests.support.cockpit import Cockpit


def demo_answers(state="DE-HE", subject="demo-math", course="GK"):
    given = [
        ("state", "demo", [state], False),
        ("subjects", "", [subject], True),
        ("course", subject, [course], False),
        ("year", "demo", [], True),
    ]
    names = ("groupId", "landscapeId", "values", "completed")
    return [dict(zip(names, each, strict=True)) for each in given]


@contextmanager
def writing(server):
    with closing(Database(server.deployment.database_url)) as database, database.write() as each:
        yield each


class SchoolClass:
    def __init__(self, server, name="Maths 11b", curriculum="demo", answers=None):
        self.server, self.id, self.code = server, str(uuid.uuid4()), new_join_code()
        self.link = f"/#join={self.code}"
        now = datetime.now(UTC)
        owner = {"key_hash": self.id, "created_at": now, "last_seen_at": now}
        row = {
            "class_id": self.id,
            "name": name,
            "curriculum_id": curriculum,
            "answers": demo_answers() if answers is None else answers,
            "join_code": self.code,
            "is_open": True,
            "created_at": now,
            "last_active_at": now,
        }
        with writing(server) as connection:
            [row["teacher_key"]] = connection.execute(insert(teacher), owner).inserted_primary_key
            [self.key] = connection.execute(insert(school_class), row).inserted_primary_key

    def change(self, **values):
        with writing(self.server) as connection:
            connection.execute(update(school_class).filter_by(key=self.key).values(values))

    def assign(self, *goal_ids, days=7):
        today = datetime.now(self.server.settings.time_zone).date()
        row = {"goal_ids": goal_ids, "set_on": today, "due_on": today + timedelta(days)}
        with writing(self.server) as connection:
            ids = {"assignment_id": str(uuid.uuid4()), "class_key": self.key}
            connection.execute(insert(assignment), row | ids)
            raise_versions(connection, self.key)

    def ask_to_join(self, cockpit, nickname="Otter", **more):
        body = {"joinCode": self.code, "nickname": nickname, **more}
        return cockpit.send("POST", "classes/join", body)

    def admit(self, nickname="Otter", cockpit=None, **more):
        cockpit = cockpit or Cockpit(self.server)
        self.ask_to_join(cockpit, nickname, **more).raise_for_status()
        return cockpit
