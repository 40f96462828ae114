"""The teacher's page, as far as it can be checked without a browser."""

import re

from skillpilot.coach.texts.wording import WORDINGS
from tests.support.scripts import texts_named_by

ENTRY = "teacher/main.js"
# Shared modules name these in parts that only the cockpit draws.
OF_THE_COCKPIT = {"goal_lost", "lost_key_link", "scope_lost"}


def texts_in(server, language):
    return server.http.get("/api/classroom/site", params={"lang": language}).json()["texts"]


def test_the_page_is_guarded_as_the_cockpit_is_and_all_its_files_exist(server):
    response, policy = server.http.get("/teacher"), "content-security-policy"
    assert response.headers[policy] == server.http.get("/").headers[policy]
    files = re.findall(r'(?:src|href)="([^"]+)"', response.text)
    assert {server.http.get(path).status_code for path in files} == {200}


def test_every_text_that_a_script_names_exists(server):
    named = texts_named_by(ENTRY)
    for language in WORDINGS:
        assert named and not named - texts_in(server, language).keys()


def test_a_teacher_is_addressed_formally_in_german(server):
    texts = texts_in(server, "de")
    keys = texts_named_by(ENTRY) | WORDINGS["de"].sections["classroom_page"].keys()
    familiar = re.compile(r"\b(du|dir|dich|dein\w*|wähle|gib|prüfe)\b", re.IGNORECASE)
    assert {key for key in keys if familiar.search(texts[key])} <= OF_THE_COCKPIT
