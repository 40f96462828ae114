"""A course's lessons become topics, and their objectives goals."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from skillpilot.importing.draft import Draft, Exercise, Goal, Origin
from skillpilot.importing.limits import Limits
from skillpilot.importing.names import fold
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.oatutor.collection import Collection, Fields, objects_in
from skillpilot.importing.readers.oatutor.keys import LeftOut
from skillpilot.importing.readers.oatutor.steps import Problem, source_of
from skillpilot.importing.readers.oatutor.titles import goal_title, lesson_title, objectives_of


@dataclass(frozen=True)
class _Step:
    problem: str
    id: str
    objectives: list[tuple[str, ...]]
    is_own: bool
    lesson_id: str


def course_names(collection: Collection) -> list[str]:
    return [str(plan["courseName"]) for plan in collection.plans()]


def read(collection: Collection, course: str, notices: Notices, limits: Limits) -> Draft:
    plan = _plan(collection, course, notices)
    title, language = str(plan["courseName"]), str(plan.get("language") or "en")
    draft = Draft(collection.name, title, language=language, credit=_credit(plan))
    draft.is_editable = False
    course_of = _Course(collection, plan)
    exercises, left_out = defaultdict[str, list[Exercise]](list), defaultdict[str, list[str]](list)
    for id_, placed in groupby(course_of.placed, lambda each: each[0].problem):
        problem = Problem(collection, id_, plan, draft, limits)
        for step, goal in placed:
            try:
                if not goal:
                    raise LeftOut("no_goal")
                origin = Origin(collection.name, item=step.id)
                exercises[goal].append(problem.exercise(step.id, origin))
            except LeftOut as why:
                left_out[str(why)].append(step.id)
    for cause, ids in left_out.items():
        notices.remark(f"oatutor.left_out.{cause}", None, count=len(ids), ids=", ".join(ids))
    count = sum(map(len, exercises.values()))
    notices.remark("oatutor.imported", None, count=count, all=len(course_of.placed))
    draft.entries += course_of.goals(exercises, Origin(collection.name))
    return draft


def _plan(collection: Collection, course: str, notices: Notices) -> Fields:
    """Any part of the name will do that only one course has."""
    plans, wanted = collection.plans(), fold(course)
    named = [each for each in plans if wanted and wanted in fold(str(each["courseName"]))]
    named = [each for each in named if fold(str(each["courseName"])) == wanted][:1] or named
    if len(named) != 1:
        for each in named or plans:
            notices.remark("oatutor.course", None, name=str(each["courseName"]))
        key = "several" if named else "unknown" if wanted else "which"
        raise notices.refusal(f"oatutor.{key}", Origin(collection.name), name=course)
    return named[0]


def _credit(plan: Fields) -> dict[str, str]:
    (name, address), (licence, _) = map(source_of, map(plan.get, ("courseOER", "courseLicense")))
    return {"creator": "OATutor", "publisher": name, "source": address, "license": licence}


class _Course:
    """Which step goes to which goal, and which goal into which lesson."""

    def __init__(self, collection: Collection, plan: Fields) -> None:
        self._lessons = objects_in(plan.get("lessons"))
        self._first_lesson: dict[str, int] = {}
        for number, lesson in enumerate(self._lessons):
            for objective in lesson.get("learningObjectives") or ():
                self._first_lesson.setdefault(str(objective), number)
        self._by_id = {str(each.get("id")): n for n, each in enumerate(self._lessons)}
        self._goals: dict[str, tuple[int, str]] = {}
        """The lesson and the title of each goal, in the order of their first problems."""
        steps = list(_steps(collection, plan["courseName"]))
        covered = {part for s in steps if s.is_own for each in s.objectives for part in each}
        # Some courses only arrange the problems of others.
        lent = self._first_lesson.keys() - covered
        steps = [s for s in steps if s.is_own or any(lent & {*each} for each in s.objectives)]
        goals = [self._goals_of(step, lent) for step in steps]
        sizes = Counter(goal for own in goals for goal in own)
        self.placed = [
            (step, min(own, key=sizes.__getitem__, default=""))
            for step, own in zip(steps, goals, strict=True)
        ]
        """A step with several objectives goes to the one that has the fewest."""

    def goals(self, exercises: dict[str, list[Exercise]], origin: Origin) -> Iterator[Goal]:
        for key, (number, title) in sorted(self._goals.items(), key=lambda each: each[1][0]):
            path, own = (lesson_title(self._lessons[number]),), tuple(exercises.get(key, ()))
            yield Goal(title=title, origin=origin, path=path, exercises=own)

    def _goals_of(self, step: _Step, lent: set[str]) -> list[str]:
        keys = []
        for parts in (each for each in step.objectives if step.is_own or lent & {*each}):
            lessons = [self._first_lesson[each] for each in parts if each in self._first_lesson]
            if (lesson := min(lessons, default=self._by_id.get(step.lesson_id))) is not None:
                title = goal_title(parts)
                keys.append(re.sub(r"[,.\s]", "", fold(title)))
                self._goals.setdefault(keys[-1], (lesson, title))
        return keys


def _steps(collection: Collection, course: str) -> Iterator[_Step]:
    skills = collection.skills()
    for id_, steps in collection.steps.items():
        problem = collection.problem(id_)
        home, lesson = str(problem.get("courseName")), str(problem.get("lessonId"))
        for step in () if home.startswith("!!") else steps:
            yield _Step(id_, step, objectives_of(skills.get(step, [])), home == course, lesson)
