"""The sentence in which chat and cockpit say how a deadline stands."""

from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.index import Curriculum
from skillpilot.learning.deadlines import Pace, StudyPlan


def sentence_on(plan: StudyPlan, curriculum: Curriculum, wording: Wording) -> str:
    due_on = plan.deadline.due_on
    is_resting = plan.pace is Pace.ON_TRACK and not plan.for_today
    return wording(
        "deadline",
        "resting" if is_resting else plan.pace,
        topics=wording.titles([curriculum.goals[id_] for id_ in plan.entries]),
        date=f"{wording('weekday', str(due_on.isoweekday()))}, {wording.date(due_on)}",
        open=len(plan.open),
        total=plan.total,
        today=plan.for_today,
    )
