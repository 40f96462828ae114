"""What learners write reaches no log, metric or teacher, but for what rule 41 allows."""

import itertools
import json
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from codegen.openapi import operations_of
from codegen.sources import follow
from skillpilot.curriculum.loader import DEMO_FOLDER
from skillpilot.local.folder import DataFolder
from skillpilot_generated.wire import document
from tests.fuzz.mirror import Mirror
from tests.support import talkative
from tests.support.actions import legacy, visible
from tests.support.chat import Chat
from tests.support.classroom import Teacher, invite
from tests.support.exercises import Solver, words
from tests.support.leaks import assert_no_leaks, found_in, stored_by
from tests.support.material import publish, sheet
from tests.support.server import Process
from tests.support.writer import CARD, EXAM, GOAL, Writer

TALKATIVE = (sys.executable, talkative.__file__)
CLASSROOM = document("classroom-v1")
OF_THREE, OF_TWO, WORD_OF_THREE = "826130495", "937241506", "zqword"
TO_THE_GPTS = "zqgptfeedback"


@pytest.fixture(scope="module")
def school(new_storage, tmp_path_factory):
    """The writer is one of three pupils, and the teacher has then made every call."""
    curricula = shutil.copytree(DEMO_FOLDER, tmp_path_factory.mktemp("school") / "curricula")
    exercises = {"landscapeId": "demo-math", "exercises": words("math-vectors", "arrow")}
    (curricula / "words.exercises.json").write_text(json.dumps(exercises), encoding="utf-8")
    with Process(launcher=TALKATIVE, curricula=curricula, **new_storage()) as server:
        school_class = Teacher(server).open_class()
        pupils = [school_class.join(name) for name in ("Ant", "Bee", "Cat")]
        answer_alike(server, pupils)
        chat = server.chat(pupils[0].learner)
        chat.call("scope", goalIds=["math"])
        writer = Writer(chat, pupils[0], server.settings.data_dir / talkative.FAILURE)
        writer.write_everything()
        recall_in_the_gpts(server, *pupils[1:])
        replies = "\n".join(each.text for each in make_every_call(school_class, writer.course))
        yield SimpleNamespace(server=server, writer=writer, replies=replies)


def answer_alike(server, pupils):
    for number, pupil in enumerate(pupils):
        solver = Solver(server, pupil.learner, "demo")
        solver.answer(GOAL, "math-zeros-2a", OF_THREE)
        solver.answer(GOAL, "math-zeros-2b", OF_TWO if number else "1234")
        solver.answer("math-vectors", "e0", WORD_OF_THREE)


def recall_in_the_gpts(server, *pupils):
    for start, pupil in zip((visible, legacy), pupils, strict=True):
        pupil.choose("demo", CARD["goalId"]).call("PUT", "active-goal", {"goalId": CARD["goalId"]})
        gpt, body = start(server, pupil.learner), CARD | {"feedback": TO_THE_GPTS}
        gpt.call("verified-recall/result", 400, **body, passed=TO_THE_GPTS)
        gpt.call("verified-recall/result", **body, passed=False)


def make_every_call(school_class, own_course):
    """Each operation of the contract succeeds. It is first tried on the pupil's own course."""
    teacher, values = school_class.teacher, values_for(school_class)
    for path, method, operation in sorted(operations_of(CLASSROOM), key=deletions_last):
        for course in (own_course, "demo", values["curriculumId"]):
            given = values | {"curriculumId": course}
            url = path.format_map(given).removeprefix("/api/classroom/")
            replies = [
                teacher.send(method.upper(), url, body_of(operation, given), **query)
                for query in queries_of(operation, method)
            ]
            yield from replies
            if any(each.is_success for each in replies):
                break
        else:
            raise AssertionError(f"{operation['operationId']} never succeeded: {replies[0].text}")
        if operation["operationId"] == "replaceTeacherKey":
            teacher.key = replies[0].json()["teacherKey"]


def values_for(school_class):
    files = [sheet("Rocks,Magma,magma,")]
    return {
        "classId": school_class.id,
        "pupilId": school_class.pupil_id("Ant"),
        "assignmentId": school_class.assign("math")["assignmentId"],
        "curriculumId": publish(school_class.teacher, *files, title="Rocks"),
        "goalId": EXAM["goalId"],
        "needsReceipt": True,
        "goalIds": [GOAL],
        "dueDate": school_class.in_days(30),
        "files": files,
        "invitation": invite(school_class.server),
        "name": "10c",
        "query": "zq",
    }


def deletions_last(entry):
    path, method, _ = entry
    return method != "get", method == "delete", -len(path)


def body_of(operation, values):
    if content := operation.get("requestBody", {}).get("content"):
        schema = follow(content["application/json"]["schema"], CLASSROOM["components"]["schemas"])
        return {name: values[name] for name in schema.get("required", ())}
    return None


def queries_of(operation, method):
    parameters = operation["parameters"] if method == "get" else ()
    choices = {e["name"]: e["schema"].get("enum") for e in parameters if e["in"] == "query"}
    if "topicId" in choices:
        choices["topicId"] = [None, "math", GOAL, "math-vectors", "math-cards", "math-exam"]
    choices = {name: values for name, values in choices.items() if values}
    return [
        {name: value for name, value in zip(choices, values, strict=True) if value}
        for values in itertools.product(*choices.values())
    ]


def search(school, postgres, secrets=(), stored=()):
    writer = school.writer
    secrets = {*writer.passing, TO_THE_GPTS, *secrets}
    stored = {*writer.kept, writer.first_title, OF_TWO, WORD_OF_THREE, *stored}
    assert_no_leaks(school.server, postgres, secrets, stored=stored, reported=school.replies)


def test_no_log_metric_or_teacher_has_a_learners_words(school, postgres):
    search(school, postgres)


def test_the_words_have_arrived_and_the_failures_were_logged(school, postgres):
    kept = {*school.writer.kept, OF_TWO, WORD_OF_THREE}
    assert found_in(stored_by(school.server, postgres), kept) == kept
    assert '"RuntimeError"' in school.server.log and '"level": "debug"' in school.server.log


@pytest.mark.parametrize(
    ("place", "kind", "value"),
    [
        ("teacher", "stored", OF_THREE),
        ("teacher", "stored", "Common wrong answers"),
        ("log", "stored", "handInExam"),
        ("log", "stored", "Waiting for application startup"),
        ("metrics", "stored", "handInExam"),
        ("health", "stored", "mcp-openai-v1"),
        ("database", "secrets", "zqfileback"),
    ],
)
def test_the_search_fails_for_what_really_is_in_each_place(school, postgres, place, kind, value):
    with pytest.raises(AssertionError, match=re.escape(f"'{place}: {value}'")):
        search(school, postgres, **{kind: [value]})


def test_the_local_coach_logs_none_of_them(tmp_path):
    command = [*TALKATIVE, "skillpilot", "mcp", "--lang", "en", "--data-dir", tmp_path / "data"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with (
        (tmp_path / "log").open("w") as log,
        subprocess.Popen(command, cwd=tmp_path, stderr=log, **pipes) as process,
    ):
        local = Mirror(process, DataFolder(tmp_path / "data"))

        def send(tool, arguments):
            return local.request("tools/call", {"name": tool, "arguments": arguments})["result"]

        (chat := Chat(send, None)).set_up_demo()
        writer = Writer(chat, local.cockpit, tmp_path / talkative.FAILURE)
        writer.write_everything()
        texts = {*writer.kept, writer.first_title, *writer.passing}
        assert "error" in local.request("tools/call", {"name": sorted(texts)})
        local.http.close()
    logged = (tmp_path / "log").read_text(encoding="utf-8")
    assert found_in(logged, {*texts, "RuntimeError", "handInExam"}) == {
        "RuntimeError",
        "handInExam",
    }
