"""One exercise on a phone: typing, misses, help, and what thumbs and bad connections do."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, fail_once, has_one_effect, hold_reply, settle
from tests.browser.pages import (
    PHONE,
    add_app,
    come_back,
    go_to,
    log_in,
    message_in,
    open_chat,
    press,
    public_server,
    sees,
    session_in,
)
from tests.support.exercises import WRONG, Solver, write_course


@pytest.fixture(scope="module")
def server(new_storage, tmp_path_factory):
    folder = write_course(tmp_path_factory.mktemp("curricula"))
    claude = {"claude_coach_v1_enabled": True, "claude_coach_v1_oauth_client_secret": "c" * 32}
    with public_server(**new_storage(), curricula=folder, **claude) as process:
        yield process


@pytest.fixture
def solver(server):
    return Solver(server).choose("course", "top")


@pytest.fixture
def page(new_page):
    return new_page(**PHONE)


def control(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page):
    return page.get_by_role("textbox", name="Your answer")


def type_answer(page, text):
    """Waits for its reading, so that the next request is the answer's."""
    field(page).fill(text)
    sees(page, "Reads as")


def revision_of(solver):
    return lambda: solver.get()["revision"]


def run_is(page, text):
    expect(page.get_by_role("img", name=f"{text} right in a row")).to_be_visible()


def test_the_keyboard_alone_checks_a_goal_and_a_redraw_keeps_what_is_typed(page, solver):
    log_in(page, solver, "/#learn?goal=g0")
    expect(field(page)).to_be_focused()
    page.keyboard.type("70")
    solver.check("three")
    come_back(page)
    settle(page)
    for number, typed in enumerate(["00", "7011", "7022"]):
        expect(field(page)).to_be_focused()
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        run_is(page, f"{number + 1} of 3")
        expect(control(page, "Continue")).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="You've got it!")).to_be_focused()
    sees(page, "Now open to you")
    check_screen(page)
    assert solver.evidence("g0") == "checked"


def test_the_keys_type_at_the_caret_and_an_ambiguous_answer_is_asked_about(page, solver):
    log_in(page, solver, "/#learn?goal=forms")
    field(page).fill("68")
    page.keyboard.press("ArrowLeft")
    control(page, "/").click()
    expect(page.locator(".reading mfrac")).to_have_text("68")
    control(page, "Check").click()
    sees(page, "Now reduce the fraction")
    check_screen(page)
    field(page).fill("1,000")
    expect(page.locator(".reading .chip")).to_have_count(2)
    page.locator(".reading .chip").first.click()
    sees(page, "Reads as")
    assert solver.kept() == []


def test_a_miss_offers_hints_then_the_solution_then_the_chat(page, solver):
    log_in(page, solver, "/#learn?goal=g0")
    sees(page, "From a book, CC BY")
    type_answer(page, WRONG)
    control(page, "Check").click()
    sees(page, "That is not it yet")
    check_screen(page)
    press(page, "Hint", "Next hint")
    sees(page, "Second hint 0")
    assert "Secret" not in page.content()
    press(page, "Show solution")
    sees(page, "Secret working 0")
    check_screen(page)
    press(page, "Explain this in my chat")
    add_app(page)
    message, chat = message_in(open_chat(page).url), solver.server.chat()
    chat.session = session_in(message)
    assert "explain the exercise" in message and WRONG in str(chat.context())


@every_mishap
def test_an_answer_counts_once(page, solver, mishap):
    log_in(page, solver, "/#learn?goal=picks")
    page.get_by_label("oak 0").check()
    has_one_effect(mishap, control(page, "Check"), lambda: solver.next("picks")["run"]["length"])
    sees(page, "Right!")
    run_is(page, "1 of 5")


@every_mishap
def test_a_hint_a_solution_and_a_flag_count_once(page, solver, mishap):
    log_in(page, solver, "/#learn?goal=g0")
    has_one_effect(mishap, control(page, "Hint"), revision_of(solver))
    expect(page.locator(".hint")).to_have_text("First hint 0")
    has_one_effect(mishap, control(page, "Show solution"), revision_of(solver))
    has_one_effect(mishap, control(page, "Report a fault"), revision_of(solver))
    sees(page, "will not come again")
    press(page, "Continue")
    sees(page, "What is 3011")


@every_mishap
def test_kept_answers_are_deleted_and_a_flag_is_taken_back(page, solver, mishap):
    solver.answer("g0", "e0", WRONG)
    solver.do("flag", "g0", "e1", isFlagged=True)
    log_in(page, solver)
    go_to(page, "Goals")
    press(page, "Missed and reported")
    sees(page, f"Your answer: {WRONG}")
    has_one_effect(mishap, control(page, "Take my report back"), lambda: -len(solver.kept()))
    delete = page.get_by_role("button", name="Delete my answers")
    has_one_effect(mishap, delete, lambda: -len(solver.kept()))
    sees(page, "There are none")


@every_mishap
@pytest.mark.parametrize("purpose", [None, "check"])
def test_a_goal_without_exercises_takes_the_learners_word(page, solver, mishap, purpose):
    if purpose:
        solver.begin("bare", purpose)
    log_in(page, solver, "/#learn?goal=bare")
    sees(page, "This goal has no exercises")
    has_one_effect(mishap, control(page, "I know this"), revision_of(solver))
    expect(page.get_by_role("heading", name=re.compile("That counts|That's done"))).to_be_visible()
    assert solver.evidence("bare") == "assumed"


def test_a_check_that_is_under_way_is_replaced_only_after_a_question(page, solver):
    solver.begin("g3", "check")
    log_in(page, solver, "/?goal=g5")
    press(page, "Take a check")
    sees(page, "You are in the middle of")
    assert solver.get()["today"]["detour"]["goal"]["goalId"] == "g3"
    control(page, "Begin").click()
    expect(field(page)).to_be_visible()
    assert solver.get()["today"]["detour"]["goal"]["goalId"] == "g5"


def test_an_exercise_that_did_not_arrive_is_loaded_again(page, solver):
    fail_once(page, re.compile("exercises/next"))
    log_in(page, solver, "/#learn?goal=g0")
    press(page, "Try again")
    sees(page, "What is 3000")


def test_the_next_pupil_sees_neither_the_exercise_nor_a_late_mark(new_page, solver):
    log_in(page := new_page(), solver, "/#learn?goal=g0")
    type_answer(page, "7000")
    reply = hold_reply(page)
    control(page, "Check").click()
    reply.wait()
    press(page, "Log out")
    expect(field(page)).to_have_count(0)
    reply.deliver()
    log_in(page, Solver(solver.server).choose("course", "top"), "/#learn?goal=g0")
    expect(field(page)).to_have_value("")
    run_is(page, "0 of 3")
