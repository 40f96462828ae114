"""What only the learner does with exercises: choosing the goal, hints, and their kept answers."""

from skillpilot.coach.runtime.exercising import Exercising
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.events import MissesForgotten
from skillpilot.learning.exercises.tries import Effect, Try
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.store.progress.tries import forget_all_misses


def work_on(visit: Visit, goal_id: str) -> Exercising:
    """The topic of a placement or a rehearsal stands for the goal that it has come to."""
    detour = visit.standing.detour
    return Exercising(visit, detour.goal_id if detour and detour.topic_id == goal_id else goal_id)


def take_hint(visit: Visit, work: Exercising, exercise_id: str, number: int) -> Effect:
    if number > len(work.sheet.exercise(exercise_id).hints(visit.wording.language)):
        raise Refusal(Reason.UNKNOWN_HINT)
    return work.make(exercise_id, lambda answering: answering.hint(number))


def kept(visit: Visit) -> list[tuple[str, Try]]:
    if visit.standing_if_any is None:
        return []
    with visit.reading() as connection:
        return visit.store(connection).tries.kept()


def delete_answers(visit: Visit, goal_id: str | None) -> None:
    """Without a goal it deletes all, also those on goals that have left the files."""
    if goal_id is None:
        forget_all_misses(visit.transaction(), visit.key)
        visit.reload()
    elif goal_id in visit.standing.state.missed_at:
        visit.make(lambda _: [MissesForgotten((goal_id,), is_wished=True)])
