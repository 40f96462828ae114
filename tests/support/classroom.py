"""A teacher's browser, as the classroom's API sees it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from threading import Barrier

from skillpilot.access import teachers
from skillpilot.coach.classroom import account
from skillpilot.store.database import Database
from tests.support.cockpit import Cockpit


def invite(server, lifetime=timedelta(days=7), **options):
    """Does what `skillpilot teacher invite` does, and returns what follows the `#`."""
    with closing(Database(server.deployment.database_url)) as data, data.write() as transaction:
        return teachers.invite(transaction, datetime.now(UTC), lifetime, **options)


def revoke(teacher):
    """Does what `skillpilot teacher revoke` does."""
    with closing(Database(teacher.server.deployment.database_url)) as data, data.write() as each:
        account.revoke(each, teachers.find(each, teacher.key).key, datetime.now(UTC))


def at_once(count, work):
    starting_line = Barrier(count)
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(lambda _: (starting_line.wait(), work())[1], range(count)))


class Teacher:
    def __init__(self, server, key=None):
        self.server = server
        self.key = key or self._sign_up()

    def _sign_up(self):
        body = {"invitation": invite(self.server)}
        response = self.server.http.post("/api/classroom/teachers", json=body)
        return response.raise_for_status().json()["teacherKey"]

    def send(self, method, path, body=None, **query):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.server.http.request(
            method, f"/api/classroom/{path}", json=body, params=query, headers=headers
        )

    def call(self, method, path, body=None, **query):
        response = self.send(method, path, body, **query)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, path, **query):
        return self.call("GET", path, **query)

    def first_answers(self, curriculum_id="demo"):
        """The first choice of every question."""
        answers = []
        while True:
            draft = {"curriculumId": curriculum_id, "answers": answers}
            questions = self.call("POST", "curricula/preview", draft)["questions"]
            if not (question := next((each for each in questions if each["isOpen"]), None)):
                return answers
            values = [each["value"] for each in question["choices"][: question["minimum"] or 1]]
            answers.append({"questionId": question["questionId"], "values": values})

    def open_class(self, name="10b", curriculum_id="demo", answers=None, **more):
        """By default with the first answers, which in the demo are basic-course mathematics."""
        answers = self.first_answers(curriculum_id) if answers is None else answers
        body = {"name": name, "curriculumId": curriculum_id, "answers": answers} | more
        return SchoolClass(self, self.call("POST", "classes", body))


class SchoolClass:
    def __init__(self, teacher, created):
        self.teacher, self.server = teacher, teacher.server
        self.id, self.code = created["classId"], created["joinCode"]

    def send(self, method, path="", body=None, **query):
        return self.teacher.send(method, self._path(path), body, **query)

    def call(self, method, path="", body=None, **query):
        return self.teacher.call(method, self._path(path), body, **query)

    def get(self, path="", **query):
        return self.call("GET", path, **query)

    def join(self, nickname, learner=None):
        """Returns the pupil's cockpit."""
        cockpit = Cockpit(self.server, learner)
        cockpit.call("POST", "classes/join", {"joinCode": self.code, "nickname": nickname})
        return cockpit

    def pupil_id(self, nickname):
        return next(e["pupilId"] for e in self.get()["pupils"] if e["nickname"] == nickname)

    def recovery_code(self, nickname):
        return self.call("PUT", f"pupils/{self.pupil_id(nickname)}/recovery-code")["code"]

    def in_days(self, days):
        return str(date.fromisoformat(self.get("assignments")["today"]) + timedelta(days=days))

    def assign(self, *goal_ids, days=7):
        body = {"goalIds": list(goal_ids), "dueDate": self.in_days(days)}
        listed = self.call("POST", "assignments", body)["assignments"]
        return next(e for e in listed if {t["goalId"] for t in e["topics"]} == set(goal_ids))

    def _path(self, path):
        return f"classes/{self.id}/{path}".rstrip("/")
