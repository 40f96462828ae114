"""Whom to help tomorrow, and with what: a class's records, read against its course and the date."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

from skillpilot.learning.classes.records import ExamResult, PupilRecord, Tally
from skillpilot.learning.course.scope import Scope
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.course.visibility import Course
from skillpilot.learning.exams.holds import put_off
from skillpilot.learning.exams.sittings import with_retakes
from skillpilot.learning.exercises.pools import unchecked
from skillpilot.learning.plans.deadlines import Pace, assignment_pace
from skillpilot.learning.plans.reach import Reach, reach_of
from skillpilot.learning.state import Assignment
from skillpilot.learning.typed_text import alphabetical

STUCK_AFTER_TRIES = 2
ABSENT_AFTER_DAYS = 7


class Struggle(NamedTuple):
    goal_id: str
    tries: int
    last_tried_on: date


class Difficulty(NamedTuple):
    goal_id: str
    pupils: list[PupilRecord]
    """Those who have tried it, and not shown it since."""
    tally: Tally
    """Of the whole class."""


class PupilAttempt(NamedTuple):
    pupil: PupilRecord
    result: ExamResult
    is_retake: bool


class Share(NamedTuple):
    """How far one pupil is with one assignment."""

    pace: Pace
    total: int
    tally: Tally
    checked: int
    unchecked: int
    """The mastered goals that are open all the same, since the assignment wants them checked."""

    @property
    def open(self) -> int:
        mastered = self.tally.shown + self.tally.assumed + self.tally.imported
        return self.total - mastered + self.unchecked

    @property
    def is_lagging(self) -> bool:
        return self.pace in {Pace.BEHIND, Pace.OVERDUE}

    @property
    def is_only_assumed(self) -> bool:
        """Whether it is done, but would not be without the assumed goals."""
        return self.pace is Pace.DONE and self.tally.assumed > 0

    @property
    def status(self) -> str:
        """The pace, which for someone who is done says what that rests on."""
        if self.is_only_assumed:
            return "done_assumed"
        return "done_imported" if self.pace is Pace.DONE and self.tally.imported else self.pace


class Backlog(NamedTuple):
    assignment_id: str
    assignment: Assignment
    share: Share


class Foundation(NamedTuple):
    goal_id: str
    lacking: int
    tally: Tally


def summed(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(Tally(0, 0, 0, 0), *tallies, strict=True)))


class ClassProgress:
    def __init__(
        self, courses: Courses, course: Course, records: Iterable[PupilRecord], today: date
    ) -> None:
        self._courses, self.course, self.today = courses, course, today
        self._scope = cache(courses.scope)
        """Keeps the scopes alive that several pupils share."""
        self.pupils = sorted(records, key=lambda each: alphabetical(each.nickname))

    def goals_in(self, goal_ids: Iterable[str]) -> list[str]:
        """The atomic goals in these topics, in course order. Unknown ids are left out."""
        below = map(self.course.goals_in, filter(self.course.shows, goal_ids))
        return list(dict.fromkeys(chain.from_iterable(below)))

    def tally(self, goal_ids: Iterable[str]) -> Tally:
        """The sum over all pupils."""
        goals = frozenset(goal_ids)
        return summed(each.tally(goals) for each in self.pupils)

    def is_absent(self, pupil: PupilRecord) -> bool:
        """Someone who has finished the course has nothing to come for."""
        since = max(pupil.joined_on, pupil.last_active_on or pupil.joined_on)
        is_away = (self.today - since).days >= ABSENT_AFTER_DAYS
        return is_away and not pupil.has_finished(self.course.atomic)

    def struggles(self, pupil: PupilRecord) -> list[Struggle]:
        """The goals on which the pupil is stuck, the one tried last first."""
        stuck = (
            Struggle(id_, len(days), max(days))
            for id_, days in sorted(pupil.open_misses().items())
            if len(days) >= STUCK_AFTER_TRIES and id_ in self.course.atomic
        )
        return sorted(stuck, key=lambda each: (each.last_tried_on, each.tries), reverse=True)

    def difficulties(self, topic_id: str) -> list[Difficulty]:
        """The goals that most pupils find hard come first. Ties are in course order."""
        trying: dict[str, list[PupilRecord]] = {}
        for pupil in self.pupils:
            for id_ in pupil.open_misses():
                trying.setdefault(id_, []).append(pupil)
        found = (
            Difficulty(id_, trying[id_], self.tally([id_]))
            for id_ in filter(trying.__contains__, self.course.goals_in(topic_id))
        )
        return sorted(found, key=lambda each: -len(each.pupils))

    def exam_attempts(self, topic_id: str) -> list[PupilAttempt]:
        """The latest first."""
        goals = set(self.course.goals_in(topic_id))
        attempts = (
            PupilAttempt(pupil, result, is_retake)
            for pupil in self.pupils
            for result, is_retake in reversed(list(with_retakes(pupil.exams)))
            if result.goal_id in goals
        )
        return sorted(attempts, key=lambda each: each.result.day, reverse=True)

    def shares(self, assignment: Assignment) -> dict[str, Share]:
        """By pupil id, and empty if the course has lost the assignment's goals.

        A pupil's own answers may hide some of those goals. Only the visible ones count, as in the
        pupil's cockpit. If all are hidden, all count, or the pupil would appear to be done.
        """
        if not (goals := frozenset(self.goals_in(assignment.goal_ids))):
            return {}
        owed = {each: goals & each.atomic or goals for each in set(self._own_courses.values())}
        required = {each: _required(each, own) for each, own in owed.items()}
        shares = {}
        for pupil in self.pupils:
            course, theirs = (
                self._own_courses[pupil.pupil_id],
                assignment.for_pupil(pupil.joined_on, is_told=pupil.is_told),
            )
            own, today = owed[course], pupil.today or self.today
            lately = {id_ for id_, day in pupil.shown_on.items() if day >= theirs.set_on}
            was_free = required[course] <= pupil.mastered and required[course].isdisjoint(lately)
            is_plain = was_free or own <= pupil.mastered or today > assignment.due_on
            is_free = is_plain and not pupil.openings
            reach = None if is_free else self._reach(course, assignment, pupil)
            later = put_off(reach, pupil.mastered, pupil.openings) if reach else {}
            mastered = map(course.curriculum.goals.__getitem__, own & pupil.mastered)
            owing = len(unchecked(theirs, mastered, pupil.checked, pupil.flagged))
            facts = pupil.mastered, lately, today, owing, len(later)
            pace = assignment_pace(theirs, own, reach, *facts)
            shares[pupil.pupil_id] = Share(
                pace, len(own), pupil.tally(own), len(own & pupil.checked), owing
            )
        return shares

    def backlogs(self, assignments: Mapping[str, Assignment]) -> dict[str, list[Backlog]]:
        """By pupil id, the assignments on which they lag or that they have only assumed.

        An assignment counts for as long as pupils are shown it.
        """
        backlogs: dict[str, list[Backlog]] = {each.pupil_id: [] for each in self.pupils}
        for id_, assignment in assignments.items():
            shares = {} if assignment.is_past(self.today) else self.shares(assignment)
            for pupil_id, share in shares.items():
                if share.is_lagging or share.is_only_assumed:
                    backlogs[pupil_id].append(Backlog(id_, assignment, share))
        return backlogs

    def missing_foundations(self, goal_ids: Sequence[str]) -> list[Foundation]:
        """The prerequisites that at least half the class lacks, the most often lacked first."""
        own = self.goals_in(goal_ids)
        required = chain.from_iterable(map(self.course.stands_for, self.course.required_by(own)))
        in_order = dict.fromkeys(required)
        outside = in_order.keys() - own
        lacking = Counter(chain.from_iterable(outside - each.mastered for each in self.pupils))
        missing = (
            Foundation(id_, lacking[id_], self.tally([id_]))
            for id_ in in_order
            if id_ in outside and 2 * lacking[id_] >= len(self.pupils)
        )
        return sorted(missing, key=lambda each: -each.lacking)

    def _reach(self, course: Course, assignment: Assignment, pupil: PupilRecord) -> Reach | None:
        own, scope = (self._visible(course, ids) for ids in (assignment.goal_ids, pupil.scope))
        return reach_of(self._scope, course, own, scope) if own else None

    def _visible(self, course: Course, goal_ids: Iterable[str]) -> Scope | None:
        entries = tuple(filter(course.shows, goal_ids))
        return self._scope(course, entries) if entries else None

    @cached_property
    def _own_courses(self) -> dict[str, Course]:
        curriculum, courses = self.course.curriculum, self._courses
        by_answers = {
            answers: courses.course(
                curriculum, courses.personalization(curriculum, answers).selection
            )
            for answers in {each.answers for each in self.pupils}
        }
        return {each.pupil_id: by_answers[each.answers] for each in self.pupils}


def _required(course: Course, goal_ids: frozenset[str]) -> set[str]:
    """The other goals that these require directly."""
    required = course.required_by(list(goal_ids))
    return set(chain.from_iterable(map(course.stands_for, required))) - goal_ids
