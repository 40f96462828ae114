"""Learners who are half way through, written straight into the database, and their class."""

from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random

from sqlalchemy import insert, literal, select, update

from skillpilot.access.keys import hash_skillpilot_id, new_skillpilot_id
from skillpilot.curriculum.model import GoalKind
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.events import DeadlinesSet, ScopeSet
from skillpilot.learning.exercises import pools
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Deadline, LearnerState
from skillpilot.store import class_tables, learners, tables
from skillpilot.store.progress.state import StateStore
from tests.support.classroom import Teacher

KINDS = {
    "lesson": lambda goal: goal.kind is GoalKind.TUTOR,
    "exercises": pools.allows_run,
    "deck": lambda goal: goal.kind is GoalKind.MEMORY and len(goal.cards) > 2,
    "exam": lambda goal: goal.kind is GoalKind.EXAM,
}
_ABOUT_GOALS = (tables.mastery, tables.card, tables.review, tables.attempt, tables.exercise_try)


class School:
    """Each learner is a copy of one model, without the goal that a script needs open."""

    def __init__(self, server, world):
        self._population, self._now = server.population, datetime.now(UTC)
        self._set_on = self._now.date() - timedelta(days=3)
        catalogue = server.population.catalogue
        self.curriculum = catalogue.curricula[world.curriculum_id]
        others = [each for each in catalogue.curricula.values() if each is not self.curriculum]
        self.others = [each for each in others if not each.flow][: world.curricula - 1]
        self.teacher = Teacher(server)
        self.answers = self.teacher.first_answers(world.curriculum_id)
        self._model = self._find(model_id := server.new_learner())
        self._set_up(server, model_id)
        self.school_class = self.teacher.open_class("7b", world.curriculum_id, self.answers)
        for n in range(world.assignments):
            self.school_class.assign(self.topics[n % len(self.topics)], days=7 + n)
        with self._population.database.write() as connection:
            connection.execute(update(class_tables.assignment).values(set_on=self._set_on))
        for _ in range(world.pupils - 2):  # Scripts add the last ones.
            self.learner(stays=True)
        self._guest = None

    def goal(self, kind):
        """The one of that kind that is nearest to the learners, or None."""
        return self._goals.get(kind)

    def learner(self, kind="lesson", *, stays=False):
        """The ID of a new pupil who can start `goal(kind)`. The last one leaves the class."""
        id_, seats = new_skillpilot_id(), class_tables.membership
        ahead = self.order[max(self._half, self.order.index(self.goal(kind))) : self._done]
        with self._population.database.write() as connection:
            key = learners.create(connection, hash_skillpilot_id(id_), self._now).key
            learners.choose_curriculum(connection, key, self.curriculum.id)
            for table in (tables.enrollment, tables.agenda, *_ABOUT_GOALS):
                self._copy(connection, table, key, [self.goal(kind), *ahead])
            if not stays:
                connection.execute(seats.delete().filter_by(learner_key=self._guest))
                self._guest = key
            named = select(class_tables.school_class.c.key).filter_by(class_id=self.school_class.id)
            self._population._join(connection, key, connection.scalar(named))
            since = {"joined_at": self._now - timedelta(days=30), "knows_of_exercises": True}
            connection.execute(update(seats).filter_by(learner_key=key).values(since))
        return id_

    def in_days(self, days):
        return str(self._now.date() + timedelta(days=days))

    def _find(self, skillpilot_id):
        with self._population.database.read() as connection:
            return learners.find(connection, hash_skillpilot_id(skillpilot_id)).key

    def _set_up(self, server, model_id):
        self.setup = {"curriculumId": self.curriculum.id, "answers": self.answers}
        self.setup["goalIds"] = [self.curriculum.top_id]
        headers = {"Authorization": f"Bearer {model_id}"}
        server.http.put("/api/ui/me/setup", json=self.setup, headers=headers).raise_for_status()
        with self._population.database.write() as connection:
            state = self._store(connection, self.curriculum).load(self._now.date())
            self.order = self._order(self.curriculum, state)
            self._choose_goals()
            self.topics = self._topics(self.curriculum, self.order[self._half :])
            self._learn(connection, self.curriculum, self.order[: self._done], self.topics[-1:])
            for other in self.others:
                order = self._order(other, LearnerState(scope=(other.top_id,)))
                self._store(connection, other).write(ScopeSet((other.top_id,)), self._now)
                done, left = order[: len(order) // 2], order[len(order) // 2 :]
                self._learn(connection, other, done, self._topics(other, left)[:1])

    def _order(self, curriculum, state):
        scope = Standing(Courses(), curriculum, state, self._now).scope
        return list(scope.conditions.learning_order)

    def _choose_goals(self):
        self._half, goals = len(self.order) // 2, self.curriculum.goals
        nearest = sorted(range(len(self.order)), key=lambda n: abs(n - self._half))
        places = {
            kind: next((n for n in nearest if fits(goals[self.order[n]])), None)
            for kind, fits in KINDS.items()
        }
        self._goals = {kind: self.order[n] for kind, n in places.items() if n is not None}
        self._done = max(self._half, *filter(None, places.values()))

    def _topics(self, curriculum, left):
        """The next fifty."""
        above = (curriculum.tree.parents.get(id_, [curriculum.top_id])[0] for id_ in left)
        return list(dict.fromkeys(above))[:50]

    def _store(self, connection, curriculum):
        return StateStore(connection, self._population.catalogue, curriculum, self._model, UTC)

    def _learn(self, connection, curriculum, done, dated):
        """One goal in ten was reviewed, and a quarter of those missed. A card in twenty is due."""
        store, random, rows = self._store(connection, curriculum), Random(1), []
        period = {"due_on": self._now.date() + timedelta(days=90), "set_on": self._set_on}
        store.write(DeadlinesSet((Deadline(tuple(dated), **period, open_at_first=9),)), self._now)
        for n, id_ in enumerate(done):
            place, dates = store._stamped(id_), self._population._dates(len(done) - n + 5)
            at, goal = dates["mastered_at"], curriculum.goals[id_]
            rows.append((tables.mastery, place | dates))
            if n % 10 == 0 and goal.kind is GoalKind.TUTOR:
                made = {"day": at.date(), "purpose": "review", "passed": n % 40 > 0}
                rows.append((tables.attempt, place | made))
            rows += (
                (tables.exercise_try, place | _tried(e, at)) for e in islice(goal.exercises, 3)
            )
            for card in goal.cards:
                due_at = self._now + timedelta(days=random.randint(-1, 38))
                seen = {"card_id": card.id, "reviewed_at": at}
                schedule = {"phase": 2, "stability": 9.0, "difficulty": 5.0, "due_at": due_at}
                rating = store._address(id_) | seen | {"rating": 3, "verified": False}
                rows += [(tables.card, place | seen | schedule), *[(tables.review, rating)] * 3]
        for table in _ABOUT_GOALS:
            if values := [row for owner, row in rows if owner is table]:
                connection.execute(insert(table), values)

    def _copy(self, connection, table, key, without):
        columns = [each for each in table.c if each.name not in ("key", "learner_key")]
        rows = select(literal(key), *columns).where(table.c.learner_key == self._model)
        if table in _ABOUT_GOALS:
            rows = rows.where(table.c.goal_id.not_in(without))
        connection.execute(insert(table).from_select([table.c.learner_key, *columns], rows))


def _tried(exercise, at):
    made = {"exercise_id": exercise.id, "day": at.date(), "begun_at": at, "stage": "closed"}
    counts = {"hints": 0, "asked": 1, "misses": 0}
    return made | counts | {"was_right": True, "is_solved": True, "is_flagged": False}
