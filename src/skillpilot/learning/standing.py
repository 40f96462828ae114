"""Where a learner stands: the stored state, read against today's files and the time.

What is offered and what is accepted both come from here, so the two cannot disagree.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.plan import Plan, PlanOption, plan_for
from skillpilot.learning.recall import Recall, recall_of
from skillpilot.learning.scope import Scope, Unlocked, scope_of, scope_options
from skillpilot.learning.state import LearnerState
from skillpilot.learning.visibility import View, view_of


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


@dataclass(frozen=True, eq=False)
class Standing:
    curriculum: Curriculum
    state: LearnerState
    now: datetime

    @cached_property
    def plan(self) -> Plan:
        return plan_for(self.curriculum, self.state.answers)

    @cached_property
    def view(self) -> View:
        return view_of(self.curriculum, self.plan.selection)

    @cached_property
    def scope(self) -> Scope | None:
        """None until personalization is complete, so nothing is taught before."""
        return scope_of(self.view, self.state.scope) if self.plan.is_complete else None

    @cached_property
    def mastered(self) -> frozenset[str]:
        """Includes memory goals whose deck has shrunk to the cards that are verified."""
        recalled = {id_ for id_, recall in self._recalls.items() if recall.is_complete}
        return (
            self.state.mastered
            if recalled <= self.state.mastered
            else self.state.mastered | recalled
        )

    @cached_property
    def active_goal(self) -> Goal | None:
        id_ = self.state.active_goal_id
        if id_ is None or self.scope is None or id_ not in self.scope.atomic:
            return None
        return None if id_ in self.mastered or id_ in self.waiting else self.curriculum.goals[id_]

    @cached_property
    def waiting(self) -> dict[str, datetime]:
        """The memory goals with only blocked cards left, and when each can go on."""
        return {
            id_: recall.next_eligible_at
            for id_, recall in self._recalls.items()
            if recall.is_waiting and recall.next_eligible_at and id_ not in self.mastered
        }

    @cached_property
    def frontier(self) -> list[str]:
        if not self.waiting:
            return self._unlocked.goals
        return [id_ for id_ in self._unlocked.goals if id_ not in self.waiting]

    @property
    def return_at(self) -> datetime | None:
        """With an empty frontier, the earliest time at which there is a next step."""
        if self.phase is not Phase.WAITING:
            return None
        return min(self.waiting[id_] for id_ in self._unlocked.goals)

    @property
    def valid_until(self) -> datetime | None:
        """When time alone changes this standing."""
        times = (recall.next_eligible_at for recall in self._recalls.values())
        return min(filter(None, times), default=None)

    @cached_property
    def progress(self) -> Count:
        in_scope = self.scope_progress
        if in_scope and in_scope.total == len(self.view.atomic):
            return in_scope
        return self.count(self.view.atomic)

    @cached_property
    def scope_progress(self) -> Count | None:
        if self.scope is None:
            return None
        total = len(self.scope.atomic)
        return Count(total - self._unlocked.unmastered, total)

    @cached_property
    def phase(self) -> Phase:
        if not self.plan.is_complete:
            return Phase.FLOW_INVALID if self.plan.is_invalid else Phase.PERSONALIZING
        if not self.view.atomic:
            return Phase.NOTHING_VISIBLE
        if self.progress.is_complete:
            return Phase.CURRICULUM_COMPLETE
        if self.scope_progress is None:
            return Phase.CHOOSING_SCOPE
        if self.active_goal:
            return _WORKING_ON[self.active_goal.kind]
        if self.frontier:
            return Phase.CHOOSING_GOAL
        return Phase.SCOPE_COMPLETE if self.scope_progress.is_complete else Phase.WAITING

    def followed_by(self, state: LearnerState, now: datetime) -> "Standing":
        """The standing of the next state. It takes over the work that the change leaves valid."""
        after = Standing(self.curriculum, state, now)
        scope = self.scope
        if scope is None or after.scope is not scope or "_unlocked" not in vars(self):
            return after
        gained = after.mastered - self.mastered if after.mastered is not self.mastered else ()
        if len(after.mastered) == len(self.mastered) + len(gained) and len(gained) <= 1:
            unlocked = self._unlocked
            for id_ in gained:
                unlocked = scope.unlocked_after(unlocked, id_, after.mastered)
            vars(after)["_unlocked"] = unlocked
        return after

    def count(self, goal_ids: frozenset[str]) -> Count:
        return Count(len(goal_ids & self.mastered), len(goal_ids))

    def recall(self, goal: Goal) -> Recall:
        return self._recalls.get(goal.id) or recall_of(goal, {}, self.now)

    def listed_frontier(self) -> list[Goal]:
        listed = self.scope.listed(self.frontier) if self.scope else []
        return [self.curriculum.goals[id_] for id_ in listed]

    def waits_for(self, goal_id: str) -> list[Goal]:
        """A locked goal's missing prerequisites, those that can be started now first."""
        scope = self.scope
        if scope is None or goal_id not in scope.atomic or goal_id in self.mastered:
            return []
        missing = scope.in_order(scope.gates.prerequisites_of(goal_id) - self.mastered)
        missing.sort(key=lambda id_: scope.gates.of_goal[id_] in self._unlocked.closed_gates)
        return [self.curriculum.goals[id_] for id_ in missing]

    def locked(self) -> Iterator[Goal]:
        """In depth-first order."""
        for id_, gate in self.scope.gates.of_goal.items() if self.scope else ():
            if gate in self._unlocked.closed_gates and id_ not in self.mastered:
                yield self.curriculum.goals[id_]

    def next_scopes(self) -> list[str]:
        """The areas to offer when there is no scope, or nothing to do in it (rules 14, 19, 21)."""
        if self.scope is None:
            return scope_options(self.view, self.mastered)
        return scope_options(self.view, self.mastered | self.scope.atomic, only_unfinished=True)

    def personalization_options(self) -> list[PlanOption]:
        """Every option that is accepted now (rule 12)."""
        plan = self.plan
        return [
            *plan.current_options(),
            *plan.filter_options(self._landscapes_in_scope),
            *plan.reopen_options(),
        ]

    @property
    def can_personalize(self) -> bool:
        """Whether there is any such option, without making one."""
        plan = self.plan
        return bool(
            plan.current
            or any(step.is_answered for step in plan.steps)
            or any(plan.free_steps(self._landscapes_in_scope))
        )

    @property
    def _landscapes_in_scope(self) -> set[str]:
        return {
            self.curriculum.id,
            *(self.scope.landscape_ids if self.scope else self.curriculum.landscapes),
        }

    @cached_property
    def _unlocked(self) -> Unlocked:
        return self.scope.unlocked(self.mastered) if self.scope else Unlocked([], set(), 0)

    @cached_property
    def _recalls(self) -> dict[str, Recall]:
        goals = self.curriculum.goals
        return {
            id_: recall_of(goals[id_], cards, self.now) for id_, cards in self.state.cards.items()
        }
