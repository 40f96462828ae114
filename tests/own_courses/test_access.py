"""An own course is closed to everybody else, on every surface (rule 37).

The cockpit's requests are made from its contract, so a new operation is tried here unasked.
"""

import json
from contextlib import closing

import pytest
from sqlalchemy import func, select

from skillpilot.coach.runtime.library import new_material_id
from skillpilot.store.database import Database
from skillpilot.store.material_tables import material_file
from tests.support.actions import visible
from tests.support.classroom import Teacher
from tests.support.material import sheet
from tests.support.own_courses import CHEMISTRY, Owner, cards, topic
from tests.surfaces.classroom.test_access import COCKPIT

PRIVATE_WORDS = ("Organic", "Resonance", "hydroxy")
ON_A_COURSE = [each for each in COCKPIT if "{materialId}" in each.path]


@pytest.fixture
def owner(server):
    chat = server.chat()
    owner = Owner(server, chat.learner)
    owner.id = chat.call("curriculum", outline=CHEMISTRY)["curriculum"]["curriculumId"]
    chat.master(owner.ids()["Orbitals"])
    owner.values = {
        "materialId": owner.id,
        "goalId": owner.ids()["Resonance"],
        "files": [sheet("Sea,Tides,,")],
        "title": "Taken over",
        "text": "",
    }
    return owner


def is_private(text):
    return any(word in text for word in PRIVATE_WORDS)


def test_no_operation_reaches_it_or_tells_that_it_exists(server, owner):
    before, other = owner.export(), Owner(server)
    invented = owner.values | {"materialId": new_material_id()}
    for operation in ON_A_COURSE:
        response = operation.send(server, other.learner, owner.values)
        assert response.status_code == 404, operation.name
        assert response.text == operation.send(server, other.learner, invented).text
        for bearer in (None, Teacher(server).key):
            assert operation.send(server, bearer, owner.values).status_code == 401
    draft = {"files": owner.values["files"], "curriculumId": owner.id}
    assert other.send("POST", "materials/preview", draft).status_code == 404
    assert owner.export() == before


def test_the_same_requests_succeed_for_its_owner(server, owner):
    last = ["removeOwnEntry", "replaceOwnMaterial", "deleteOwnMaterial"]
    in_order = sorted(ON_A_COURSE, key=lambda it: last.index(it.name) if it.name in last else -1)
    assert [each.send(server, owner.learner, owner.values).status_code for each in in_order] == [
        200
    ] * 6


def test_naming_it_or_importing_its_id_opens_nothing(server, owner):
    other = Owner(server)
    other.call("POST", "import", {k: v for k, v in owner.export().items() if k != "ownCourses"})
    paths = [it.path for it in COCKPIT if it.method == "GET" and it.path.startswith("/api/ui/me")]
    for path in paths:
        named = {"curriculumId": owner.id, "goalId": owner.values["goalId"]}
        for query in ({}, {"curriculumId": owner.id}, named):
            response = other.send("GET", path.removeprefix("/api/ui/me").lstrip("/"), **query)
            assert not is_private(response.text), path
    chat = server.chat(other.learner)
    chat.context()
    assert "outline" not in chat.call("navigation", target="outline")
    chat.options("curriculum")
    chat.refused("INVALID_INPUT", "curriculum", curriculumId=owner.id)
    revision = {"topics": [topic("Bonds", "Other")]}
    chat.refused("INVALID_INPUT", "curriculum", curriculumId=owner.id, outline=revision)
    assert not is_private(json.dumps(chat.results))
    assert not is_private(visible(server, other.learner).send("state").text)
    assert not is_private(server.http.get("/api/ui/curricula").text)


def test_their_teacher_cannot_use_it_and_they_cannot_edit_the_teachers(server, owner):
    teacher = Teacher(server)
    theirs = teacher.call("POST", "materials", {"files": owner.values["files"]})["curriculumId"]
    school_class = teacher.open_class("7b", theirs)
    school_class.join("Otter", owner.learner)
    assert (
        teacher.send("POST", "classes", {"name": "x", "curriculumId": owner.id}).status_code == 404
    )
    assert not is_private(json.dumps([school_class.get("progress"), teacher.get("materials")]))
    for operation in ON_A_COURSE:
        sent = operation.send(server, owner.learner, owner.values | {"materialId": theirs})
        assert sent.status_code == 404, operation.name
    assert [each["curriculumId"] for each in owner.export()["ownCourses"]] == [owner.id]


def test_it_goes_with_the_account(start):
    server = start()
    chat = server.chat()
    chat.call("curriculum", outline=CHEMISTRY)
    chat.call("curriculum", cards=cards("a=b"))
    Owner(server, chat.learner).call("DELETE")
    with closing(Database(server.deployment.database_url)) as database, database.read() as each:
        assert each.scalar(select(func.count()).select_from(material_file)) == 0
