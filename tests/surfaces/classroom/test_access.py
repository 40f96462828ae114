"""Every operation of the contracts, called by everyone whose class it is not (rule 34).

The requests are made from the contracts, with the real ids of one class. An operation that needs a
value which `School.values` lacks fails here until it is given one.
"""

import re
import uuid
from contextlib import closing
from functools import cache
from typing import NamedTuple

import pytest
from sqlalchemy import or_, select
from sqlmodel import SQLModel

from codegen.openapi import operations_of
from codegen.sources import follow
from skillpilot.store.class_tables import membership, school_class
from skillpilot.store.database import Database
from skillpilot.store.material_tables import material
from skillpilot_generated.wire import document
from tests.support.classroom import Teacher, invite, revoke
from tests.support.cockpit import Cockpit
from tests.support.exams import EXAM_SHEET
from tests.support.material import convert_in_this_process, file, publish, sheet

IDS = {"classId", "pupilId", "assignmentId", "curriculumId", "joinCode", "recoveryCode"}
PRIVATE_WORDS = ("Quokkas", "Axolotl", "Volcanoes", "Magma")


class Operation(NamedTuple):
    name: str
    method: str
    path: str
    credential: str | None
    fields: frozenset
    """The body's required fields, and the optional ones that hold an id or a name."""

    def names(self):
        return IDS & {*self.fields, *re.findall(r"\{(\w+)\}", self.path)}

    def send(self, server, bearer, values):
        return server.http.request(
            self.method,
            self.path.format_map(values),
            json={name: values[name] for name in self.fields} or None,
            headers={"Authorization": f"Bearer {bearer}"} if bearer else {},
        )


def operations_in(name):
    published = document(name)
    for path, method, each in operations_of(published):
        content = each.get("requestBody", {}).get("content", {}).get("application/json")
        body = follow(content["schema"], published["components"]["schemas"]) if content else {}
        fields = {*body.get("required", ()), *({*IDS, "name"} & body.get("properties", {}).keys())}
        credential = next((name for scheme in each.get("security", ()) for name in scheme), None)
        yield Operation(each["operationId"], method.upper(), path, credential, frozenset(fields))


COCKPIT = list(operations_in("cockpit-v2"))
OPERATIONS = [
    *operations_in("classroom-v1"),
    *(each for each in COCKPIT if "/classes" in each.path),
]


class School:
    """A teacher with a class on their own material, an assignment, and the pupil Axolotl."""

    def __init__(self, server):
        self.server, self.teacher = server, Teacher(server)
        self.files = [sheet("Rocks,Magma,magma,"), file("exams.csv", EXAM_SHEET)]
        self.material = publish(self.teacher, *self.files, title="Volcanoes")
        self.it = self.teacher.open_class("Quokkas", self.material)
        self.goal_id = "magma"
        self.exam_id = self.it.get("exams")["exams"][0]["goalId"]
        self.assignment = self.it.assign(self.goal_id)
        self.classmate = self.it.join("Axolotl")
        server.chat(self.classmate.learner).master(self.goal_id)
        self.pupil_id = self.it.pupil_id("Axolotl")
        self.recovery_code = self.it.recovery_code("Axolotl")
        self.it.call("DELETE", f"pupils/{self.pupil_id}/recovery-code")
        self.old_code = self.it.code
        self.it.code = self.it.call("POST", "join-code/renew")["joinCode"]

    def values(self, *, knows_the_code):
        return {
            "classId": self.it.id,
            "pupilId": self.pupil_id,
            "assignmentId": self.assignment["assignmentId"],
            "curriculumId": self.material,
            "joinCode": self.it.code if knows_the_code else self.old_code,
            "recoveryCode": self.recovery_code,
            "query": "magma",
            "goalIds": [self.goal_id],
            "goalId": self.exam_id,
            "needsReceipt": True,
            "dueDate": self.it.in_days(30),
            "files": [sheet("Sea,Tides,tides,")],
            "invitation": self.teacher.key,
            "name": "Taken over",
            "nickname": "Intruder",
        }

    def rows(self, connection):
        """All that is stored about the teacher, the class, the material and Axolotl."""
        key, teacher_key = connection.execute(
            select(school_class.c.key, school_class.c.teacher_key).filter_by(class_id=self.it.id)
        ).one()
        own = {
            "teacher": teacher_key,
            "class": key,
            "learner": connection.scalar(
                select(membership.c.learner_key).filter_by(pupil_id=self.pupil_id)
            ),
            "material": connection.scalar(
                select(material.c.key).filter_by(curriculum_id=self.material)
            ),
        }
        return {name: connection.execute(query).all() for name, query in _queries(**own).items()}


@cache
def _queries(**own):
    queries = {}
    for name, table in SQLModel.metadata.tables.items():
        found = [table.c[f"{o}_key"] == k for o, k in own.items() if f"{o}_key" in table.c]
        found += [table.c.key == own[name]] if name in own else []
        if found:
            queries[name] = select(table).where(or_(*found))
    return queries


@pytest.fixture(autouse=True)
def _quick_uploads(monkeypatch):
    convert_in_this_process(monkeypatch)


@pytest.fixture
def school(server):
    return School(server)


@pytest.fixture
def stored(server, school):
    with closing(Database(server.deployment.database_url)) as database, database.read() as each:
        yield lambda: school.rows(each)


def stranger(school):
    return None


def another_learner(school):
    return Cockpit(school.server).learner


def another_teacher(school):
    return Teacher(school.server).key


def revoked_teacher(school):
    revoke(teacher := Teacher(school.server))
    return teacher.key


def pupil(school):
    return school.it.join(str(uuid.uuid4())[:8]).learner


def pupil_who_left(school):
    cockpit = Cockpit(school.server, pupil(school))
    cockpit.call("POST", "classes/leave", {"classId": school.it.id})
    return cockpit.learner


def removed_pupil(school):
    cockpit = school.it.join("Removed")
    school.it.call("DELETE", f"pupils/{school.it.pupil_id('Removed')}")
    return cockpit.learner


CREDENTIALS = {
    stranger: None,
    revoked_teacher: None,
    another_teacher: "teacherKey",
    another_learner: "skillpilotId",
    pupil_who_left: "skillpilotId",
    removed_pupil: "skillpilotId",
}


@pytest.mark.parametrize("caller", CREDENTIALS)
def test_an_outsider_reads_and_changes_nothing_and_cannot_tell_what_exists(school, stored, caller):
    real, bearer = school.values(knows_the_code=False), caller(school)
    invented = real | {name: str(uuid.uuid4()) for name in IDS}
    for operation in OPERATIONS:
        before = stored()
        response = operation.send(school.server, bearer, real)
        assert stored() == before, operation.name
        private = [*PRIVATE_WORDS, school.it.code, *(real[name] for name in IDS)]
        assert not [each for each in private if each in response.text], operation.name
        if operation.credential not in {None, CREDENTIALS[caller]}:
            assert response.status_code == 401, operation.name
        elif operation.names():
            assert response.status_code == 404 or operation.name == "leaveClass", operation.name
            assert response.text == operation.send(school.server, bearer, invented).text
        elif operation.credential and operation.method != "GET":
            assert response.status_code == 200, operation.name
            bearer = caller(school)  # The operation may have replaced or deleted their key.


def test_a_pupil_reaches_only_their_own_place(school, stored):
    def without_the_pupil():
        rows = stored()
        rows["membership"] = [e for e in rows["membership"] if e.pupil_id == school.pupil_id]
        return rows

    values, bearer = school.values(knows_the_code=True), pupil(school)
    for operation in sorted(OPERATIONS, key=lambda each: each.name == "leaveClass"):
        before = without_the_pupil()
        response = operation.send(school.server, bearer, values)
        assert without_the_pupil() == before, operation.name
        private = ("Axolotl", school.pupil_id, school.it.code)
        assert not [each for each in private if each in response.text], operation.name
        refusals = {"invitation": 403, "recoveryCode": 404}
        refusal = next((refusals[each] for each in operation.fields & refusals.keys()), 200)
        assert response.status_code == (401 if operation.credential == "teacherKey" else refusal)


def test_another_teachers_own_class_is_no_way_to_a_pupil_or_an_assignment(school, stored):
    other = Teacher(school.server).open_class()
    other.join("Shared", school.classmate.learner)
    assert other.pupil_id("Shared") != school.pupil_id
    values = school.values(knows_the_code=False) | {"classId": other.id, "goalIds": ["math"]}
    before = stored()
    statuses = {
        operation.send(school.server, other.teacher.key, values).status_code
        for operation in OPERATIONS
        if operation.names() & {"pupilId", "assignmentId"}
    }
    assert statuses and statuses <= {200, 404}
    assert stored() == before


def test_nothing_that_a_teacher_holds_opens_a_pupils_cockpit(school):
    for operation in COCKPIT:
        if operation.credential or "{skillpilotId}" in operation.path:
            for held in (school.teacher.key, school.pupil_id):
                path = re.sub(r"\{\w+\}", held, operation.path)
                body = {"curriculumId": "demo"} if path.endswith("curriculum") else {}
                if path.endswith("launch"):
                    body = {"communicationLocale": "en", "providerEligibilityConfirmed": True}
                headers = {"Authorization": f"Bearer {held}"}
                sent = school.server.http.request(
                    operation.method, path, json=body, headers=headers
                )
                assert sent.json()["error"] == "unknown_learner", operation.name


@pytest.mark.parametrize("caller", [another_learner, pupil_who_left, removed_pupil])
def test_only_its_pupils_reach_the_exercises_of_a_classes_material(school, caller):
    real = {"curriculumId": school.material, "goalId": school.goal_id, "exerciseId": "e"}
    real |= {"answerId": str(uuid.uuid4()), "answer": "1", "number": 1}
    real |= {"isFlagged": True, "knows": True}
    invented, bearer = real | {"curriculumId": "material-" + "0" * 20}, caller(school)
    about_a_goal = [e for e in COCKPIT if "/exercises/" in e.path and "goalId" in e.fields]
    for operation in about_a_goal:
        response = operation.send(school.server, bearer, real)
        assert response.status_code == 409, operation.name
        assert response.text == operation.send(school.server, bearer, invented).text
    assert about_a_goal[0].send(school.server, school.classmate.learner, real).status_code == 200


def test_the_comparison_of_rows_notices_a_change(school, stored):
    before = stored()
    school.it.call("PATCH", body={"name": "Renamed"})
    assert stored() != before


def test_the_same_requests_succeed_for_the_classes_teacher(school):
    """This shows that the other callers were refused for who they are, and for nothing else."""
    values = school.values(knows_the_code=True) | {"invitation": invite(school.server)}
    last = [
        "replaceMaterial",
        "removePupil",
        "removeAssignment",
        "deleteClass",
        "deleteMaterial",
        "deleteTeacher",
    ]
    own = [each for each in OPERATIONS if each.path.startswith("/api/classroom/")]
    for operation in sorted(own, key=lambda e: last.index(e.name) if e.name in last else -1):
        if operation.name == "deleteMaterial":
            [created] = school.teacher.get("classes")["classes"]
            school.teacher.call("DELETE", f"classes/{created['classId']}")
        response = operation.send(school.server, school.teacher.key, values)
        assert response.status_code == 200, f"{operation.name}: {response.text}"
        if operation.name == "replaceTeacherKey":
            school.teacher.key = response.json()["teacherKey"]
