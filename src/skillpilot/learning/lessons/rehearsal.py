"""A rehearsal: reviews and checks of a topic's goals in one go, the weakest first (rule 29)."""

from collections.abc import Sequence
from datetime import date

from skillpilot.curriculum.model import GoalKind
from skillpilot.learning.events import DetourSet, Event
from skillpilot.learning.lessons.reviews import last_practised
from skillpilot.learning.progress.setbacks import setbacks
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Detour, Purpose

MAX_GOALS = 15
Answers = Sequence[tuple[str, bool]]


def go_on(standing: Standing, topic_id: str, answers: Answers) -> list[Event]:
    """The next goal, or the end."""
    for id_ in goals_left(standing, topic_id, answers)[:1]:
        purpose = Purpose.REVIEW if id_ in standing.mastered else Purpose.CHECK
        return [DetourSet(Detour(purpose, id_, topic_id, tuple(answers)))]
    return [DetourSet(None)]


def goals_left(standing: Standing, topic_id: str, answers: Answers = ()) -> list[str]:
    """Goals that were never begun get only the places that the others leave."""
    goals, asked, room = standing.curriculum.goals, dict(answers), max(0, MAX_GOALS - len(answers))
    left = [
        id_
        for id_ in standing.course.goals_in(topic_id)
        if id_ not in asked and goals[id_].kind is GoalKind.TUTOR
    ]
    missed, practised, state = setbacks(standing), last_practised(standing), standing.state

    def strength(id_: str) -> tuple[bool, bool, bool, bool, date]:
        is_shown, is_known = standing.is_shown(id_), id_ in standing.mastered
        since = practised.get(id_, date.min)
        return id_ not in missed, is_known, is_shown, id_ not in state.due, since

    begun = {id_ for id_ in left if id_ in standing.mastered or id_ in missed}
    chosen = sorted(left, key=lambda id_: (id_ not in begun, strength(id_)))[:room]
    return sorted(chosen, key=strength)
