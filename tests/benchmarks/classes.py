"""What a teacher's view of a whole class costs, against the cold read of one of its pupils."""

from datetime import UTC, datetime, timedelta
from random import Random

from sqlalchemy import insert, select, update

from skillpilot.store import class_tables, tables
from tests.support.classroom import Teacher

PUPILS, ROUNDS = 35, 20
ATTEMPTS, CARDS = 200, 100
"""Of each pupil. A quarter of the attempts fell short."""


def class_progress(server, curriculum_id):
    """The two take turns, so that both meet the same noise. The CPU time is the server's."""
    sessions = [tokens[0] for tokens in server.population.half_way(curriculum_id, PUPILS)]
    teacher = Teacher(server)
    school_class = teacher.open_class(curriculum_id=curriculum_id, answers=[])
    _gather(server.population, school_class.id, curriculum_id)
    line, path = server.line(), f"/api/classroom/classes/{school_class.id}/progress"

    def read_all():
        for session in sessions:
            line.tool("context", learningSessionId=session)

    def look():
        for _ in range(5):
            assert len(line.get(path, teacher.key)["pupils"]) == PUPILS

    seconds = {read_all: 0, look: 0}
    for round_ in range(1 + ROUNDS):
        server.population.make_cold()
        for work in seconds:
            before = sum(line.process.cpu_times()[:2])
            work()
            seconds[work] += sum(line.process.cpu_times()[:2]) - before if round_ else 0
    read, progress = 1000 * seconds[read_all] / ROUNDS / PUPILS, 1000 * seconds[look] / ROUNDS / 5
    return f"{progress:.1f} ms, or {progress / read:.1f} cold reads of {read:.2f} ms"


def _gather(population, class_id, curriculum_id):
    """Moves all pupils and assignments into the one class, and gives each pupil a history."""
    curriculum, random = population.catalogue.curricula[curriculum_id], Random(1)
    order, now = population.learning_order(curriculum), datetime.now(UTC)
    decks = [(goal.id, card.id) for goal in curriculum.goals.values() for card in goal.cards]
    schedule = {"phase": 2, "stability": 9.0, "difficulty": 5.0, "due_at": now, "reviewed_at": now}

    def place(key, goal_id):
        return {
            "learner_key": key,
            "landscape_id": curriculum.goals[goal_id].landscape_id,
            "goal_id": goal_id,
            "was_unique": population.catalogue.is_unique(goal_id),
        }

    with population.database.write() as connection:
        named = select(class_tables.school_class.c.key).filter_by(class_id=class_id)
        for table in (class_tables.membership, class_tables.assignment):
            connection.execute(update(table).values(class_key=connection.scalar(named)))
        for key in connection.scalars(select(class_tables.membership.c.learner_key)).all():
            attempts = [
                place(key, id_)
                | {"day": now.date() - timedelta(days=n), "purpose": "review", "passed": n % 4 > 0}
                for n, id_ in enumerate(random.sample(order[: len(order) * 3 // 5], ATTEMPTS))
            ]
            connection.execute(insert(tables.attempt), attempts)
            if cards := [place(key, id_) | {"card_id": c} | schedule for id_, c in decks[:CARDS]]:
                connection.execute(insert(tables.card), cards)
