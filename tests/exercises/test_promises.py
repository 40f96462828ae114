"""Generated lives: no key comes before its time, and exercises alone reach 100 %."""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

import pytest
import time_machine

from codegen.openapi import operations_of
from skillpilot_generated.wire import document
from tests.learning.random_curricula import MANIFEST, random_landscapes
from tests.support.actions import Visible
from tests.support.classroom import Teacher
from tests.support.curricula import write
from tests.support.exercises import CHAIN, WRONG, Solver, picks, sums, write_course
from tests.support.leaks import assert_no_leaks
from tests.support.server import Process

GOALS = CHAIN[:3]
KEY = re.compile(r"secretkey(g\d)(e\d)")
READS = [
    path.removeprefix("/api/ui/me").lstrip("/")
    for path, method, _ in operations_of(document("cockpit-v2"))
    if method == "get" and path.startswith("/api/ui/me")
]


class Snoop:
    """Makes every move with exercises, reads all that can be read, and searches each reply."""

    def __init__(self, server, random):
        self.server, self.random = server, random
        self.class_ = Teacher(server).open_class(curriculum_id="course", answers=[])
        self.solver = Solver(server, self.class_.join("Otter").learner)
        self.released, self.found = set(), Counter()
        server.http.event_hooks["response"].append(self._search)

    def _search(self, response):
        found = set(KEY.findall(response.read().decode()))
        assert found <= self.released, response.url
        self.found.update(found and [response.url.path])

    def move(self, chat):
        solver, pick = self.solver, self.random.choice
        ids = goal_id, exercise_id = pick(GOALS), f"e{self.random.randrange(6)}"
        typed, about = pick([WRONG, f"secretkey{goal_id}{exercise_id}"]), solver.about(goal_id)
        relayed = [{"exerciseId": exercise_id, "answer": typed}]
        intent = {"type": "EXERCISE", "goalId": goal_id, "exerciseId": exercise_id}
        releasing = [
            lambda: solver.answer(*ids, typed),
            lambda: solver.do("solution", *ids),
            lambda: chat.raw("mastery", goalId=goal_id, answers=relayed),
            lambda: self.server.launch(solver.learner, launchIntent=intent),
        ]
        others = [
            lambda: solver.answer(*ids, " "),
            lambda: solver.do("hint", *ids, number=2),
            lambda: solver.do("flag", *ids, isFlagged=pick([True, False])),
            lambda: solver.do("judge", goal_id, knows=False),
            lambda: solver.send("POST", "mastery/undo", about),
            lambda: chat.raw("activate", goalId=goal_id, purpose=pick(["check", "review"])),
            lambda: chat.raw("activate", goalId=goal_id, redirect=True),
        ]
        move = pick([*releasing, *others, *others])
        self.released.update([ids] if move in releasing else [])
        move()
        solver.next(goal_id), chat.context()

    def read_everything(self, chat):
        for path in READS:
            self.solver.send("GET", path, **({"goalId": "g0"} if path == "goal" else {}))
        for target in ("goal", "scope", "review", "plan", "outline"):
            chat.raw("navigation", target=target)
        chat.raw("navigation", target="goal", query="secretkey")
        self.solver.call("POST", "goals/search", {"query": "secretkey"})
        started = self.server.http.post(
            f"/api/ui/learners/{self.solver.learner}/visible-chat-start"
        )
        Visible(self.server, started.json()["chatSessionToken"]).send("state").raise_for_status()
        self.class_.get("progress"), self.class_.send("GET", "progress.csv", table="exercises")


@pytest.mark.parametrize("seed", range(3))
def test_no_reply_has_a_key_before_its_exercise_is_answered_that_day(start, tmp_path, seed):
    exercises = [
        each
        | {"kind": "text"}
        | dict.fromkeys(("answer", "solution"), f"secretkey{id_}{each['id']}")
        for id_ in GOALS
        for each in sums(id_, 6)
    ]
    with time_machine.travel(datetime.now(UTC)) as clock:
        snoop = Snoop(server := start(curricula=write_course(tmp_path, exercises)), Random(seed))
        for _ in range(3):
            snoop.released.clear()
            snoop.read_everything(chat := server.chat(snoop.solver.learner))
            for _ in range(25):
                snoop.move(chat)
            snoop.read_everything(chat)
            clock.shift(timedelta(days=1))
            server.forget_tokens()
    assert snoop.found["/mcp"] and snoop.found["/api/ui/me/exercises/solution"]


def random_exercises(random, landscape):
    def some(id_):
        return random.choice([sums, sums, picks])(id_, random.choice([0, 1, 2, 3, 3, 6]))

    lessons = (each["id"] for each in landscape["goals"] if not each["contains"])
    return {
        "landscapeId": landscape["landscapeId"],
        "exercises": [e for i in lessons for e in some(i)],
    }


def take_next_step(solver, random):
    """Does what the cockpit offers, and not always well. False if that is to wait for tomorrow."""
    overview = solver.get()
    today = overview["today"]
    if not (detour := today.get("detour")) and not overview["nextGoals"]:
        return solver.call("PUT", "scope", {"goalIds": [overview["scopeOptions"][0]["goalId"]]})
    if not detour and today["placeable"] and random.random() < 0.2:
        return solver.begin(today["placeable"][0]["goalId"], random.choice(["placement", "review"]))
    given = solver.next(
        (detour["goal"] if detour else [*today["reviews"], *overview["nextGoals"]][0])["goalId"]
    )
    goal_id, exercise_id = given["goal"]["goalId"], given.get("exercise", {}).get("exerciseId")
    if exercise_id and (luck := random.random()) < 0.15:
        action, fields = ("flag", {"isFlagged": True}) if luck < 0.03 else ("solution", {})
        return solver.do(action, goal_id, exercise_id, **fields)
    if exercise_id:
        return solver.answer(goal_id, exercise_id)
    if given["purpose"] != "learn":
        return solver.do("judge", goal_id, knows=random.random() < 0.8)
    return "returnOn" not in given and solver.call("POST", "assumptions", solver.about(goal_id))


@pytest.mark.parametrize("seed", range(10))
def test_a_learner_with_no_chat_finishes_any_course_of_lessons(start, tmp_path, seed):
    random = Random(seed)
    landscapes = random_landscapes(random)
    del landscapes[0]["personalizationFlow"]
    files = {f"{n}.exercises": random_exercises(random, each) for n, each in enumerate(landscapes)}
    keys = {(e["goalId"], e["id"]): e["answer"] for f in files.values() for e in f["exercises"]}
    server = start(curricula=write(tmp_path, *landscapes, curriculum_manifest=MANIFEST, **files))
    solver = Solver(server, None, "root", keys).choose("root")
    with time_machine.travel(datetime.now(UTC)) as clock:
        for _ in range(500):
            if solver.get()["phase"] in ("curriculum_complete", "nothing_visible"):
                return
            if not take_next_step(solver, random):
                clock.shift(timedelta(days=random.choice([1, 8])))
    raise AssertionError("the learner goes round in circles")


def test_nothing_that_is_typed_is_logged_and_a_deleted_answer_leaves_the_files(
    storage, postgres, tmp_path
):
    with Process(**storage, curricula=write_course(tmp_path)) as server:
        solver = Solver(server).choose("course", "top")
        solver.answer("words", "e0", "quokka"), solver.answer("g0", "e0", "wombat ((")
        solver.call("POST", "exercises/preview", {"answer": "wombat"})
        solver.send("POST", "exercises/answer", {"answer": "wombat", "answerId": "wombat"})
        assert_no_leaks(server, postgres, ["wombat"], stored=["quokka"])
        solver.call("POST", "exercises/kept/delete", {})
        assert_no_leaks(server, postgres, ["quokka"])
        assert not [f for f in storage["data_dir"].glob("*.db*") if b"quokka" in f.read_bytes()]


def test_an_outsider_reaches_no_exercise_of_a_learner(school, solver):
    answer_id = str(uuid4())
    solver.answer("g0", "e0", WRONG, answer_id)
    other = Solver(school).choose("course", "top")
    assert other.kept() == other.call("POST", "exercises/kept/delete", {})["exercises"] == []
    assert other.answer("g0", "e0", None, answer_id)["verdict"] == "right"
    assert solver.kept()[0]["typed"] == WRONG
