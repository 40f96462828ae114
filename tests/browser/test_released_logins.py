"""The saved logins and recovery files that each release wrote still let their owner in.

`saved-logins.json` holds what that release's page put into local storage and offered for download,
for the learner and the teacher in `keys.json`. It is never rewritten.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.browser.pages import (
    choose_file,
    dialog,
    go_to,
    press,
    sees,
)
from tests.support.server import Process
from tests.upgrade.learner import SETTINGS

FIXTURES = Path(__file__).parents[1] / "upgrade"
RELEASES = sorted(path.parent for path in FIXTURES.glob("*/saved-logins.json"))


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path_factory):
    folder, data_dir = request.param, tmp_path_factory.mktemp("release")
    keys, saved = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("keys", "saved-logins")
    )
    shutil.copy(folder / "skillpilot.db", data_dir)
    with Process(data_dir=data_dir, curricula=folder / "curricula", **SETTINGS) as server:
        yield server, keys["skillpilotId"], saved


def check_the_learner_and_log_out(page, learner):
    sees(page, "1 of 4")
    go_to(page, "Account")
    press(page, "Save or show my key", "Show my key")
    sees(dialog(page), learner)
    press(page, "Close", "Log out")


def test_there_is_a_release_to_open():
    assert RELEASES[0].name == "1.0.0"


def open_saved_login(page, address, saved):
    page.goto(address)
    page.evaluate("(items) => Object.assign(localStorage, items)", saved["localStorage"])
    page.reload()
    press(page, saved["name"])
    page.get_by_label("Password").fill(saved["password"])
    page.keyboard.press("Enter")


def test_its_saved_login_opens(page, release):
    server, learner, saved = release
    open_saved_login(page, server.address, saved)
    check_the_learner_and_log_out(page, learner)


@pytest.mark.parametrize("language", ["de", "en"])
def test_its_recovery_file_opens(page, release, language):
    server, learner, saved = release
    page.goto(server.address)
    press(page, "Log in with my key")
    choose_file(page, "Open recovery file", saved["recoveryFiles"][language].encode())
    check_the_learner_and_log_out(page, learner)


def test_its_teachers_saved_login_and_recovery_files_open(page, release):
    server, _, saved = release
    if "teacher" not in saved:
        pytest.skip("Release 1.0.0 had no teachers.")
    open_saved_login(page, f"{server.address}/teacher", saved["teacher"])
    for file in saved["teacher"]["recoveryFiles"].values():
        sees(page, "Biologie")
        press(page, "Log out", "Log in with my key")
        choose_file(page, "Open recovery file", file.encode())
    sees(page, "Biologie")
