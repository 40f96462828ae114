"""How a class's course becomes a pupil's, and the limits on joining (rule 34)."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Goal
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.course.visibility import Course
from skillpilot.learning.events import Answered, Event, ScopeSet
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.setup.personalization import Personalization, Step
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Answer
from skillpilot.learning.typed_text import LONGEST_NICKNAME, tidied

MAX_PUPILS = 60
MAX_CLASSES = 20
"""One learner can be in this many classes."""
Answers = tuple[Answer, ...]


def require_room(*, is_open: bool, pupils: int, own_classes: int) -> None:
    if not is_open:
        raise Refusal(Reason.CLASS_CLOSED)
    if pupils >= MAX_PUPILS:
        raise Refusal(Reason.CLASS_FULL)
    if own_classes >= MAX_CLASSES:
        raise Refusal(Reason.TOO_MANY_CLASSES)


def nickname_of(typed: str) -> str:
    nickname = tidied(typed)
    if not 0 < len(nickname) <= LONGEST_NICKNAME:
        raise Refusal(Reason.INVALID_NICKNAME)
    return nickname


class Change(NamedTuple):
    before: Step
    after: Step | None
    """None if the question is no longer asked."""


@dataclass(frozen=True)
class ClassCourse:
    """A curriculum with a teacher's answers. The pupil is asked those that are left open."""

    courses: Courses
    curriculum: Curriculum
    answers: Answers
    area_ids: tuple[str, ...] = ()
    """The areas to which the course is cut. Without any, it is all that the answers leave."""

    @cached_property
    def personalization(self) -> Personalization:
        return self._form(self.answers)

    @cached_property
    def uncut(self) -> Course:
        return self.courses.course(self.curriculum, self.personalization.selection)

    @cached_property
    def course(self) -> Course:
        """All that the teacher may see."""
        return _cut(self.uncut, self.area_ids) if self.area_ids else self.uncut

    @property
    def has_lost_an_answer(self) -> bool:
        """The course would then be wider than the one that the pupils have agreed to show."""
        given = {(each.group_id, each.landscape_id) for each in self.answers if each.values}
        unchosen = (step.answer for step in self.personalization.steps if not step.chosen)
        return any((each.group_id, each.landscape_id) in given for each in unchosen)

    def areas(self) -> list[Goal]:
        return [self.curriculum.goals[id_] for id_ in self.area_ids if self.course.shows(id_)]

    def areas_on_offer(self) -> list[Goal]:
        """Those that are less than the whole course."""
        smaller = (id_ for id_, goals in self.uncut.areas.items() if goals < self.uncut.atomic)
        return [self.curriculum.goals[id_] for id_ in smaller if self.uncut.is_topic(id_)]

    def answered_areas(self) -> tuple[str, ...]:
        """Where no question asks for the subjects, answering about one is what chooses it."""
        steps = () if self.curriculum.flow else self.personalization.steps
        answered = {step.question.landscape_id for step in steps if step.chosen}
        answered.discard(self.curriculum.id)
        return tuple(each.id for each in self.areas_on_offer() if each.landscape_id in answered)

    def relevant_form(self) -> Personalization:
        """Leaves out the optional questions about what lies outside the course."""
        if self.curriculum.flow or not self.area_ids:
            return self.personalization
        within = {self.curriculum.goals[id_].landscape_id for id_ in self.course.goal_ids()}
        return replace(self.personalization, steps=tuple(self.personalization.free_steps(within)))

    def subjects(self) -> list[Goal]:
        """The course's areas that are landscapes of their own."""
        areas = (self.curriculum.goals[id_] for id_ in self.course.areas)
        return [each for each in areas if each.landscape_id != self.curriculum.root.id]

    def changes(self, own: Answers) -> list[Change]:
        """The pupil's own answers that a switch would change."""
        after = {step.question: step for step in self._switched(own).steps}
        pairs = (Change(step, after.get(step.question)) for step in self._form(own).steps)
        return [each for each in pairs if each.before.is_answered and _differs(each)]

    def take_up(self, standing: Standing, *, may_switch: bool) -> list[Event]:
        """Without `may_switch`, only what the pupil has not chosen yet is filled in."""
        own = standing.state.answers
        if not may_switch and (standing.scope or self.changes(own)):
            return []
        has_it_all = standing.scope and self._is_within(standing.personalization)
        form = standing.personalization if has_it_all else self._switched(own)
        if form.is_invalid:
            return []
        is_new = form.answers != standing.personalization.answers
        events: list[Event] = [Answered(form.answers)] if is_new else []
        after = standing.after(events, standing.now)
        if (form.is_complete or self.area_ids) and (may_switch or after.scope is None):
            events += self._scoping(after)
        return events

    def added_scope(self, standing: Standing) -> Goal | None:
        """The area that a switch would add to a scope of the pupil's own."""
        events = self.take_up(standing, may_switch=True) if standing.scope else []
        scopes = (each.goal_ids for each in events if isinstance(each, ScopeSet))
        return next((self.curriculum.goals[ids[-1]] for ids in scopes), None)

    def _switched(self, own: Answers) -> Personalization:
        """The least change by which the pupil has all that the class has.

        Of two answers to one question the later counts. Someone in two classes keeps both
        subjects, where the question allows several.
        """
        filled_in = self._form((*self.answers, *own))
        widened = self._form((*own, *self._joined_with(own)))
        return next(filter(self._is_within, (filled_in, widened)), None) or self._form(
            (*own, *self.answers)
        )

    def _joined_with(self, own: Answers) -> list[Answer]:
        chosen = {step.question: step.answer.values for step in self._form(own).steps}
        answers = []
        for step in filter(lambda step: step.is_answered, self.personalization.steps):
            values = tuple(dict.fromkeys([*chosen.get(step.question, ()), *step.answer.values]))
            fits = len(values) <= step.question.maximum
            answers.append(replace(step.answer, values=values) if fits else step.answer)
        return answers

    def _is_within(self, form: Personalization) -> bool:
        if self.personalization.is_complete:
            return form.is_complete and self.course.atomic <= self._goals(form)
        chosen = {step.question: set(step.chosen) for step in form.steps}
        steps = self.personalization.steps
        return all(set(step.chosen) <= chosen.get(step.question, set()) for step in steps)

    def _scoping(self, standing: Standing) -> list[Event]:
        """A scope that has none of the class's goals gains its areas, or one that has them all."""
        goals = self.course.atomic & standing.course.atomic
        if not goals or (standing.scope and standing.scope.atomic & goals):
            return []
        areas = standing.course.areas
        smallest = min((id_ for id_ in areas if goals <= areas[id_]), key=lambda i: len(areas[i]))
        added = tuple(filter(standing.course.shows, self.area_ids)) or (smallest,)
        return [ScopeSet((*(standing.scope.entries if standing.scope else ()), *added))]

    def _form(self, answers: Answers) -> Personalization:
        return self.courses.personalization(self.curriculum, answers)

    def _goals(self, form: Personalization) -> frozenset[str]:
        return self.courses.course(self.curriculum, form.selection).atomic


def _cut(course: Course, area_ids: tuple[str, ...]) -> Course:
    within = course.tree.below(filter(course.shows, area_ids))
    atomic = course.atomic & within
    kept = within | course.tree.above(area_ids)
    areas = {id_: goals & atomic for id_, goals in course.areas.items() if id_ in kept}
    return Course(course.curriculum, course.tree.only(kept), atomic, areas)


def _differs(change: Change) -> bool:
    return set(change.before.chosen) != set(change.after.chosen if change.after else ())
