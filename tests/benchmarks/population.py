"""Curricula, and learners who are half way through them."""

import tempfile
import uuid
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from sqlalchemy import insert, update

from skillpilot.access.keys import Signer
from skillpilot.access.sessions import Sessions
from skillpilot.config.providers import Provider
from skillpilot.curriculum.loader import load_catalogue
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.events import DeadlinesSet, ScopeSet
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Deadline, LearnerState
from skillpilot.store import class_tables, learners, tables
from skillpilot.store.migrate import open_database
from skillpilot.store.progress.state import StateStore
from tests.benchmarks.measuring import Line
from tests.support.curricula import REAL_CURRICULA, goal, landscape, write
from tests.support.server import Process

SIZES = {"CEFR English": 1275, "Hesse": 2227}
REAL_IDS = {
    "CEFR English": "d79c5e83-34d0-4fc7-8ee5-5da57083f7b8",
    "Hesse": "bbbf39f3-4a5b-46cf-9edd-48f2c54ae0da",
}
# The limits stay on, so that their cost counts, but one peer plays all learners without a pause.
LIMITS = {"rate_limit_mcp": "9999999/minute", "rate_limit_session": "99999/minute"}
CLASS_SIZE = 25
SENTENCE = "The learner can explain the idea, apply it to a new case and justify the result. "


def generated(name, atomic_goals):
    """Subjects of topics of ten goals. Most goals, and some topics, require earlier ones."""
    random, subjects = Random(1), {}
    for topic in range(-(-atomic_goals // 10)):
        ids = [f"{name}-{n:032}" for n in range(10 * topic, min(10 * topic + 10, atomic_goals))]
        earlier = subjects.setdefault(f"{name}-subject-{topic // 14}", [])
        requires = [earlier[-1][0]["id"]] if earlier and topic % 3 == 0 else []
        leaves = [
            goal(
                id_,
                description=SENTENCE * 2,
                requires=random.sample(ids[:n], min(n, random.randint(0, 2))),
            )
            for n, id_ in enumerate(ids)
        ]
        earlier.append([goal(f"{name}-topic-{topic}", *ids, requires=requires), *leaves])
    clusters = [
        goal(id_, *(topic[0]["id"] for topic in topics)) for id_, topics in subjects.items()
    ]
    rest = [each for topics in subjects.values() for topic in topics for each in topic]
    return landscape(name, goal(f"{name}-top", *subjects), *clusters, *rest)


class Population:
    """Writes learners straight into a server's database."""

    def __init__(self, server, catalogue):
        self.database = open_database(server.deployment.database_url)
        self.catalogue = catalogue
        self._sessions = Sessions(Signer(server.deployment.signing_secret))
        self._now = datetime.now(UTC)

    def half_way(self, curriculum_id, count):
        """Each learner's MCP session and GPT session. No two have mastered the same goals.

        Each is in a class that has one of their next topics to do, and has set a date for another.
        """
        curriculum = self.catalogue.curricula[curriculum_id]
        order = self.learning_order(curriculum)
        with self.database.write() as connection:
            sessions = []
            for number in range(count):
                done = (len(order) - count) // 2 + number
                assigned, own = self._next_topics(curriculum, order[done:])
                if number % CLASS_SIZE == 0:
                    class_key = self._add_class(connection, curriculum, assigned)
                key = self._add(connection, curriculum, order[:done], own)
                self._join(connection, key, class_key)
                sessions.append(self._open_sessions(connection, key))
            return sessions

    def beginners(self, curriculum_id, count):
        """Their MCP sessions."""
        curriculum = self.catalogue.curricula[curriculum_id]
        with self.database.write() as connection:
            keys = [self._add(connection, curriculum, []) for _ in range(count)]
            return [self._open_sessions(connection, key)[0] for key in keys]

    def add_strangers(self, count):
        """Learners with a session and five mastered goals each."""
        keys, now = range(10**6, 10**6 + count), self._now
        session = {"provider": "openai", "language": "de", "created_at": now, "expires_at": now}
        mastery = {"landscape_id": "l", "was_unique": True, "mastered_at": now}
        with self.database.write() as connection:
            for table, rows in {
                tables.learner: [
                    {"key": k, "id_hash": _random(), "version": 0, "created_at": now} for k in keys
                ],
                tables.learning_session: [
                    session | {"learner_key": k, "token_hash": _random()} for k in keys
                ],
                tables.mastery: [
                    mastery | {"learner_key": k, "goal_id": f"{n:036}"}
                    for k in keys
                    for n in range(5)
                ],
            }.items():
                connection.execute(insert(table), rows)

    def make_cold(self):
        """As after a write on another instance, the server knows none of these learners."""
        with self.database.write() as connection:
            ours = tables.learner.c.key < 10**6
            connection.execute(
                update(tables.learner).where(ours).values(version=tables.learner.c.version + 1)
            )

    def learning_order(self, curriculum):
        order, state = [], LearnerState(scope=(curriculum.top_id,))
        scope = Standing(Courses(), curriculum, state, self._now).scope
        while unlocked := scope.unlocked(set(order)).goals:
            order += unlocked
        return order

    def _add(self, connection, curriculum, mastered, dated_topic=None):
        key = learners.create(connection, _random(), self._now).key
        learners.choose_curriculum(connection, key, curriculum.id)
        progress = StateStore(connection, self.catalogue, curriculum, key, UTC)
        progress.write(ScopeSet((curriculum.top_id,)), self._now)
        if dated_topic:
            size = len(curriculum.tree.below([dated_topic]))
            deadline = Deadline((dated_topic,), **self._period(), open_at_first=size)
            progress.write(DeadlinesSet((deadline,)), self._now)
        rows = [
            {
                "learner_key": key,
                "landscape_id": curriculum.goals[id_].landscape_id,
                "goal_id": id_,
                "was_unique": self.catalogue.is_unique(id_),
                **self._dates(len(mastered) - number),
            }
            for number, id_ in enumerate(mastered)
        ]
        if rows:
            connection.execute(insert(tables.mastery), rows)
        return key

    def _next_topics(self, curriculum, left):
        above = (curriculum.tree.parents.get(id_, [curriculum.top_id])[0] for id_ in left)
        return list(dict.fromkeys(above))[:2]

    def _add_class(self, connection, curriculum, topic_id):
        def add(table, **values):
            return connection.execute(insert(table), values).inserted_primary_key[0]

        now = self._now
        teacher = add(class_tables.teacher, key_hash=_random(), created_at=now, last_seen_at=now)
        key = add(
            class_tables.school_class,
            class_id=_random(),
            teacher_key=teacher,
            name="7b",
            curriculum_id=curriculum.id,
            answers=[],
            join_code=_random(),
            is_open=True,
            created_at=now,
            last_active_at=now,
        )
        task = {"assignment_id": _random(), "goal_ids": [topic_id], **self._period()}
        add(class_tables.assignment, class_key=key, **task)
        return key

    def _join(self, connection, key, class_key):
        names = dict.fromkeys(("pupil_id", "nickname", "nickname_key"), _random())
        keys = {"learner_key": key, "class_key": class_key}
        connection.execute(insert(class_tables.membership), keys | names | {"joined_at": self._now})

    def _period(self):
        today = self._now.date()
        return {"due_on": today + timedelta(days=10), "set_on": today - timedelta(days=2)}

    def _open_sessions(self, connection, key):
        owner = learners.LearnerRef(key, 0, None)
        return [
            self._sessions.open(connection, owner, each, "de", self._now).token
            for each in (Provider.OPENAI, Provider.ACTIONS)
        ]

    def _dates(self, goals_ago):
        """Five goals a day. Every fiftieth is due for review."""
        at = self._now - timedelta(days=goals_ago / 5)
        due_on = self._now + timedelta(days=goals_ago % 50)
        days = {"reviewed_on": at.date().isoformat(), "due_on": due_on.date().isoformat()}
        return {"mastered_at": at, "stability": 30.0, "difficulty": 5.0, **days}


def _random():
    return uuid.uuid4().hex * 2


def usual_curricula(folder):
    if REAL_CURRICULA.is_dir():
        return REAL_CURRICULA, REAL_IDS
    ids = {name: f"generated-{size}" for name, size in SIZES.items()}
    return write(
        folder / "usual", *(generated(ids[name], size) for name, size in SIZES.items())
    ), ids


@contextmanager
def serving(folder, curricula, **values):
    with Process(
        data_dir=Path(tempfile.mkdtemp(dir=folder)), curricula=curricula, **LIMITS, **values
    ) as server:
        server.population = Population(server, load_catalogue(curricula))
        token, key = server.sign_in()["access_token"], server.deployment.action_key
        server.line = lambda: Line(server.settings.port, server.process.pid, token, key)
        yield server
        server.population.database.close()
