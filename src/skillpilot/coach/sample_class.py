"""A class of simulated pupils. They have learned for two weeks, through the real use cases."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from skillpilot.access import teachers
from skillpilot.coach.chat.coaching import CoachingVisit
from skillpilot.coach.classroom import account, assignments, classes, courses
from skillpilot.coach.classroom.visit import TeacherVisit, find_teacher, visit_as_teacher
from skillpilot.coach.cockpit import masteries, transfer
from skillpilot.coach.cockpit.classes import join
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.course.visibility import Course
from skillpilot.learning.setup.drafts import question_id

T = TypeVar("T")

DAYS = 14
_MAX_ASSIGNED = 20
_EVERY_HARD_GOAL = 5


class Manner(NamedTuple):
    attendance: float
    """The chance of learning on a day."""
    skill: float
    """The chance of mastering an ordinary goal at one try."""
    knows: int = 0
    """How many goals they mark as known at first."""
    imports: bool = False
    away_days: int = 0


_MANNERS = [
    Manner(0.9, 0.95),
    Manner(0.7, 0.8),
    Manner(0.6, 0.85, knows=3),
    Manner(0.7, 0.4),
    Manner(0.8, 0.9, imports=True),
    Manner(0.9, 0.7, away_days=9),
    Manner(0.8, 0.75),
    Manner(0.9, 0.9, knows=2),
    Manner(0.35, 0.8),
    Manner(0.8, 0.85),
    Manner(0.75, 0.55),
    Manner(0.9, 0.8),
]


class Sample(NamedTuple):
    teacher_key: str
    join_link: str


def open_sample_class(coach: Coach, wording: Wording) -> Sample:
    """The class gets the first curriculum, with the first answer to each of its questions."""
    now = datetime.now(UTC)
    with coach.database.write() as transaction:
        invitation = teachers.invite(transaction, now, timedelta(days=1))
    school = _School(coach, wording, account.redeem(coach, invitation, None), now)
    class_ = school.as_teacher(DAYS, _open_class).class_
    course = school.as_teacher(0, lambda visit: courses.course_of(visit, class_)).course
    for topic_id, set_ago, days in zip(_topics(course), (DAYS, 1), (7, 14), strict=False):
        due_on = school.as_teacher(0, lambda visit: visit.today) + timedelta(days=days)
        put = partial(assignments.put, class_id=class_.class_id, topics=(topic_id,), due_on=due_on)
        school.as_teacher(set_ago, put)
    hard = set(course.goals_in(course.curriculum.top_id)[_EVERY_HARD_GOAL - 1 :: _EVERY_HARD_GOAL])
    nicknames = wording("sample", "animals").split(", ")
    for seed, (nickname, manner) in enumerate(zip(nicknames, _MANNERS, strict=True)):
        _Pupil(school, manner, hard, Random(seed)).attend(class_.join_code, nickname)
    link = school.as_teacher(0, partial(classes.join_link, class_=class_))
    return Sample(school.teacher_key, link)


@dataclass(frozen=True)
class _School:
    """Makes visits that take place some days ago."""

    coach: Coach
    wording: Wording
    teacher_key: str
    now: datetime

    def as_teacher(self, days_ago: int, work: Callable[[TeacherVisit], T]) -> T:
        def backdated(visit: TeacherVisit) -> T:
            visit.now = self.now - timedelta(days=days_ago)
            return work(visit)

        teacher = find_teacher(self.coach, self.teacher_key)
        return visit_as_teacher(self.coach, teacher, self.wording, backdated, writes=True)

    def as_pupil(self, skillpilot_id: str, days_ago: int, work: Callable[[Visit], T]) -> T:
        def backdated(visit: Visit) -> T:
            visit.now = self.now - timedelta(days=days_ago)
            visit.reload()
            return work(visit)

        permit = self.coach.find_learner(skillpilot_id)
        return self.coach.visit(permit, self.wording, backdated, writes=True)


@dataclass(frozen=True)
class _Pupil:
    school: _School
    manner: Manner
    hard_goals: set[str]
    random: Random

    def attend(self, join_code: str, nickname: str) -> None:
        coach, as_pupil = self.school.coach, self.school.as_pupil

        def enter(visit: Visit) -> None:
            join(coach, visit, join_code, nickname, may_switch=False)

        id_ = coach.create_learner()
        if self.manner.imports:
            as_pupil(elsewhere := coach.create_learner(), DAYS, enter)
            for days_ago in range(DAYS + 3, DAYS, -1):
                as_pupil(elsewhere, days_ago, self._learn)
            as_pupil(elsewhere, DAYS, partial(self._move, to=id_))
        as_pupil(id_, DAYS, enter)
        as_pupil(id_, DAYS, self._mark_as_known)
        for days_ago in range(DAYS, self.manner.away_days - 1, -1):
            if self.random.random() < self.manner.attendance:
                as_pupil(id_, days_ago, self._learn)

    def _move(self, visit: Visit, to: str) -> None:
        with transfer.export(self.school.coach, visit) as archive:
            self.school.as_pupil(to, DAYS, lambda new: transfer.restore(new, archive))
        transfer.delete(visit)

    def _mark_as_known(self, visit: Visit) -> None:
        for _ in range(self.manner.knows):
            if goal := _next_goal(visit):
                masteries.assume(visit, goal.id)

    def _learn(self, visit: Visit) -> None:
        """Learns up to three goals, and stops at the first that falls short."""
        chat = CoachingVisit(self.school.coach, visit)
        for _ in range(self.random.choice((1, 2, 3))):
            if (goal := _next_goal(visit)) is None:
                return
            chance = self.manner.skill * (0.4 if goal.exam or goal.id in self.hard_goals else 1)
            cannot_fail = goal.exam is not None and goal.exam.passing_points <= 0
            passed = self.random.random() < chance or cannot_fail
            chat.activate(goal.id, redirect=True)
            if goal.kind is GoalKind.MEMORY:
                first, *rest = visit.standing.recall(goal).eligible
                chat.record_recalls(goal.id, [(first.id, passed), *((e.id, True) for e in rest)])
            else:
                points = self._points(goal, passed=passed)
                chat.ending(goal.id).by_verdict(passed=passed, points=points)
            if not passed:
                return

    def _points(self, goal: Goal, *, passed: bool) -> float | None:
        if goal.exam is None:
            return None
        mark, share = goal.exam.passing_points, self.random.uniform(0.4, 0.9)
        return mark + int(share * (goal.exam.max_points - mark)) if passed else int(share * mark)


def _next_goal(visit: Visit) -> Goal | None:
    return next(iter(visit.standing.listed_frontier()), None)


def _open_class(visit: TeacherVisit) -> classes.Roster:
    curriculum_id = next(iter(visit.coach.edition.catalogue.curricula), "")
    draft: dict[str, list[str]] = {}
    wish = courses.Wish(curriculum_id, draft)
    while step := courses.try_out(visit, wish).personalization.current:
        first = step.question.choices[: step.question.minimum]
        draft[question_id(step.question)] = [each.value for each in first]
    return classes.create(visit, visit.wording("sample", "name"), wish, None)


def _topics(course: Course) -> list[str]:
    """The first two topics that are small enough for two weeks."""
    parts: tuple[str, ...] = (course.first_fork(),)
    while course.is_topic(parts[0]) and (
        len(parts) == 1 or len(course.goals_in(parts[0])) > _MAX_ASSIGNED
    ):
        parts = course.tree.children[parts[0]]
    return list(parts[:2])
