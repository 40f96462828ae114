"""A learner's own courses on their page."""

import json

from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.pages import PHONE, dialog, go_to, log_in, press, sees
from tests.browser.teachers import control, upload
from tests.support.material import file
from tests.support.own_courses import Owner

SYLLABUS = "# Geology\n## Rocks\n- Name rocks\n- Date layers\n## Sea\n- Explain tides\n"


def open_courses(page, owner):
    page.set_viewport_size(PHONE["viewport"])
    log_in(page, owner)
    press(page, "My courses")


def test_a_pasted_syllabus_becomes_a_course_to_learn(page, live):
    open_courses(page, owner := Owner(live))
    check_screen(page)
    press(page, "Paste text")
    page.get_by_label("An outline").fill(SYLLABUS)
    control(page, "Preview").click()
    sees(dialog(page), "Explain tides")
    check_screen(page)
    control(page, "Save the course").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    check_screen(page)
    control(page, "Learn").click()
    sees(page, "Rocks")
    assert owner.get()["curriculum"]["title"] == "Geology"


def test_cards_are_mended_and_removed_and_the_course_renamed_and_deleted(page, live):
    owner = Owner(live)
    id_ = owner.upload(file("words.csv", "Front,Back\nHund,dog\nKatze,kat\n"))
    open_courses(page, owner)
    press(page, "Edit", "Katze")
    dialog(page).get_by_role("textbox", name="Back").fill("cat")
    check_screen(page)
    control(page, "Save").click()
    sees(dialog(page), "Find a goal or card")
    check_screen(page)
    press(dialog(page), "Hund", "Delete")
    control(page, "Remove").click()
    sees(dialog(page), "Find a goal or card")
    expect(dialog(page)).not_to_contain_text("Hund")
    assert [each["text"] for each in owner.entries(id_).values()] == ["", "cat"]
    press(dialog(page), "Close")
    expect(page.get_by_role("dialog")).to_have_count(0)

    press(page, "Rename")
    page.get_by_label("Title").fill("Animals")
    control(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    sees(page, "Animals")
    press(page, "Delete")
    page.get_by_label("I understand").check()
    control(page, "Delete for good").click()
    expect(page.get_by_role("heading", name="Animals")).to_have_count(0)
    assert owner.courses() == []


def test_an_export_that_brings_its_course_is_imported_without_a_warning(page, live):
    giver, heir = Owner(live), Owner(live)
    giver.choose(giver.upload(file("geology.md", SYLLABUS)), "all-topics")
    log_in(page, heir)
    go_to(page, "Account")
    upload(page, "Import", "export.json", json.dumps(giver.export()).encode())
    go_to(page, "Course")
    sees(page, "Geology")
