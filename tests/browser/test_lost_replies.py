"""A lost reply or a failed load costs neither a key, a chat nor an import."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, fail_once, has_one_effect, hold_reply, settle
from tests.browser.pages import (
    PHONE,
    add_app,
    ask_for_chat,
    choose_file,
    choose_password,
    dialog,
    downloaded,
    go_to,
    is_in_course,
    log_in,
    own_key,
    press,
    save_login,
    sees,
    type_id,
    unlock,
)
from tests.support.cockpit import Cockpit, demo_learner


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shown_key(page):
    press(page, "Show my key")
    return dialog(page).locator("code").inner_text()


def keys_sent(page, path):
    """Fills with each key that the page proposes at this path."""
    keys = set()
    page.on("request", lambda sent: path in sent.url and keys.add(sent.post_data_json["newId"]))
    return keys


def log_in_and_save(page, cockpit):
    log_in(page, cockpit)
    save_login(page, "School", "green meadow")
    sees(page, "Your login is saved")
    go_to(page, "Account")


@every_mishap
def test_one_key_is_created(page, live, mishap):
    keys = keys_sent(page, "/api/ui/learners?")
    page.goto(live.address)
    has_one_effect(mishap, button(page, "Get started"), lambda: len(keys))
    assert {own_key(page)} == keys
    assert Cockpit(live, *keys).get()["phase"] == "personalizing"


@every_mishap
def test_the_key_is_replaced_once(page, live, mishap):
    old, keys = demo_learner(live)[0], keys_sent(page, "/id/replace")
    log_in(page, old, "/#account")
    press(page, "Replace my key")
    has_one_effect(mishap, button(page, "Get a new key"), lambda: len(keys))
    assert Cockpit(live, shown_key(page)).get()["scope"]
    assert old.send("GET").status_code == 401


@pytest.mark.parametrize("is_closed", [False, True], ids=["reload", "closed tab"])
def test_a_replaced_key_outlasts_the_page_that_lost_the_reply(page, live, is_closed):
    old, _ = demo_learner(live)
    log_in(page, old, "/#account")
    reply = hold_reply(page)
    press(page, "Replace my key", "Get a new key")
    new = reply.wait().json()["skillpilotId"]
    reply.lose()
    sees(page, new)
    assert new not in page.evaluate("JSON.stringify(localStorage)")
    if is_closed:
        closed, page = page, page.context.new_page()
        closed.close()
        page.goto(live.address)
        type_id(page, old.learner)
    else:
        page.reload()
    assert shown_key(page) == new
    press(page, "I have written it down")
    sees(page, "Keep the note")
    press(page, "Log out")
    type_id(page, old.learner)
    sees(page, "This key has been replaced")


@every_mishap
def test_deleting_says_so_and_takes_the_saved_login_along(page, live, mishap):
    cockpit, _ = demo_learner(live)
    log_in_and_save(page, cockpit)
    press(page, "Delete my data")
    dialog(page).get_by_role("checkbox").check()
    is_gone = lambda: cockpit.send("GET").status_code == 401  # noqa: E731
    has_one_effect(mishap, button(page, "Delete for good"), is_gone)
    sees(page, "Your data has been deleted")
    expect(button(page, "School")).to_have_count(0)


@every_mishap
def test_one_chat_is_started(page, live, mishap):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit)
    ask_for_chat(page)
    add_app(page, "Codex")
    start = button(page, "Create start message")
    has_one_effect(mishap, start, lambda: len(cockpit.get("account")["sessions"]))
    sees(page, "Your start message")


@every_mishap
def test_all_chats_are_ended(page, live, mishap):
    cockpit, _ = demo_learner(live)
    live.chat(cockpit.learner)
    log_in(page, cockpit, "/#account")
    has_one_effect(mishap, button(page, "End all"), lambda: not cockpit.get("account")["sessions"])
    sees(page, "No chat has access")


@pytest.mark.parametrize("ending", [["Close"], ["Close", "Log out"]], ids=["cancel", "logout"])
def test_a_late_start_message_appears_nowhere_and_opens_nothing(page, live, ending):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit)
    ask_for_chat(page)
    add_app(page, "Codex")
    reply = hold_reply(page)
    press(page, "Create start message")
    session = reply.wait().json()["learningSessionId"]
    press(page, *ending)
    reply.deliver()
    settle(page)
    assert session not in page.content()
    assert len(cockpit.get("account")["sessions"]) == 1


@pytest.mark.parametrize("url", ["**/api/ui/me?*", "**/me/areas?*", "**/me/goal?*", "**/site?*"])
def test_a_failed_load_keeps_the_login_and_the_coachs_link(page, live, url):
    log_in(page, demo_learner(live)[0])
    settle(page)
    fail_once(page, url)
    page.goto(f"{live.address}/?l=demo&goal=math-zeros")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(button(page, "Get started")).to_have_count(0)
    press(page, "Try again")
    expect(dialog(page)).to_contain_text("Zeros of polynomials")


def test_a_download_counts_only_once_the_learner_has_the_file(new_page, live):
    page = new_page(accept_downloads=False)
    page.goto(live.address)
    press(page, "Get started", "Account", "Save or show my key", "Download file")
    press(page, "There is no file", "Close", "Later", "Log out")
    sees(dialog(page), "You have not saved your key")


def test_a_login_that_was_left_out_takes_the_new_key_later_and_a_new_password(page, live):
    log_in_and_save(page, demo_learner(live)[0])
    press(page, "Replace my key")
    page.get_by_label("Password unknown").check()
    press(page, "Get a new key")
    unlock(page, "green meadow")
    sees(page, "now holds your new key")
    press(page, "Change password")
    choose_password(dialog(page), "blue mountain")
    press(page, "Save password")
    sees(page, "password has been changed")
    press(page, "Log out", "School")
    unlock(page, "blue mountain")
    is_in_course(page)


def test_a_login_takes_a_key_that_was_replaced_elsewhere(page, live):
    cockpit, _ = demo_learner(live)
    log_in_and_save(page, cockpit)
    press(page, "Log out", "School")
    new = cockpit.call("POST", "id/replace")["skillpilotId"]
    unlock(page, "green meadow")
    page.get_by_label("Your key").fill(new)
    page.keyboard.press("Enter")
    press(page, "Log out", "School")
    unlock(page, "green meadow")
    is_in_course(page)


@pytest.fixture
def export(live):
    cockpit, chat = demo_learner(live)
    chat.master("math-zeros")
    return cockpit.get("export/v3")


def import_file(page, export):
    choose_file(page, "Import", json.dumps(export).encode())


@pytest.mark.parametrize("is_retried", [False, True])
def test_an_import_whose_reply_is_lost_says_that_it_worked(page, live, export, is_retried):
    log_in(page, Cockpit(live), "/#account")
    reply = hold_reply(page)
    if is_retried:
        fail_once(page, "**/me/account?*")
    import_file(page, export)
    reply.lose()
    if is_retried:
        sees(page, "cannot be reached")
        import_file(page, export)
    sees(page, "Imported.")
    go_to(page, "Goals")
    expect(page.get_by_role("img", name="1 goal mastered since")).to_be_visible()


def test_an_import_of_only_a_deadline_succeeds_when_it_is_tried_again(page, live):
    old, _ = demo_learner(live)
    due_on = old.get()["today"]["lastDueOn"]
    old.call("PUT", "deadline", {"curriculumId": "demo", "goalIds": ["math"], "dueOn": due_on})
    export, new = old.get("export/v3"), Cockpit(live)
    log_in(page, new, "/#account")
    reply = hold_reply(page)
    import_file(page, export)
    reply.lose()
    sees(page, "cannot be reached")
    import_file(page, export)
    sees(page, "Imported")
    assert [each["dueOn"] for each in new.get()["today"]["deadlines"]] == [due_on]


@every_mishap
def test_an_import_warns_of_a_lacking_curriculum_and_keeps_the_course(page, live, export, mishap):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit, "/#account")
    import_file(page, export | {"curriculumId": "elsewhere", "enrollments": []})
    sees(dialog(page), "does not have the file's curriculum")
    has_one_effect(
        mishap, button(page, "Import anyway"), lambda: len(cockpit.export()["masteries"])
    )
    sees(page, "Imported.")
    assert cockpit.get()["curriculum"]["curriculumId"] == "demo"


def test_a_damaged_byte_uses_nothing_up_and_an_unknown_goal_is_counted(new_page, live, export):
    page, sound = new_page(**PHONE), json.dumps(export).encode()
    log_in(page, Cockpit(live), "/#account")
    choose_file(page, "Import", sound.replace(b"math-zeros", b"math-z\xe5ros"))
    expect(page.get_by_role("alert")).to_contain_text("changed or damaged")
    choose_file(page, "Import", sound.replace(b"math-zeros", b"math-zuros"))
    sees(dialog(page), "Mastered goals that this SkillPilot does not know: 1 of 1")
    check_screen(page)
    press(page, "Show my progress")
    is_in_course(page)


def test_an_import_is_refused_in_a_pupils_words(page, live, export):
    log_in(page, Cockpit(live), "/#account")
    faults = {"exportedAt": "changed or damaged", "format": "not a SkillPilot export"}
    for field, words in (faults | {"formatVersion": "from a newer SkillPilot"}).items():
        import_file(page, export | {field: "4"})
        expect(page.get_by_role("alert")).to_have_text(re.compile(f"^[^^$]*{words}[^^$]*$"))


def test_an_export_is_not_handed_to_the_next_pupil(page, live):
    log_in(page, demo_learner(live)[0], "/#account")
    assert json.loads(downloaded(page, "Export").read_bytes())["curriculumId"] == "demo"
    downloads, reply = [], hold_reply(page, "**/me/export/v3?*")
    page.on("download", lambda download: downloads.append(download))
    press(page, "Export", "Log out")
    sees(page, "New here?")
    reply.deliver()
    settle(page)
    assert not downloads
