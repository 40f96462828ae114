"""Opening a class, letting pupils in, and ending it."""

import uuid

import pytest

from skillpilot.coach.classroom import classes
from skillpilot.serving.qr_codes import qr_rows
from tests.support.classroom import Teacher, at_once
from tests.support.cockpit import Cockpit
from tests.support.curricula import flow, goal, group, landscape, write
from tests.support.leaks import dump_of


def join_status(server, code):
    joining = {"joinCode": code, "nickname": str(uuid.uuid4())[:8]}
    return Cockpit(server).send("POST", "classes/join", joining).status_code


def test_a_class_has_its_course_and_one_code_as_text_link_and_picture(server, teacher, maths):
    shown = maths.get(lang="de")
    assert shown["choices"][:2] == ["Hessen", "Mathematik – Grundkurs"]
    assert shown["joinLink"] == f"{server.url}/#join={maths.code}"
    assert maths.get("qr-code")["rows"] == qr_rows(shown["joinLink"])
    for nickname in ("zebra", "Ärmel", "Biber"):
        maths.join(nickname)
    assert [each["nickname"] for each in maths.get()["pupils"]] == ["Ärmel", "Biber", "zebra"]
    [listed] = teacher.get("classes", lang="de")["classes"]
    assert (listed["pupilCount"], listed["curriculumTitle"]) == (3, shown["curriculumTitle"])


def test_a_double_tap_opens_one_class_even_at_the_quota(server, teacher, monkeypatch):
    monkeypatch.setattr(classes, "MAX_CLASSES", 1)
    body = {"name": "10b", "curriculumId": "demo", "requestId": str(uuid.uuid4())}
    first, *others = at_once(6, lambda: teacher.call("POST", "classes", body))
    assert others == [first] * 5
    assert Teacher(server).call("POST", "classes", body)["classId"] != first["classId"]
    refused = teacher.send("POST", "classes", body | {"requestId": str(uuid.uuid4())})
    assert refused.json()["error"] == "quota_reached"


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"name": " \u200b\u202e "}, 400),
        ({"curriculumId": "none\0"}, 404),
        ({"answers": [{"questionId": "q", "values": ["GK"]}]}, 400),
    ],
)
def test_what_does_not_fit_opens_no_class(teacher, change, status):
    body = {"name": "10b", "curriculumId": "demo"} | change
    assert teacher.send("POST", "classes", body).status_code == status
    assert teacher.get("classes")["classes"] == []


def test_joining_can_be_closed_and_a_change_leaves_the_rest(server, maths):
    assert maths.call("PATCH", body={"isJoiningOpen": False})["name"] == "10b"
    renamed = maths.call("PATCH", body={"name": " 11\0b\n Maths"})
    assert (renamed["name"], renamed["isJoiningOpen"]) == ("11b Maths", False)
    assert join_status(server, maths.code) == 409
    maths.call("PATCH", body={"isJoiningOpen": True})
    assert join_status(server, maths.code) == 200


def test_a_double_tap_renews_the_code_once_and_pupils_stay(server, maths):
    maths.join("Otter")
    renewals = at_once(4, lambda: maths.call("POST", "join-code/renew", {"joinCode": maths.code}))
    [code] = {each["joinCode"] for each in renewals}
    assert (join_status(server, maths.code), join_status(server, code)) == (404, 200)
    assert len(maths.get()["pupils"]) == 2


def test_removal_and_deletion_take_the_nickname_and_leave_the_progress(start, postgres):
    server = start()
    maths = Teacher(server).open_class("Quokkas")
    removed, other = maths.join("Axolotl"), maths.join("Pangolin")
    server.chat(removed.learner).master("math-zeros")
    before = removed.export("export/v2"), other.export("export/v2")

    def is_stored(name):
        files = server.settings.data_dir.glob("skillpilot.db*")
        return name in dump_of(server, postgres) or any(
            name.encode() in f.read_bytes() for f in files
        )

    pupil_id = maths.pupil_id("Axolotl")
    for path in (f"pupils/{pupil_id}", f"pupils/{pupil_id}", "pupils/%00"):
        assert [each["nickname"] for each in maths.call("DELETE", path)["pupils"]] == ["Pangolin"]
    assert (is_stored("Axolotl"), is_stored("Pangolin")) == (False, True)
    maths.call("DELETE")
    assert maths.send("DELETE").status_code == 404
    assert not is_stored("Pangolin") and not is_stored("Quokkas")
    assert (removed.export("export/v2"), other.export("export/v2")) == before


def test_a_course_that_the_files_have_lost_shows_nothing_in_its_place(start, tmp_path):
    def serve(*levels):
        goals = [goal(level, tags=[level]) for level in levels]
        asked = flow(group("level", 1, 1, "landscapeFilters", landscapeId="l"))
        files = landscape(
            "l", goal("top", *levels), *goals, filters=levels, personalizationFlow=asked
        )
        return start(curricula=write(tmp_path / "-".join(levels), files))

    teacher = Teacher(serve("basic", "advanced"))
    basic = teacher.open_class(curriculum_id="l")
    assert [each["goalId"] for each in basic.get("topics")["parts"]] == ["basic"]
    for teacher.server, words in [(serve("advanced", "other"), "no longer"), (start(), "moment")]:
        refused = basic.send("GET", "progress")
        assert refused.status_code == 409 and words in refused.json()["message"]
    assert "curriculumTitle" not in basic.get()
    assert basic.call("DELETE") == {"done": True}


def test_a_wide_topic_comes_in_pages(start, tmp_path):
    ids = [f"g{number}" for number in range(70)]
    server = start(curricula=write(tmp_path, landscape("l", goal("top", *ids), *map(goal, ids))))
    wide = Teacher(server).open_class(curriculum_id="l")
    first, second = (wide.get("topics", page=page) for page in (1, 2))
    assert [each["goalId"] for each in first["parts"] + second["parts"]] == ids
    assert wide.get("topics", page=9) == second and second["pages"] == 2
    single = wide.get("topics", topicId="g3")
    assert single["parts"] == [single["topic"]] and single["path"] == [first["topic"]]
