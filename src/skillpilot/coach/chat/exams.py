"""What every chat's context says of hand-ins and held exams. Without any, it says nothing."""

from collections.abc import Iterator

from skillpilot.coach.chat import views
from skillpilot.coach.texts.wording import Wording
from skillpilot.learning.exams import hand_ins
from skillpilot.learning.standing import Phase, Standing

_MAX_NAMED = 3


def state_of(standing: Standing, goal_id: str) -> views.HandInState | None:
    if waits := hand_ins.waiting(standing, goal_id):
        return "on_paper" if waits.is_on_paper else "kept"
    return "needed" if hand_ins.lacks_receipt(standing, goal_id) else None


def instruction(standing: Standing, wording: Wording) -> str | None:
    """It takes the place of the phase's own."""
    if (goal := standing.active_goal) and goal.exam and (state := state_of(standing, goal.id)):
        return wording("hand_in", state, goal=wording.titles([goal]))
    if standing.phase is Phase.WAITING and standing.returns_to in standing.held:
        return wording("hand_in", "only_held")
    return None


def notes(standing: Standing, wording: Wording) -> Iterator[str]:
    """On the exams that are not active."""
    goals, active = standing.curriculum.goals, standing.active_goal
    for id_ in standing.state.hand_ins:
        if goals[id_] is not active and hand_ins.waiting(standing, id_) and standing.can_start(id_):
            yield wording("hand_in", "elsewhere", goal=wording.titles([goals[id_]]), goal_id=id_)
    yield from dates(standing, wording, _held_in_sight(standing)[:_MAX_NAMED])


def dates(standing: Standing, wording: Wording, goal_ids: list[str]) -> Iterator[str]:
    """Of the held exams among these goals."""
    for id_ in filter(standing.held.__contains__, goal_ids):
        title = wording.titles([standing.curriculum.goals[id_]])
        time = wording.time(standing.held[id_].astimezone(standing.zone))
        yield wording("hand_in", "held", goal=title, time=time)


def _held_in_sight(standing: Standing) -> list[str]:
    """Those that only the date keeps from being started, while the learner has no goal in hand."""
    if standing.active_goal or not standing.personalization.is_complete:
        return []
    held = (id_ for id_ in standing.held if id_ in standing.waiting and standing.is_in_reach(id_))
    return [id_ for id_ in held if not standing.missing_for([id_])]
