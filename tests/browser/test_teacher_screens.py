"""What a teacher reads about a class."""

from datetime import UTC, datetime, timedelta

import pytest
import segno
import time_machine
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import intercept, settle
from tests.browser.pages import PHONE, come_back, dialog, press, sees
from tests.browser.teachers import heat_map, open_class, open_topic, saved_table, turn_to
from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.server import in_a_thread

LONG_NAME = "Eichhörnchenkönigin_2011"


@pytest.fixture(scope="module")
def maths(new_storage):
    """35 pupils who joined ten days ago. Four of them have done something."""
    with in_a_thread(**new_storage()) as server:
        server.address = server.url
        with time_machine.travel(datetime.now(UTC) - timedelta(days=10)):
            maths = Teacher(server).open_class("Mathe 11b")
            maths.assign("math-zeros", days=5)
            for name in (LONG_NAME, "<b>Kiwi</b>", *(f"Wal {n}" for n in range(10, 39))):
                maths.join(name)
            owl, fox = maths.join("Eule"), maths.join("Fuchs")
            token = server.sign_in()["access_token"]
            miss(server.chat(owl.learner, token=token), "math-zeros")
            chat = server.chat(fox.learner, token=token)
            chat.master(*BEFORE_DEMO_EXAM)
            miss(chat, "math-exam", points=9.5)
        miss(server.chat(owl.learner), "math-zeros")
        server.chat(fox.learner).call("mastery", goalId="math-exam", points=17)
        goal = {"curriculumId": "demo", "goalId": "math-zeros"}
        maths.join("Dachs").call("POST", "assumptions", goal)
        elsewhere, chat = demo_learner(server)
        chat.master("math-zeros")
        moved = Cockpit(server)
        moved.call("POST", "import", elsewhere.get("export/v2"))
        maths.join("Igel", moved.learner)
        yield maths


def miss(chat, goal_id, **points):
    chat.call("activate", goalId=goal_id)
    chat.call("mastery", goalId=goal_id, outcome="not_yet", **points)


def test_the_overview_says_who_needs_help_and_with_what(page, maths):
    open_class(page, maths)
    expect(page.get_by_role("heading", level=3)).to_have_text(
        [
            "Stuck: 1",
            "Behind: 32",
            "Finished only by assumption: 1",
            "Absent: 31",
            "Goals not yet understood: 1",
        ]
    )
    sees(page.locator(".stuck"), "Zeros of polynomials: tried on 2 days")
    behind = page.locator(".behind").get_by_role("button")
    expect(behind).to_have_count(6)
    page.get_by_text("26 more").click()
    expect(behind).to_have_count(32)
    sees(page, "Not yet understood by 1, shown by 1 of 35 · Assumed: 1 · Imported: 1")
    sees(page, "It is no grade.")

    press(page.locator(".difficult"), "Zeros of polynomials")
    cells = {name: first for name, (first, *_) in heat_map(page).items() if first != "Not tried"}
    assert cells == {"Dachs": "Assumed", "Eule": "Not yet", "Fuchs": "Shown", "Igel": "Imported"}
    signs = page.locator("td.single path").evaluate_all("(all) => all.map((e) => e.outerHTML)")
    assert len(set(signs)) == 4


def test_an_assignment_keeps_apart_who_has_shown_it(page, maths):
    open_class(page, maths, "assignments")
    expect(page.locator(".paces dt")).to_contain_text(["Done", "Only assumed", "By import"])
    expect(page.locator(".paces dd")).to_have_text(["1", "1", "1", "0", "0", "32"])


def test_known_cards_and_a_placement_show_in_the_map_and_with_the_pupil(new_page, live):
    maths = Teacher(live).open_class()
    chat = live.chat(maths.join("Otter").learner)
    chat.master(*BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-cards")
    for number, card in enumerate(chat.call("recall", goalId="math-cards", batchSize=8)["cards"]):
        chat.call("result", goalId="math-cards", cardId=card["cardId"], passed=number > 0)
    chat = live.chat(maths.join("Owl").learner)
    check = chat.call("activate", goalId="math-geometry", purpose="placement")["activeGoal"]
    chat.call("mastery", goalId=check["goalId"], outcome="not_yet")
    open_class(page := new_page(**PHONE), maths, "progress")
    seen = heat_map(page)
    assert seen["Otter"][0].endswith("7 of 8 cards known, 8 begun")
    assert seen["Owl"][1].endswith("0 right, 1 wrong")
    press(page, "Owl")
    sees(dialog(page), "Placement on")
    check_screen(page)


def test_exams_show_their_points_and_retakes_on_the_screen_and_in_the_file(new_page, maths):
    page = new_page(locale="de-DE")
    open_class(page, maths, "progress")
    expect(page.locator(".exam .chips")).to_have_text(
        ["Wiederholung17 von 20 PunktenBestanden", "9,5 von 20 PunktenNicht bestanden"]
    )
    rows = saved_table(page, "Prüfungen als CSV", separator=";")
    assert [(row["Spitzname"], row["Punkte"]) for row in rows] == [
        ("Fuchs", "17"),
        ("Fuchs", "9,5"),
    ]


def test_the_heat_map_keeps_its_titles_and_its_place_on_a_phone(new_page, maths):
    page = new_page(**PHONE)
    open_class(page, maths, "progress")
    open_topic(page, "Differentiation")
    press(page, "Least shown first")
    names = list(heat_map(page))
    assert (len(names), names[0], names[-1]) == (35, "Eule", "Fuchs")
    box = page.get_by_role("region", name="Heat map")
    box.evaluate("(box) => { box.scrollIntoView(); box.scrollTo(9999, 9999) }")
    expect(page.get_by_role("rowheader", name="Fuchs")).to_be_in_viewport()
    expect(page.get_by_role("columnheader", name="Imported")).to_be_in_viewport()
    place = "(box) => [box.scrollLeft, box.scrollTop, scrollY]"
    before = box.evaluate(place)
    maths.call("PATCH", body={"name": "Mathe 11c"})
    come_back(page)
    sees(page, "Mathe 11c")
    assert box.evaluate(place) == before


def test_the_keyboard_leads_from_an_assignment_to_one_pupil_and_back(page, maths):
    open_class(page, maths, "assignments")
    tab_to(page.get_by_role("link", name="Zeros of polynomials")).press("Enter")
    expect(page.get_by_role("heading", name="Zeros of polynomials", exact=True)).to_be_focused()
    name = page.get_by_role("button", name="Eule")
    tab_to(name).press("Enter")
    sees(dialog(page), "tried on 2 days")
    check_screen(page)
    page.keyboard.press("Escape")
    expect(name).to_be_focused()


def tab_to(control):
    expect(control).to_be_visible()
    settle(control.page)
    for _ in range(30):
        control.page.keyboard.press("Tab")
        if control.evaluate("(each) => each === document.activeElement"):
            return control.page.keyboard
    raise AssertionError("Tab does not reach it.")


def test_every_screen_fits_a_phone_and_passes_axe_in_german(new_page, maths):
    page = new_page(**PHONE, locale="de-DE")
    open_class(page, maths)
    check_screen(page)
    turn_to(page, "Fortschritt")
    check_screen(page)
    turn_to(page, "Aufgaben")
    check_screen(page)
    for opener, text in (("Neue Aufgabe", "Welche Themen?"), ("Ändern", "Bis wann?")):
        press(page, opener)
        sees(page, text)
        check_screen(page)
        page.keyboard.press("Escape")
    turn_to(page, "Lernende")
    check_screen(page)
    press(page, "Eule")
    sees(dialog(page), "Rettungscode ausgeben")
    check_screen(page)
    page.keyboard.press("Escape")
    for tab in ("Material", "Konto"):
        turn_to(page, tab)
        check_screen(page)


def test_the_projector_shows_the_link_counts_who_joins_and_names_nobody(page, live):
    maths = Teacher(live).open_class()
    page.clock.install()
    open_class(page, maths)
    press(page, "Show on the projector")
    sees(dialog(page), "0 have joined")
    assert dialog(page).bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    rows = list(segno.make_qr(maths.get()["joinLink"], error="m").matrix_iter())
    dark = """(path, size) => Array.from({ length: size }, (_, y) => Array.from({ length: size },
      (_, x) => Number(path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))))"""
    assert page.locator(".qr-code path").evaluate(dark, len(rows)) == list(map(list, rows))
    check_screen(page)
    maths.join("Otter")
    renewed = maths.call("POST", "join-code/renew")["joinCode"]
    page.clock.run_for(4000)
    sees(dialog(page), "1 has joined")
    sees(dialog(page), renewed)
    expect(dialog(page)).not_to_contain_text("Otter")
    page.keyboard.press("Escape")
    sees(page, "Joined on")


def test_a_screen_that_cannot_be_loaded_says_so_and_one_in_sight_stays(page, live):
    maths = Teacher(live).open_class()
    maths.join("Otter")
    open_class(page, maths, "pupils")
    intercept(page, "**/api/**", lambda route: route.abort())
    come_back(page)
    sees(page, "SkillPilot cannot be reached")
    sees(page, "Otter")
    press(page, "Progress")
    sees(page, "This page cannot be shown")
    page.unroute("**/api/**")
    press(page, "Try again")
    assert list(heat_map(page)) == ["Otter"]
    settle(page)
    maths.call("DELETE")
    come_back(page)
    sees(page, "You have no such class")
    expect(page.get_by_text("Otter")).to_have_count(0)


def test_a_laptop_shows_thirty_pupils_without_scrolling(new_page, maths):
    open_class(page := new_page(viewport={"width": 1366, "height": 768}), maths, "progress")
    expect(page.locator("tbody tr:not(.whole-class)").nth(29)).to_be_in_viewport(ratio=0.7)
    check_screen(page)


def test_an_overdue_assignment_names_its_pupils_and_keeps_its_date(page, maths):
    open_class(page, maths, "assignments")
    page.get_by_text("Show the names").click()
    sees(page.locator(".names").first, "Eule · 1 open")
    expect(page.locator(".names").last).to_have_text("Fuchs")
    press(page, "Change", "Change the topics")
    page.get_by_label("Search topics and goals").fill("zeros polynomial")
    expect(dialog(page).get_by_role("button", pressed=True)).to_contain_text("Zeros of polynomials")
    check_screen(page)
    press(page, "Continue", "Save")
    sees(page, "The assignment is saved.")
