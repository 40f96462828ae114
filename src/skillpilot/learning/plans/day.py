"""What one curriculum asks of a learner today, and how urgent that is (rule 35)."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from skillpilot.curriculum.model import Goal
from skillpilot.learning.cards.due import due_cards
from skillpilot.learning.course.subjects import NEVER
from skillpilot.learning.lessons import reviews
from skillpilot.learning.plans.deadlines import Pace, StudyPlan, study_plans
from skillpilot.learning.progress.setbacks import setbacks
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Purpose


class Share(NamedTuple):
    """A curriculum's share of the day."""

    standing: Standing
    plans: list[StudyPlan]
    reviews: list[Goal]
    due_cards: int

    @property
    def is_empty(self) -> bool:
        return not (self.plans or self.reviews or self.due_cards)

    @property
    def urgency(self) -> tuple[date, bool, bool, datetime]:
        """The least is the most urgent: by date, missed review, anything due, and longest wait."""
        standing = self.standing
        has_missed = bool(self.reviews) and self.reviews[0].id in setbacks(standing)
        last = standing.state.recent[0][0] if standing.state.recent else NEVER
        nearest = min(self._pressing_dates(), default=date.max)
        return nearest, not has_missed, not (self.reviews or self.due_cards), last

    def _pressing_dates(self) -> Iterator[date]:
        """A date that has passed must not push tomorrow's test aside, so it comes after all."""
        for plan in self.plans:
            is_near = plan.deadline.due_on - plan.today <= reviews.BEFORE_A_DATE
            if plan.pace is Pace.OVERDUE:
                yield date.max - date.resolution
            elif plan.for_today or (is_near and self.reviews):
                yield plan.deadline.due_on


class Done(NamedTuple):
    goals: set[tuple[str, str]]
    """By landscape and goal, since two curricula may share one."""
    reviews: set[tuple[str, str, date]]
    cards: set[tuple[str, str, str]]


def share_of(standing: Standing) -> Share:
    cards = len(due_cards(standing))
    return Share(standing, study_plans(standing), reviews.suggested(standing), cards)


def done_since(standings: list[Standing], first_day: date) -> Done:
    """The goals shown, the reviews made and the cards practised, from at most a week ago."""
    done = Done(set(), set(), set())
    for standing in standings:
        state, goals, day_of = standing.state, standing.curriculum.goals, standing.day_of
        shown = (id_ for id_, at in state.shown_at.items() if day_of(at) >= first_day)
        done.goals.update((goals[id_].landscape_id, id_) for id_ in shown)
        done.reviews.update(
            (goals[each.goal_id].landscape_id, each.goal_id, each.day)
            for each in state.attempts
            if each.purpose is Purpose.REVIEW and each.day >= first_day
        )
        done.cards.update(
            (goals[id_].landscape_id, id_, card_id)
            for id_, cards in state.cards.items()
            for card_id, card in cards.items()
            if day_of(card.schedule.reviewed_at) >= first_day
        )
    return done
