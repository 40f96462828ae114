"""Joining and leaving classes, and what a class does to a pupil's course and day."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from types import SimpleNamespace

import pytest

from skillpilot.access import join_codes
from skillpilot.coach.texts.wording import WORDINGS
from skillpilot.learning.classes import joining
from skillpilot.store.classes.memberships import Memberships
from skillpilot_generated.wire import document
from tests.store.test_deletion import stored_bytes
from tests.support.classroom import Teacher, invite
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import goal, landscape, write
from tests.support.joining import ask_to_join, demo_class, nicknames
from tests.support.leaks import metrics_of


def preview(server, code):
    return server.http.post("/api/ui/classes/preview", json={"joinCode": code})


def refusal(response):
    return response.status_code, response.json()["error"]


def course_of(cockpit):
    overview = cockpit.get()
    chosen = list(chain(*cockpit.chosen())) if "curriculum" in overview else []
    return chosen, [each["goalId"] for each in overview["scope"]]


@pytest.fixture
def maths(server):
    return demo_class(server)


def test_a_pupil_is_told_all_subjects_of_a_course_that_has_several(server, maths):
    both = demo_class(server, wishes=("DE-HE", "demo-math", "demo-physics", "GK"))
    assert preview(server, both.code).json()["course"]["subjects"] == ["Mathematics", "Physics"]
    assert "subjects" not in preview(server, maths.code).json()["course"]


def test_a_new_pupil_sees_the_class_and_then_lands_in_its_course(server, maths):
    seen = preview(server, maths.code).json()
    assert (seen["name"], seen["courseFit"]["needsSwitch"]) == ("Maths 11b", False)
    assert seen["course"]["answers"] == ["Hesse", "Mathematics – Basic course"]
    pupil = maths.join("Otter")
    assert course_of(pupil) == (["Hesse", "Mathematics", "Basic course"], ["math"])
    assert server.chat(pupil.learner).context()["requiredAction"] == "setActiveGoal"


def test_a_code_is_read_as_people_type_it(server, monkeypatch):
    drawn = iter("01V58C2D")
    monkeypatch.setattr(join_codes, "secrets", SimpleNamespace(choice=lambda _: next(drawn)))
    demo_class(server)
    for typed in (
        "01v58c2d",
        " Ol U5 – 8CZD\n",
        "０１Ｖ５８Ｃ２Ｄ",
        f"{server.url}/#join=01V5-8C2D",
    ):
        assert preview(server, typed).json()["name"] == "Maths 11b"
    for typed in ("01V5-8C2", "-", "\0"):
        assert refusal(preview(server, typed)) == (404, "unknown_join_code")


def test_a_class_that_leaves_questions_open_has_only_those_asked(server):
    pupil = demo_class(server, questions=1).join("Otter")
    assert (pupil.get()["phase"], course_of(pupil)) == ("personalizing", (["Hesse"], []))


def test_own_answers_change_only_when_asked_and_progress_never(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-zeros")
    bavarian, before = demo_class(server, wishes=("DE-BY", "demo-math", "GK")), cockpit.export()
    fit = cockpit.call("POST", "classes/preview", {"joinCode": bavarian.code})["courseFit"]
    [changed] = fit["changedAnswers"]
    assert (fit["needsSwitch"], changed["before"], changed["after"]) == (
        True,
        ["Hesse"],
        ["Bavaria"],
    )
    bavarian.join("Otter", cockpit.learner)
    assert cockpit.export() == before

    switched = cockpit.call("POST", "classes/course", {"classId": bavarian.id})
    assert not switched["courseFit"]["needsSwitch"]
    assert (course_of(cockpit)[0][0], cockpit.statuses()["math-zeros"]) == ("Bavaria", "mastered")


def test_a_second_class_adds_its_subject_to_the_first(server, maths):
    pupil = maths.join("Otter")
    physics = demo_class(server, "Physics", wishes=("DE-HE", "demo-physics", "GK"))
    ask_to_join(physics, pupil, "Owl", switchCourse=True)
    assert course_of(pupil)[1] == ["math", "physics"]
    listed = pupil.get("classes")["classes"]
    assert [each["courseFit"]["needsSwitch"] for each in listed] == [False, False]
    pupil.call("POST", "classes/leave", {"classId": maths.id})
    assert nicknames(pupil) == ["Owl"]


def test_another_curriculum_is_left_only_when_asked(start, tmp_path):
    both = (landscape(each, goal(f"{each}-top", f"{each}-1"), goal(f"{each}-1")) for each in "ab")
    server = start(curricula=write(tmp_path, *both))
    cockpit, other = Cockpit(server).choose("a", "a-top"), Teacher(server).open_class("B", "b", [])
    assert ask_to_join(other, cockpit).json()["courseFit"]["leftCurriculum"] == "Title of a"
    assert cockpit.get()["curriculum"]["curriculumId"] == "a"
    ask_to_join(other, cockpit, switchCourse=True)
    assert [each["goalId"] for each in cockpit.get()["nextGoals"]] == ["b-1"]

    server = cockpit.server = start()
    assert refusal(ask_to_join(other, Cockpit(server), "Owl")) == (409, "course_unavailable")
    assert "course" not in cockpit.get("classes")["classes"][0]
    assert cockpit.call("POST", "classes/leave", {"classId": other.id})["classes"] == []


def test_nicknames_are_tidied_and_can_be_told_apart(server, maths):
    assert nicknames(maths.join(" Red\u202e \n Fox ")) == ["Red Fox"]
    second = Cockpit(server)
    assert refusal(ask_to_join(maths, second, "redfox")) == (409, "nickname_taken")
    for unfit in (" ", "\u200b\u3164", "x" * 31):
        assert refusal(ask_to_join(maths, second, unfit)) == (400, "invalid_input")
    assert (nicknames(second), second.get()["phase"]) == ([], "choosing_curriculum")

    def rename(nickname):
        return second.send("PUT", "classes/nickname", {"classId": maths.id, "nickname": nickname})

    assert refusal(rename("Owl")) == (404, "not_found")
    maths.join("Owl", second.learner)
    assert refusal(rename("RED FOX")) == (409, "nickname_taken")
    assert rename("OWL").json()["nickname"] == "OWL"


def test_a_closed_or_full_class_takes_nobody_and_still_answers_a_retry(server, maths, monkeypatch):
    pupil, late = maths.join("Otter"), Cockpit(server)
    monkeypatch.setattr(joining, "MAX_CLASSES", 1)
    assert refusal(ask_to_join(demo_class(server), pupil)) == (409, "too_many_classes")
    monkeypatch.setattr(joining, "MAX_PUPILS", 1)
    assert refusal(ask_to_join(maths, late, "Owl")) == (409, "class_full")
    maths.call("PATCH", body={"isJoiningOpen": False})
    assert refusal(ask_to_join(maths, late, "Owl")) == (409, "class_closed")
    assert refusal(preview(server, maths.code)) == (409, "class_closed")
    assert nicknames(maths.join("Otter", pupil.learner)) == ["Otter"]


def test_other_peoples_classes_do_not_count_against_a_newcomer(server, maths, monkeypatch):
    maths.join("Otter")
    monkeypatch.setattr(joining, "MAX_CLASSES", 1)
    assert preview(server, maths.code).status_code == 200
    assert nicknames(maths.join("Owl")) == ["Owl"]


def test_pupils_who_join_at_once_get_each_place_once(server, maths, monkeypatch):
    monkeypatch.setattr(joining, "MAX_PUPILS", 3)
    pupils = [Cockpit(server) for _ in range(6)]

    def tap(number):
        return ask_to_join(maths, pupils[number // 2], f"Pupil {number // 2}").status_code

    with ThreadPoolExecutor(12) as pool:
        assert sorted(pool.map(tap, range(12))) == [200] * 6 + [409] * 6
    assert sum(len(nicknames(each)) for each in pupils) == 3


@pytest.mark.parametrize("limit", ["MAX_PUPILS", "MAX_CLASSES"])
def test_a_second_tap_is_not_refused_for_the_place_that_the_first_took(
    server, maths, monkeypatch, limit
):
    pupil, by_code, statuses = Cockpit(server), Memberships.by_code, []

    def overtaken(memberships, code):
        found = by_code(memberships, code)
        monkeypatch.setattr(Memberships, "by_code", by_code)
        statuses.append(ask_to_join(maths, pupil).status_code)
        return found

    monkeypatch.setattr(joining, limit, 1)
    monkeypatch.setattr(Memberships, "by_code", overtaken)
    statuses.append(ask_to_join(maths, pupil).status_code)
    assert (statuses, nicknames(pupil)) == ([200, 200], ["Otter"])


def test_thirty_pupils_behind_one_address_get_in_while_guessing_is_limited(start):
    server = start(rate_limit_enabled=True)
    maths = demo_class(server)
    for number in range(30):
        statuses = [preview(server, code).status_code for code in ("typo", "typo", maths.code)]
        assert statuses == [404, 404, 200]
        server.launch(maths.join(f"Pupil {number}").learner).raise_for_status()

    server = start(rate_limit_enabled=True, rate_limit_join_code_guesses="2/hour")
    guesser = Cockpit(server)
    assert preview(server, "one").status_code == 404
    assert (
        guesser.send("POST", "classes/join", {"joinCode": "x", "nickname": "x"}).status_code == 404
    )
    assert preview(server, maths.code).status_code == 429
    assert guesser.send("POST", "classes/preview", {"joinCode": maths.code}).status_code == 429


def test_an_assignment_reaches_a_running_chat_on_another_instance_and_ends_on_leaving(start):
    first, second = start(), start()
    maths = demo_class(first, "Secret class")
    pupil = maths.join("Secret nickname")
    chat = second.chat(pupil.learner)
    before = chat.context()
    maths.assign("math-derivative")
    [deadline] = pupil.get()["today"]["deadlines"]
    assert deadline["classId"] == maths.id
    assert deadline["sentence"] in json.dumps(chat.context(), ensure_ascii=False)

    told = json.dumps([chat.raw("context"), chat.raw("navigation", target="plan")])
    for text in (told, metrics_of(first), json.dumps(pupil.export("export/v2"))):
        assert not [each for each in ("Secret", maths.code, maths.id) if each in text]

    pupil.call("POST", "classes/leave", {"classId": maths.id})
    assert (pupil.get()["today"]["deadlines"], chat.context()) == ([], before)


def test_a_pupil_can_neither_remove_nor_move_an_assignment(maths):
    maths.assign("math")
    pupil = maths.join("Otter")
    today, named = pupil.get()["today"], {"curriculumId": "demo", "goalIds": ["math"]}
    [assigned] = today["deadlines"]
    moved = pupil.call("PUT", "deadline", named | {"dueOn": today["lastDueOn"]})
    assert [each.get("classId") for each in moved["today"]["deadlines"]] == [maths.id, None]
    for _ in range(2):
        assert pupil.call("POST", "deadline/remove", named)["today"]["deadlines"] == [assigned]


def test_a_pupils_read_takes_no_more_queries_than_anyones(server, maths, queries_per_read):
    maths.assign("math")
    anyone, pupil = demo_learner(server)[1], server.chat(maths.join("Otter").learner)
    assert queries_per_read(pupil) == queries_per_read(anyone) > 0


def test_a_new_id_and_an_import_keep_the_classes(server, maths):
    pupil = maths.join("Otter")
    pupil.learner = pupil.call("POST", "id/replace", {})["skillpilotId"]
    pupil.call("POST", "import", demo_learner(server)[0].get("export/v3"))
    assert nicknames(pupil) == ["Otter"]


@pytest.mark.parametrize("way", ["leave", "rename", "delete", "removal"])
def test_a_nickname_leaves_the_files(start, postgres, way):
    if postgres:
        pytest.skip("only SQLite's files are purged")
    server = start()
    maths = demo_class(server)
    pupil, named = maths.join("Quokka"), {"classId": maths.id}
    assert b"quokka" in stored_bytes(server.settings.data_dir)
    requests = {
        "removal": (maths, "DELETE", f"pupils/{maths.pupil_id('Quokka')}"),
        "leave": (pupil, "POST", "classes/leave", named),
        "rename": (pupil, "PUT", "classes/nickname", named | {"nickname": "Owl"}),
        "delete": (pupil, "DELETE"),
    }
    caller, *request = requests[way]
    caller.call(*request)
    assert b"quokka" not in stored_bytes(server.settings.data_dir).lower()


def test_with_classes_switched_off_nobody_teaches_or_joins_and_anyone_can_leave(start):
    maths = demo_class(start(), questions=0)
    pupil = maths.join("Otter")
    maths.teacher.server = pupil.server = server = start(classroom_enabled=False)
    signing_up = server.http.post("/api/classroom/teachers", json={"invitation": invite(server)})
    assert maths.send("GET").status_code == signing_up.status_code == 503
    assert preview(server, maths.code).status_code == 503
    for learner in (Cockpit(server), pupil):
        assert ask_to_join(maths, learner, "Owl").status_code == 503
    assert pupil.call("POST", "classes/leave", {"classId": maths.id})["classes"] == []


def test_the_pupil_is_told_of_all_that_a_teacher_gets_about_them(maths):
    told = {
        "nickname": {"pupilId", "nickname", "joinedOn"},
        "goals": {"total", "cells", "shown", "assumed", "imported"},
        "checked": {"checked", "awaitsNotice"},
        "exercises": set(),
        "tries": {"notYet", "stuckOn", "goal", "tries", "lastTriedOn"},
        "cards": {"cards", "begun", "known"},
        "placements": {"placement", "lastOn", "right", "wrong"},
        "exams": {"day", "passed", "points", "maxPoints", "isRetake", "isImported", "receipt"},
        "pace": {"behindOn", "assumedOn", "isAbsent", "lastActiveOn", "status", "open", "goals"},
        "recovery": {"recoveredOn"},
    }
    sentences = WORDINGS["en"].sections["teacher_sees"]
    seen = preview(maths.server, maths.code).json()["disclosure"]["teacherSees"]
    assert seen == [sentences[key] for key in told]
    schemas = document("classroom-v1")["components"]["schemas"]
    about_a_pupil = (
        "PupilProgress",
        "Tally",
        "CardTally",
        "PlacementTally",
        "Struggle",
        "ExamAttempt",
        "UnmarkedExam",
        "AssignedPupil",
    )
    sent = {field for name in about_a_pupil for field in schemas[name]["properties"]}
    assert sent == set().union(*told.values())
