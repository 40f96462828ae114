"""What a teacher asks and sees of exercises (rules 34, 40 and 41)."""

import csv
import io
import json
from contextlib import closing

import pytest
from sqlalchemy import Connection, update

from skillpilot.store.class_tables import membership
from skillpilot.store.database import Database
from tests.support.classroom import Teacher
from tests.support.exercises import WRONG, Solver


@pytest.fixture
def class_(school):
    return Teacher(school).open_class(curriculum_id="course", answers=[])


def join(class_, nickname):
    return Solver(class_.server, class_.join(nickname).learner)


def joined_before_exercises(class_, nickname):
    pupil = join(class_, nickname)
    seat = update(membership).filter_by(pupil_id=class_.pupil_id(nickname))
    with closing(Database(class_.server.deployment.database_url)) as data, data.write() as each:
        each.execute(seat.values(knows_of_exercises=False))
    return pupil


def table(class_, **query):
    return list(csv.DictReader(io.StringIO(class_.send("GET", "progress.csv", **query).text[1:])))


def demand(class_, *goal_ids, days=7):
    body = {"goalIds": goal_ids, "dueDate": class_.in_days(days), "needsChecks": True}
    class_.call("POST", "assignments", body)


def statuses(class_, pupil):
    """As the teacher and as the pupil see it."""
    [seen] = class_.get("assignments")["assignments"][0]["pupils"]
    return seen["status"], *(each["status"] for each in pupil.get()["today"]["deadlines"])


def test_checked_shown_and_assumed_goals_are_told_apart(school, class_):
    pupil = join(class_, "Otter")
    pupil.check("three"), pupil.check("few")
    school.chat(pupil.learner).master("words")
    progress = class_.get("progress", topicId="others")
    total = progress["pupils"][0]["total"]
    assert (total["checked"], total["shown"], total["assumed"]) == (1, 2, 1)
    assert "not who gave them" in progress["note"]
    [goals] = table(class_, topicId="others", table="goals")
    assert list(goals.values())[1:5] == ["checked", "assumed", "", "shown"]
    assert table(class_)[0]["Title of others: checked (of those shown)"] == "1"


def test_an_assignment_can_ask_for_checked_goals_and_both_sides_agree(school, class_, sleep):
    pupil = join(class_, "Otter")
    demand(class_, "three", "words", "few", "bare", days=1)
    school.chat(pupil.learner).master("three", "words", "few", "bare")
    [deadline] = pupil.get()["today"]["deadlines"]
    assert [each["goalId"] for each in deadline["today"]] == ["three", "words"]
    assert "checked goals" in deadline["sentence"]
    assert statuses(class_, pupil) == ("on_track", "on_track")
    pupil.check("three")
    pupil.do("flag", "words", "e0", isFlagged=True)
    assert statuses(class_, pupil) == ("on_track", "on_track")
    pupil.do("flag", "words", "e1", isFlagged=True)
    assert statuses(class_, pupil) == ("done", "done")
    pupil.do("flag", "words", "e1", isFlagged=False)
    sleep(2)
    assert statuses(class_, pupil) == ("overdue", "overdue")


def test_each_checked_goal_lowers_the_days_share(class_):
    pupil = join(class_, "Otter")
    pupil.call("POST", "assumptions", pupil.about("chain"))
    demand(class_, "chain", days=6)
    for left in (["g0", "g1"], ["g1"], []):
        assert [each["goalId"] for each in pupil.get()["today"]["deadlines"][0]["today"]] == left
        for goal_id in left[:1]:
            pupil.check(goal_id)


def test_a_goal_that_waits_to_be_checked_is_the_next_step(school, class_):
    pupil = join(class_, "Otter")
    demand(class_, "three")
    school.chat(pupil.learner).master("three")
    assert pupil.get("day")["steps"][0]["goal"]["goalId"] == "three"
    pupil.check("three")
    assert "three" not in [step["goal"]["goalId"] for step in pupil.get("day")["steps"]]


def test_a_new_date_keeps_the_demand(class_):
    demand(class_, "three")
    assert class_.assign("three", days=9)["needsChecks"]


def test_a_wrong_answer_shows_from_three_pupils_on_and_never_for_words(class_):
    def common():
        missed = class_.get("progress")["missedExercises"]
        return {e["goal"]["goalId"]: [a["pupils"] for a in e["commonAnswers"]] for e in missed}

    for name, typed in [("Ant", "0,5"), ("Bee", "0.5"), ("Cat", "12"), ("Doe", " 0.5")]:
        pupil = join(class_, name)
        pupil.answer("g0", "e0", typed), pupil.answer("words", "e0", "Mr X is daft")
        pupil.answer("picks", "e0", "elm 0")
        if name == "Cat":
            assert common() == {"g0": [], "words": [], "picks": [3]}
    assert common() == {"g0": [3], "words": [], "picks": [4]}
    join(class_, "Elk").answer("g0", "e0")
    pupil.do("flag", "g0", "e0", isFlagged=True)
    missed = class_.get("progress")["missedExercises"]
    assert [missed[0][name] for name in ("asked", "missed", "flagged")] == [5, 4, 1]
    rows = table(class_, table="exercises")
    assert [each["Common wrong answers"] for each in rows] == ["'0.5 (3)", "elm 0 (4)", ""]
    assert not [w for w in ("daft", "Ant", "pupilId", "7000") if w in json.dumps([missed, rows])]


def test_a_teacher_sees_no_exercise_of_outsiders_leavers_or_placements(school, class_):
    Solver(school).answer("g0", "e0", WRONG)
    join(Teacher(school).open_class(curriculum_id="course", answers=[]), "Owl").solve("g0", WRONG)
    leaver, placed = join(class_, "Otter"), join(class_, "Seal")
    leaver.answer("g0", "e0", WRONG)
    leaver.call("POST", "classes/leave", {"classId": class_.id})
    placed.begin("chain", "placement")
    placed.solve("chain", WRONG)
    assert "missedExercises" not in class_.get("progress")


def test_who_joined_earlier_is_told_before_any_of_it_is_shown(class_):
    pupil = joined_before_exercises(class_, "Otter")
    demand(class_, "three")
    pupil.check("three"), pupil.answer("g0", "e0", WRONG)
    progress = class_.get("progress")
    assert progress["pupils"][0]["awaitsNotice"] and "missedExercises" not in progress
    assert "checked" not in progress["pupils"][0]["total"]
    assert statuses(class_, pupil) == ("on_track", "on_track")
    assert len(pupil.get("classes")["classes"][0]["notice"]) == 2
    assert "notice" not in pupil.call("POST", "classes/notice", {"classId": class_.id})
    progress = class_.get("progress")
    assert progress["pupils"][0]["total"]["checked"] == len(progress["missedExercises"]) == 1
    assert statuses(class_, pupil) == ("done", "done")


def test_a_recovered_seat_keeps_its_checked_goals_and_no_typed_answer(school, class_):
    old, new = join(class_, "Otter"), Solver(school)
    old.check("three"), old.answer("g0", "e0", WRONG)
    new.call("POST", "classes/recovery", {"recoveryCode": class_.recovery_code("Otter")})
    assert (new.evidence("three"), new.kept()) == ("checked", [])


def test_a_recovery_after_a_backup_gives_what_the_teacher_saw_and_no_more(school, class_):
    old, new = join(class_, "Otter"), Solver(school)
    old.check("three"), school.chat(old.learner).master("words")
    seen, backup = class_.get("progress")["pupils"][0]["total"], old.export()
    for each in backup["masteries"]:
        each["checkedAt"] = each["masteredAt"]
    new.call("POST", "import", backup)
    new.call("POST", "classes/recovery", {"recoveryCode": class_.recovery_code("Otter")})
    assert class_.get("progress")["pupils"][0]["total"] == seen
    assert [each for each in new.export()["masteries"] if each.get("imported")] == []
    assert (new.evidence("three"), new.evidence("words")) == ("checked", "shown")


def test_the_number_of_queries_does_not_grow_with_the_class(class_, monkeypatch):
    queries, counts, run = [], set(), Connection.execute
    monkeypatch.setattr(Connection, "execute", lambda *a, **k: queries.append(a) or run(*a, **k))
    demand(class_, "chain")
    for goal_id in ("g0", "g1", "g2"):
        join(class_, goal_id).answer(goal_id, "e0", WRONG)
        queries.clear()
        class_.get("progress")
        counts.add(len(queries))
    assert counts == {11}
