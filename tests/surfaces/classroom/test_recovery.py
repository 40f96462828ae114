"""A pupil who has lost their key gets their seat back with the teacher's code (rule 34)."""

from datetime import timedelta

import pytest

from tests.support.classroom import Teacher, at_once
from tests.support.cockpit import Cockpit
from tests.support.curricula import deck, exam_goal, goal, landscape, memory_goal, write
from tests.surfaces.classroom.test_cards_and_placements import mark_as_known, moved, place, recall
from tests.surfaces.classroom.test_progress import chat_of, fall_short, rows


@pytest.fixture
def school_class(start, clock, tmp_path):
    """Its course is the area `ours`. The goal `private` lies outside it."""
    ours = [goal("ours", "unit", "m", "test", "d", "e"), goal("unit", *"abc"), *map(goal, "abcde")]
    ours += [memory_goal("m", "cards.json"), exam_goal("test")]
    other = [goal("other", "private"), goal("private")]
    course = landscape("l", goal("top", "ours", "other"), *ours, *other)
    server = start(curricula=write(tmp_path, course, cards=deck(*"123")))
    return Teacher(server).open_class(curriculum_id="l", areaIds=["ours"])


def recover(school_class, code, cockpit=None):
    cockpit = cockpit or Cockpit(school_class.server)
    cockpit.call("POST", "classes/recovery", {"recoveryCode": code})
    return cockpit


def refusal(school_class, code):
    sent = Cockpit(school_class.server).send("POST", "classes/recovery", {"recoveryCode": code})
    return sent.json().get("error")


def busy_pupil(school_class, clock):
    pupil = school_class.join("Otter")
    pupil.call("PUT", "scope", {"goalIds": ["top"]})
    place(pupil, most=1)
    for _ in range(2):
        clock.shift(timedelta(days=1))
        school_class.server.forget_tokens()
        fall_short(chat_of(pupil), "e")
        recall(pupil, missed="2")
    fall_short(chat_of(pupil), "test", points=1)
    recall(pupil, known="1")
    chat_of(pupil).call("activate", goalId="d", redirect=True)
    chat_of(pupil).master("d", "private")
    mark_as_known(pupil, "unit")
    return pupil


@pytest.mark.parametrize("is_imported", [False, True])
def test_the_teacher_sees_the_same_afterwards_marked_as_recovered(school_class, clock, is_imported):
    pupil = busy_pupil(school_class, clock)
    if is_imported:
        pupil.call("POST", "classes/leave", {"classId": school_class.id})
        moved(school_class, pupil, "Otter")
    school_class.call("PATCH", body={"isJoiningOpen": False})
    before = school_class.get("progress")
    assert before["exams"] and (is_imported or len(before["pupils"][0]["stuckOn"]) == 2)
    new = recover(school_class, school_class.recovery_code("Otter"))
    before["pupils"][0]["recoveredOn"] = "2026-03-11"
    assert school_class.get("progress") == before
    assert new.statuses()["d"] == "mastered" and new.statuses()["private"] != "mastered"
    assert "private" not in str(new.export())
    Cockpit(school_class.server).call("POST", "import", new.get("export/v3"))


def test_the_old_account_is_untouched_is_told_and_can_rejoin(school_class, clock):
    old = busy_pupil(school_class, clock)
    before = old.export()
    recover(school_class, school_class.recovery_code("Otter"))
    assert old.export() == before
    listed = old.get("classes")
    assert listed["classes"] == []
    assert listed["lostSeats"] == [
        {"classId": school_class.id, "name": "10b", "lostOn": "2026-03-11"}
    ]
    school_class.join("The real Otter", old.learner)
    assert old.get("classes")["lostSeats"] == []
    assert "recoveredOn" not in rows(school_class)["The real Otter"]


def test_the_notice_can_be_dismissed_and_the_mark_cannot(school_class):
    old = school_class.join("Otter")
    new = recover(school_class, school_class.recovery_code("Otter"))
    for each in (old, new):
        assert each.call("POST", "classes/leave", {"classId": school_class.id})["lostSeats"] == []
    school_class.join("Owl", new.learner)
    assert rows(school_class)["Owl"]["recoveredOn"] == "2026-03-09"


def test_a_pupil_who_has_joined_again_appears_once_with_the_work_of_both_keys(school_class):
    chat_of(school_class.join("Otter")).master("a", "b")
    chat_of(new := school_class.join("Otter 2")).master("b", "c")
    mark_as_known(new, "a")
    recover(school_class, school_class.recovery_code("Otter"), new)
    [(nickname, seen)] = rows(school_class).items()
    assert (nickname, seen["total"]["shown"], seen["total"]["assumed"]) == ("Otter", 3, 0)


def test_a_code_works_once_and_a_repeat_is_harmless(school_class):
    chat_of(school_class.join("Otter")).master("a")
    [code] = set(at_once(3, lambda: school_class.recovery_code("Otter")))
    new = Cockpit(school_class.server)
    at_once(3, lambda: recover(school_class, f"https://x/#recover={code.lower()}", new))
    assert len(new.export()["masteries"]) == 1
    assert refusal(school_class, code) == "unknown_join_code"
    assert school_class.recovery_code("Otter") != code


def test_of_two_keys_that_race_only_one_gets_the_seat(school_class):
    school_class.join("Otter")
    code = school_class.recovery_code("Otter")
    assert set(at_once(2, lambda: refusal(school_class, code))) == {None, "unknown_join_code"}
    assert len(rows(school_class)) == 1


@pytest.mark.parametrize("end", ["withdrawn", "expired", "removed"])
def test_a_code_ends(school_class, clock, end):
    school_class.join("Otter")
    code, seat = school_class.recovery_code("Otter"), f"pupils/{school_class.pupil_id('Otter')}"
    url, body = "/api/ui/classes/recovery/preview", {"recoveryCode": code}
    assert school_class.server.http.post(url, json=body).json()["nickname"] == "Otter"
    if end == "expired":
        clock.shift(timedelta(days=7, seconds=1))
    else:
        school_class.call("DELETE", seat if end == "removed" else f"{seat}/recovery-code")
    assert refusal(school_class, code) == "unknown_join_code"
    assert school_class.server.http.post(url, json=body).status_code == 404


def test_guessing_is_limited(start):
    maths = Teacher(
        start(rate_limit_enabled=True, rate_limit_join_code_guesses="2/minute")
    ).open_class()
    maths.join("Otter")
    tried = ["0000-0000-0000"] * 2 + [maths.recovery_code("Otter")]
    assert [refusal(maths, code) for code in tried] == ["unknown_join_code"] * 2 + ["rate_limited"]


def test_a_reset_nickname_is_neutral_until_the_pupil_chooses_another(school_class):
    school_class.join("pupil 1")
    pupil = school_class.join("Silly")
    path = f"pupils/{school_class.pupil_id('Silly')}/nickname"
    assert school_class.call("DELETE", path) == school_class.call("DELETE", path)
    [seat] = pupil.get("classes")["classes"]
    assert (seat["nickname"], seat["needsNickname"]) == ("Pupil 2", True)
    chosen = {"classId": school_class.id, "nickname": "Otter"}
    assert "needsNickname" not in pupil.call("PUT", "classes/nickname", chosen)
