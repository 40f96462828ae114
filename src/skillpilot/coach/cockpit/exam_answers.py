"""The answers that a learner has handed in, which only they can list and delete."""

from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.model import Goal
from skillpilot.learning.exams.hand_ins import Script
from skillpilot.store.progress import hand_ins


def kept(visit: Visit) -> list[tuple[Script, Goal | None]]:
    """The latest first, each with its exam if a curriculum of the learner's still has that."""
    with visit.reading() as connection:
        found = hand_ins.kept(connection, visit.key)
    visits = [*visit.begun(), *visit.begun(put_aside=True)] if found else []
    return [(each.script, _exam_of(each, visits)) for each in reversed(found)]


def delete(visit: Visit, attempt_id: str) -> None:
    hand_ins.delete_answer(visit.transaction(), visit.key, attempt_id, visit.today)
    visit.reload()


def _exam_of(answer: hand_ins.Kept, visits: list[Visit]) -> Goal | None:
    goal_id = answer.script.hand_in.goal_id
    for catalogue in (each.edition.catalogue for each in visits):
        if home := catalogue.home_of(answer.landscape_id, goal_id, answer.was_unique):
            return catalogue.landscapes[home].goals[goal_id]
    return None
