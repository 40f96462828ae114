"""Writing an exam in the cockpit, and a teacher's terms for it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, has_one_effect, settle
from tests.browser.pages import (
    add_app,
    come_back,
    dialog,
    go_to,
    log_in,
    message_in,
    open_chat,
    open_goal,
    press,
    public_server,
    sees,
    session_in,
    type_id,
)
from tests.browser.teachers import open_class, turn_to
from tests.support.classroom import Teacher
from tests.support.exams import TASK, Candidate, write_course

TYPED = "x = 2\n<b>since</b> 1 + 1 = 2"
PHONE = {"viewport": {"width": 360, "height": 740}}


@pytest.fixture(scope="module")
def school(new_storage, tmp_path_factory):
    course = write_course(tmp_path_factory.mktemp("course"))
    with public_server(**new_storage(), curricula=course) as server:
        yield server


@pytest.fixture
def otter(school):
    return Candidate(school)


def begin(page, otter, typed=TYPED):
    log_in(page, otter)
    open_goal(page, "Title of e")
    press(page, "Write it here")
    field(page).fill(typed)


def field(page):
    return page.get_by_role("textbox", name="Your answer")


def test_an_exam_goes_from_the_field_to_the_chat_by_keyboard_on_a_phone(new_page, otter):
    page = new_page(**PHONE)
    begin(page, otter)
    sees(page, TASK)
    check_screen(page)
    page.keyboard.press("Tab"), page.keyboard.press("Enter")
    expect(page.get_by_text("You cannot change your answer")).to_be_focused()
    check_screen(page)
    assert otter.answers() == []
    page.keyboard.press("Tab"), page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Handed in")).to_be_focused()
    [kept] = otter.answers()
    assert kept["answer"] == TYPED
    sees(page, kept["receipt"]["attemptId"])
    check_screen(page)
    assert "since" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    press(page, "Have it marked in the chat")
    add_app(page)
    chat = otter.server.resume(session_in(message_in(open_chat(page).url)))
    assert chat.call("evaluation", goalId="e")["handIn"]["learnerAnswer"] == TYPED
    chat.call("mastery", goalId="e", points=4)
    assert not otter.attempts()[0]["isRetake"]


@every_mishap
def test_handing_in_has_one_effect(page, otter, mishap):
    begin(page, otter)
    press(page, "Hand in")
    confirm = page.get_by_role("button", name="Yes, hand in")
    has_one_effect(mishap, confirm, count=lambda: len(otter.answers()))
    sees(page, otter.answers()[0]["attemptId"])
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_draft_outlasts_a_redraw_and_a_reload_but_not_the_login(page, otter, school):
    begin(page, otter)
    otter.chat.master("a")
    with page.expect_response("**/api/ui/me/exam?*"):
        come_back(page)
    expect(field(page)).to_be_focused()
    page.reload()
    expect(field(page)).to_have_value(TYPED)
    press(page, "Log out")
    expect(page.get_by_role("button", name="Log in with my key")).to_be_visible()
    assert "since" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    type_id(page, Candidate(school).learner)
    open_goal(page, "Title of e")
    press(page, "Write it here")
    expect(field(page)).to_have_value("")


def test_a_text_that_came_second_is_not_lost(page, otter):
    begin(page, otter)
    otter.hand_in("From the panel")
    press(page, "Hand in", "Yes, hand in")
    sees(page, "has been handed in already")
    page.get_by_text("This text was not handed in").click()
    sees(page, "<b>since</b>")


def test_an_empty_or_overlong_answer_stays_in_the_field(page, otter):
    begin(page, otter, " ")
    press(page, "Hand in")
    sees(page, "Write your answer first.")
    field(page).fill("x" * 20_001)
    settle(page)
    press(page, "Hand in")
    sees(page, "at most 20,000 can be handed in")
    expect(field(page)).to_have_value("x" * 20_001)


def test_work_on_paper_is_noted(page, otter):
    begin(page, otter, "")
    press(page, "I did it on paper", "Yes, it is on paper")
    sees(page, "Done on paper")
    assert otter.exam()["handIn"]["isOnPaper"]


def test_an_answer_is_read_and_deleted_on_the_account_page(new_page, otter):
    otter.hand_in(TYPED)
    otter.marked(4)
    log_in(page := new_page(**PHONE), otter)
    go_to(page, "Account")
    press(page, "Exam answers")
    dialog(page).get_by_text("Your answer").click()
    sees(page, "<b>since</b>")
    check_screen(page)
    press(dialog(page), "Delete the answer")
    sees(page, "keeps its result and its receipt")
    press(dialog(page), "Delete the answer")
    sees(page, "No answer of yours is kept")
    assert otter.answers() == [] and otter.attempts()[0]["receipt"]


def test_a_teacher_holds_an_exam_back_demands_a_receipt_and_sees_it(new_page, school):
    class_ = Teacher(school).open_class(curriculum_id="l")
    otter = Candidate(school, class_.join("Otter").learner)
    open_class(desk := new_page(**PHONE), class_, "assignments")
    press(desk, "Set terms: Title of e")
    desk.get_by_label("Hold it back until").fill(class_.in_days(5))
    desk.get_by_label("Demand a receipt").check()
    check_screen(desk)
    press(desk, "Save")
    sees(desk, "Held back until")
    check_screen(desk)

    log_in(page := new_page(), otter)
    open_goal(page, "Title of e")
    sees(page, re.compile(r"Your class holds this exam back until [^:]+ \d{4}\."))
    expect(page.get_by_text(TASK)).to_have_count(0)

    press(desk, "Set terms: Title of e")
    desk.get_by_label("Hold it back until").clear()
    press(desk, "Save")
    sees(desk, "Open · Receipt demanded")
    come_back(page)
    press(page, "Write it here")
    sees(page, "Your class asks for a receipt")
    expect(page.get_by_role("button", name="I did it on paper")).to_have_count(0)
    otter.hand_in()
    otter.marked(1)
    otter.hand_in("Again")
    turn_to(desk, "Progress")
    sees(desk, "Not marked yet")
    sees(desk, "Sealed receipt")
    check_screen(desk)
