"""An author's exercise file with every kind and field, and a learner who has worked on it."""

import json

from tests.support.curricula import goal, landscape
from tests.support.exercises import WRONG, Solver, picks, sums, words

_FORMS = [
    {"id": "product", "prompt": "Factor $x^2-1$.", "answer": "(x-1)(x+1)", "form": "factored"},
    {"id": "near", "prompt": "Give pi roughly.", "answer": "3.14", "tolerance": 0.01},
    {"id": "either", "kind": "text", "prompt": "Farbe?", "answer": "colour", "accept": ["color"]},
]
EXERCISES = [
    *sums("sums", 4),
    *picks("picks", 2),
    *words("words", "enzyme"),
    *(each | {"goalId": "forms"} for each in _FORMS),
]
KEYS = {(each["goalId"], each["id"]): each["answer"] for each in EXERCISES}
GOALS = ["sums", "picks", "words", "forms"]


def write_drills(folder):
    course = landscape("drills", goal("drills-top", *GOALS), *map(goal, GOALS))
    exercises = {"landscapeId": "drills", "exercises": EXERCISES}
    for name, document in (("drills", course), ("drills.exercises", exercises)):
        (folder / f"{name}.json").write_text(json.dumps(document), encoding="utf-8")
    return folder


def do_drills(server):
    solver = Solver(server, None, "drills", KEYS).choose("drills", "drills-top")
    solver.check("sums")
    solver.answer("words", "e0", WRONG)
    return {"skillpilotId": solver.learner}


def check_the_drills(server, keys):
    solver = Solver(server, keys["skillpilotId"], "drills", KEYS)
    assert solver.evidence("sums") == "checked"
    assert [each["typed"] for each in solver.kept()] == [WRONG]
    for ids, typed, verdict in [
        (("picks", "e0"), "oak 0", "right"),
        (("forms", "product"), "x^2-1", "unfinished"),
        (("forms", "near"), "3.141", "right"),
        (("forms", "either"), "color", "right"),
    ]:
        assert solver.answer(*ids, typed)["verdict"] == verdict, ids
