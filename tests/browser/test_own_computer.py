"""The cockpit of the one learner on whose computer the coach runs."""

import json
import os
import pty
import subprocess
import sys
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from skillpilot.coach.runtime import library
from tests.browser.looks import check_screen
from tests.browser.pages import (
    CLIPBOARD,
    PHONE,
    choose_file,
    copied,
    dialog,
    downloaded,
    go_to,
    open_goal,
    press,
    sees,
)
from tests.importing.anki.packages import Note, package
from tests.local.test_cockpit import printed_link
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.local import ENVIRONMENT, local_chat
from tests.support.material import file
from tests.support.own_computer import own_computer

LINK = "/?l=demo&goal=math-zeros"


@pytest.fixture
def computer(storage, server):
    with own_computer(**storage) as running:
        running.cockpit = Cockpit(running, running.owner.learner())
        running.cockpit.call("POST", "import", demo_learner(server)[0].export())
        yield running


def open_with_ticket(page, computer):
    page.goto(f"{computer.address}/#login={computer.owner.new_ticket()}")
    expect(page.get_by_role("navigation")).to_be_visible()


def keep_login_of_1_1_0(page, computer):
    page.goto(f"{computer.address}/static/logo.svg")
    login = json.dumps({"id": computer.owner.reopen_key, "isKept": True, "logouts": 1})
    page.evaluate("(login) => localStorage.setItem('skillpilot.identity', login)", login)


@pytest.mark.skipif(os.name == "nt", reason="uses a shell script as the browser")
def test_the_real_coach_logs_in_by_a_file_and_with_one_tap_after_a_restart(
    page, tmp_path, monkeypatch
):
    os.mkfifo(seen := tmp_path / "seen")
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {seen}\n')
    browser.chmod(0o700)
    monkeypatch.setitem(ENVIRONMENT, "BROWSER", str(browser))
    with local_chat(data := tmp_path / "my data") as chat:
        page.goto(printed_link(data))
        sees(page, "What would you like to learn?")
        expect(page.get_by_role("main").get_by_role("button").first).to_contain_text("(demo)")
        chat.set_up_demo()
        link = chat.call("activate", goalId="math-zeros")["activeGoal"]["cockpitUrl"]
        first_run = urlsplit(page.url).hostname
        page.goto(link)
        expect(dialog(page).get_by_role("heading", name="Zeros of polynomials")).to_be_visible()
    with local_chat(data):
        page.reload()
        page.wait_for_url(lambda url: urlsplit(url).hostname != first_run)
        page.goto(link)
        page.wait_for_url("http://*.localhost:*/**")
        press(page, "Open my cockpit")
        page.context.new_page().goto(seen.read_text().strip())
        expect(dialog(page).get_by_role("heading", name="Zeros of polynomials")).to_be_visible()


def link_on_a_terminal(data_dir):
    """A person gets the run's own host name, which a script does not."""
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "skillpilot", "open", "--print", "--data-dir", data_dir]
    with os.fdopen(screen, encoding="utf-8") as shown, os.fdopen(terminal, "wb") as output:
        subprocess.run(command, stdout=output, check=True)
        return shown.readline().strip()


def test_a_script_that_was_left_while_the_port_was_free_sees_no_login(page, tmp_path):
    with local_chat(data := tmp_path / "data"):
        earlier = urlsplit(link_on_a_terminal(data))
    (tmp_path / "index.html").write_text("<title>Another program</title>")
    (tmp_path / "left.js").write_text("onfetch = (e) => e.respondWith(new Response('Left here'))")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", earlier.port), handler) as other:
        Thread(target=other.serve_forever, daemon=True).start()
        for host in ("127.0.0.1", earlier.hostname):
            page.goto(f"http://{host}:{earlier.port}/")
            page.evaluate("navigator.serviceWorker.register('/left.js').then(() => {})")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        other.shutdown()
    with local_chat(data):
        page.reload()
        sees(page, "Left here")
        page.goto(link := link_on_a_terminal(data))
        sees(page, "What would you like to learn?")
        assert urlsplit(link).port == earlier.port


def test_a_login_of_1_1_0_can_ask_for_one_at_this_runs_name(page, computer):
    computer.owner.origin = computer.address.replace("127.0.0.1", "run.skillpilot.localhost")
    keep_login_of_1_1_0(page, computer)
    page.goto(computer.address + LINK)
    page.wait_for_url(computer.owner.origin + LINK)
    press(page, "Open my cockpit")
    sees(page, "opening in a new tab")


def test_a_ticket_logs_the_browser_in_for_later_links(page, computer):
    open_with_ticket(page, computer)
    assert page.url == f"{computer.address}/"
    context = page.context
    page.close()
    later = context.new_page()
    later.goto(computer.address + LINK)
    expect(dialog(later).get_by_role("heading", name="Zeros of polynomials")).to_be_visible()
    assert computer.owner.id not in later.content()


def test_a_wrong_ticket_leaves_the_address_and_logs_nobody_in_or_out(page, computer):
    page.goto(f"{computer.address}/#login=wrong")
    sees(page, "This link has expired")
    assert page.url == f"{computer.address}/"
    open_with_ticket(page, computer)  # Only the fragment changes, so the page is not loaded anew.
    other = page.context.new_page()
    other.goto(f"{computer.address}/#login=wrong")
    expect(other.get_by_role("navigation")).to_be_visible()


def test_one_button_opens_the_linked_goal_and_the_waiting_tab_follows(new_page, computer):
    page = new_page(**PHONE)
    keep_login_of_1_1_0(page, computer)
    page.goto(f"{computer.address}{LINK}&next=elsewhere")
    press(page, "Open my cockpit")
    sees(page, "opening in a new tab")
    check_screen(page)
    [path] = computer.owner.opened
    assert path.startswith(f"{LINK}#login=")
    opened = page.context.new_page()
    opened.goto(computer.address + path)
    for tab in (opened, page):
        expect(dialog(tab).get_by_role("heading", name="Zeros of polynomials")).to_be_visible()


def test_without_a_browser_to_open_the_command_remains(new_page, computer):
    computer.owner.has_browser = False
    page = new_page(**CLIPBOARD)
    page.goto(computer.address)
    sees(page, "not logged in yet")
    expect(page.get_by_role("button", name="Open my cockpit")).to_have_count(0)
    keep_login_of_1_1_0(page, computer)
    page.goto(computer.address)
    press(page, "Open my cockpit")
    expect(page.get_by_role("alert")).to_contain_text("Use the command below")
    assert copied(page, "Copy command") == "skillpilot open"


def test_a_start_makes_the_goal_active_and_says_what_to_type(new_page, computer):
    page = new_page(**PHONE, **CLIPBOARD)
    open_with_ticket(page, computer)
    open_goal(page, "Zeros of polynomials")
    press(page, "Learn this goal")
    assert copied(page, "Copy message") == "Use SkillPilot and continue with my learning."
    assert computer.cockpit.get()["activeGoal"]["goalId"] == "math-zeros"
    check_screen(page)


def test_the_account_has_only_the_data_which_survives_in_an_export(page, computer):
    open_with_ticket(page, computer)
    page.goto(f"{computer.address}/#key")
    expect(page.get_by_role("button", name="Start learning")).to_be_visible()
    go_to(page, "Account")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Your data", "Delete everything"])
    expect(page.get_by_role("button", name="Log out")).to_have_count(0)
    export = downloaded(page, "Export").read_bytes()
    press(page, "Delete my data")
    page.get_by_role("checkbox").check()
    press(page, "Delete for good", "Open my cockpit")
    sees(page, "opening in a new tab")
    page.goto(computer.address + computer.owner.opened[-1])
    press(page, "I have an export")
    choose_file(page, "Import", export)
    expect(page.get_by_role("button", name="Start learning")).to_be_visible()


def test_a_picture_whose_address_has_expired_is_shown_all_the_same(page, computer, monkeypatch):
    def hours_later(route):
        monkeypatch.setattr(library, "time", SimpleNamespace(time=lambda: time.time() + 7200))
        route.continue_()

    picture = b'<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'
    deck = package(Note(('<img src="a.svg">', "Oak")), media={"a.svg": picture})
    made = computer.cockpit.call("POST", "materials", {"files": [file("trees.apkg", deck)]})
    [area] = computer.cockpit.choose(made["curriculumId"]).get()["scopeOptions"]
    computer.cockpit.call("PUT", "scope", {"goalIds": [area["goalId"]]})
    page.route("**/assets/**", hours_later)
    open_with_ticket(page, computer)
    go_to(page, "Cards")
    page.get_by_role("link", name="Practise cards").click()
    expect(page.locator(".prose img").first).to_have_js_property("naturalWidth", 7)


def test_a_server_ignores_a_ticket(page, live):
    page.goto(f"{live.address}/#login=any")
    sees(page, "Get started")
    assert page.url == f"{live.address}/"
