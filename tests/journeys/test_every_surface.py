"""One journey, written once, leaves the same learner on every surface."""

from datetime import UTC, datetime

import time_machine
from sqlalchemy import select

from skillpilot.access.keys import hash_skillpilot_id
from skillpilot.store import learners, tables
from skillpilot.store.migrate import open_database
from tests.support.actions import legacy, visible
from tests.support.chat import BEFORE_DEMO_EXAM


class OverMcp:
    def __init__(self, server):
        self.chat = server.chat()
        self.learner = self.chat.learner

    def set_up(self):
        self.chat.call("curriculum", curriculumId="demo")
        self.chat.choose(
            "Bavaria", "Mathematics", "COMPLETE_GROUP", "Advanced course", "COMPLETE_GROUP"
        )
        self.chat.call("scope", goalIds=["math"])

    def activate(self, goal_id):
        self.chat.call("activate", goalId=goal_id, redirect=True)

    def master(self, goal_id):
        self.chat.call("mastery", goalId=goal_id)

    def cards(self, goal_id):
        return self.chat.call("recall", goalId=goal_id, batchSize=3)["cards"]

    def record(self, **result):
        self.chat.call("result", **result)

    def solution(self, goal_id):
        return self.chat.call("evaluation", goalId=goal_id)["solutionContent"]


class OverVisibleSession:
    start = staticmethod(visible)

    def __init__(self, server):
        self.gpt = self.start(server)
        self.learner = self.gpt.learner

    def set_up(self):
        self.gpt.choose(
            1, "Bavaria", "Mathematics", "That is all", "Advanced course", "No choice here", 1
        )

    def activate(self, goal_id):
        self.gpt.call("active-goal", goalId=goal_id, redirect=True)

    def master(self, goal_id):
        self.gpt.call("mastery", goalId=goal_id)

    def cards(self, goal_id):
        return self.gpt.call("verified-recall/start", goalId=goal_id, batchSize=3)["cards"]

    def record(self, **result):
        self.gpt.call("verified-recall/result", **result)

    def solution(self, goal_id):
        return self.gpt.call("exam/evaluation", goalId=goal_id)["solutionContent"]


class OverStartCode(OverVisibleSession):
    start = staticmethod(legacy)

    def set_up(self):
        self.gpt.call("curriculum", curriculumId="demo")
        self.gpt.call("personalization", goalIds=["demo-math"], filters=["DE-BY", "LK"])
        self.gpt.call("scope", goalIds=["math"])

    def solution(self, goal_id):
        return self.gpt.call("exam/evaluation", goalId=goal_id)["solutionContent"]


def journey(surface):
    surface.set_up()
    for goal_id in BEFORE_DEMO_EXAM:
        surface.activate(goal_id)
        surface.master(goal_id)
    surface.activate("math-cards")
    for card, passed in zip(surface.cards("math-cards"), (True, False, True), strict=True):
        surface.record(goalId="math-cards", cardId=card["cardId"], passed=passed, feedback="words")
    surface.activate("math-exam")
    solution = surface.solution("math-exam")
    surface.master("math-exam")
    surface.activate("math-vectors")
    return solution


def stored(connection, skillpilot_id):
    key = learners.find(connection, hash_skillpilot_id(skillpilot_id)).key
    position = select(tables.enrollment.c.curriculum_id, tables.enrollment.c.active_goal_id)
    state = {"position": tuple(connection.execute(position.filter_by(learner_key=key)).one())}
    for table in (tables.enrollment, tables.mastery, tables.card, tables.review, tables.sitting):
        columns = [column for column in table.c if column.name not in {"key", "learner_key"}]
        state[table.name] = sorted(
            map(tuple, connection.execute(select(*columns).where(table.c.learner_key == key)))
        )
    return state


def test_the_three_surfaces_store_the_same(server):
    with time_machine.travel(datetime.now(UTC), tick=False):
        surfaces = [each(server) for each in (OverMcp, OverVisibleSession, OverStartCode)]
        solution, *others = map(journey, surfaces)
        assert solution and others == [solution, solution]
    database = open_database(server.deployment.database_url)
    with database.read() as connection:
        first, *others = (stored(connection, surface.learner) for surface in surfaces)
    database.close()
    assert others == [first, first]
    assert (first["position"], len(first["mastery"]), len(first["review"])) == (
        ("demo", "math-vectors"),
        7,
        3,
    )
