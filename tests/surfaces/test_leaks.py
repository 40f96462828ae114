"""Every feature is used once, rightly and wrongly. Then all that the server wrote is searched."""

import json
import re
import uuid
from dataclasses import dataclass, field

import pytest

from tests.support.actions import legacy, visible
from tests.support.classroom import Teacher, invite
from tests.support.cockpit import Cockpit
from tests.support.joining import ask_to_join
from tests.support.leaks import assert_no_leaks
from tests.support.material import publish, sheet
from tests.support.oauth import PublicApp

CLASS_NAME, NICKNAME, NEW_NICKNAME = "Quokkas", "Axolotl", "Pangolin"
GOAL_TITLE = "Crystallisation"
# These are single words, since a search splits its query. None of them is in a curriculum.
QUERIES = ["wombatology", "narwhalistics", "okapimetry"]


@dataclass
class Traces:
    secrets: set = field(default_factory=set)
    stored: set = field(default_factory=set)
    told: list = field(default_factory=list)


@pytest.fixture(scope="module")
def traces(live):
    traces = Traces()
    school_class = open_a_class(live, traces)
    pupil = join(school_class, traces)
    search(live, pupil, traces)
    learn_in_every_chat(live, pupil, traces)
    sign_in_and_out(live, traces)
    for path in ("progress", "progress.csv", "qr-code"):
        school_class.send("GET", path).raise_for_status()
    pupil.call("POST", "id/replace", {})
    return traces


@pytest.fixture(scope="module")
def search_for_leaks(live, postgres, traces):
    def run(secrets=(), stored=()):
        secrets, stored = {*traces.secrets, *secrets}, {*traces.stored, *stored}
        assert_no_leaks(live, postgres, secrets, stored=stored, told=json.dumps(traces.told))

    return run


def open_a_class(server, traces):
    used, unused, wrong_key = invite(server), invite(server), str(uuid.uuid4())
    first, again = (
        server.http.post("/api/classroom/teachers", json={"invitation": used}) for _ in range(2)
    )
    assert again.status_code == 403
    assert Teacher(server, wrong_key).send("GET", "me").status_code == 401
    teacher = Teacher(server, first.json()["teacherKey"])
    teacher.key = teacher.call("POST", "me/key/replace", {})["teacherKey"]
    material = publish(teacher, sheet(f"Rocks,{GOAL_TITLE},crystals,", "Rocks,Erosion,erosion,"))
    school_class = teacher.open_class(CLASS_NAME, material)
    assert school_class.send("PATCH", body={"name": [CLASS_NAME]}).status_code == 400
    school_class.assign(school_class.get("topics")["topic"]["goalId"])
    traces.secrets |= {used, unused, wrong_key}
    traces.stored |= {CLASS_NAME, school_class.id, school_class.code}
    school_class.code = school_class.call("POST", "join-code/renew", {})["joinCode"]
    return school_class


def join(school_class, traces):
    server, code = school_class.server, school_class.code
    server.http.post("/api/ui/classes/preview", json={"joinCode": code}).raise_for_status()
    pupil = school_class.join(NICKNAME)
    assert ask_to_join(school_class, Cockpit(server), NICKNAME).status_code == 409
    assert ask_to_join(school_class, Cockpit(server), [NICKNAME]).status_code == 400
    pupil.call("PUT", "classes/nickname", {"classId": school_class.id, "nickname": NEW_NICKNAME})
    traces.stored |= {NICKNAME, NEW_NICKNAME, code, school_class.pupil_id(NEW_NICKNAME)}
    return pupil


def search(server, pupil, traces):
    in_cockpit, in_chat, refused = QUERIES
    chat = server.chat(pupil.learner)
    for query in ("", "erosion "):
        pupil.call("POST", "goals/search", {"query": query + in_cockpit})
        chat.call("navigation", target="goal", query=query + in_chat)
    assert pupil.send("POST", "goals/search", {"query": f"{refused} " * 99}).status_code == 400
    chat.refused("INVALID_INPUT", "navigation", target="goal", query=f"{refused} " * 99)
    traces.secrets |= set(QUERIES)
    traces.told += chat.results


def learn_in_every_chat(server, pupil, traces):
    chats = [server.chat(pupil.learner, provider=each) for each in ("openai", "open")]
    [row] = pupil.call("POST", "goals/search", {"query": GOAL_TITLE})["rows"]
    chats[0].master(row["goal"]["goalId"])
    for chat in chats:
        chat.context()
        for target in ("curriculum", "personalization", "scope", "goal", "plan"):
            chat.raw("navigation", target=target)
        assert chat.raw("mastery", goalId="unknown")["isError"]
        traces.told += chat.results
    for start in (visible, legacy):
        gpt = start(server, pupil.learner)
        gpt.call("state")
        assert gpt.send("mastery", {"goalId": "unknown"}).is_error
        traces.told += [each.json() for each in gpt.responses]


def sign_in_and_out(server, traces):
    app, registration = PublicApp.registered(server), server.register().json()
    code = app.code()
    first = app.exchange(code).json()
    second = app.refresh(first["refresh_token"]).json()
    assert app.send("introspect", second["access_token"]).json()["active"]
    app.send("revoke", second["refresh_token"]).raise_for_status()
    assert app.exchange(code).is_error and app.refresh(second["refresh_token"]).is_error
    issued = [code, registration["client_secret"], registration["registration_access_token"]]
    issued += [each[kind] for each in (first, second) for kind in ("access_token", "refresh_token")]
    # The prefix is cut off, so that a secret is also found where it was written without it.
    traces.secrets |= {each.partition("_")[2] for each in issued}


def test_nothing_secret_is_written_and_no_chat_hears_of_the_class(search_for_leaks):
    search_for_leaks()


@pytest.mark.parametrize(
    ("place", "kind", "value"),
    [
        ("log", "secrets", "joinClass"),
        ("log", "stored", "publishMaterial"),
        ("metrics", "secrets", "searchGoals"),
        ("metrics", "stored", "downloadProgress"),
        ("database", "secrets", "PANGO-LIN"),
        ("database", "secrets", GOAL_TITLE),
        ("chat", "stored", GOAL_TITLE),
    ],
)
def test_the_search_fails_for_what_really_is_in_each_place(search_for_leaks, place, kind, value):
    with pytest.raises(AssertionError, match=re.escape(f"'{place}: {value}'")):
        search_for_leaks(**{kind: [value]})
