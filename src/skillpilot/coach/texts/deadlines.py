"""The sentence in which chat and cockpit say how a deadline stands."""

from itertools import islice

from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.index import Curriculum
from skillpilot.learning.plans.deadlines import Pace, StudyPlan
from skillpilot.learning.state import Assignment

_MAX_HELD = 3


def sentence_on(plan: StudyPlan, curriculum: Curriculum, wording: Wording) -> str:
    due_on, is_resting = plan.deadline.due_on, plan.pace is Pace.ON_TRACK and not plan.for_today
    status = wording(
        "deadline",
        "out_of_reach" if plan.is_out_of_reach else "resting" if is_resting else plan.pace,
        topics=wording.titles([curriculum.goals[id_] for id_ in plan.entries]),
        date=f"{wording('weekday', str(due_on.isoweekday()))}, {wording.date(due_on)}",
        open=len(plan.open) - plan.locking,
        total=plan.total,
        today=plan.for_today,
    )
    if isinstance(plan.deadline, Assignment) and plan.deadline.needs_checks and plan.open:
        key = "needs_checks" if plan.deadline.sees_exercises else "awaits_notice"
        status = f"{status} {wording('deadline', key)}"
    for id_, until in islice(plan.held.items(), _MAX_HELD):
        exam = wording.titles([curriculum.goals[id_]])
        status = f"{status} {wording('hand_in', 'held', goal=exam, time=wording.time(until))}"
    if plan.locking:
        return f"{status} {wording('deadline', 'locking', count=plan.locking)}"
    return status if plan.open else f"{status} {wording('deadline', 'rehearse')}"
