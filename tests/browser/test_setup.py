"""The setup is a form: nothing moves, nothing is answered unseen, and only a confirmation saves."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import double_tap, every_mishap, has_one_effect, hold_reply, settle
from tests.browser.pages import (
    PHONE,
    dialog,
    go_to,
    is_in_course,
    log_in,
    press,
    sees,
)
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import flow, goal, group, landscape, memory_goal, write
from tests.support.server import Process

SUBJECTS = "Which subjects would you like to study?"
MANY = [f"s{number:02}" for number in range(17)]


@pytest.fixture(scope="module")
def school(new_storage, tmp_path_factory):
    """One curriculum with more subjects than fit on a phone, the last empty; one without a flow."""
    asking = flow(group("subjects", 1, 2, "landscapes", landscapeIds=MANY))
    root = landscape("school", goal("all", *MANY), personalizationFlow=asking)
    subjects = [landscape(id_, goal(id_, f"{id_}-a"), goal(f"{id_}-a")) for id_ in MANY]
    goals = goal("top", "easy", "hard"), goal("easy", tags=["GK"]), goal("hard", tags=["LK"])
    free = landscape("free", *goals, filters=["GK", "LK"])
    subjects[-1] = landscape(MANY[-1], memory_goal(MANY[-1], "missing.json"))
    folder = write(tmp_path_factory.mktemp("curricula"), root, free, *subjects)
    with Process(**new_storage(), curricula=folder) as server:
        yield server


@pytest.fixture
def page(new_page):
    return new_page(**PHONE)


def control(place, name):
    return place.get_by_role("button", name=name).first


def asks(page, question):
    expect(page.get_by_role("heading", name=question)).to_be_focused()


def scope(cockpit):
    return [each["goalId"] for each in cockpit.get()["scope"]]


def revision(cockpit):
    return lambda: cockpit.get()["revision"]


def test_a_double_tap_answers_one_question_and_picks_one_subject(page, live):
    cockpit = Cockpit(live).choose("demo")
    log_in(page, cockpit)
    double_tap(control(page, "Hesse"), gap=120)
    double_tap(control(page, "Choose several"))
    double_tap(control(page, "Mathematics"), gap=250)
    expect(page.get_by_role("button", pressed=True)).to_have_text(["Mathematics"])
    double_tap(control(page, "Continue"))
    double_tap(control(page, "Basic course"), gap=250)
    settle(page)
    asks(page, "Where would you like to start?")
    expect(page.locator(".choice")).to_have_count(1)  # The whole course holds the same goals.
    check_screen(page)
    assert cockpit.chosen() == [[], [], []]
    press(page, "Mathematics 2")
    is_in_course(page)
    assert cockpit.chosen() == [["Hesse"], ["Mathematics"], ["Basic course"], []]


def test_back_leads_to_the_previous_question_with_its_answer(page, live):
    log_in(page, Cockpit(live).choose("demo"))
    press(page, "Bavaria", "Choose several", "Physics", "Deutsch")
    sees(page, "Welche Fächer")
    press(page, "Weiter")
    asks(page, "Welchen Kurs")
    page.go_back()
    expect(page.locator(".choice[aria-current]")).to_have_text("Physik")
    press(page, "Zurück")
    expect(page.locator(".choice[aria-current]")).to_have_text("Bayern")
    check_screen(page)
    press(page, "Weiter")
    asks(page, "Welche Fächer")


def test_a_question_that_was_passed_over_can_be_answered_on_the_last_page(page, live):
    cockpit = Cockpit(live).choose("demo")
    log_in(page, cockpit)
    press(page, "Hesse", "Physics", "Basic course", "Change: Would you like to limit", "Year 11")
    asks(page, "Where would you like to start?")
    press(page, "Physics")
    is_in_course(page)
    assert cockpit.chosen() == [["Hesse"], ["Physics"], ["Basic course"], ["Year 11 only"]]


def test_curricula_are_found_by_search_and_begun_from_the_start_page(page, school):
    page.goto(school.address)
    titles = page.locator(".catalogue strong")
    for query, found in {"nothing": [], " FRÉE title": ["Title of free"]}.items():
        page.get_by_role("searchbox").fill(query)
        expect(titles).to_have_text(found)
        check_screen(page)
    press(page, "Title of free")
    asks(page, "Where would you like to start?")


def test_subjects_stay_in_place_with_continue_in_view(page, school):
    log_in(page, Cockpit(school).choose("school"))
    press(page, "Choose several")
    settle(page)
    rows, onward = page.locator(".toggle"), control(page, "Continue")
    places = "rows => rows.map((each) => each.getBoundingClientRect().toJSON())"
    expect(onward).to_be_disabled()
    before = rows.evaluate_all(places), onward.bounding_box()
    assert (
        before[1]["y"] + before[1]["height"] <= page.get_by_role("navigation").bounding_box()["y"]
    )
    for number in 0, 1, 2:
        rows.nth(number).press("Space")
    expect(page.get_by_role("button", pressed=True)).to_have_count(2)
    sees(page, "2 chosen. That is the limit.")
    check_screen(page)
    rows.first.press("Space")
    expect(page.get_by_role("button", pressed=True)).to_have_text(["Title of s01"])
    assert (rows.evaluate_all(places), onward.bounding_box()) == before


def test_a_lost_reply_keeps_the_question_and_the_picks(page, school):
    log_in(page, Cockpit(school).choose("school"))
    reply = hold_reply(page)
    press(page, "Choose several", "Title of s03", "Continue")
    reply.lose()
    settle(page)
    press(page, "Continue")
    asks(page, "Where would you like to start?")
    expect(page.locator(".choice")).to_have_text(["Title of s031 goal"])


def test_answers_that_leave_no_goal_are_never_saved(page, school):
    cockpit = Cockpit(school).choose("school")
    log_in(page, cockpit)
    press(page, "Title of s16")
    asks(page, "There are no goals to show")
    press(page, "Back", "Title of s00")
    asks(page, "Where would you like to start?")
    press(page, "Title of s00")
    go_to(page, "Course")
    press(page, "Change", "Title of s16")
    press(dialog(page), "Title of s00", "Continue")
    sees(page, "Your choices exclude every goal")
    expect(page.get_by_role("button", name="Save")).to_have_count(0)
    assert cockpit.chosen() == [["Title of s00"]]


def test_a_new_subject_is_saved_on_confirmation_and_offered_for_the_focus(page, live):
    cockpit, chat = demo_learner(live)
    chat.call("activate", goalId="math-vectors")
    before, lesson = cockpit.chosen(), chat.call("context")
    log_in(page, cockpit, "/#course")
    press(page, f"Change: {SUBJECTS}")
    expect(page.get_by_role("button", pressed=True)).to_have_text(["Mathematics"])
    press(dialog(page), "Physics", "Continue")
    asks(page, "Which course")
    page.go_back()
    press(dialog(page), "Continue", "Advanced course", "Add Physics to my focus")
    check_screen(page)
    assert (cockpit.chosen(), chat.call("context")) == (before, lesson)
    press(dialog(page), "Save")
    sees(page, "Your course is saved")
    state, _, course, year = before
    assert cockpit.chosen() == [
        state,
        ["Mathematics", "Physics"],
        course,
        ["Advanced course"],
        year,
    ]
    assert scope(cockpit) == ["math", "physics"]
    assert chat.call("context")["activeGoal"]["goalId"] == "math-vectors"


def test_a_change_says_what_it_ends_and_can_be_cancelled(page, live):
    cockpit, chat = demo_learner(live)
    chat.call("activate", goalId="math-vectors")
    before = cockpit.export()
    log_in(page, cockpit, "/#course")
    press(page, f"Change: {SUBJECTS}")
    press(dialog(page), "Mathematics", "Physics", "Continue", "Basic course")
    sees(page, "This leaves your focus: Mathematics")
    sees(page, "your current goal, “Vectors in space”")
    expect(control(dialog(page), "Save")).to_be_disabled()
    press(dialog(page), "Cancel")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert cockpit.export() == before


def test_without_a_flow_a_filter_can_be_set_and_taken_back(page, school):
    cockpit = Cockpit(school).choose("free", "top")
    log_in(page, cockpit, "/#course")
    for answer, is_shown in ("Label of GK", False), ("No choice", True):
        press(page, "Change", answer, "Save")
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert ("hard" in cockpit.statuses()) == is_shown


def test_a_change_does_not_land_in_a_curriculum_that_the_chat_switched_to(page, school):
    cockpit = Cockpit(school).choose("free", "top")
    log_in(page, cockpit, "/#course")
    press(page, "Change", "Label of GK")
    sees(page, "Save these changes?")
    before = cockpit.choose("school").get()
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    sees(page, "Label of GK")
    assert cockpit.get() | {"revision": 0} == before | {"revision": 0}


def test_topics_are_added_to_the_focus_and_removed(page, live):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit)
    go_to(page, "Goals")
    press(page, "About Integration", "Focus on this topic", "Change my focus")
    sees(page, "This topic is your focus")
    press(page, "Close", "About Vectors", "Add to my focus", "Close")
    go_to(page, "Course")
    check_screen(page)
    press(page, "Remove Integration")
    expect(page.get_by_role("button", name="Integration")).to_have_count(0)
    assert scope(cockpit) == ["math-geometry"]


@every_mishap
def test_each_write_of_the_setup_has_one_effect(page, school, mishap):
    cockpit = Cockpit(school)
    log_in(page, cockpit)

    def once(place, name):
        # The next page has a row of the same name, so the retry must mean this very control.
        row = control(place, name).element_handle()
        retry = lambda: row.is_visible() and row.click()  # noqa: E731
        has_one_effect(mishap, control(place, name), revision(cockpit), retry)

    once(page, "Title of school")
    asks(page, "subjects")
    press(page, "Title of s00")
    asks(page, "Where would you like to start?")
    once(page, "Title of s00")
    go_to(page, "Course")
    press(page, "Change", "Title of s01", "Continue", "Add Title of s01")
    once(dialog(page), "Save")
    assert scope(cockpit) == ["s00", "s01"]
    once(page, "Remove Title of s00")
    assert scope(cockpit) == ["s01"]
    press(page, "Switch curriculum")
    once(dialog(page), "Title of free")
    assert (cockpit.get()["curriculum"]["curriculumId"], scope(cockpit)) == ("free", [])
