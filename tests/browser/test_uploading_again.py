"""The choices in the preview of an upload."""

from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, has_one_effect
from tests.browser.pages import PHONE, dialog, press, sees
from tests.browser.teachers import control, log_in_teacher, turn_to, upload
from tests.support.classroom import Teacher
from tests.support.material import publish, sheet

AGAIN = b"Topic,Goal\nNumbers,Add\nNumbers,Round\nChemistry,Name alkenes\nChemistry,Weigh\n"


@every_mishap
def test_only_a_ticked_pair_keeps_its_id_and_its_assignment(page, live, mishap):
    teacher = Teacher(live)
    rows = "Sums,Add", "Sums,Round", "Chemistry,Name alkanes", "Chemistry,Wiegh"
    taught = teacher.open_class(curriculum_id=publish(teacher, sheet(*rows)))
    pupil = taught.join("Otter")

    def ids():
        return {each["title"]: each["goalId"] for each in pupil.goals()}

    before = ids()
    taught.assign(before["Sums"])
    page.set_viewport_size(PHONE["viewport"])
    log_in_teacher(page, teacher)
    turn_to(page, "Material")
    upload(page, "Upload again", "goals.csv", AGAIN)
    sees(dialog(page), "1 assignment would end")
    check_screen(page)
    page.get_by_label("All of these are the same").check()
    page.get_by_label("Before: Chemistry > Name alkanes").uncheck()
    expect(page.get_by_label("All of these are the same")).not_to_be_checked()
    expect(dialog(page)).not_to_contain_text("would end")
    has_one_effect(
        mishap,
        control(page, "Publish"),
        lambda: teacher.get("materials")["materials"][0]["revision"],
    )
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [title for title, id_ in ids().items() if id_ not in before.values()] == ["Name alkenes"]
    assert taught.get("assignments")["assignments"][0]["goals"] == 2

    upload(page, "Upload again", "goals.csv", AGAIN)
    sees(dialog(page), "1 pair from an earlier upload")


def test_a_file_is_read_again_and_published_in_the_encoding_that_is_chosen(page, live):
    teacher = Teacher(live)
    page.set_viewport_size(PHONE["viewport"])
    log_in_teacher(page, teacher)
    turn_to(page, "Material")
    upload(page, "Upload files", "old.csv", "Topic,Goal\nSpalvos ė,žalias\n".encode("cp1257"))
    press(page, "Choose another encoding")
    page.get_by_label("old.csv").select_option("cp1257")
    check_screen(page)
    press(page, "Read again")
    sees(dialog(page), "žalias")
    press(page, "Publish")
    expect(page.get_by_role("dialog")).to_have_count(0)
    [published] = teacher.get("materials")["materials"]
    assert "žalias" in str(
        teacher.open_class(curriculum_id=published["curriculumId"]).join("Otter").goals()
    )


def test_the_preview_shows_which_goals_have_exercises_and_which_need_a_chat(page, live):
    log_in_teacher(page, Teacher(live))
    turn_to(page, "Material")
    files = {"goals.csv": AGAIN, "sums.csv": b"Goal,Question,Answer\nAdd,1+1,2\nAdd,1+2,3\n"}
    page.get_by_label("Upload files").set_input_files(
        [{"name": name, "mimeType": "text/csv", "buffer": each} for name, each in files.items()]
    )
    expect(dialog(page).locator("li:has(.tag)")).to_have_text(["Add 2 exercises"])
    sees(dialog(page), "Goals without exercises are learned in a chat")
