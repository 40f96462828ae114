"""A pupil who has lost their key, and what else a teacher does about one seat."""

from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, has_one_effect
from tests.browser.pages import PHONE, dialog, log_in, own_key, press, sees
from tests.browser.teachers import control, open_class
from tests.browser.test_teacher_writes import confirm
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit


@every_mishap
def test_a_code_is_given_withdrawn_and_a_nickname_reset(page, live, mishap):
    maths = Teacher(live).open_class()
    maths.join("Otter")

    def having(field):
        return sum(field in each for each in maths.get()["pupils"])

    open_class(page, maths, "pupils")
    press(page, "Otter")
    give = dialog(page).get_by_role("button", name="Give a recovery code")
    has_one_effect(mishap, give, lambda: having("codeValidUntil"))
    expect(dialog(page).locator(".join-code")).to_have_text(maths.recovery_code("Otter"))
    confirm(page, mishap, "Withdraw the code", lambda: -having("codeValidUntil"))
    press(page, "Otter", "Reset the nickname")
    reset = page.get_by_role("button", name="Reset now")
    has_one_effect(mishap, reset, lambda: having("needsNickname"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".seats strong")).to_have_text(["Pupil 1"])


@every_mishap
def test_the_codes_link_gives_a_new_key_the_seat(page, live, mishap):
    maths = Teacher(live).open_class()
    old = maths.join("Otter")
    live.chat(old.learner).master("math-zeros")
    page.goto(f"{live.address}/#recover={maths.recovery_code('Otter')}")
    take = control(page, "Get my seat back with a new key")
    has_one_effect(mishap, take, lambda: len(old.get("classes")["lostSeats"]))
    press(page, "Later")
    assert Cockpit(live, own_key(page)).statuses()["math-zeros"] == "mastered"


def test_a_pupil_is_led_to_the_code_and_the_old_key_is_told(new_page, live):
    maths = Teacher(live).open_class()
    old = maths.join("Otter")
    (page := new_page(**PHONE)).goto(f"{live.address}/#join={maths.code}")
    page.get_by_label("Your nickname").fill("otter")
    page.keyboard.press("Enter")
    sees(page, "ask your teacher for a recovery code")
    page.get_by_text("I was in this class and have lost my key").click()
    press(page, "Enter a recovery code")
    page.get_by_label("Class code").fill(maths.recovery_code("Otter").lower())
    page.keyboard.press("Enter")
    sees(page, "Welcome back, Otter")
    check_screen(page)
    press(page, "Get my seat back", "Later")

    log_in(page := new_page(**PHONE), old)
    sees(page, "your seat in 10b went to a new key")
    check_screen(page)
    press(page, "Got it")
    expect(page.get_by_text("went to a new key")).to_have_count(0)


def test_a_member_can_log_in_from_a_closed_classes_link(page, live):
    maths = Teacher(live).open_class()
    pupil = maths.join("Otter")
    maths.call("PATCH", body={"isJoiningOpen": False})
    page.goto(f"{live.address}/#join={maths.code}")
    sees(page, "not taking new pupils")
    press(page, "Log in with my key")
    dialog(page).get_by_role("textbox").fill(pupil.learner)
    page.keyboard.press("Enter")
    sees(page, "You are already in this class, as Otter.")


def test_the_login_points_to_the_code(page, live):
    page.goto(live.address)
    press(page, "Log in with my key")
    press(dialog(page), "Enter a recovery code")
    sees(page, "enter it here in place of the class code")
    expect(page.get_by_role("dialog")).to_have_count(0)
