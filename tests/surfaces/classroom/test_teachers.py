"""Getting in, and the teacher's key."""

import uuid
from datetime import timedelta

import pytest

from skillpilot.coach.classroom import visit
from tests.support.classroom import Teacher, at_once, invite, revoke


def redeem(server, invitation, **more):
    return server.http.post("/api/classroom/teachers", json={"invitation": invitation, **more})


def test_an_invitation_works_once_and_a_lost_reply_costs_nothing(server):
    invitation, key = invite(server), str(uuid.uuid4())
    for _ in range(2):
        assert redeem(server, invitation, newKey=key).json() == {"teacherKey": key}
    for other in ({}, {"newKey": str(uuid.uuid4())}, {"newKey": Teacher(server).key}):
        assert redeem(server, invitation, **other).json()["error"] == "invalid_invitation"
    assert Teacher(server, f" {key.upper().replace('-', ' ')}").get("classes") == {"classes": []}


def test_of_many_who_use_one_invitation_together_one_gets_in(server):
    invitation = invite(server)
    statuses = at_once(8, lambda: redeem(server, invitation).status_code)
    assert sorted(statuses) == [200, *[403] * 7]


def test_the_whole_link_is_an_invitation_and_an_expired_one_is_none(server):
    assert redeem(server, f"{server.url}/teacher#{invite(server)}\n").status_code == 200
    assert redeem(server, invite(server, timedelta(seconds=-1))).status_code == 403


def test_a_key_that_is_taken_leaves_the_invitation_unused(server, teacher):
    invitation = invite(server)
    assert redeem(server, invitation, newKey=teacher.key).status_code == 409
    second = Teacher(server, redeem(server, invitation).json()["teacherKey"])
    assert second.send("POST", "me/key/replace", {"newKey": teacher.key}).status_code == 409
    assert second.send("GET", "me").status_code == 200


def test_a_replaced_key_ends_and_the_classes_stay(server, teacher, maths):
    new = Teacher(server, str(uuid.uuid4()))
    for caller in (teacher, new):
        assert caller.call("POST", "me/key/replace", {"newKey": new.key})["teacherKey"] == new.key
    assert teacher.send("GET", "me").json()["error"] == "unknown_teacher"
    assert [each["classId"] for each in new.get("classes")["classes"]] == [maths.id]


@pytest.mark.parametrize("end", [revoke, lambda teacher: teacher.call("DELETE", "me")])
def test_with_a_teacher_their_classes_end_also_in_a_running_chat(server, teacher, maths, end):
    pupil = maths.join("Otter")
    maths.assign("math-geometry")
    chat = server.chat(pupil.learner)
    assert chat.master("math-zeros")["deadlines"]
    end(teacher)
    assert teacher.send("GET", "me").status_code == 401
    assert "deadlines" not in chat.context()
    assert pupil.get("classes")["classes"] == []
    assert pupil.statuses()["math-zeros"] == "mastered"


def test_a_write_that_was_let_in_before_a_revocation_is_refused(teacher, monkeypatch):
    lock = visit.TeacherVisit.transaction

    def lock_after_the_operator(self):
        revoke(teacher)
        return lock(self)

    monkeypatch.setattr(visit.TeacherVisit, "transaction", lock_after_the_operator)
    refused = teacher.send("POST", "classes", {"name": "10b", "curriculumId": "demo"})
    assert refused.status_code == 401


def test_guessing_is_limited_and_locks_no_teacher_out(start):
    server = start(
        rate_limit_enabled=True, rate_limit_guesses="2/hour", rate_limit_session="3/hour"
    )
    teacher, guesser = Teacher(server), Teacher(server, str(uuid.uuid4()))
    guesses = [redeem(server, "guess"), guesser.send("GET", "me")]
    guesses += [redeem(server, "guess"), guesser.send("GET", "me")]
    assert [each.status_code for each in guesses] == [403, 401, 429, 429]
    assert [teacher.send("GET", "me").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert Teacher(server).send("GET", "me").status_code == 200
