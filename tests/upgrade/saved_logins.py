"""Has the learner's and the teacher's page save a login and recovery files, in a real browser."""

import shutil
import tempfile
import tomllib
from importlib.resources import files

from playwright.sync_api import sync_playwright

from tests.browser.conftest import launch
from tests.browser.pages import choose_password, downloaded, go_to, press
from tests.support.server import Process
from tests.upgrade.learner import SETTINGS

PASSWORD = "only for the fixtures: gru\u0308n"


def save_logins(folder, keys):
    with tempfile.TemporaryDirectory() as data_dir, sync_playwright() as playwright:
        shutil.copy(folder / "skillpilot.db", data_dir)
        browser = launch(playwright)
        with Process(data_dir=data_dir, curricula=folder / "curricula", **SETTINGS) as server:
            learner = f"{server.address}/#enter={keys['skillpilotId']}"
            teacher = f"{server.address}/teacher#enter={keys['school']['teacherKey']}"
            return _saved(browser, learner, "Jörg 10b") | {
                "teacher": _saved(browser, teacher, "Lehrerzimmer")
            }


def _saved(browser, link, name):
    recovery_files = {}
    for language in ("de", "en"):
        texts = files("skillpilot.coach") / "texts" / language / "cockpit.toml"
        words = tomllib.loads(texts.read_text(encoding="utf-8"))["cockpit"]
        page = browser.new_context(locale=language).new_page()
        page.goto(link)
        go_to(page, words["tab_account"])
        press(page, words["key_manage"])
        file = downloaded(page, words["recovery_download"])
        recovery_files[language] = file.read_bytes().decode()
    page.get_by_label("Name for this login").fill(name)
    choose_password(page, PASSWORD)
    press(page, "Save login")
    page.get_by_role("dialog").wait_for(state="detached")
    stored = page.evaluate("({ ...localStorage })")
    login = {item: value for item, value in stored.items() if item.endswith(name)}
    assert login, "The page has not saved the login."
    return {
        "name": name,
        "password": PASSWORD,
        "localStorage": login,
        "recoveryFiles": recovery_files,
    }
