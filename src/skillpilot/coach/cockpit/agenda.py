"""What a learner takes up and plans: the active goal, detours and deadlines."""

from collections.abc import Sequence
from datetime import date

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning import moves
from skillpilot.learning.lessons import detours
from skillpilot.learning.plans import deadlines
from skillpilot.learning.progress import setbacks
from skillpilot.learning.state import Purpose
from skillpilot.store.progress import notes


def activate(visit: Visit, goal_id: str) -> None:
    visit.make(lambda standing: moves.activate_in_cockpit(standing, goal_id))


def begin_detour(visit: Visit, goal_id: str, purpose: Purpose) -> None:
    visit.make(lambda s: detours.begin(s, goal_id, purpose, redirect=True))


def end_detour(visit: Visit, goal_id: str) -> None:
    """Ends only the named detour, since a chat may have begun another in the meantime."""
    detour = visit.personalized_standing.detour
    if detour and goal_id == (detour.topic_id or detour.goal_id):
        visit.make(detours.leave)


def set_deadline(visit: Visit, goal_ids: Sequence[str], due_on: date) -> None:
    visit.make(lambda standing: deadlines.set_as_seen(standing, goal_ids, due_on))


def remove_deadline(visit: Visit, goal_ids: Sequence[str]) -> None:
    visit.make(lambda standing: deadlines.remove_as_seen(standing, goal_ids))


def set_aside(visit: Visit, *, is_aside: bool) -> None:
    visit.store(visit.transaction()).put_aside(is_aside=is_aside)


def delete_note(visit: Visit, goal_id: str | None) -> None:
    """Without a goal it deletes all, also those in curricula that are closed to the learner."""
    if goal_id is None:
        notes.remove(visit.transaction(), visit.key)
        visit.reload()
    elif goal_id in visit.standing.curriculum.goals:
        visit.make(lambda standing: setbacks.delete_note(standing, goal_id))
    else:
        here = visit.standing.curriculum.landscapes
        notes.remove(visit.transaction(), visit.key, (goal_id, list(here)))
