"""A class sees receipts, can demand one, and can hold an exam back (rules 34 and 42)."""

import csv
import io
import json

import pytest

from tests.support.actions import legacy, visible
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.exams import ANSWER, EXAM, EXAM_SHEET, TASK, Candidate
from tests.support.material import convert_in_this_process, file, publish, replace

FRIDAY = "2026-03-13"
NAMED = "13 March 2026, 01:00 CET"


@pytest.fixture
def class_(server, wait):
    return Teacher(server).open_class(curriculum_id="l")


@pytest.fixture
def otter(class_, server):
    return Candidate(server, class_.join("Otter").learner)


def demand(class_, **more):
    return class_.call("PUT", "exams", {"goalId": "e", "needsReceipt": True} | more)["exams"]


def hold(class_, day=FRIDAY, zone="UTC"):
    return demand(class_, needsReceipt=False, opensOn=day, timeZone=zone)


def receipts(class_):
    return [each.get("receipt") for each in reversed(class_.get("progress")["exams"])]


def leave(class_, pupil):
    pupil.call("POST", "classes/leave", {"classId": class_.id})


def test_the_teacher_sees_the_receipt_and_never_the_answer(class_, otter):
    otter.marked(0)
    receipt = otter.hand_in()["receipt"]
    otter.marked(4)
    assert receipts(class_) == [None, receipt | {"isSealed": False}]
    table = class_.send("GET", "progress.csv", table="exams").content.decode("utf-8-sig")
    rows = [
        (e["Receipt"], e["Attempt ID"], e["Handed in"][:16])
        for e in csv.DictReader(io.StringIO(table))
    ]
    assert rows == [("yes", receipt["attemptId"], "2026-03-09 09:00"), ("no", "", "")]
    assert "rubric" not in table + json.dumps([class_.get("progress"), class_.get("exams")])


def test_a_receipt_shows_before_its_marking_and_only_to_the_pupils_class(server, class_, otter):
    other = Teacher(server).open_class(curriculum_id="l")
    Candidate(server, class_.join("Heron").learner).hand_in(None)
    receipt = otter.hand_in()["receipt"]
    [shown] = class_.get("progress")["unmarkedExams"]
    assert (shown["goal"]["goalId"], shown["receipt"]) == ("e", receipt | {"isSealed": False})
    assert "unmarkedExams" not in other.get("progress")
    otter.marked(4)
    assert "unmarkedExams" not in class_.get("progress")


def test_a_demand_locks_the_solution_and_the_pass_until_the_hand_in(class_, otter):
    [listed] = demand(class_)
    assert (listed["needsReceipt"], listed["isHeld"]) == (True, False)
    context = otter.open()
    assert context["activeGoal"]["exam"]["handIn"] == "needed"
    assert "get_skillpilot_exam_evaluation" not in context["nextAllowedTools"]
    assert "demands a receipt" in otter.chat.refused("STATE_CONFLICT", "evaluation", goalId="e")
    for result in ({}, {"points": 1}, {"outcome": "not_yet", "points": 3}):
        refusal = otter.chat.refused("STATE_CONFLICT", "mastery", goalId="e", **result)
        assert "demands a receipt" in refusal
    assert not otter.exam()["allowsPaper"] and otter.try_to_hand_in(None).status_code == 409
    otter.hand_in()
    assert otter.evaluation()["solutionContent"] == "Secret solution of e"
    otter.marked(1), otter.marked(1)
    otter.chat.refused("STATE_CONFLICT", "mastery", goalId="e")
    otter.hand_in("Again")
    otter.marked(4)
    assert [each["isSealed"] for each in receipts(class_)] == [True, False]


@pytest.mark.parametrize("start_gpt", [visible, legacy])
def test_a_gpt_is_told_what_to_do_and_gets_nothing_before(class_, otter, start_gpt):
    demand(class_)
    gpt = start_gpt(otter.server, otter.learner)
    assert "demands a receipt" in json.dumps(gpt.call("active-goal", goalId="e"))
    for route in ("exam/evaluation", "mastery"):
        assert "hand their answer in" in json.dumps(gpt.call(route, 409, goalId="e"))
    otter.hand_in()
    assert ANSWER in gpt.call("exam/evaluation", goalId="e")["instruction"]


def test_paper_from_before_the_demand_blocks_nothing(class_, otter):
    otter.hand_in(None)
    demand(class_)
    otter.open()
    otter.chat.refused("STATE_CONFLICT", "evaluation", goalId="e")
    otter.hand_in(number=otter.exam()["nextNumber"])
    assert not otter.marked(4)["isRetake"]


def open_before_the_demand(class_, otter):
    demand(class_, needsReceipt=False)
    otter.evaluation()
    demand(class_)


def leave_and_rejoin(class_, otter):
    otter.open()
    leave(class_, otter)
    otter.evaluation()
    class_.join("Otter", otter.learner)


def hide_the_sitting_by_an_import(class_, otter):
    plain = otter.export()
    leave(class_, otter)
    otter.call("POST", "import", plain | {"activeGoalId": "e"})
    otter.chat.call("evaluation", goalId="e")
    otter.call("POST", "import", plain)
    class_.join("Otter", otter.learner)


def take_an_older_seat(class_, otter):
    class_.join("Owl")
    leave(class_, otter)
    otter.evaluation()
    otter.call("POST", "classes/recovery", {"recoveryCode": class_.recovery_code("Owl")})


@pytest.mark.parametrize(
    "way",
    [open_before_the_demand, leave_and_rejoin, hide_the_sitting_by_an_import, take_an_older_seat],
)
def test_a_receipt_is_not_sealed_if_the_solution_was_ever_open(class_, otter, way):
    demand(class_)
    way(class_, otter)
    otter.hand_in()
    otter.marked(4)
    assert [each["isSealed"] for each in receipts(class_)] == [False]


def test_saving_the_terms_again_keeps_the_seal(class_, otter):
    demand(class_)
    otter.open()
    demand(class_, opensOn="2026-03-09")
    otter.hand_in()
    otter.marked(4)
    assert receipts(class_)[0]["isSealed"]


def test_an_imported_file_forges_no_receipt(class_, otter, server):
    demand(class_)
    otter.hand_in()
    otter.marked(1)
    otter.hand_in("Waits")
    forged = otter.export()
    leave(class_, otter)
    copy = Cockpit(server)
    copy.call("POST", "import", forged)
    copy = Candidate(server, class_.join("Owl", copy.learner).learner)
    assert receipts(class_) == [None]
    copy.open()
    copy.chat.refused("STATE_CONFLICT", "evaluation", goalId="e")
    copy.hand_in()
    assert copy.marked(4)["isRetake"] and not receipts(class_)[1]["isSealed"]


@pytest.mark.parametrize("has_a_backup", [False, True])
def test_a_recovered_seat_keeps_the_receipts_and_gets_no_answer(
    class_, otter, server, has_a_backup
):
    demand(class_)
    for answer in ("First", "Second"):
        otter.hand_in(answer)
        otter.marked(1)
    before, new = receipts(class_), Cockpit(server)
    if has_a_backup:
        new.call("POST", "import", otter.export())
    new.call("POST", "classes/recovery", {"recoveryCode": class_.recovery_code("Otter")})
    assert receipts(class_) == before and all(before)
    assert len(new.get("exam-answers")["answers"]) == 2 * has_a_backup


@pytest.mark.parametrize("was_active", [False, True])
def test_a_held_exam_is_readable_nowhere_and_names_its_date(class_, otter, was_active):
    if was_active:
        otter.open()
    assert hold(class_)[0]["isHeld"]
    chat, gpts = otter.chat, [start(otter.server, otter.learner) for start in (visible, legacy)]
    dated = [
        chat.context(),
        chat.call("navigation", target="goal", query="Title of e"),
        *(
            chat.refused("STATE_CONFLICT", tool, goalId="e")
            for tool in ("activate", "evaluation", "mastery")
        ),
        *(gpt.call("state") for gpt in gpts),
        *(gpt.call("active-goal", 409, goalId="e") for gpt in gpts),
        otter.send("GET", "exam", **EXAM).json(),
        otter.try_to_hand_in().json(),
    ]
    assert [each for each in dated if NAMED not in json.dumps(each)] == []
    goal, wider = otter.get("goal", **EXAM), otter.get("goal", curriculumId="wider", goalId="e")
    assert (goal["goal"]["status"], goal["returnAt"]) == ("waiting", "2026-03-13T00:00:00Z")
    found = otter.call("POST", "goals/search", {"query": "quokkas"})
    assert TASK not in json.dumps([dated, goal, wider, found, otter.get()]) and not found["rows"]


def test_a_pupil_is_told_when_to_return_and_then_finishes(class_, otter, wait):
    hold(class_)
    context = otter.chat.master("a")
    assert context["nextEligibleAt"].startswith(FRIDAY) and NAMED in context["instruction"]
    assert "flashcards" not in context["instruction"]
    assert (otter.get()["phase"], otter.get()["heldExam"]["goalId"]) == ("waiting", "e")
    wait(days=3, hours=14, minutes=58)
    assert otter.get()["phase"] == "waiting"
    wait(minutes=3)
    otter.new_chat()
    assert not class_.get("exams")["exams"][0]["isHeld"]
    assert not otter.marked(4)["isRetake"]
    assert otter.chat.master("z")["completion"]["curriculumComplete"]


def test_no_time_zone_of_a_pupil_moves_the_teachers_date(class_, otter, wait):
    hold(class_, zone="America/New_York")
    otter.call("PUT", "time-zone", {"timeZone": "Pacific/Kiritimati"})
    wait(days=3, hours=18, minutes=50)
    assert "13 March 2026, 18:00" in otter.try_to_hand_in().json()["message"]
    wait(minutes=20)
    assert otter.hand_in()["receipt"]


def test_the_stricter_of_two_classes_holds_until_the_pupil_leaves_it(class_, otter, server):
    other = Teacher(server).open_class(curriculum_id="wider")
    other.join("Owl", otter.learner)
    hold(other), demand(class_, opensOn="2026-03-09")
    assert NAMED in otter.try_to_hand_in().json()["message"]
    assert not class_.get("exams")["exams"][0]["isHeld"]
    leave(other, otter)
    assert not otter.exam()["allowsPaper"]
    class_.call("DELETE")
    assert otter.exam()["allowsPaper"]


def test_a_plan_puts_a_held_exam_and_what_needs_it_on_later_days(class_, otter, wait):
    hold(class_)
    class_.assign("top", days=4)

    def plan():
        [own], [theirs] = (
            otter.get()["today"]["deadlines"],
            class_.get("assignments")["assignments"],
        )
        assert theirs["pupils"][0]["status"] == own["status"]
        days = [{"day": "today", "goals": own["today"]}, *own["later"]]
        return own, {e["day"]: [goal["goalId"] for goal in e["goals"]] for e in days if e["goals"]}

    own, days = plan()
    assert days == {"today": ["a"], FRIDAY: ["e", "z"]} and NAMED in own["sentence"]
    otter.chat.master("a")
    wait(days=3)
    own, days = plan()
    assert (own["status"], days) == ("on_track", {FRIDAY: ["e", "z"]})
    assert "planned" not in json.dumps(otter.get("day")["steps"])
    wait(days=1)
    own, days = plan()
    assert (own["status"], days) == ("on_track", {"today": ["e", "z"]})


def test_bad_terms_are_refused(class_):
    bad = [
        {"opensOn": "2026-03-08"},
        {"opensOn": "2031-01-01"},
        {"timeZone": "Mars"},
        {"goalId": "a"},
    ]
    for each in bad:
        response = class_.send("PUT", "exams", {"goalId": "e", "needsReceipt": True} | each)
        assert response.status_code in {400, 404}
    assert not class_.get("exams")["exams"][0]["needsReceipt"]


def test_an_answer_on_a_teachers_material_can_be_deleted_after_leaving(server, wait, monkeypatch):
    convert_in_this_process(monkeypatch)
    teacher = Teacher(server)
    material = publish(teacher, file("exams.csv", EXAM_SHEET))
    class_ = teacher.open_class(curriculum_id=material)
    exam = {"curriculumId": material, "goalId": class_.get("exams")["exams"][0]["goalId"]}
    pupil = class_.join("Otter").choose(material, exam["goalId"])
    hand_in = pupil.call("POST", "exam/hand-in", exam | {"answer": "Basalt"})
    leave(class_, pupil)
    assert pupil.get("exam-answers")["answers"] == [{"handIn": hand_in}]
    pupil.call("POST", "exam-answers/delete", {"attemptId": hand_in["attemptId"]})
    class_.join("Otter", pupil.learner)
    assert pupil.get("exam", **exam)["isRetake"]
    assert [each["attemptId"] for each in receipts(class_)] == [hand_in["attemptId"]]


def test_a_held_exam_that_is_rewritten_stays_held(server, wait, monkeypatch):
    convert_in_this_process(monkeypatch)
    teacher = Teacher(server)
    material = publish(teacher, file("exams.csv", EXAM_SHEET))
    class_ = teacher.open_class(curriculum_id=material)
    [old] = demand(class_, goalId=class_.get("exams")["exams"][0]["goalId"], opensOn=FRIDAY)
    pupil = class_.join("Otter")
    rewritten = "Exam,Task,Solution,Points\nFinal test,Explain why lava flows.,Heat,6\n"
    replace(teacher, material, file("exams.csv", rewritten))
    [new] = class_.get("exams")["exams"]
    assert new["goalId"] != old["goalId"]
    assert (new["opensOn"], new["needsReceipt"]) == (FRIDAY, True)
    assert "exam" not in pupil.get("goal", goalId=new["goalId"])
