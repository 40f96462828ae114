"""What a teacher asks and sees of exercises, and how an earlier pupil is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.pages import PHONE, dialog, log_in, press, sees
from tests.browser.teachers import heat_map, open_class, open_topic, saved_table, turn_to
from tests.exercises.test_in_a_class import join, joined_before_exercises
from tests.support.classroom import Teacher
from tests.support.exercises import WRONG, write_course
from tests.support.server import in_a_thread


@pytest.fixture
def class_(storage, tmp_path):
    with in_a_thread(**storage, curricula=write_course(tmp_path)) as server:
        server.address = server.url
        yield Teacher(server).open_class(curriculum_id="course", answers=[])


def test_a_teacher_sees_checked_goals_and_misses_and_asks_for_checks(new_page, class_):
    for name in ("Ant", "Bee", "Cat"):
        pupil = join(class_, name)
        pupil.answer("words", "e0", "green"), pupil.answer("picks", "e0", "elm 0")
        pupil.answer("g0", "e0", WRONG)
    pupil.check("three"), pupil.check("few")
    open_class(page := new_page(**PHONE), class_, "progress")
    assert "Of these, checked: 1" in heat_map(page)["Cat"][1]
    sees(page, "Exercises that the class misses")
    expect(page.get_by_text("3 pupils answered")).to_have_count(2)
    check_screen(page)
    assert len(saved_table(page, "Exercises as CSV")) == 3
    open_topic(page, "Title of others")
    assert heat_map(page)["Cat"][:2] == ["Checked", "Assumed"]
    page.locator("[data-key=assign]").click()
    dialog(page).locator("[type=date]").fill(class_.in_days(3))
    dialog(page).get_by_label("Ask for checked goals").check()
    press(dialog(page), "Save")
    turn_to(page, "Assignments")
    sees(page, "checked goals only")


def test_a_pupil_who_joined_earlier_confirms_the_notice(new_page, class_):
    pupil = joined_before_exercises(class_, "Otter")
    log_in(page := new_page(**PHONE), pupil)
    sees(page, "SkillPilot now has exercises")
    assert class_.get("progress")["pupils"][0]["awaitsNotice"]
    press(page, "Got it")
    expect(page.get_by_text("SkillPilot now has exercises")).to_have_count(0)
    assert "awaitsNotice" not in class_.get("progress")["pupils"][0]
