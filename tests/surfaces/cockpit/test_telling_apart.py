"""A replaced key is told from a mistyped one, and one chat or curriculum from another."""

from skillpilot.store import learners
from tests.support.cockpit import Cockpit, demo_learner


def replaced(cockpit):
    return Cockpit(cockpit.server, cockpit.call("POST", "id/replace")["skillpilotId"])


def is_called_replaced(cockpit):
    refusal = cockpit.send("GET", lang="en")
    assert (refusal.status_code, refusal.json()["error"]) == (401, "unknown_learner")
    return "replaced" in refusal.json()["message"]


def test_the_last_old_keys_say_that_they_were_replaced_until_the_learner_goes(server, monkeypatch):
    monkeypatch.setattr(learners, "REPLACED_IDS_KEPT", 2)
    replaced(anothers := Cockpit(server))
    keys = [Cockpit(server)]
    for _ in range(3):
        keys.append(replaced(keys[-1]))
    assert list(map(is_called_replaced, keys[:-1])) == [False, True, True]
    keys[-1].call("DELETE")
    assert not any(map(is_called_replaced, keys))
    assert is_called_replaced(anothers)


def test_a_chat_is_listed_with_its_app_its_curriculum_and_its_first_goal(server):
    cockpit, chat = demo_learner(server)
    chat.call("activate", goalId="math-vectors")
    server.launch(cockpit.learner, provider="open", appId="codex").raise_for_status()
    chat.call("activate", goalId="math-zeros", redirect=True)
    newer, older = cockpit.get("account", lang="en")["sessions"]
    assert (newer["appId"], newer["goalTitle"]) == ("codex", "Vectors in space")
    assert older["curriculumTitle"].startswith("Upper secondary")
    assert not {"appId", "goalTitle"} & set(older)


def test_a_listed_curriculum_names_its_subjects(server):
    [demo] = server.http.get("/api/ui/curricula", params={"lang": "de"}).json()["curricula"]
    assert demo["subjects"] == ["Mathematik", "Physik"]
