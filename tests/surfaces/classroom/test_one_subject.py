"""A class for one subject of a curriculum that does not ask for subjects."""

import pytest

from tests.support.classroom import Teacher
from tests.support.curricula import goal, landscape, write
from tests.surfaces.classroom.test_csv import table
from tests.surfaces.classroom.test_progress import chat_of, rows

LEVELS = ["basic", "high"]


@pytest.fixture
def teacher(start, tmp_path):
    subjects = [
        landscape(name, goal(name, f"{name}1", f"{name}2"), *goals, filters=LEVELS)
        for name in ("plants", "sums")
        for goals in [[goal(f"{name}1", tags=["basic", "high"]), goal(f"{name}2", tags=["high"])]]
    ]
    school = landscape("school", goal("top", "plants", "sums"))
    return Teacher(start(curricula=write(tmp_path, school, *subjects)))


def form(teacher, **draft):
    return teacher.call("POST", "curricula/preview", {"curriculumId": "school"} | draft)


def test_the_pupil_lands_in_the_subject_and_the_teacher_sees_only_that(teacher):
    chosen = form(teacher, areaIds=["sums"])
    assert (chosen["goals"], len(chosen["questions"])) == (2, 1)
    assert [each["isChosen"] for each in chosen["areas"]] == [False, True]
    it = teacher.open_class(curriculum_id="school", answers=[], areaIds=["sums"])
    pupil = it.join("Otter")
    assert [each["goalId"] for each in chat_of(pupil).context()["frontier"]] == ["sums1", "sums2"]
    pupil.call("PUT", "scope", {"goalIds": ["top"]})
    chat_of(pupil).master("plants1")
    assert "lastActiveOn" not in rows(it)["Otter"]
    assert it.get("progress", topicId="top")["opened"]["topic"]["goals"] == 2
    assert it.send("GET", "progress", topicId="plants").status_code == 404
    assert it.call("POST", "topics/search", {"query": "plants1"})["hits"] == []
    found = it.call("POST", "topics/search", {"query": "sums2"})["hits"][0]
    assert (found["entry"]["goalId"], found["path"][-1]["goalId"]) == ("sums2", "sums")


def test_answering_about_a_subject_chooses_it_unless_the_areas_are_given(teacher):
    answers = [{"questionId": form(teacher)["questions"][1]["questionId"], "values": ["basic"]}]
    assert form(teacher, answers=answers)["goals"] == 1
    assert form(teacher, answers=answers, areaIds=[])["goals"] == 3
    body = {"name": "10b", "curriculumId": "school", "areaIds": ["nowhere"]}
    assert teacher.send("POST", "classes", body).status_code == 400


def test_one_table_has_every_goal_and_no_two_files_share_a_name(teacher):
    both = [teacher.open_class(name, "school", []) for name in ("10b", "Klasse 9/ä")]
    pupil = both[0].join("Otter")
    chat_of(pupil).master("sums2")
    [row] = table(both[0], "en", table="goals")
    assert list(row.values())[:5] == ["Otter", "", "", "", "shown"]
    names = {
        it.send("GET", "progress.csv", table=kind, topicId=topic).headers["content-disposition"]
        for it in both
        for kind in ("pupils", "goals", "exams")
        for topic in ("plants", "sums")
    }
    assert len(names) == 12


def test_an_assignment_names_who_is_behind_its_counts(teacher):
    it = teacher.open_class("10b", "school", [])
    chat_of(it.join("Otter")).master("sums1", "sums2")
    it.join("Owl")
    seen = [
        (each["nickname"], each["status"], each["open"]) for each in it.assign("sums")["pupils"]
    ]
    assert seen == [("Otter", "done", 0), ("Owl", "on_track", 2)]
