"""The day as a list of steps across curricula, which comes to an end (rule 35)."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Literal, NamedTuple

from skillpilot.curriculum.model import GoalKind
from skillpilot.learning.plans.day import Share
from skillpilot.learning.plans.suggestions import next_goal
from skillpilot.learning.progress.setbacks import setbacks
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Purpose

# These are rules of thumb. No learner has been timed.
_MINUTES_A_GOAL = 15
_MINUTES_A_REVIEW = 3
_CARDS_A_MINUTE = 4

Kind = Literal["check", "placement", "cards", "review", "planned", "learn"]
_KINDS: dict[Purpose, Kind] = {
    Purpose.CHECK: "check",
    Purpose.REVIEW: "review",
    Purpose.PLACEMENT: "placement",
}


class DayStep(NamedTuple):
    curriculum_id: str
    kind: Kind
    minutes: int
    goal_id: str | None = None
    cards: int | None = None


def steps_of(
    shares: list[Share], new_cards: Mapping[str, int], chosen_id: str | None
) -> list[DayStep]:
    """`shares` has the most urgent first, and `new_cards` is by curriculum. No goal comes twice."""
    planned = [step for share in shares for step in _planned(share)]
    steps = [
        *(step for share in shares for step in _under_way(share.standing)),
        *(step for share in shares for step in _cards(share, new_cards)),
        *(step for share in shares for step in _reviews(share)),
        *(planned or _one_more([share.standing for share in shares], chosen_id)),
    ]
    first: dict[tuple[str, str | None], DayStep] = {}
    for step in steps:
        first.setdefault((step.curriculum_id, step.goal_id), step)
    return list(first.values())


def _under_way(standing: Standing) -> Iterator[DayStep]:
    if detour := standing.detour:
        purpose, goal_id = detour.begun_as
        minutes = _MINUTES_A_GOAL if detour.topic_id else _MINUTES_A_REVIEW
        yield DayStep(standing.curriculum.id, _KINDS[purpose], minutes, goal_id)


def _cards(share: Share, new_cards: Mapping[str, int]) -> Iterator[DayStep]:
    id_ = share.standing.curriculum.id
    if count := share.due_cards + new_cards[id_]:
        yield DayStep(id_, "cards", ceil(count / _CARDS_A_MINUTE), cards=count)


def _reviews(share: Share) -> Iterator[DayStep]:
    for goal in share.reviews:
        yield DayStep(share.standing.curriculum.id, "review", _MINUTES_A_REVIEW, goal.id)


def _planned(share: Share) -> Iterator[DayStep]:
    missed = _missed_today(share.standing)
    todays = (id_ for plan in share.plans for id_ in plan.todays)
    for id_ in (each for each in todays if each not in missed):
        yield DayStep(share.standing.curriculum.id, "planned", _MINUTES_A_GOAL, id_)


def _one_more(standings: list[Standing], chosen_id: str | None) -> list[DayStep]:
    """The chosen curriculum comes first. A deck's test comes last, as its cards are a step."""
    if any(map(_has_learned_today, standings)):
        return []
    goals = [(each.curriculum.id, goal) for each in standings if (goal := next_goal(each))]
    goals.sort(key=lambda pair: (pair[1].kind is GoalKind.MEMORY, pair[0] != chosen_id))
    return [DayStep(id_, "learn", _MINUTES_A_GOAL, goal.id) for id_, goal in goals[:1]]


def _has_learned_today(standing: Standing) -> bool:
    days = map(standing.day_of, standing.state.shown_at.values())
    return standing.today in days or bool(_missed_today(standing))


def _missed_today(standing: Standing) -> set[str]:
    """A goal that was not understood today rests until tomorrow."""
    found = setbacks(standing).values()
    return {each.goal_id for each in found if each.day == standing.today and not each.is_review}
