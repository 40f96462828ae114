"""Where a learner stands: the stored state, read against today's files and the time.

What is offered and what is accepted both come from here, so the two cannot disagree.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from datetime import date, datetime, tzinfo
from enum import StrEnum
from functools import cached_property, reduce
from itertools import chain, filterfalse, islice
from typing import NamedTuple

from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.cards.recall import Recall, recall_of
from skillpilot.learning.course.scope import MAX_LISTED_GOALS, Scope, Unlocked, scope_options
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.course.subjects import in_turn
from skillpilot.learning.events import Event, Mastered, MasteryChange, applied
from skillpilot.learning.exercises.pools import unchecked
from skillpilot.learning.plans.reach import Reach, foundations, reach_of
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.state import Assignment, CardState, Deadline, Detour, LearnerState, Purpose
from skillpilot.learning.zones import DAY, start_of


class Phase(StrEnum):
    """What the learner is faced with, in order of priority."""

    FLOW_INVALID = "flow_invalid"
    PERSONALIZING = "personalizing"
    NOTHING_VISIBLE = "nothing_visible"
    CURRICULUM_COMPLETE = "curriculum_complete"
    CHOOSING_SCOPE = "choosing_scope"
    MEMORIZING = "memorizing"
    SITTING_EXAM = "sitting_exam"
    LEARNING = "learning"
    CHOOSING_GOAL = "choosing_goal"
    SCOPE_COMPLETE = "scope_complete"
    WAITING = "waiting"


class Count(NamedTuple):
    mastered: int
    total: int

    @property
    def is_complete(self) -> bool:
        return 0 < self.total == self.mastered


_WORKING_ON = {
    GoalKind.MEMORY: Phase.MEMORIZING,
    GoalKind.EXAM: Phase.SITTING_EXAM,
    GoalKind.TUTOR: Phase.LEARNING,
}


def _held(state: LearnerState, now: datetime) -> dict[str, datetime]:
    """Of several classes' dates, the latest holds."""
    dated = ((each.held_until, each.goal_id) for each in state.exam_terms if each.held_until)
    return {id_: until for until, id_ in sorted(dated) if now < until}


class Standing:
    """It does all costly work when it is made, and never changes, so requests can share it."""

    def __init__(
        self,
        courses: Courses,
        curriculum: Curriculum,
        state: LearnerState,
        now: datetime,
        zone: tzinfo | None = None,
        origin: tuple["Standing", Sequence[Event]] | None = None,
    ) -> None:
        self._courses, self.curriculum, self.state, self.now = courses, curriculum, state, now
        self.zone = zone or courses.zone
        """The learner's own, or else the server's."""
        self.personalization = courses.personalization(curriculum, state.answers)
        self.course = courses.course(curriculum, self.personalization.selection)
        self.today = self.day_of(now)
        self.scope = self._scope_if_any(state.scope)
        """None until personalization is complete, so nothing is taught before."""
        self._recalls: dict[str, Recall] = {
            id_: (origin and origin[0]._lasting_recall(id_, cards, now))
            or recall_of(curriculum.goals[id_], cards, now)
            for id_, cards in state.cards.items()
        }
        self.recalled = {id_ for id_, r in self._recalls.items() if r.is_complete} - state.mastered
        """The memory goals that only read as mastered, while all their cards are verified."""
        self.mastered = state.mastered | self.recalled if self.recalled else state.mastered
        self.waiting = {
            id_: recall.next_eligible_at
            for id_, recall in self._recalls.items()
            if recall.is_waiting and recall.next_eligible_at and id_ not in self.mastered
        }
        """The decks with only blocked cards left and the held exams, and when each can go on."""
        self.held = _held(state, now)
        """The exams that a class holds back, mastered or not, and until when."""
        self.waiting |= {id_: at for id_, at in self.held.items() if id_ not in self.mastered}
        self._unlocked: Unlocked = (origin and self._unlocked_since(*origin)) or self._unlock_all()
        self.detour = state.detour if state.detour and self._holds(state.detour) else None
        is_placing = self.detour and self.detour.purpose is Purpose.PLACEMENT
        self._placed = self._scope_if_any(
            [self.detour.topic_id or ""] if self.detour and is_placing else ()
        )
        dated: list[Deadline | Assignment] = [*state.assignments, *state.deadlines]
        self.deadlines = [
            (deadline, self.reach_of(scope))
            for deadline in sorted(dated, key=lambda it: (it.due_on < self.today, it.due_on))
            if (scope := self._scope_while_of_use(deadline))
        ]
        """Their own and those of their classes, the nearest first and the overdue last."""
        known = origin[0]._ways if origin and origin[0]._unlocked is self._unlocked else {}
        self._ways: dict[Reach, list[str]] = {r: known[r] for _, r in self.deadlines if r in known}
        """Those that have been worked out. They last until a mastery changes."""
        self.beyond = {
            id_: reach
            for _, reach in reversed(self.deadlines)
            for id_ in reach.outside() - self.mastered
        }
        """The deadlines' open goals outside the scope, each with the nearest one's reach."""
        self.frontier = self._unlocked.goals
        if self.beyond:
            self.frontier = [*self.frontier, *dict.fromkeys(self._unlocked_beyond())]
        if self.waiting:
            self.frontier = [id_ for id_ in self.frontier if id_ not in self.waiting]

    def after(self, events: Sequence[Event], now: datetime) -> "Standing":
        state = reduce(applied, events, self.state)
        return Standing(self._courses, self.curriculum, state, now, self.zone, (self, events))

    def at(self, now: datetime) -> "Standing":
        """This standing at a later moment. The caller has checked that it has not lapsed."""
        later = copy(self)
        later.now = now
        return later

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def scope_of(self, goal_ids: Iterable[str]) -> Scope:
        """A scope of these visible goals, which need not be the learner's own scope."""
        return self._courses.scope(self.course, tuple(goal_ids))

    def reach_of(self, own: Scope) -> Reach:
        return reach_of(self._courses.scope, self.course, own, self.scope)

    def visible_goal(self, goal_id: str) -> Goal:
        self.require_personalization()
        if not self.course.shows(goal_id):
            raise Refusal(Reason.UNKNOWN_GOAL)
        return self.curriculum.goals[goal_id]

    def require_personalization(self) -> None:
        if not self.personalization.is_complete:
            is_invalid = self.personalization.is_invalid
            raise Refusal(Reason.FLOW_INVALID if is_invalid else Reason.SETUP_OPEN)

    def is_shown(self, goal_id: str) -> bool:
        return goal_id in self.mastered and goal_id not in self.state.assumed

    def suits(self, goal_id: str, purpose: Purpose) -> bool:
        """Whether the goal can be checked, reviewed or asked in a placement (rule 26)."""
        if goal_id not in self.course.atomic:
            return False
        is_mastered = goal_id in self.mastered
        fits = {Purpose.CHECK: not self.is_shown(goal_id), Purpose.REVIEW: is_mastered}
        is_lesson = self.curriculum.goals[goal_id].kind is GoalKind.TUTOR
        return is_lesson and fits.get(purpose, not is_mastered)

    @property
    def active_goal(self) -> Goal | None:
        """The one being learned, even while a detour interrupts it."""
        id_ = self.state.active_goal_id
        return self.curriculum.goals[id_] if id_ and self.can_start(id_) else None

    def can_start(self, goal_id: str) -> bool:
        """Whether the goal is on the frontier, or a deadline builds on it from outside."""
        if goal_id in self.mastered or goal_id in self.waiting:
            return False
        if self.scope and goal_id in self.scope.atomic:
            return not self.is_locked(goal_id)
        if goal_id in self.beyond:
            return goal_id in self._startable_beyond
        return goal_id in self._foundations_of_deadlines

    def is_locked(self, goal_id: str) -> bool:
        """For a goal in the scope."""
        return not self.scope or bool(self._unlocked.unmet[self.scope.conditions.of_goal[goal_id]])

    def is_in_reach(self, goal_id: str) -> bool:
        """Whether an open goal is in the scope or in a deadline."""
        return goal_id in self.beyond or bool(self.scope and goal_id in self.scope.atomic)

    def unchecked(self, deadline: Deadline | Assignment, own: Scope) -> set[str]:
        """Its goals that are mastered, and that it wants to have checked as well."""
        if not (isinstance(deadline, Assignment) and deadline.needs_checks):
            return set()
        goals = map(self.curriculum.goals.__getitem__, own.atomic & self.mastered)
        return unchecked(deadline, goals, self.state.checked, self.state.flagged)

    def missing_for(self, goal_ids: Iterable[str]) -> list[str]:
        """The unmastered prerequisites that lock these goals, in course order."""
        ids, scope = set(goal_ids), self.scope
        missing = scope.conditions.prerequisites_of(*(ids & scope.atomic)) if scope else set()
        if not (outside := ids & self.beyond.keys()):
            return scope.in_order(missing - self.mastered) if scope else []
        for reach in {self.beyond[id_] for id_ in outside}:
            missing |= reach.prerequisites_of({i for i in outside if self.beyond[i] == reach})
        return list(filter((missing - self.mastered).__contains__, self.curriculum.goals))

    @cached_property
    def ways(self) -> list[list[str]]:
        """For each deadline, the goals that are still to be done for it."""
        reaches = [reach for _, reach in self.deadlines]
        self._ways |= {r: r.way(self.mastered) for r in reaches if r not in self._ways}
        return [self._ways[reach] for reach in reaches]

    @property
    def return_at(self) -> datetime | None:
        """With an empty frontier, the earliest time at which there is a next step."""
        return self.waiting.get(self.returns_to or "")

    @property
    def returns_to(self) -> str | None:
        """The goal of that step."""
        if self.phase is not Phase.WAITING:
            return None
        return min(self._unlocked.goals, key=self.waiting.__getitem__)

    def has_lapsed(self, now: datetime) -> bool:
        """Whether time alone has changed what it says."""
        return self.lapses_at <= now or self.day_of(now) != self.today

    @cached_property
    def lapses_at(self) -> datetime:
        ends = (each.ends_at for each in self.state.sittings.values())
        times = [recall.changes_at for recall in self._recalls.values()]
        times += (end for end in ends if end and self.now < end)
        times += self.held.values()
        return min([start_of(self.today + DAY, self.zone), *filter(None, times)])

    def shared_parts(self) -> tuple[object, ...]:
        """What it has in common with learners who chose alike."""
        scopes = (self.scope, self._placed, *chain(*(reach for _, reach in self.deadlines)))
        return (self.personalization, self.course, *set(filter(None, scopes)))

    def containers(self) -> list[object]:
        """Its own collections that grow with the course. The cache adds up their sizes."""
        eligible = (recall.eligible for recall in self._recalls.values())
        copies = (self.mastered, self.frontier) if self._recalls else ()
        state = self.state
        return [
            state.mastered,
            state.assumed,
            state.due,
            state.shown_today,
            state.shown_at,
            self.beyond,
            *self.ways,
            *self._unlocked,
            *copies,
            *eligible,
        ]

    @cached_property
    def progress(self) -> Count:
        in_scope = self.scope_progress
        if in_scope and in_scope.total == len(self.course.atomic):
            return in_scope
        return self.count(self.course.atomic)

    @property
    def scope_progress(self) -> Count | None:
        if self.scope is None:
            return None
        total = len(self.scope.atomic)
        return Count(total - self._unlocked.unmastered, total)

    @cached_property
    def phase(self) -> Phase:
        if not self.personalization.is_complete:
            return Phase.FLOW_INVALID if self.personalization.is_invalid else Phase.PERSONALIZING
        if not self.course.atomic:
            return Phase.NOTHING_VISIBLE
        if self.progress.is_complete:
            return Phase.CURRICULUM_COMPLETE
        if self.active_goal:
            return _WORKING_ON[self.active_goal.kind]
        if self.scope_progress is None:
            return Phase.CHOOSING_SCOPE
        if self.frontier:
            return Phase.CHOOSING_GOAL
        return Phase.SCOPE_COMPLETE if self.scope_progress.is_complete else Phase.WAITING

    def count(self, goal_ids: frozenset[str]) -> Count:
        return Count(len(goal_ids & self.mastered), len(goal_ids))

    def recall(self, goal: Goal) -> Recall:
        return self._recalls.get(goal.id) or recall_of(goal, {}, self.now)

    def listed_frontier(self) -> list[Goal]:
        """As many goals as a result lists, beginning with those of the nearest deadline."""
        ahead = sum(self.today <= deadline.due_on for deadline, _ in self.deadlines)
        urgent = filter(self.can_start, dict.fromkeys(chain(*self.ways[:ahead])))
        overdue = filter(self.can_start, dict.fromkeys(chain(*self.ways[ahead:])))
        usual = list(filterfalse(self.waiting.__contains__, self._unlocked.goals))
        turns = in_turn(self.course, self.scope, usual, self.state.shown_at) if self.scope else ()
        listed = dict.fromkeys([*urgent, *turns, *overdue])
        return [self.curriculum.goals[id_] for id_ in islice(listed, MAX_LISTED_GOALS)]

    def next_scopes(self) -> list[str]:
        """The areas to offer when there is no scope, or nothing to do in it (rules 14, 19, 21)."""
        if self.scope is None:
            return scope_options(self.course, self.mastered)
        return scope_options(self.course, self.mastered | self.scope.atomic, only_unfinished=True)

    def _lasting_recall(
        self, goal_id: str, cards: Mapping[str, CardState], now: datetime
    ) -> Recall | None:
        """A deck's recall, if neither a move nor time has changed it."""
        recall = self._recalls[goal_id] if self.state.cards.get(goal_id) is cards else None
        return None if recall and recall.changes_at and recall.changes_at <= now else recall

    def _scope_if_any(self, goal_ids: Iterable[str]) -> Scope | None:
        entries = tuple(filter(self.course.shows, goal_ids))
        return self.scope_of(entries) if entries and self.personalization.is_complete else None

    def _scope_while_of_use(self, deadline: Deadline | Assignment) -> Scope | None:
        scope = None if deadline.is_past(self.today) else self._scope_if_any(deadline.goal_ids)
        is_over = scope and self.today > deadline.due_on and scope.atomic <= self.mastered
        return None if scope and is_over and not self.unchecked(deadline, scope) else scope

    def _unlocked_beyond(self) -> Iterator[str]:
        """One deadline that leaves a goal unlocked is enough, or two could wait for each other."""
        for _, reach in self.deadlines:
            if outside := reach.outside():
                yield from filter(outside.__contains__, reach.both.unlocked(self.mastered).goals)

    @cached_property
    def _startable_beyond(self) -> set[str]:
        return self.beyond.keys() & self.frontier

    @cached_property
    def _foundations_of_deadlines(self) -> set[str]:
        return set(foundations(self.course, chain.from_iterable(self.ways), self.mastered))

    def _holds(self, detour: Detour) -> bool:
        has_its_topic = detour.topic_id is None or self.course.is_topic(detour.topic_id)
        is_ready = self.personalization.is_complete
        return is_ready and has_its_topic and self.suits(detour.goal_id, detour.purpose)

    def _unlock_all(self) -> Unlocked:
        return self.scope.unlocked(self.mastered) if self.scope else Unlocked([], b"", 0)

    def _unlocked_since(self, before: "Standing", events: Sequence[Event]) -> Unlocked | None:
        """Updates the earlier result after at most one new mastery. Otherwise it gives None."""
        if not self.scope or self.scope is not before.scope or self.recalled != before.recalled:
            return None
        match [event for event in events if isinstance(event, MasteryChange)]:
            case []:
                return before._unlocked
            case [Mastered(goal_id)]:
                return self.scope.unlocked_after(before._unlocked, goal_id, self.mastered)
        return None
