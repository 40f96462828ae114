"""Everything that a teacher changes has one effect, whatever thumbs and connections do."""

from playwright.sync_api import expect

from tests.browser.mishaps import every_mishap, has_one_effect, hold_reply, settle
from tests.browser.pages import dialog, press, sees
from tests.browser.teachers import control, log_in_teacher, open_class, turn_to, upload
from tests.support.classroom import Teacher

GOALS = b"Topic,Goal\nPlants,Name the parts of a flower\nPlants,Explain photosynthesis\n"


def confirm(page, mishap, name, count):
    """Presses a dialog's button, after which the dialog is gone and no error is left."""
    expect(dialog(page).get_by_role("button", name=name, exact=True)).to_be_visible()
    has_one_effect(mishap, control(page, name), count)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)


@every_mishap
def test_a_class_from_its_opening_to_its_end(page, live, mishap):
    teacher = Teacher(live)
    log_in_teacher(page, teacher)
    press(page, "New class", "Upper secondary", "Hesse", "Mathematics", "Continue", "Leave open")
    sees(page, "Each pupil chooses")
    page.get_by_label("Name of the class").fill("Maths 9c")
    confirm(page, mishap, "Open the class", lambda: len(teacher.get("classes")["classes"]))
    [created] = teacher.get("classes")["classes"]
    path = f"classes/{created['classId']}"
    assert teacher.get(path)["choices"] == ["Hesse", "Mathematics"]

    turn_to(page, "Pupils")
    press(page, "Renew the code")
    codes = []
    page.on("response", lambda got: "renew" in got.url and codes.append(got.json()["joinCode"]))
    first = teacher.get(path)["joinCode"]
    confirm(page, mishap, "Get a new code", lambda: teacher.get(path)["joinCode"] != first)
    assert set(codes) == {page.locator(".join-code").inner_text(), teacher.get(path)["joinCode"]}

    close = control(page, "Close joining")
    has_one_effect(mishap, close, lambda: not teacher.get(path)["isJoiningOpen"])
    sees(page, "Joining is closed")

    press(page, "Delete the class")
    dialog(page).get_by_role("checkbox").check()
    confirm(page, mishap, "Delete for good", lambda: -len(teacher.get("classes")["classes"]))
    sees(page, "Open your first class")


@every_mishap
def test_assignments_and_pupils(page, live, mishap):
    maths = Teacher(live).open_class()
    maths.join("Otter"), maths.join("Owl")

    def dates():
        return [each["dueDate"] for each in maths.get("assignments")["assignments"]]

    open_class(page, maths, "assignments")
    press(page, "New assignment", "Open Differentiation", "Maxima and minima", "Continue")
    sees(dialog(page), "This builds on foundations that the class lacks")
    sees(dialog(page), "open for 2 of 2")
    page.get_by_label("Due date").fill(maths.in_days(3))
    confirm(page, mishap, "Save", lambda: len(dates()))
    sees(page, "This builds on foundations that the class lacks")
    press(page, "Change")
    page.get_by_label("Due date").fill(maths.in_days(9))
    confirm(page, mishap, "Save", lambda: dates().count(maths.in_days(9)))
    press(page, "Remove")
    confirm(page, mishap, "Remove the assignment", lambda: -len(dates()))

    turn_to(page, "Pupils")
    press(page, "Otter", "Remove this pupil")
    remove = page.get_by_role("button", name="Remove from the class")
    has_one_effect(mishap, remove, lambda: -len(maths.get()["pupils"]))
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".rows strong")).to_have_text(["Owl"])


@every_mishap
def test_material_from_its_upload_to_its_end(page, live, mishap):
    teacher = Teacher(live)

    def revisions():
        return sum(each["revision"] for each in teacher.get("materials")["materials"])

    log_in_teacher(page, teacher)
    turn_to(page, "Material")
    upload(page, "Upload files", "plants.csv", GOALS)
    confirm(page, mishap, "Publish", revisions)
    upload(page, "Upload again", "plants.csv", GOALS.replace(b"Explain photosynthesis", b"Sow"))
    sees(dialog(page), "Gone: 1 goal or topic")
    sees(dialog(page), "Explain photosynthesis")
    confirm(page, mishap, "Publish", revisions)
    press(page, "Delete")
    dialog(page).get_by_role("checkbox").check()
    confirm(page, mishap, "Delete for good", lambda: -len(teacher.get("materials")["materials"]))


def test_a_file_with_a_fault_names_its_row_and_can_be_chosen_again(page, live):
    log_in_teacher(page, Teacher(live))
    turn_to(page, "Material")
    upload(page, "Upload files", "plants.csv", b"Goal,Requires\nSow,`<i>Dig</i>`\n")
    sees(dialog(page), "1 fault")
    sees(dialog(page), "plants.csv, row 2")
    sees(dialog(page), "<i>Dig</i>")
    expect(control(page, "Publish")).to_have_count(0)
    # Long enough to travel in several pieces.
    cards = "".join(f"Frage {n} {'ü' * 400},Antwort {n}\n" for n in range(120))
    upload(dialog(page), "Choose files again", "cards.csv", f"Front,Back\n{cards}".encode())
    sees(dialog(page), "6 goals · 120 cards")


def test_a_preview_that_comes_late_does_not_open_on_another_screen(page, live):
    log_in_teacher(page, Teacher(live))
    turn_to(page, "Material")
    reply = hold_reply(page)
    upload(page, "Upload files", "plants.csv", GOALS)
    reply.wait()
    turn_to(page, "Account")
    reply.deliver()
    settle(page)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_material_is_viewed_downloaded_and_not_doubled_unawares(page, live):
    log_in_teacher(page, teacher := Teacher(live))
    turn_to(page, "Material")
    upload(page, "Upload files", "plants.csv", GOALS)
    press(page, "Publish", "See it as a pupil", "Explain photosynthesis")
    expect(dialog(page).get_by_role("heading", name="Explain photosynthesis")).to_be_visible()
    press(page, "Close")
    with page.expect_download() as saved:
        control(page, "Download").click()
    assert saved.value.suggested_filename.endswith(".xlsx")
    upload(page, "Upload files", "plants.csv", GOALS)
    press(page, "Update that one instead")
    sees(dialog(page), "No goal or card changes.")
    press(page, "Publish")
    sees(page, "Your classes now learn from the new version.")
    assert len(teacher.get("materials")["materials"]) == 1
