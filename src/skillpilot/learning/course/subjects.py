"""Subjects take turns (rule 35)."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import islice, zip_longest

from skillpilot.learning.course.scope import MAX_LISTED_GOALS, Scope
from skillpilot.learning.course.visibility import Course

NEVER = datetime.min.replace(tzinfo=UTC)


def in_turn(
    course: Course, scope: Scope, frontier: Sequence[str], shown_at: Mapping[str, datetime]
) -> list[str]:
    """As many goals as a result lists, beginning with the subject that has waited longest.

    A subject is a landscape. Where one file holds several, it is an area chosen for the scope.
    """
    areas = {number for number, id_ in enumerate(scope.entries) if id_ in course.areas}
    if len(scope.landscape_ids) == 1 and len(areas) < 2:
        return scope.listed(frontier)

    def subject_of(goal_id: str) -> tuple[str, int | None]:
        entry = scope.entry_of[goal_id]
        return course.curriculum.goals[goal_id].landscape_id, entry if entry in areas else None

    queues: dict[tuple[str, int | None], list[str]] = {}
    for id_ in sorted(frontier, key=scope.entry_of.__getitem__):
        queues.setdefault(subject_of(id_), []).append(id_)
    shown = sorted(shown_at.keys() & scope.atomic, key=shown_at.__getitem__)
    last = {subject_of(id_): shown_at[id_] for id_ in shown}
    waiting = sorted(queues, key=lambda subject: last.get(subject, NEVER))
    turns = zip_longest(*(scope.listed(queues[subject]) for subject in waiting))
    return list(islice((id_ for turn in turns for id_ in turn if id_), MAX_LISTED_GOALS))
