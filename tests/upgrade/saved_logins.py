"""Has the learner's and the teacher's page save a login and recovery files, in a real browser."""

import shutil
import tempfile
import tomllib
from importlib.resources import files

from playwright.sync_api import sync_playwright

from tests.browser.conftest import launch
from tests.browser.pages import downloaded, go_to, press, save_login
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
    return {
        "name": name,
        "password": PASSWORD,
        "localStorage": _login(browser, link, name),
        "recoveryFiles": {each: _recovery_file(browser, link, each) for each in ("de", "en")},
    }


def _login(browser, link, name):
    with browser.new_page(locale="en") as page:
        page.goto(link)
        save_login(page, name, PASSWORD)
        saved = """(name) => {
          const item = Object.keys(localStorage).find((each) => each.endsWith(name));
          return item && { [item]: localStorage.getItem(item) };
        }"""
        return page.wait_for_function(saved, arg=name).json_value()


def _recovery_file(browser, link, language):
    texts = files("skillpilot.coach") / "texts" / language / "cockpit.toml"
    words = tomllib.loads(texts.read_text(encoding="utf-8"))["cockpit"]
    with browser.new_page(locale=language) as page:
        page.goto(link)
        go_to(page, words["tab_account"])
        press(page, words["key_manage"])
        return downloaded(page, words["recovery_download"]).read_bytes().decode()
