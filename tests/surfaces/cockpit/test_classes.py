"""Joining and leaving classes, and what a class does to a pupil's course and day."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import Connection

from skillpilot.learning import classes
from skillpilot.store.prepared import Prepared
from tests.store.test_deletion import stored_bytes
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import goal, landscape, write
from tests.support.leaks import metrics_of
from tests.support.school import SchoolClass, demo_answers


def preview(server, code):
    return server.http.post("/api/ui/classes/preview", json={"joinCode": code})


def refusal(response):
    return response.status_code, response.json()["error"]


def nicknames(cockpit):
    return [each["nickname"] for each in cockpit.get("classes")["classes"]]


def course_of(cockpit):
    overview = cockpit.get()
    chosen = [label for each in overview["questions"] for label in each["chosen"]]
    return chosen, [each["goalId"] for each in overview["scope"]]


@pytest.fixture
def maths(server):
    return SchoolClass(server)


def test_a_new_pupil_sees_the_class_and_then_lands_in_its_course(server, maths):
    seen = preview(server, maths.code).json()
    assert (seen["name"], seen["courseFit"]["needsSwitch"]) == ("Maths 11b", False)
    assert seen["course"]["answers"][:2] == ["Hesse", "Mathematics"]
    pupil = maths.admit()
    assert course_of(pupil) == (seen["course"]["answers"], ["math"])
    assert server.chat(pupil.learner).context()["requiredAction"] == "setActiveGoal"


def test_a_code_is_read_as_people_type_it(server, maths):
    maths.change(join_code="01V5-8C2D")
    for typed in (
        "01v58c2d",
        " Ol U5 – 8CZD\n",
        "０１Ｖ５８Ｃ２Ｄ",
        f"{server.url}/#join=01V5-8C2D",
    ):
        assert preview(server, typed).json()["name"] == "Maths 11b"
    for typed in ("01V5-8C2", "-", "\0"):
        assert refusal(preview(server, typed)) == (404, "unknown_join_code")


def test_a_class_that_leaves_questions_open_has_only_those_asked(server):
    pupil = SchoolClass(server, answers=demo_answers()[:1]).admit()
    assert (pupil.get()["phase"], course_of(pupil)) == ("personalizing", (["Hesse"], []))


def test_own_answers_change_only_when_asked_and_progress_never(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-zeros")
    bavarian, before = SchoolClass(server, answers=demo_answers("DE-BY")), cockpit.export()
    fit = cockpit.call("POST", "classes/preview", {"joinCode": bavarian.code})["courseFit"]
    [changed] = fit["changedAnswers"]
    assert (fit["needsSwitch"], changed["before"], changed["after"]) == (
        True,
        ["Hesse"],
        ["Bavaria"],
    )
    bavarian.admit(cockpit=cockpit)
    assert cockpit.export() == before

    switched = cockpit.call("POST", "classes/course", {"classId": bavarian.id})
    assert not switched["courseFit"]["needsSwitch"]
    assert (course_of(cockpit)[0][0], cockpit.statuses()["math-zeros"]) == ("Bavaria", "mastered")


def test_a_second_class_adds_its_subject_to_the_first(server, maths):
    pupil = maths.admit()
    physics = SchoolClass(server, "Physics", answers=demo_answers(subject="demo-physics"))
    physics.admit("Owl", pupil, switchCourse=True)
    assert course_of(pupil)[1] == ["math", "physics"]
    listed = pupil.get("classes")["classes"]
    assert [each["courseFit"]["needsSwitch"] for each in listed] == [False, False]
    pupil.call("POST", "classes/leave", {"classId": maths.id})
    assert nicknames(pupil) == ["Owl"]


def test_another_curriculum_is_left_only_when_asked(start, tmp_path):
    both = (landscape(each, goal(f"{each}-top", f"{each}-1"), goal(f"{each}-1")) for each in "ab")
    server = start(curricula=write(tmp_path, *both))
    cockpit, other = Cockpit(server).choose("a", "a-top"), SchoolClass(server, "B", "b", [])
    assert other.ask_to_join(cockpit).json()["courseFit"]["leftCurriculum"] == "Title of a"
    assert cockpit.get()["curriculum"]["curriculumId"] == "a"
    other.admit(cockpit=cockpit, switchCourse=True)
    assert [each["goalId"] for each in cockpit.get()["nextGoals"]] == ["b-1"]

    other.change(curriculum_id="gone")
    assert refusal(other.ask_to_join(Cockpit(server), "Owl")) == (409, "course_unavailable")
    assert "course" not in cockpit.get("classes")["classes"][0]
    assert cockpit.call("POST", "classes/leave", {"classId": other.id})["classes"] == []


def test_nicknames_are_tidied_and_can_be_told_apart(server, maths):
    assert nicknames(maths.admit(" Red\u202e \n Fox ")) == ["Red Fox"]
    second = Cockpit(server)
    assert refusal(maths.ask_to_join(second, "redfox")) == (409, "nickname_taken")
    for unfit in (" ", "\u200b\u3164", "x" * 31):
        assert refusal(maths.ask_to_join(second, unfit)) == (400, "invalid_input")
    assert (nicknames(second), second.get()["phase"]) == ([], "choosing_curriculum")

    def rename(nickname):
        return second.send("PUT", "classes/nickname", {"classId": maths.id, "nickname": nickname})

    assert refusal(rename("Owl")) == (404, "not_found")
    maths.admit("Owl", second)
    assert refusal(rename("RED FOX")) == (409, "nickname_taken")
    assert rename("OWL").json()["nickname"] == "OWL"


def test_a_closed_or_full_class_takes_nobody_and_still_answers_a_retry(server, maths, monkeypatch):
    pupil, late = maths.admit(), Cockpit(server)
    monkeypatch.setattr(classes, "MOST_CLASSES", 1)
    assert refusal(SchoolClass(server).ask_to_join(pupil)) == (409, "too_many_classes")
    monkeypatch.setattr(classes, "MOST_PUPILS", 1)
    assert refusal(maths.ask_to_join(late, "Owl")) == (409, "class_full")
    maths.change(is_open=False)
    assert refusal(maths.ask_to_join(late, "Owl")) == (409, "class_closed")
    assert refusal(preview(server, maths.code)) == (409, "class_closed")
    assert nicknames(maths.admit(cockpit=pupil)) == ["Otter"]


def test_pupils_who_join_at_once_get_each_place_once(server, maths, monkeypatch):
    monkeypatch.setattr(classes, "MOST_PUPILS", 3)
    pupils = [Cockpit(server) for _ in range(6)]

    def tap(number):
        return maths.ask_to_join(pupils[number // 2], f"Pupil {number // 2}").status_code

    with ThreadPoolExecutor(12) as pool:
        assert sorted(pool.map(tap, range(12))) == [200] * 6 + [409] * 6
    assert sum(len(nicknames(each)) for each in pupils) == 3


def test_thirty_pupils_behind_one_address_get_in_while_guessing_is_limited(start):
    server = start(rate_limit_enabled=True)
    maths = SchoolClass(server)
    for number in range(30):
        statuses = [preview(server, code).status_code for code in ("typo", "typo", maths.code)]
        assert statuses == [404, 404, 200]
        server.launch(maths.admit(f"Pupil {number}").learner).raise_for_status()

    server = start(rate_limit_enabled=True, rate_limit_join_code_guesses="2/hour")
    guesser = Cockpit(server)
    assert preview(server, "one").status_code == 404
    assert (
        guesser.send("POST", "classes/join", {"joinCode": "x", "nickname": "x"}).status_code == 404
    )
    assert preview(server, maths.code).status_code == 429
    assert guesser.send("POST", "classes/preview", {"joinCode": maths.code}).status_code == 429


def test_an_assignment_reaches_a_running_chat_on_another_instance_and_ends_on_leaving(start):
    first, second = start(), start()
    maths = SchoolClass(first, "Secret class")
    pupil = maths.admit("Secret nickname")
    chat = second.chat(pupil.learner)
    before = chat.context()
    maths.assign("math-derivative")
    [deadline] = pupil.get()["today"]["deadlines"]
    assert deadline["classId"] == maths.id
    assert deadline["sentence"] in json.dumps(chat.context(), ensure_ascii=False)

    told = json.dumps([chat.raw("context"), chat.raw("navigation", target="plan")])
    for text in (told, metrics_of(first), json.dumps(pupil.export("export/v2"))):
        assert not [each for each in ("Secret", maths.code, maths.id) if each in text]

    pupil.call("POST", "classes/leave", {"classId": maths.id})
    assert (pupil.get()["today"]["deadlines"], chat.context()) == ([], before)


def test_a_pupil_can_neither_remove_nor_move_an_assignment(maths):
    maths.assign("math")
    pupil = maths.admit()
    today, named = pupil.get()["today"], {"curriculumId": "demo", "goalIds": ["math"]}
    [assigned] = today["deadlines"]
    moved = pupil.call("PUT", "deadline", named | {"dueOn": today["lastDueOn"]})
    assert [each.get("classId") for each in moved["today"]["deadlines"]] == [maths.id, None]
    for _ in range(2):
        assert pupil.call("POST", "deadline/remove", named)["today"]["deadlines"] == [assigned]


def test_a_pupils_read_takes_no_more_queries_than_anyones(server, maths, monkeypatch):
    maths.assign("math")
    chats, queries = [demo_learner(server)[1], server.chat(maths.admit().learner)], []

    def counted(run):
        return lambda *given, **named: queries.append(run) or run(*given, **named)

    for owner, method in ((Prepared, "__call__"), (Connection, "execute")):
        monkeypatch.setattr(owner, method, counted(getattr(owner, method)))

    def cost(chat):
        chat.context()
        queries.clear()
        chat.context()
        return len(queries)

    assert cost(chats[0]) == cost(chats[1]) > 0


def test_a_new_id_and_an_import_keep_the_classes(server, maths):
    pupil = maths.admit()
    pupil.learner = pupil.call("POST", "id/replace", {})["skillpilotId"]
    pupil.call("POST", "import", demo_learner(server)[0].get("export"))
    assert nicknames(pupil) == ["Otter"]


@pytest.mark.parametrize("way", ["leave", "rename", "delete"])
def test_a_nickname_leaves_the_files(start, postgres, way):
    if postgres:
        pytest.skip("only SQLite's files are purged")
    server = start()
    maths = SchoolClass(server)
    pupil, named = maths.admit("Quokka"), {"classId": maths.id}
    assert b"quokka" in stored_bytes(server.settings.data_dir)
    requests = {
        "leave": ("POST", "classes/leave", named),
        "rename": ("PUT", "classes/nickname", named | {"nickname": "Owl"}),
        "delete": ("DELETE",),
    }
    pupil.call(*requests[way])
    assert b"quokka" not in stored_bytes(server.settings.data_dir).lower()
