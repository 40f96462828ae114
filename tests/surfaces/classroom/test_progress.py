"""Whom to help tomorrow, and with what. Pupils learn through the tools."""

from datetime import timedelta

import pytest
from sqlalchemy import Engine, event

from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit, demo_learner, pass_all_cards
from tests.support.curricula import goal, landscape, write

DAY = timedelta(days=1)


def tally(shown=0, assumed=0, imported=0, not_yet=0):
    return {"shown": shown, "assumed": assumed, "imported": imported, "notYet": not_yet}


def cards(total, begun, known=0, imported=0):
    return {"cards": {"total": total, "begun": begun, "known": known, "imported": imported}}


def rows(school_class, **query):
    return {each["nickname"]: each for each in school_class.get("progress", **query)["pupils"]}


def chat_of(pupil):
    return pupil.server.chat(pupil.learner)


def fall_short(chat, goal_id, **points):
    chat.call("activate", goalId=goal_id, redirect=True)
    chat.call("mastery", goalId=goal_id, outcome="not_yet", **points)


@pytest.fixture
def dated(start, clock):
    """A class on a server whose clock the test moves."""
    return Teacher(start()).open_class()


def test_shown_assumed_imported_and_not_yet_are_apart_down_to_the_goal(server, maths):
    elsewhere, chat = demo_learner(server)
    chat.master("math-zeros")
    pupil = Cockpit(server)
    pupil.call("POST", "import", elsewhere.get("export/v2"))
    maths.join("Otter", pupil.learner)
    assert "lastActiveOn" not in rows(maths)["Otter"]
    pupil.call("POST", "assumptions", {"curriculumId": "demo", "goalId": "math-vectors"})
    (chat := chat_of(pupil)).master("math-derivative")
    fall_short(chat, "math-power-rule")
    maths.join("Owl")

    progress = maths.get("progress")
    otter, owl = progress["pupils"]
    assert otter["total"] == tally(1, 1, 1, 1) and owl["total"] == tally()
    assert otter["cells"] == [tally(1, 0, 1, 1), tally(assumed=1), tally()]
    assert otter["lastActiveOn"] == progress["today"] and "no grade" in progress["note"]
    assert rows(maths, topicId="math-zeros")["Otter"]["cells"] == [tally(imported=1)]


def test_a_memory_goal_is_not_yet_after_a_missed_card_and_shown_with_all(server, maths):
    for nickname in ("Otter", "Owl"):
        (chat := chat_of(maths.join(nickname))).master(*BEFORE_DEMO_EXAM)
        if nickname == "Otter":
            pass_all_cards(chat, "math-cards")
    chat.call("activate", goalId="math-cards")
    chat.call("result", goalId="math-cards", cardId="power", passed=False)
    totals = [each["total"] for each in rows(maths, topicId="math-cards").values()]
    assert totals == [tally(shown=1), tally(not_yet=1) | cards(8, begun=1)]


def test_the_goals_that_most_have_not_understood_come_first(maths):
    chats = {name: chat_of(maths.join(name)) for name in ("Bee", "Cat", "Elk")}
    for chat in chats.values():
        fall_short(chat, "math-vectors")
    fall_short(chats["Bee"], "math-zeros")
    chats["Elk"].master("math-vectors")
    first, second = maths.get("progress")["difficulties"]
    assert (first["goal"]["goalId"], first["mastered"]) == ("math-vectors", 1)
    assert first["pupilIds"] == [maths.pupil_id("Bee"), maths.pupil_id("Cat")]
    assert (first["topic"]["goalId"], second["goal"]["goalId"]) == ("math-geometry", "math-zeros")
    assert maths.get("progress", topicId="math-probability")["difficulties"] == []


def test_stuck_takes_a_second_day_and_ends_with_the_mastery(dated, clock):
    pupil = dated.join("Otter")
    for _ in range(2):
        fall_short(chat_of(pupil), "math-zeros")
    assert rows(dated)["Otter"]["stuckOn"] == []
    clock.shift(timedelta(minutes=40, hours=12))  # Tuesday in Berlin, and still Monday in UTC.
    dated.server.forget_tokens()
    fall_short(chat := chat_of(pupil), "math-zeros")
    [stuck] = rows(dated, topicId="math-geometry")["Otter"]["stuckOn"]
    assert (stuck["goal"]["goalId"], stuck["tries"]) == ("math-zeros", 2)
    assert stuck["lastTriedOn"] == "2026-03-10"
    chat.master("math-zeros")
    assert rows(dated)["Otter"]["stuckOn"] == []


def test_absence_counts_from_the_last_result_or_from_joining(dated, clock):
    learning, practising, _ = map(dated.join, ("Learning", "Practising", "Silent"))
    clock.shift(timedelta(minutes=40, hours=12))
    dated.server.forget_tokens()
    chat_of(learning).master("math-zeros")
    clock.shift(5 * DAY)
    practising.rate("math-cards", "power", "good")
    assert not any(each["isAbsent"] for each in rows(dated).values())
    clock.shift(DAY)
    seen = [(each.get("lastActiveOn"), each["isAbsent"]) for each in rows(dated).values()]
    assert seen == [("2026-03-10", False), ("2026-03-15", False), (None, True)]


def test_exam_attempts_have_points_and_retakes_are_marked(server, maths):
    chat = chat_of(pupil := maths.join("Otter"))
    chat.master(*BEFORE_DEMO_EXAM)
    fall_short(chat, "math-exam", points=7.5)
    chat.call("mastery", goalId="math-exam", points=16)
    copy = Cockpit(server)
    copy.call("POST", "import", pupil.get("export/v2"))
    maths.join("Parrot", copy.learner)
    fields = ("points", "maxPoints", "passed", "isRetake", "isImported")
    assert [tuple(map(each.get, fields)) for each in maths.get("progress")["exams"]] == [
        (16, 20, True, True, False),
        (7.5, 20, False, False, False),
        (16, 20, True, True, True),
        (7.5, 20, False, False, True),
    ]
    assert maths.get("progress", topicId="math-geometry")["exams"] == []


def test_nothing_outside_the_course_shows_not_even_as_activity(start, tmp_path):
    """`hard` is in the same file, and the other curriculum has a goal with the id `easy`."""
    levels = [goal("easy", tags=["basic"]), goal("hard", tags=["advanced"])]
    own = landscape("l", goal("top", "easy", "hard"), *levels, filters=["basic", "advanced"])
    other = landscape("m", goal("all", "easy"), goal("easy"))
    teacher = Teacher(start(curricula=write(tmp_path, own, other)))
    [question] = teacher.call("POST", "curricula/preview", {"curriculumId": "l"})["questions"]
    answer = {"questionId": question["questionId"], "values": ["basic"]}
    basic = teacher.open_class(curriculum_id="l", answers=[answer])
    pupil = Cockpit(teacher.server)
    for curriculum, top, goal_id in [("l", "top", "hard"), ("m", "all", "easy")]:
        fall_short(chat := chat_of(pupil.choose(curriculum, top)), goal_id)
        chat.master(goal_id)
    basic.join("Busy", pupil.learner)
    basic.join("Idle")
    busy, idle = (each | {"pupilId": "", "nickname": ""} for each in rows(basic).values())
    assert busy == idle
    assert basic.send("GET", "progress", topicId="hard").status_code == 404


def test_progress_follows_a_goal_into_another_file(start, tmp_path):
    def serve(folder, here, there):
        top = goal("top", "moving", "staying")
        files = [landscape("l", top, *map(goal, here)), landscape("m", *map(goal, there))]
        return start(curricula=write(tmp_path / folder, *files))

    teacher = Teacher(serve("before", ["moving"], ["staying"]))
    school_class = teacher.open_class(curriculum_id="l")
    chat_of(school_class.join("Otter")).master("moving")
    teacher.server = serve("after", [], ["moving", "staying"])
    assert rows(school_class)["Otter"]["cells"] == [tally(shown=1), tally()]


def test_one_who_leaves_is_gone(maths):
    fall_short(chat_of(pupil := maths.join("Otter")), "math-zeros")
    pupil.call("POST", "classes/leave", {"classId": maths.id})
    progress = maths.get("progress")
    assert progress["pupils"] == progress["difficulties"] == []


@pytest.mark.parametrize("path", ["progress", "progress.csv", "assignments"])
def test_the_number_of_queries_does_not_grow_with_the_class(maths, path):
    queries = []

    def note(*statement):
        queries.append(statement)

    counts = []
    for nicknames, topic in [("A", "math"), ("BCD", "math-geometry")]:
        for nickname in nicknames:
            fall_short(chat_of(maths.join(nickname)), "math-zeros")
        maths.assign(topic)
        queries.clear()
        event.listen(Engine, "before_cursor_execute", note)
        maths.send("GET", path).raise_for_status()
        event.remove(Engine, "before_cursor_execute", note)
        counts.append(len(queries))
    assert 0 < counts[0] == counts[1] <= 9
