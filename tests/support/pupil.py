"""A learner who makes the real moves on a standing, with no database and no transport."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from skillpilot.learning import moves
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.events import GoalReviewed, Mastered
from skillpilot.learning.lessons import detours, reviews
from skillpilot.learning.lessons.outcomes import end_goal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import LearnerState, Purpose

MONDAY = datetime(2026, 8, 10, 14, tzinfo=UTC)
_COURSES = Courses()


class Pupil:
    def __init__(self, curriculum, *scope, **state):
        self.standing = Standing(_COURSES, curriculum, LearnerState(scope=scope, **state), MONDAY)
        self.schedules = {}

    def make(self, move, *arguments, **options):
        events = move(self.standing, *arguments, **options)
        events, self.standing = moves.carried_out(self.standing, events, self.standing.now)
        for event in events:
            if isinstance(event, Mastered | GoalReviewed) and event.schedule:
                self.schedules[event.goal_id] = event.schedule

    def begin(self, goal_id, purpose=Purpose.LEARN):
        if purpose is Purpose.LEARN:
            self.make(moves.activate, goal_id, redirect=True)
        else:
            self.make(detours.begin, goal_id, purpose, redirect=True)

    def end(self, goal_id, *, passed=True, points=None):
        self.make(end_goal, goal_id, self.schedules, passed=passed, points=points)

    def work_on(self, goal_id, purpose=Purpose.LEARN, *, passed=True):
        self.begin(goal_id, purpose)
        self.end(goal_id, passed=passed)

    def take_placement(self, topic_id, passes):
        """Returns the goals that were checked."""
        checked = []
        self.begin(topic_id, Purpose.PLACEMENT)
        while detour := self.standing.detour:
            checked.append(detour.goal_id)
            self.end(detour.goal_id, passed=passes(detour.goal_id))
        return checked

    def suggested(self):
        return [goal.id for goal in reviews.suggested(self.standing)]

    def sleep(self, days=1):
        """Does the store's part, which is to say what is due on the new day."""
        before = self.standing
        now = before.now + timedelta(days=days)
        due = {
            id_: each.due_on for id_, each in self.schedules.items() if each.due_on <= now.date()
        }
        state = replace(before.state, due=due | before.state.due, shown_today=frozenset())
        self.standing = Standing(_COURSES, before.curriculum, state, now)
