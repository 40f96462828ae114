"""A placement: short checks on a topic, and the goals that they make likely (rule 28)."""

from collections.abc import Collection
from datetime import datetime

from skillpilot.curriculum.model import GoalKind
from skillpilot.learning.events import Assumed, Attempted, DetourSet, Event
from skillpilot.learning.lessons.estimate import Estimate
from skillpilot.learning.plans.reach import foundations
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Attempt, Detour, Purpose

_SOURCE = "placement"
_ENOUGH_TO_TRUST_THE_ORDER = 5
Answers = tuple[tuple[str, bool], ...]


def go_on(standing: Standing, topic_id: str, answers: Answers) -> list[Event]:
    """The next check, or the end."""
    order, estimate = _estimated(standing, topic_id, answers)
    # An outcome for the interrupted goal could not be told from a retried one for its check.
    interrupted = standing.state.active_goal_id
    place = estimate.next_check([order.index(interrupted)] if interrupted in order else [])
    if place is None:
        return ended(standing, topic_id, answers)
    return [DetourSet(Detour(Purpose.PLACEMENT, order[place], topic_id, answers))]


def ended(
    standing: Standing, topic_id: str, answers: Answers, sparing: Collection[str] = ()
) -> list[Event]:
    if not answers or not standing.course.is_topic(topic_id):
        return [DetourSet(None)]
    order, estimate = _estimated(standing, topic_id, answers)
    doubted = {each.goal_id for each in standing.state.attempts if each.is_miss}
    likely = [order[place] for place in estimate.likely_known()]
    if len(answers) < _ENOUGH_TO_TRUST_THE_ORDER and estimate.next_check() is not None:
        likely = list(filter(_borne_out(standing, answers).__contains__, likely))
    credited = tuple(id_ for id_ in likely if id_ not in doubted and id_ not in sparing)
    source = source_of(topic_id, standing.now)
    taken = Attempt(topic_id, standing.today, Purpose.PLACEMENT, passed=True)
    return [DetourSet(None), Attempted(taken), *([Assumed(credited, source)] if credited else [])]


def credited_between(before: Standing, after: Standing) -> int:
    """How many goals a placement has credited in the move from one standing to the other."""
    return len(after.state.assumed - before.state.assumed)


def source_of(topic_id: str, ended_at: datetime) -> str:
    """The text that is stored with each assumption, to say which placement it came from."""
    return f"{_SOURCE} {ended_at.isoformat()} {topic_id}"


def end_of(source: str) -> datetime:
    return datetime.fromisoformat(source.split(" ")[1])


def topic_of(source: str) -> str | None:
    """The topic of the placement that an assumption came from, if it came from one."""
    kind, *rest = source.split(" ", 2)
    return rest[-1] if kind == _SOURCE and rest else None


def _borne_out(standing: Standing, answers: Answers) -> set[str]:
    """The goals that were passed, and all that they build on."""
    passed = [id_ for id_, was_right in answers if was_right and id_ in standing.course.atomic]
    return {*passed, *foundations(standing.course, passed, standing.mastered)}


def _estimated(standing: Standing, topic_id: str, answers: Answers) -> tuple[list[str], Estimate]:
    """Answers are kept by goal, since goals and files may change between two checks."""
    goals, answered = standing.curriculum.goals, dict(answers)
    order = [
        id_
        for id_ in standing.scope_of([topic_id]).conditions.learning_order
        if id_ not in standing.mastered and goals[id_].kind is GoalKind.TUTOR
    ]
    places = {place: answered[id_] for place, id_ in enumerate(order) if id_ in answered}
    return order, Estimate(len(order), places)
