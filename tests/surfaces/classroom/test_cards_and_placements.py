"""What a teacher is told of cards, placements and goals that were only marked as known."""

from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import delete

from skillpilot.store.database import Database
from skillpilot.store.tables import attempt
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.curricula import deck, goal, landscape, memory_goal, write
from tests.surfaces.classroom.test_csv import table
from tests.surfaces.classroom.test_progress import cards, chat_of, fall_short, rows, tally

CARDS = list("1234567")
LESSONS = ["a", "b", "c"]


@pytest.fixture
def school_class(start, clock, tmp_path):
    goals = [goal("top", "unit", "m"), goal("unit", *LESSONS), *map(goal, LESSONS)]
    course = landscape("l", *goals, memory_goal("m", "cards.json"))
    server = start(curricula=write(tmp_path, course, cards=deck(*CARDS)))
    return Teacher(server).open_class(curriculum_id="l")


@pytest.fixture
def next_day(school_class, clock):
    def wait(days=1):
        clock.shift(timedelta(days=days))
        school_class.server.forget_tokens()

    return wait


def recall(pupil, known="", missed=""):
    (chat := chat_of(pupil)).call("activate", goalId="m", redirect=True)
    for card in known + missed:
        chat.call("result", goalId="m", cardId=card, passed=card in known)


def mark_as_known(pupil, goal_id):
    pupil.call("POST", "assumptions", {"curriculumId": "l", "goalId": goal_id})


def place(pupil, outcome="not_yet", most=15):
    """Returns the goals that were asked."""
    chat, asked = chat_of(pupil), []
    context = chat.call("activate", goalId="unit", purpose="placement")
    while (check := context.get("activeGoal")) and len(asked) < most:
        asked.append(check["goalId"])
        context = chat.call("mastery", goalId=check["goalId"], outcome=outcome)["context"]
    return asked


def moved(school_class, pupil, nickname):
    copy = Cockpit(school_class.server)
    copy.call("POST", "import", pupil.get("export/v2"))
    return school_class.join(nickname, copy.learner)


def test_missing_the_same_cards_on_three_days_is_being_stuck(school_class, next_day):
    stuck, advancing, practising = map(school_class.join, ("Stuck", "Advancing", "Practising"))
    for known, missed in [("", "1"), ("1", "2"), ("2", "3")]:
        next_day()
        recall(stuck, missed="12")
        recall(advancing, known, missed)
        practising.rate("m", "1", "again")
    seen = rows(school_class)
    [struggle] = seen["Stuck"]["stuckOn"]
    assert (struggle["tries"], struggle["lastTriedOn"]) == (3, "2026-03-12")
    assert seen["Advancing"]["stuckOn"] == seen["Practising"]["stuckOn"] == []
    assert [each["Stuck on"] for each in table(school_class, "en")] == ["", "", "Title of m"]


def test_an_open_deck_says_how_many_cards_are_known(school_class):
    recall(school_class.join("Six"), "123456", "7")
    recall(school_class.join("None"), missed="1234567")
    recall(school_class.join("Three"), "123")
    school_class.join("Practising").rate("m", "1", "good")
    assert {name: each["cells"] for name, each in rows(school_class).items()} == {
        "Six": [tally(), tally(not_yet=1) | cards(7, begun=7, known=6)],
        "None": [tally(), tally(not_yet=1) | cards(7, begun=7)],
        "Three": [tally(), tally(not_yet=1) | cards(7, begun=3, known=3)],
        "Practising": [tally(), tally() | cards(7, begun=1)],
    }
    six = table(school_class, "de")[2]
    assert six["Title of m: Karten offener Stapel"] == "6 von 7 gewusst, 7 begonnen"


def test_imported_cards_are_apart_and_work_on_them_counts(school_class, next_day):
    recall(before := school_class.join("Before"), "12", "3")
    practising, tested = (moved(school_class, before, name) for name in ("Practising", "Tested"))
    assert rows(school_class)["Tested"]["total"] == tally() | cards(7, begun=3, imported=2)
    for _ in range(2):
        next_day()
        practising.rate("m", "1", "good")
        recall(tested, missed="3")
    seen = rows(school_class)
    assert seen["Practising"]["lastActiveOn"] == seen["Tested"]["lastActiveOn"] == "2026-03-11"
    assert [each["tries"] for each in seen["Tested"]["stuckOn"]] == [2]


@pytest.mark.parametrize("most", [1, 15], ids=["abandoned", "finished"])
def test_a_placement_and_its_wrong_answers_show(school_class, most):
    asked = place(school_class.join("Otter"), most=most)
    placement = {"placement": {"lastOn": "2026-03-09", "right": 0, "wrong": len(asked)}}
    assert rows(school_class)["Otter"]["cells"] == [tally(not_yet=len(asked)) | placement, tally()]
    [cell] = rows(school_class, topicId=asked[0])["Otter"]["cells"]
    assert (cell["notYet"], cell["placement"]["wrong"]) == (1, 1)
    [line] = table(school_class, "en")
    assert line["Title of unit: placement"].startswith(f"0 right, {len(asked)} wrong, last on")


def test_a_placement_makes_nobody_stuck_and_a_later_one_replaces_it(school_class, next_day):
    pupil = school_class.join("Otter")
    for _ in range(2):
        place(pupil)
        next_day()
    assert (
        rows(school_class)["Otter"]["stuckOn"] == school_class.get("progress")["difficulties"] == []
    )
    assert "notYet" not in chat_of(pupil).call("context")["recap"]
    assert place(pupil, "mastered") and rows(school_class)["Otter"]["total"] == tally(assumed=3) | {
        "placement": {"lastOn": "2026-03-11", "right": 3, "wrong": 0}
    }


def test_an_assignment_is_done_only_if_it_was_shown(school_class):
    school_class.assign("unit")
    chat_of(showing := school_class.join("Showing")).master(*LESSONS)
    moved(school_class, showing, "Importing")
    mark_as_known(school_class.join("Saying"), "unit")
    mark_as_known(school_class.join("Starting"), "a")
    [it] = school_class.get("assignments")["assignments"]
    assert [it[each] for each in ("done", "doneAssumed", "doneImported", "onTrack")] == [1] * 4
    assert it["tally"] == tally(shown=3, assumed=4, imported=3)
    assert [name for name, each in rows(school_class).items() if each["assumedOn"]] == ["Saying"]
    column = [each["Finished only by assumption"] for each in table(school_class, "en")]
    assert column == ["", "Title of unit (3 of 3 assumed)", "", ""]


def test_marking_goals_as_known_hides_neither_trouble_nor_absence(school_class, next_day):
    pupil = school_class.join("Otter")
    for _ in range(2):
        next_day()
        fall_short(chat_of(pupil), "a")
    mark_as_known(pupil, "unit")
    recall(pupil, "".join(CARDS))
    next_day(7)
    progress = school_class.get("progress")
    [otter], [difficulty] = progress["pupils"], progress["difficulties"]
    assert otter["isAbsent"] and [each["tries"] for each in otter["stuckOn"]] == [2]
    assert (difficulty["mastered"], difficulty["assumed"]) == (0, 1)


def test_a_placement_whose_answers_were_not_kept_still_shows(school_class):
    """Release 1.1.0 stored only the attempt for the topic."""
    place(school_class.join("Otter"))
    with closing(Database(school_class.server.deployment.database_url)) as data, data.write() as it:
        it.execute(delete(attempt).where(attempt.c.goal_id != "unit"))
    placement = {"placement": {"lastOn": "2026-03-09", "right": 0, "wrong": 0}}
    assert rows(school_class)["Otter"]["cells"] == [tally() | placement, tally()]
