"""A small course with exercises, and a learner who does them in the cockpit."""

from functools import cache
from uuid import uuid4

from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from tests.support.cockpit import Cockpit
from tests.support.curricula import goal, landscape, write

CHAIN = [f"g{number}" for number in range(12)]
WRONG = "987"


def sums(goal_id, count, first=7000):
    """No key occurs in any prompt or hint, so a search of a reply can find it."""
    return [
        {
            "id": f"e{n}",
            "goalId": goal_id,
            "prompt": f"What is {first + 11 * n - 4000} + 4000?",
            "answer": str(first + 11 * n),
            "hints": [f"First hint {n}", f"Second hint {n}"],
            "solution": f"Secret working {n}",
            "credit": "From a book, CC BY",
        }
        for n in range(count)
    ]


def picks(goal_id, count, choices=("oak", "elm", "ash", "fir")):
    shared = {"goalId": goal_id, "kind": "choice"}
    return [
        shared
        | {"id": f"e{n}", "prompt": f"Tree {n}?", "answer": f"{choices[0]} {n}"}
        | {"choices": [f"{each} {n}" for each in choices]}
        for n in range(count)
    ]


def words(goal_id, *keys):
    shared = {"goalId": goal_id, "kind": "text"}
    return [
        shared | {"id": f"e{n}", "prompt": f"Word {n}?", "answer": k} for n, k in enumerate(keys)
    ]


EXERCISES = [
    *(each for id_ in CHAIN for each in sums(id_, 6)),
    *sums("three", 3),
    *sums("few", 2),
    *picks("picks", 8),
    *words("words", "chlorophyll", "membrane", "nucleus", "enzyme"),
    {"id": "e0", "goalId": "forms", "prompt": "Write the share.", "answer": "3/4"},
    {"id": "broken", "goalId": "forms", "prompt": "Whatever", "answer": "((3"},
]
KEYS = {(each["goalId"], each["id"]): each["answer"] for each in EXERCISES}
OTHERS = ["three", "few", "picks", "words", "forms", "bare"]


def write_course(folder, exercises=EXERCISES):
    chain = [goal(id_, requires=CHAIN[:n][-1:]) for n, id_ in enumerate(CHAIN)]
    topics = [goal("top", "chain", "others"), goal("chain", *CHAIN), goal("others", *OTHERS)]
    course = landscape("course", *topics, *chain, *map(goal, OTHERS))
    return write(
        folder, course, **{"a.exercises": {"landscapeId": "course", "exercises": exercises}}
    )


@cache
def demo_exercises():
    """By goal id, then by their own."""
    goals = (
        g for each in load_catalogue(DEMO_FOLDER).landscapes.values() for g in each.goals.values()
    )
    return {each.id: {e.id: e for e in each.exercises} for each in goals}


class Solver(Cockpit):
    def __init__(self, server, learner=None, curriculum_id="course", keys=KEYS):
        super().__init__(server, learner)
        self.curriculum_id, self.keys = curriculum_id, keys

    def about(self, goal_id, **fields):
        return {"curriculumId": self.curriculum_id, "goalId": goal_id, **fields}

    def do(self, action, goal_id, exercise_id=None, **fields):
        named = {"exerciseId": exercise_id} if exercise_id else {}
        return self.call("POST", f"exercises/{action}", self.about(goal_id, **named, **fields))

    def next(self, goal_id):
        return self.do("next", goal_id)

    def answer(self, goal_id, exercise_id, text=None, answer_id=None):
        """By default with the key."""
        text = self.keys[goal_id, exercise_id] if text is None else text
        return self.do(
            "answer", goal_id, exercise_id, answer=text, answerId=answer_id or str(uuid4())
        )

    def solve(self, goal_id, text=None):
        """Answers the next exercise, and returns the progress."""
        given = self.next(goal_id)
        return self.answer(given["goal"]["goalId"], given["exercise"]["exerciseId"], text)[
            "progress"
        ]

    def check(self, goal_id):
        while "reached" not in (progress := self.solve(goal_id)):
            pass
        return progress

    def begin(self, goal_id, purpose):
        return self.call("PUT", "detour", self.about(goal_id, purpose=purpose))

    def evidence(self, goal_id):
        summary = self.get("goal", goalId=goal_id)["goal"]
        marks = [name for name in ("checked", "assumed") if summary.get(name)]
        return marks[0] if marks else "shown" if summary["status"] == "mastered" else None

    def kept(self):
        return self.get("exercises/kept")["exercises"]
