"""Handing an exam in and reading what was handed in, for the cockpit, the panel and the chat."""

from uuid import uuid4

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning import moves
from skillpilot.learning.exams import hand_ins, sittings
from skillpilot.learning.exams.hand_ins import MAX_KEPT_ANSWERS, Script
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.store.progress.hand_ins import count_kept


def hand_in(visit: Visit, goal_id: str, answer: str | None, number: int | None = None) -> Script:
    """No answer means that it was done on paper. `number` is the `nextNumber` that was shown."""
    visit.transaction()  # What was handed in before must not change between reading and writing.
    standing = visit.standing
    standing.visible_goal(goal_id)
    earlier = scripts(visit, goal_id)
    if again := hand_ins.repeated(standing, goal_id, answer, earlier, number):
        return again
    exam, ids = moves.exam_to_sit(standing, goal_id), (goal_id, str(uuid4()))
    if answer is not None and count_kept(visit.transaction(), visit.key) >= MAX_KEPT_ANSWERS:
        raise Refusal(Reason.TOO_MANY_ANSWERS)
    visit.make(lambda now: hand_ins.hand_in(now, exam, ids, answer, earlier))
    return Script(visit.standing.state.hand_ins[goal_id], answer, is_waiting=True)


def leave_all(visit: Visit) -> None:
    """Before an import or a recovered seat hides since when the learner has had an exam open."""
    everywhere = [each.standing for each in (*visit.begun(), *visit.begun(put_aside=True))]
    for standing in filter(sittings.leave, everywhere):
        visit.make_in(standing.curriculum.id, sittings.leave)


def scripts(visit: Visit, goal_id: str) -> list[Script]:
    """Oldest first. Answers are loaded on demand, and never cached."""
    with visit.reading() as connection:
        return visit.store(connection).hand_ins.of_goal(goal_id)


def waiting_script(visit: Visit, goal_id: str) -> Script | None:
    if hand_ins.waiting(visit.standing, goal_id) is None:
        return None
    return hand_ins.waiting_among(visit.standing, goal_id, scripts(visit, goal_id))
