"""Today across curricula: other courses, notes, and the browser's time zone."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.pages import PHONE, log_in, press, public_server, sees
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import goal, landscape, write


@pytest.fixture
def two_courses(tmp_path, storage):
    french = landscape("french", goal("verbs", "past"), goal("past"))
    physics = landscape("physics", goal("forces", "friction"), goal("friction"))
    with public_server(**storage, curricula=write(tmp_path / "courses", french, physics)) as server:
        yield server


def test_a_learner_reads_and_deletes_the_coachs_note(new_page, public):
    cockpit, chat = demo_learner(public)
    chat.call("activate", goalId="math-zeros")
    chat.call("mastery", goalId="math-zeros", outcome="not_yet", note="Loses the <b>sign</b>.")
    log_in(page := new_page(**PHONE), cockpit)
    press(page, "Worth another look")
    sees(page, "Not yet understood on")
    sees(page, "The coach's note: Loses the <b>sign</b>.")
    check_screen(page)
    press(page, "Delete the note")
    expect(page.get_by_text("The coach's note")).to_have_count(0)
    assert "note" not in chat.context()["activeGoal"]


def test_a_note_on_a_goal_that_is_gone_can_be_deleted(new_page, public):
    cockpit = demo_learner(public)[0]
    note = {"landscapeId": "gone", "goalId": "gone", "goalIdWasUnique": True, "text": "Hard."}
    cockpit.call("POST", "import", cockpit.export() | {"notes": [note]})
    assert cockpit.export()["notes"]
    log_in(page := new_page(**PHONE), cockpit, "/#account")
    press(page, "Delete notes and mistakes")
    check_screen(page)
    press(page, "Delete them")
    sees(page, "are deleted")
    assert "notes" not in cockpit.export()


def test_the_page_sends_the_browsers_time_zone(new_page, public):
    cockpit, _ = demo_learner(public)
    log_in(page := new_page(timezone_id="America/Los_Angeles"), cockpit)
    sees(page, "Add a deadline")
    assert cockpit.get("day")["timeZone"] == "America/Los_Angeles"


def test_another_course_shows_its_deadline_and_can_be_put_aside(new_page, two_courses):
    chat = two_courses.chat()
    cockpit = Cockpit(two_courses, chat.learner)
    chat.call("curriculum", curriculumId="french")
    chat.call("scope", goalIds=["verbs"], dueDate=cockpit.get("day")["day"])
    chat.call("curriculum", curriculumId="physics")
    chat.call("scope", goalIds=["forces"])
    log_in(page := new_page(**PHONE), cockpit)
    sees(page, "Last day, 1 goal today")
    check_screen(page)
    press(page, "Your other courses")
    check_screen(page)
    press(page, "Put aside")
    sees(page, "is put aside")
    assert "otherCurricula" not in chat.context()
    press(page, "Take up again")
    press(page, "Go there")
    expect(page.get_by_role("dialog")).to_have_count(0)
    sees(page, "physics")
    assert cockpit.get()["curriculum"]["curriculumId"] == "french"
